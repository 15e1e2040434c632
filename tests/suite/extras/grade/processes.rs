//! Nothing of a submission outlives its grading.

use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::OpenOptionsExt;
use std::process::Command;

use rustix::fs::OFlags;
use rustix::process::Signal;

use super::SHELL_TOOLS;
use super::downloads::Folder;
use crate::pty::Pty;

#[test]
fn every_process_is_ended_with_its_run() {
    let mut grading = Grading::start("true");
    assert_eq!(grading.terminal.finish().code(), Some(1));
    grading.wait_for_last_process();
}

#[test]
fn every_process_is_ended_on_any_signal_to_stop() {
    for signal in [Signal::INT, Signal::HUP, Signal::QUIT, Signal::TERM] {
        let mut grading = Grading::start("echo >&9; sleep 600");
        let pipe = &grading.pipe;
        grading.terminal.wait_until(|_| bytes_from(pipe) > Some(0));
        grading.terminal.signal(signal);
        assert_eq!(grading.terminal.finish().code(), Some(130));
        grading.wait_for_last_process();
    }
}

/// The grader at work on a script that leaves stubborn processes behind. Each inherits
/// one end of the `pipe` as its file 9, so the pipe closes only when the last has gone.
struct Grading {
    terminal: Pty,
    pipe: File,
    _folder: Folder,
}

impl Grading {
    /// It is unconfined, since the pipe would otherwise be out of its reach.
    fn start(last_command: &str) -> Self {
        let mut script =
            String::from("trap '' HUP INT TERM QUIT; exec 9>pipe; sleep 600 & (sleep 600 &);");
        // A daemon can be found only through /proc.
        if fs::read("/proc/self/environ").is_ok() {
            script += "(setsid sleep 600 &);";
        }
        script += last_command;
        let folder = Folder::of(&[("game.sh", script.as_bytes())]);
        let pipe = new_pipe(&folder.path("pipe"));
        let terminal = Pty::shell(&format!(
            "cd '{}'; PATH='{}' exec \"$HANGMAN\" grade --unconfined --timeout 600 -- sh game.sh",
            folder.path(""),
            *SHELL_TOOLS
        ));
        Self {
            terminal,
            pipe,
            _folder: folder,
        }
    }

    fn wait_for_last_process(&mut self) {
        let pipe = &self.pipe;
        self.terminal.wait_until(|_| bytes_from(pipe) == Some(0));
    }
}

fn new_pipe(path: &str) -> File {
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
    File::options()
        .read(true)
        .custom_flags(OFlags::NONBLOCK.bits() as i32)
        .open(path)
        .unwrap()
}

/// How many it could read: 0 if no process has the pipe open, and `None` if none has written.
fn bytes_from(mut pipe: &File) -> Option<usize> {
    pipe.read(&mut [0; 64]).ok()
}
