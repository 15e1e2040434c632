//! A real pseudo-terminal with its echo on, and the screen that a person would see.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::fd::{AsFd, OwnedFd};
use std::process::{Child, ExitStatus};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{self, Command};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use rustix::termios::{LocalModes, tcgetattr};

use crate::support::{HANGMAN, PATIENCE, unconfined_if_need_be};

const GLANCE: Duration = Duration::from_millis(10);

pub struct Pty {
    master: blocking::Pty,
    /// Held open, so that the terminal outlives the program.
    _slave: OwnedFd,
    program: Program,
    parser: vt100::Parser,
    first_settings: LocalModes,
    /// Every byte that has reached the terminal.
    pub raw: Vec<u8>,
}

/// Killed when dropped, so that a test that gives up leaves nothing running.
struct Program(Child);

impl Drop for Program {
    fn drop(&mut self) {
        // Either fails only if the program has gone already.
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.wait();
    }
}

impl Pty {
    /// Runs a shell line on an 80x24 terminal, with `$HANGMAN` set to the program.
    pub fn shell(line: &str) -> Self {
        // A terminal is inheritable for a moment, and must not leak into another test's program.
        static OPENING: Mutex<()> = Mutex::new(());
        let _alone = OPENING.lock();
        let (master, slave) = blocking::open().unwrap();
        master.resize(Size::new(24, 80)).unwrap();
        let command = Command::new("sh")
            .args(["-c", line])
            .env("HANGMAN", HANGMAN)
            .env("TERM", "xterm-256color")
            .env_remove("NO_COLOR")
            .env_remove("COLORTERM");
        Self {
            first_settings: tcgetattr(&master).unwrap().local_modes,
            _slave: slave.as_fd().try_clone_to_owned().unwrap(),
            program: Program(command.spawn(slave).unwrap()),
            master,
            parser: vt100::Parser::new(nonzero(24), nonzero(80), 100),
            raw: Vec::new(),
        }
    }

    pub fn hangman(arguments: &str) -> Self {
        let (first, rest) = arguments.split_once(' ').unwrap_or((arguments, ""));
        let option = unconfined_if_need_be(first).unwrap_or_default();
        Self::shell(&format!("exec \"$HANGMAN\" {first} {option} {rest}"))
    }

    pub fn send(&mut self, keys: &str) {
        self.master.write_all(keys.as_bytes()).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.program.0), signal).unwrap();
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.parser.set_size(nonzero(rows), nonzero(columns));
        self.master.resize(Size::new(rows, columns)).unwrap();
    }

    pub fn has_received(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.raw).contains(text)
    }

    /// Whether echo, line editing and the rest are as they were at the start.
    pub fn has_first_settings(&self) -> bool {
        tcgetattr(&self.master).unwrap().local_modes == self.first_settings
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|pty| pty.text().contains(text));
    }

    #[track_caller]
    pub fn wait_until(&mut self, holds: impl Fn(&mut Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(
                Instant::now() < deadline,
                "still waiting at:\n{}",
                self.text()
            );
            self.receive();
        }
    }

    /// Reads the rest of the output, and returns how the program ended.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        self.wait_until(|pty| pty.program.0.try_wait().unwrap().is_some());
        while self.receive() {}
        self.program.0.wait().unwrap()
    }

    /// Closes the terminal, as a closed window does, and returns how the program ended.
    #[track_caller]
    pub fn hang_up(mut self) -> ExitStatus {
        drop(self.master);
        let deadline = Instant::now() + PATIENCE;
        while self.program.0.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "the program has not ended");
            thread::sleep(GLANCE);
        }
        self.program.0.wait().unwrap()
    }

    /// Whether any output came.
    fn receive(&mut self) -> bool {
        let mut asked = [PollFd::new(&self.master, PollFlags::IN)];
        let mut buffer = [0; 4096];
        let length = match poll(&mut asked, Some(&GLANCE.try_into().unwrap())) {
            Ok(1) => self.master.read(&mut buffer).unwrap_or(0),
            _ => 0,
        };
        self.parser.process(&buffer[..length]);
        self.raw.extend(&buffer[..length]);
        length > 0
    }
}

fn nonzero(size: u16) -> NonZeroU16 {
    NonZeroU16::new(size).unwrap()
}
