//! One run of a submission on a pseudo-terminal, an answer at a time.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::fd::{AsFd, OwnedFd};
use std::path::PathBuf;
use std::process::ExitStatus;
use std::thread;
use std::time::{Duration, Instant};

use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::activity::{self, Activity};
use super::processes::Processes;
use super::{Checked, Stop};
use crate::extras::file::without_controls;
use crate::extras::terminal::signals::Interrupt;

const ROWS: NonZeroU16 = NonZeroU16::new(24).unwrap();
const COLUMNS: NonZeroU16 = NonZeroU16::new(80).unwrap();
/// In reply to one answer. Only that reply is kept.
const MOST_OUTPUT: usize = 1 << 20;
/// Where the system does not tell, silence is taken for waiting. It must outlast
/// a pause, unless a prompt is the only sign that there will ever be.
const SILENCE: Duration = Duration::from_millis(2_500);
const SILENCE_AFTER_PROMPT: Duration = Duration::from_millis(200);

pub struct Program {
    pub command: Vec<OsString>,
    pub timeout: Duration,
    pub interrupt: Interrupt,
}

#[derive(Clone, Debug)]
pub enum Status {
    Waiting,
    Ended(ExitStatus),
    TimedOut,
    Flooding,
}

pub struct Session<'a> {
    program: &'a Program,
    /// First, so that they are ended before their terminal closes.
    processes: Processes,
    terminal: Terminal,
    screen: vt100::Parser,
    reply: Vec<u8>,
    pub typed: Vec<String>,
    pub status: Status,
}

impl<'a> Session<'a> {
    /// Starts the program, and waits for its first question.
    pub fn start(program: &'a Program) -> Checked<Self> {
        if program.interrupt.has_come() {
            return Err(Stop::Broken("interrupted".to_owned()));
        }
        let (processes, terminal) =
            launch(&program.command).map_err(|error| Stop::Broken(format!("{error:#}")))?;
        let screen = vt100::Parser::new(ROWS, COLUMNS, 0);
        let mut session = Self {
            program,
            processes,
            terminal,
            screen,
            reply: Vec::new(),
            typed: Vec::new(),
            status: Status::Waiting,
        };
        session.status = session.settle();
        match &session.status {
            // The shell's codes for a command that it cannot run or find.
            Status::Ended(exit) if matches!(exit.code(), Some(126 | 127)) => {
                Err(Stop::CannotStart(
                    session
                        .reply()
                        .trim()
                        .rsplit(": ")
                        .next()
                        .unwrap_or_default()
                        .to_owned(),
                ))
            }
            _ => Ok(session),
        }
    }

    /// Types a line, if the program is there to read it, and waits for the next question.
    pub fn answer(&mut self, line: &str) {
        self.press(line, &format!("{line}\r"));
    }

    pub fn end_input(&mut self) {
        self.press("Ctrl-D", "\x04");
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.status, Status::Waiting)
    }

    pub fn exit(&self) -> Option<&ExitStatus> {
        if let Status::Ended(exit) = &self.status {
            Some(exit)
        } else {
            None
        }
    }

    /// What a person would see now.
    pub fn screen(&self) -> String {
        self.screen
            .screen()
            .rows(0, COLUMNS.get())
            .map(|row| row.trim_end().to_owned() + "\n")
            .collect()
    }

    /// All that was written since the last answer, even if it has left the screen.
    pub fn reply(&self) -> String {
        let text = without_controls(&String::from_utf8_lossy(&self.reply).replace("\r\r\n", "\n"));
        let Some(answer) = self.typed.last() else {
            return text;
        };
        // The echo of our own typing is not the program's.
        let after_echo = text.strip_prefix(answer.as_str()).unwrap_or(&text);
        after_echo
            .strip_prefix('\n')
            .unwrap_or(after_echo)
            .to_owned()
    }

    fn press(&mut self, name: &str, keys: &str) {
        if self.is_waiting() {
            self.typed.push(name.to_owned());
            self.reply.clear();
            // If the program has gone, settling finds that out.
            let _ = self.terminal.our_end.write_all(keys.as_bytes());
            self.status = self.settle();
        }
    }

    fn settle(&mut self) -> Status {
        let (started, mut heard) = (Instant::now(), Instant::now());
        while started.elapsed() < self.program.timeout && !self.program.interrupt.has_come() {
            // Looked at before the output is taken, so that all it wrote before stopping is in.
            let (exit, activity) = (self.processes.exit(), self.activity());
            let had_output = self.take_output();
            if had_output || activity == Activity::Busy {
                heard = Instant::now();
            }
            match (exit, activity) {
                _ if self.reply.len() > MOST_OUTPUT => return Status::Flooding,
                (Some(exit), _) => return Status::Ended(exit),
                (None, Activity::Reading) if !had_output => return Status::Waiting,
                (None, _) if heard.elapsed() > self.telling_silence(activity) => {
                    return Status::Waiting;
                }
                _ if had_output => {}
                _ => thread::sleep(nap_after(started.elapsed())),
            }
        }
        Status::TimedOut
    }

    fn activity(&self) -> Activity {
        if has_input(&self.terminal.their_end) {
            // Our answer is still unread, so whatever it waits for is not the next one.
            return Activity::Busy;
        }
        activity::of(self.processes.leader(), &self.terminal.name)
    }

    fn telling_silence(&self, activity: Activity) -> Duration {
        let at_prompt =
            activity == Activity::Hidden && self.screen.screen().cursor_position().1 > 0;
        (if at_prompt {
            SILENCE_AFTER_PROMPT
        } else {
            SILENCE
        })
        .min(self.program.timeout / 2)
    }

    fn take_output(&mut self) -> bool {
        let (before, mut buffer) = (self.reply.len(), [0; 4096]);
        while self.reply.len() <= MOST_OUTPUT
            && has_input(&self.terminal.our_end)
            && let Ok(length @ 1..) = self.terminal.our_end.read(&mut buffer)
        {
            self.screen.process(&buffer[..length]);
            self.reply.extend(&buffer[..length]);
        }
        self.reply.len() > before
    }
}

/// Short at first, as most replies are quick, and longer the longer we have `waited`.
fn nap_after(waited: Duration) -> Duration {
    (waited / 16).clamp(Duration::from_micros(200), Duration::from_millis(20))
}

struct Terminal {
    our_end: Pty,
    /// Held only to see whether typed input is still unread.
    their_end: OwnedFd,
    name: PathBuf,
}

fn launch(command: &[OsString]) -> anyhow::Result<(Processes, Terminal)> {
    let (our_end, their_end) = pty_process::blocking::open()?;
    our_end.resize(pty_process::Size::new(ROWS.get(), COLUMNS.get()))?;
    let terminal = Terminal {
        name: rustix::pty::ptsname(&our_end, [])?.into_string()?.into(),
        their_end: their_end.as_fd().try_clone_to_owned()?,
        our_end,
    };
    let command = Command::new("/bin/sh")
        .args(["-c", "exec \"$@\"", "sh"])
        .args(command)
        .env("TERM", "xterm")
        .env("LINES", ROWS.to_string())
        .env("COLUMNS", COLUMNS.to_string());
    Ok((Processes::spawn(their_end, command)?, terminal))
}

fn has_input(end: &impl AsFd) -> bool {
    let mut asked = [PollFd::new(end, PollFlags::IN)];
    poll(&mut asked, Some(&Timespec::default())).is_ok()
        && asked[0].revents().contains(PollFlags::IN)
}
