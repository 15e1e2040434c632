//! One run of a submission on a pseudo-terminal, an answer at a time.

use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::Context;
use filedescriptor::{POLLIN, poll, pollfd};
use portable_pty::{CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use super::activity::{self, Activity};
use super::processes::Processes;
use super::{Checked, Stop};
use crate::file::without_controls;
use crate::terminal::Interrupt;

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
            Status::Ended(exit) if matches!(exit.exit_code(), 126 | 127) => Err(Stop::CannotStart(
                session
                    .reply()
                    .trim()
                    .rsplit(": ")
                    .next()
                    .unwrap_or_default()
                    .to_owned(),
            )),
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
            let _ = self.terminal.keys.write_all(keys.as_bytes());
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
        if has_input(self.terminal.their_end.as_raw_fd()) {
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
            && self.terminal.our_end.as_raw_fd().is_some_and(has_input)
            && let Ok(length @ 1..) = self.terminal.output.read(&mut buffer)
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
    our_end: Box<dyn MasterPty + Send>,
    output: Box<dyn Read + Send>,
    keys: Box<dyn Write + Send>,
    /// Held only to see whether typed input is still unread.
    their_end: File,
    name: PathBuf,
}

fn launch(command: &[OsString]) -> anyhow::Result<(Processes, Terminal)> {
    let pair = native_pty_system().openpty(PtySize {
        rows: ROWS.get(),
        cols: COLUMNS.get(),
        ..PtySize::default()
    })?;
    let name = pair
        .master
        .tty_name()
        .context("the pseudo-terminal has no name")?;
    let terminal = Terminal {
        output: pair.master.try_clone_reader()?,
        keys: pair.master.take_writer()?,
        their_end: File::options()
            .read(true)
            .custom_flags(nix::libc::O_NOCTTY)
            .open(&name)?,
        our_end: pair.master,
        name,
    };
    // Through the shell, because the crate cannot report a failed exec.
    let mut builder = CommandBuilder::new("/bin/sh");
    builder.args(["-c", "exec \"$@\"", "sh"]);
    builder.args(command);
    builder.cwd(env::current_dir()?);
    builder.env("TERM", "xterm");
    builder.env("LINES", ROWS.to_string());
    builder.env("COLUMNS", COLUMNS.to_string());
    Ok((Processes::spawn(&*pair.slave, builder)?, terminal))
}

fn has_input(fd: RawFd) -> bool {
    let mut asked = [pollfd {
        fd,
        events: POLLIN,
        revents: 0,
    }];
    poll(&mut asked, Some(Duration::ZERO)).is_ok() && asked[0].revents & POLLIN != 0
}
