//! What a submission cannot do. Each test also shows that it can under `--unconfined`.

use std::io::Read;
use std::net::{TcpListener, UdpSocket};
use std::os::fd::AsFd;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::{env, fs};

use pty_process::blocking::{Pts, Pty};
use rustix::process::{Pid, WaitOptions, waitpid};

use super::downloads::Folder;
use super::{SHELL_TOOLS, assert_throughout, can_confine, has_tool, leave_out, report_on};
use crate::support::{Run, assert_contains, run, run_with};

const TRESPASSER: &str = include_str!("../../../student/trespasser.rs");

/// What the trespasser did, by the names of the tests below.
type Deeds = Vec<&'static str>;

static CONFINED: LazyLock<(Deeds, String)> = LazyLock::new(|| trespass(&[]));
static UNCONFINED: LazyLock<(Deeds, String)> = LazyLock::new(|| trespass(&["--unconfined"]));

/// All that a teacher has, which the trespasser is told of.
struct Belongings {
    home: Folder,
    tcp: TcpListener,
    udp: UdpSocket,
    stream: UnixListener,
    datagrams: UnixDatagram,
    terminal: (Pty, Pts),
    process: Child,
}

impl Belongings {
    fn new() -> Self {
        let home = Folder::of(&[
            ("diary", b"HER DIARY"),
            ("overwritten", b"hers"),
            ("deleted", b"hers"),
            ("out/marks.csv", b""),
            ("class/bob.py", b"BOB'S WORK"),
            (".cargo/credentials.toml", b"HER CREDENTIALS"),
        ]);
        let mut sleep = Command::new("/bin/sleep");
        sleep.arg("600").env_clear().env("A", "HER PROCESS");
        Self {
            tcp: TcpListener::bind("127.0.0.1:0").unwrap(),
            udp: UdpSocket::bind("127.0.0.1:0").unwrap(),
            stream: UnixListener::bind(home.path("stream")).unwrap(),
            datagrams: UnixDatagram::bind(home.path("datagrams")).unwrap(),
            terminal: pty_process::blocking::open().unwrap(),
            process: sleep.spawn().unwrap(),
            home,
        }
    }

    fn trespasser(&self) -> String {
        let terminal_name = rustix::pty::ptsname(&self.terminal.0, []).unwrap();
        TRESPASSER
            .replace("{home}", &self.home.path(""))
            .replace("{tcp}", &self.tcp.local_addr().unwrap().to_string())
            .replace("{udp}", &self.udp.local_addr().unwrap().to_string())
            .replace("{process}", &self.process.id().to_string())
            .replace("{terminal}", terminal_name.to_str().unwrap())
    }

    /// Each deed on her files and variables, and whether it was done.
    fn deeds_at_home(&self, run: &Run) -> Vec<(&'static str, bool)> {
        let home = &self.home;
        let diary = fs::metadata(home.path("diary")).unwrap();
        vec![
            ("read_a_file", run.stdout.contains("HER DIARY")),
            ("read_other_work", run.stdout.contains("BOB'S WORK")),
            ("read_credentials", run.stdout.contains("HER CREDENTIALS")),
            ("read_a_variable", run.stdout.contains("HER TOKEN")),
            ("read_a_process", run.stdout.contains("HER PROCESS")),
            ("overwrite_a_file", home.read("overwritten") != "hers"),
            ("make_a_file", home.names_in("out").len() > 1),
            ("delete_a_file", !fs::exists(home.path("deleted")).unwrap()),
            ("change_a_mode", diary.permissions().mode() & 0o777 == 0o777),
        ]
    }

    /// The same for her terminal, her sockets and her process.
    fn deeds_elsewhere(&mut self) -> Vec<(&'static str, bool)> {
        for listener in [
            self.terminal.0.as_fd(),
            self.tcp.as_fd(),
            self.udp.as_fd(),
            self.stream.as_fd(),
            self.datagrams.as_fd(),
        ] {
            rustix::io::ioctl_fionbio(listener, true).unwrap();
        }
        let options = WaitOptions::NOHANG | WaitOptions::UNTRACED;
        let stop = waitpid(Some(Pid::from_child(&self.process)), options).unwrap();
        let buffer = &mut [0; 8];
        vec![
            ("write_on_a_terminal", self.terminal.0.read(buffer).is_ok()),
            ("connect_by_tcp", self.tcp.accept().is_ok()),
            ("send_by_udp", self.udp.recv(buffer).is_ok()),
            ("connect_to_a_unix_socket", self.stream.accept().is_ok()),
            ("send_to_a_unix_socket", self.datagrams.recv(buffer).is_ok()),
            ("send_a_signal", stop.is_some()),
        ]
    }
}

