//! Nothing of a submission outlives its grading.

use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::OpenOptionsExt;
use std::process::Command;

use rustix::fs::OFlags;
use rustix::process::Signal;

use crate::pty::Pty;
use crate::support::{Scratch, unconfined_if_need_be};

#[test]
fn every_process_is_ended_with_its_run_and_on_any_signal_to_stop() {
    // A daemon can be found only through /proc.
    let daemon = if fs::read("/proc/self/environ").is_ok() {
        "(setsid sleep 600 &);"
    } else {
        ""
    };
    for signal in [
        None,
        Some(Signal::INT),
        Some(Signal::HUP),
        Some(Signal::QUIT),
        Some(Signal::TERM),
    ] {
        // Each process inherits one end of this pipe, which closes only when the last has gone.
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pipe");
        assert!(
            Command::new("mkfifo")
                .arg(&path)
                .status()
                .unwrap()
                .success()
        );
        let pipe = File::options()
            .read(true)
            .custom_flags(OFlags::NONBLOCK.bits() as i32)
            .open(&path)
            .unwrap();
        let read = || (&pipe).read(&mut [0; 64]).ok();
        let last = if signal.is_some() {
            "echo >&9; sleep 600"
        } else {
            "true"
        };
        let script = Scratch::new(format!(
            "trap '' HUP INT TERM QUIT; exec 9>pipe; sleep 600 & (sleep 600 &); {daemon} {last}"
        ));
        let mut pty = Pty::shell(&format!(
            "cd '{}'; PATH=/usr/bin:/bin exec \"$HANGMAN\" grade {} --timeout 600 -- sh '{}'",
            folder.path().display(),
            unconfined_if_need_be("grade").unwrap_or_default(),
            script.path()
        ));
        if let Some(signal) = signal {
            pty.wait_until(|_| read() > Some(0));
            pty.signal(signal);
        }
        assert_eq!(
            pty.finish().code(),
            Some(if signal.is_some() { 130 } else { 1 })
        );
        pty.wait_until(|_| read() == Some(0));
    }
}
