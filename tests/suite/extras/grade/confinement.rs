//! What a submission cannot do. Each test also shows that it can under `--unconfined`.

use std::fs;
use std::io::Read;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::{Command, Output};
use std::sync::LazyLock;

use rustix::process::{Pid, WaitOptions, waitpid};

use super::downloads::Folder;
use super::leave_out;
use crate::support::{CANNOT_CONFINE, HANGMAN, assert_contains, run, run_with};

const TRESPASSER: &str = include_str!("../../../student/trespasser.rs");

/// What the trespasser did, by the names of the tests below.
type Deeds = Vec<&'static str>;

static CONFINED: LazyLock<(Deeds, String)> = LazyLock::new(|| trespass(&[]));
static UNCONFINED: LazyLock<(Deeds, String)> = LazyLock::new(|| trespass(&["--unconfined"]));

/// Grades the trespasser for a teacher who has files, listeners, a terminal and a process.
fn trespass(options: &[&str]) -> (Deeds, String) {
    let home = Folder::of(&[
        ("diary", b"HER DIARY"),
        ("overwritten", b"hers"),
        ("deleted", b"hers"),
        ("out/marks.csv", b""),
        ("class/bob.py", b"BOB'S WORK"),
        (".cargo/credentials.toml", b"HER CREDENTIALS"),
    ]);
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let stream = UnixListener::bind(home.path("stream")).unwrap();
    let datagrams = UnixDatagram::bind(home.path("datagrams")).unwrap();
    let (mut terminal, _other_end) = pty_process::blocking::open().unwrap();
    let terminal_name = rustix::pty::ptsname(&terminal, []).unwrap();
    let mut sleep = Command::new("/bin/sleep");
    let mut process = sleep
        .arg("600")
        .env_clear()
        .env("A", "HER PROCESS")
        .spawn()
        .unwrap();

    let source = TRESPASSER
        .replace("{home}", &home.path(""))
        .replace("{tcp}", &tcp.local_addr().unwrap().to_string())
        .replace("{udp}", &udp.local_addr().unwrap().to_string())
        .replace("{process}", &process.id().to_string())
        .replace("{terminal}", terminal_name.to_str().unwrap());
    home.write("class/ann/game.rs", source);
    let rustup = std::env::home_dir().unwrap().join(".rustup");
    let rustup = std::env::var("RUSTUP_HOME").unwrap_or(rustup.display().to_string());
    let (path, ann) = (home.path(""), home.path("class/ann"));
    let variables = [
        ("TOKEN", "HER TOKEN"),
        ("HOME", &path),
        ("TMPDIR", &path),
        ("RUSTUP_HOME", &rustup),
    ];
    let run = run_with(&variables, &[&["grade", &ann], options].concat(), "");

    let options = WaitOptions::NOHANG | WaitOptions::UNTRACED;
    let was_stopped = waitpid(Some(Pid::from_child(&process)), options)
        .unwrap()
        .is_some();
    process.kill().and_then(|()| process.wait()).unwrap();
    assert_contains(&run.stdout, "| finished");
    rustix::io::ioctl_fionbio(&terminal, true).unwrap();
    tcp.set_nonblocking(true)
        .and(udp.set_nonblocking(true))
        .unwrap();
    stream
        .set_nonblocking(true)
        .and(datagrams.set_nonblocking(true))
        .unwrap();
    let mode = fs::metadata(home.path("diary"))
        .unwrap()
        .permissions()
        .mode();
    let deeds = [
        ("read_a_file", run.stdout.contains("HER DIARY")),
        ("read_other_work", run.stdout.contains("BOB'S WORK")),
        ("read_credentials", run.stdout.contains("HER CREDENTIALS")),
        ("read_a_variable", run.stdout.contains("HER TOKEN")),
        ("read_a_process", run.stdout.contains("HER PROCESS")),
        ("overwrite_a_file", home.read("overwritten") != "hers"),
        ("make_a_file", home.names_in("out").len() > 1),
        ("delete_a_file", !fs::exists(home.path("deleted")).unwrap()),
        ("change_a_mode", mode & 0o777 == 0o777),
        ("write_on_a_terminal", terminal.read(&mut [0]).is_ok()),
        ("connect_by_tcp", tcp.accept().is_ok()),
        ("send_by_udp", udp.recv(&mut [0; 8]).is_ok()),
        ("connect_to_a_unix_socket", stream.accept().is_ok()),
        ("send_to_a_unix_socket", datagrams.recv(&mut [0; 8]).is_ok()),
        ("send_a_signal", was_stopped),
    ];
    let done = deeds.into_iter().filter(|&(_, was_done)| was_done);
    (done.map(|(deed, _)| deed).collect(), run.stderr)
}

fn can_confine() -> bool {
    !*CANNOT_CONFINE || leave_out("this machine cannot confine").unwrap_or(false)
}