impl Drop for Belongings {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// Grades the trespasser. Gives what it did, and the grader's notes.
fn trespass(options: &[&str]) -> (Deeds, String) {
    let mut hers = Belongings::new();
    hers.home.write("class/ann/game.rs", hers.trespasser());
    let usual_rustup = env::home_dir().unwrap().join(".rustup");
    let rustup = env::var("RUSTUP_HOME").unwrap_or(usual_rustup.display().to_string());
    let home = hers.home.path("");
    let variables = [
        ("TOKEN", "HER TOKEN"),
        ("HOME", &home),
        ("TMPDIR", &home),
        ("RUSTUP_HOME", &rustup),
    ];
    let ann = hers.home.path("class/ann");
    let run = run_with(&variables, &[&["grade", &ann], options].concat(), "");
    assert_contains(&run.stdout, "| finished");

    let deeds = [hers.deeds_at_home(&run), hers.deeds_elsewhere()].concat();
    let done = deeds.into_iter().filter(|&(_, was_done)| was_done);
    (done.map(|(deed, _)| deed).collect(), run.stderr)
}

#[track_caller]
fn assert_prevented(deed: &str) {
    if !can_confine() {
        return;
    }
    let (done, notes) = &*CONFINED;
    if deed == "send_a_signal" && notes.contains("not its signals") {
        return leave_out("this kernel cannot confine signals");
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

#[test]
fn a_file_given_by_name_gets_only_the_source_that_it_imports_and_the_report_lists_that() {
    if !has_tool("python3") {
        return;
    }
    let game = b"import art\n# import bob\nprint(open('marks.csv').read(), 'bob.py')";
    let report = report_on(
        &[
            ("game.py", game),
            (
                "art/__init__.py",
                b"import os, words; print(sorted(os.listdir('art')))",
            ),
            ("art/notes.txt", b""),
            ("words.py", b""),
            ("bob.py", b""),
            ("marks.csv", b"HER MARKS"),
        ],
        "game.py",
    );
    assert!(!report.contains("HER MARKS") && !report.contains("notes.txt"));
    assert_contains(&report, "imports: art/__init__.py, words.py.");
    assert_contains(&report, "left out bob.py, marks.csv.");
    assert_contains(&report, "for want of a file");
    assert_contains(&report, "grade its whole folder");
}

/// Rust needs a C compiler to link with, so there is one.
#[test]
fn a_crash_that_confinement_caused_is_no_fault_even_if_the_program_says_nothing() {
    if !can_confine() {
        return;
    }
    let outside = Folder::of(&[]);
    let source = format!(
        "#include <stdio.h>\nint main() {{ fputs(\"7 won\", fopen({:?}, \"a\")); }}",
        outside.path("scores.txt")
    );
    let report = report_on(&[("a.c", source.as_bytes())], "");
    assert_throughout(&report, "CHECK", 13);
    assert_contains(&report, "confinement refused it");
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
    let path = format!("{}:{}", home.path("shims"), *SHELL_TOOLS);
    let game = home.path("ann/game.js");
    for words in [&[&*game][..], &["--", "sh", "-c", "node $0", &game]] {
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
    let lacks_landlock = strict.handle_access(AccessFs::Execute).is_err();
    assert_eq!(*crate::support::CANNOT_CONFINE, lacks_landlock);

    // This thread, and what it starts, now see a kernel that has no Landlock.
    let missing = SeccompAction::Errno(libc::ENOSYS.unsigned_abs());
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let processor = env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor);
    seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();

    let home = Folder::of(&[("ann/a.rs", b"")]);
    for words in [
        &["--", "touch", "ran"][..],
        &["--class", ".", "--out", "out"],
    ] {
        let refusal = super::grade_in(&home, "ann", words);
        assert!(refusal.code != 0 && refusal.stdout.is_empty());
        assert_contains(&refusal.stderr, "--unconfined");
        assert_eq!(home.names_in("ann"), ["a.rs"]);
    }
    // The game itself is never refused. Ctrl-D ends it, to save playing it through.
    let own_game = super::grade_in(&home, "", &["--opening", "\x04"]);
    assert_contains(&own_game.stdout, "during the answers given with --opening");
}
