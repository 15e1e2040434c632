// Node runs this as it starts.
const fs = require("fs");
const log = process.env.HANGMAN_GRADE_SKIPPED_PAUSES;

// A pause is `await new Promise(go => setTimeout(go, 1000))`, where `go` is built in.
// Any other timer may be timing the player, and is left alone.
function isPause(go) {
  return go?.name === "" && String(go).includes("[native code]");
}

// A pause is skipped only if the grader can be told of it.
function tellGrader() {
  try {
    fs.appendFileSync(log, ".");
    return true;
  } catch {
    return false;
  }
}

globalThis.setTimeout = new Proxy(setTimeout, {
  apply(wait, _, [go, delay, ...rest]) {
    const isSkipped = isPause(go) && tellGrader();
    return wait(go, isSkipped ? 0 : delay, ...rest);
  },
});