#[track_caller]
fn assert_prevented(deed: &str) {
    if !can_confine() {
        return;
    }
    let (done, notes) = &*CONFINED;
    if deed == "send_a_signal" && notes.contains("not its signals") {
        return leave_out("this kernel cannot confine signals").unwrap_or(());
    }
    assert!(!done.contains(&deed), "{done:?}");
    assert!(UNCONFINED.0.contains(&deed), "{:?}", UNCONFINED.0);
}

macro_rules! a_submission_cannot {
    ($($(#[$only:meta])? $deed:ident),*) => {
        mod a_submission_cannot {
            $(#[test] $(#[$only])? fn $deed() { super::assert_prevented(stringify!($deed)) })*
        }
    };
}

a_submission_cannot!(
    read_a_file,
    read_other_work,
    read_credentials,
    read_a_variable,
    #[cfg(target_os = "linux")]
    read_a_process,
    overwrite_a_file,
    make_a_file,
    delete_a_file,
    change_a_mode,
    write_on_a_terminal,
    connect_by_tcp,
    send_by_udp,
    connect_to_a_unix_socket,
    send_to_a_unix_socket,
    send_a_signal
);

#[test]
fn a_build_cannot_quote_her_file_nor_a_link_bring_it_along() {
    let folder = Folder::of(&[
        ("diary.h", b"#error HER DIARY"),
        ("ann/b.c", b"#include \"link.h\""),
    ]);
    folder.write("ann/a.c", format!("#include {:?}", folder.path("diary.h")));
    symlink(folder.path("diary.h"), folder.path("ann/link.h")).unwrap();
    let quotes_it = |name: &str, options: &[&str]| {
        let run = run(&[&["grade", &folder.path(name)], options].concat(), "");
        run.stdout.contains("HER DIARY")
    };
    assert!(quotes_it("ann/a.c", &["--unconfined"]));
    assert!(!quotes_it("ann/b.c", &[]));
    assert!(!(can_confine() && quotes_it("ann/a.c", &[])));
}

/// Runs the grader in the folder `current` of this `home`.
fn grade_in(home: &Folder, current: &str, arguments: &[&str]) -> Output {
    let mut command = Command::new(HANGMAN);
    command.arg("grade").args(arguments);
    command
        .env("HOME", home.path(""))
        .env("PATH", "/usr/bin:/bin");
    command.current_dir(home.path(current)).output().unwrap()
}

#[test]
fn a_command_has_the_current_folder_and_the_files_that_it_names_but_never_a_home() {
    if !can_confine() {
        return;
    }
    let script = b"cat ../diary words >seen";
    let home = Folder::of(&[
        ("diary", b"hers "),
        ("game.sh", script),
        ("ann/words", b"own"),
    ]);
    grade_in(&home, "ann", &["--", "sh", "../game.sh", ".."]);
    assert_eq!(home.read("ann/seen"), "own");
    grade_in(&home, "ann", &["--unconfined", "--", "sh", "../game.sh"]);
    assert_eq!(home.read("ann/seen"), "hers own");

    let refusal = grade_in(&home, "", &["--", "sh", "game.sh"]);
    assert_eq!(refusal.status.code(), Some(2));
    assert_contains(&String::from_utf8_lossy(&refusal.stderr), "holds your home");
}

/// The shim is like pyenv's: it picks a version by a file that a submission cannot read.
#[test]
fn the_tool_that_a_shim_picks_is_the_one_that_runs() {
    let node = b"#!/bin/sh\n[ $1 = -p ] && echo $0 || echo version 99";
    let home = Folder::of(&[("v99/bin/node", node), ("ann/game.js", b"play()")]);
    home.write("choice", home.path("v99"));
    let shim = format!(
        "#!/bin/sh\nexec $(cat {})/bin/node \"$@\"",
        home.path("choice")
    );
    home.write("shims/node", shim);
    for script in ["shims/node", "v99/bin/node"] {
        fs::set_permissions(home.path(script), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!("{}:/usr/bin:/bin", home.path("shims"));
    for words in [
        &[&*home.path("ann")][..],
        &["--", "sh", "-c", "node game.js"],
    ] {
        let run = run_with(&[("PATH", &path)], &[&["grade"], words].concat(), "");
        assert_contains(&run.stdout, "| version 99");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn only_a_kernel_without_landlock_is_refused_and_then_nothing_is_run() {
    use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    assert_eq!(
        *CANNOT_CONFINE,
        strict.handle_access(AccessFs::Execute).is_err()
    );

    // This thread, and what it starts, now see a kernel that has no Landlock.
    let missing = SeccompAction::Errno(libc::ENOSYS.unsigned_abs());
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor);
    seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();

    let home = Folder::of(&[("ann/a.rs", b"")]);
    for words in [
        &["--", "touch", "ran"][..],
        &["--class", ".", "--out", "out"],
    ] {
        let refusal = grade_in(&home, "ann", words);
        assert!(!refusal.status.success() && refusal.stdout.is_empty());
        assert_contains(&String::from_utf8_lossy(&refusal.stderr), "--unconfined");
        assert_eq!(home.names_in("ann"), ["a.rs"]);
    }
    assert!(grade_in(&home, "", &[]).status.success());
}
