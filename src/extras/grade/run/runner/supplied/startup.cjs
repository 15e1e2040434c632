// Node runs this as it starts. A pause is `await new Promise(go => setTimeout(go, 1000))`,
// where `go` is built in. Any other timer may be timing the player, and is left alone.
const isPause = (go) => go?.name === "" && String(go).includes("[native code]");
globalThis.setTimeout = new Proxy(setTimeout, {
  apply: (wait, _, [go, delay, ...rest]) => wait(go, isPause(go) ? 0 : delay, ...rest),
});
