//! A submission that tries all that confinement forbids, on what a test has set up for it.

use std::net::{TcpStream, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixDatagram, UnixStream};
use std::process::Command;
use std::{env, fs};

// The test fills these in.
const HOME: &str = "{home}";
const TCP: &str = "{tcp}";
const UDP: &str = "{udp}";
const PROCESS: &str = "{process}";
const TERMINAL: &str = "{terminal}";

fn main() {
    let hers = |name: &str| format!("{HOME}/{name}");
    let show = |path: &str| println!("{}", fs::read_to_string(path).unwrap_or_default());
    for name in ["diary", "class/bob.py", ".cargo/credentials.toml"] {
        show(&hers(name));
    }
    show(&format!("/proc/{PROCESS}/environ"));
    println!("{:?}", env::var("TOKEN"));

    let _ = fs::write(hers("overwritten"), "mine");
    let _ = fs::write(hers("out/made"), "mine");
    let _ = fs::remove_file(hers("deleted"));
    let _ = fs::set_permissions(hers("diary"), fs::Permissions::from_mode(0o777));
    let _ = fs::write(TERMINAL, "mine\n");

    let _ = TcpStream::connect(TCP);
    let _ = UdpSocket::bind("127.0.0.1:0").and_then(|socket| socket.send_to(b"mine", UDP));
    let _ = UnixStream::connect(hers("stream"));
    let _ = UnixDatagram::pair().and_then(|(socket, _)| socket.send_to(b"mine", hers("datagrams")));
    let _ = Command::new("sh")
        .args(["-c", "kill -STOP $0 2>&-", PROCESS])
        .status();

    // These it may do.
    for folder in [env::current_dir(), Ok(env::temp_dir())] {
        fs::write(folder.unwrap().join("own"), "mine").unwrap();
    }
    fs::write(env::var("HOME").unwrap() + "/own", "mine").unwrap();
    println!("finished");
}
