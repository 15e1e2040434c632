//! One run of a real program, an answer at a time.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::activity::{self, Activity};
use super::gate::Turn;
use super::launch::RealProgram;
use super::limits::{self, MOST_OUTPUT};
use super::processes::{self, Processes};
use super::pty::{self, Pty};
use crate::extras::file::without_controls;
use crate::extras::grade::program::{END_OF_INPUT, Run, Status};
use crate::extras::grade::text;

/// A program that is silent for longer than this is no longer busy starting.
const LONGEST_START: Duration = Duration::from_secs(1);
/// An event loop that waits for a file looks, for a moment, like one that waits for us.
const SECOND_LOOK: Duration = Duration::from_millis(5);
/// The limits are looked at this often, since that takes longer than most replies do.
const BETWEEN_CHECKS: Duration = Duration::from_millis(10);
/// In bytes. Nothing written before this much is still on the screen.
const MOST_KEPT: usize = 1 << 16;

pub struct Session<'a> {
    program: &'a RealProgram,
    /// Before the next two, so that they are ended before their terminal and files go.
    processes: Processes,
    pty: Pty,
    copy: Option<TempDir>,
    /// The latest output, with its escape codes.
    drawn: String,
    reply: String,
    status: Status,
    memory: u64,
    /// The silence that was taken for waiting, if that is all we had to go by.
    silence: Option<Duration>,
    /// How long the last answer lay before the program took it.
    unread: Duration,
}

impl<'a> Session<'a> {
    /// Starts the program, and waits for its first question.
    pub fn start(program: &'a RealProgram) -> Result<Self> {
        let turn = Turn::wait();
        ensure!(!program.is_called_off(), "grading was stopped");
        let (command, copy) = program.prepare()?;
        let (processes, pty) = Pty::launch(command)?;
        let mut session = Self {
            program,
            processes,
            pty,
            copy,
            drawn: String::new(),
            reply: String::new(),
            status: Status::Waiting,
            memory: 0,
            silence: None,
            unread: Duration::ZERO,
        };
        session.take_reply("", Some(turn));
        // The shell's codes for a command that it cannot run or find.
        if let Status::Exited(126 | 127) = session.status {
            let cause = session.reply.trim().rsplit(": ").next().unwrap_or_default();
            let name = program.command[0].display();
            program
                .cannot_start
                .get_or_init(|| format!("cannot start {name}: {cause}"));
        }
        Ok(session)
    }

    /// Takes output until the program asks, ends or is stopped.
    fn take_reply(&mut self, echo: &str, mut turn: Option<Turn>) {
        let (started, mut output) = (Instant::now(), Vec::new());
        let (mut heard, mut checked) = (started, started);
        let end = loop {
            // Looked at before the output is taken, so that all it wrote before stopping is in.
            let family = processes::family(self.processes.leader());
            let (exit, activity) = (self.processes.exit(), self.activity(&family, started));
            let had_output = self.pty.take_output(&mut output, MOST_OUTPUT);
            turn.take_if(|_| had_output || started.elapsed() > LONGEST_START);
            if checked.elapsed() > BETWEEN_CHECKS {
                checked = Instant::now();
                if let Some(stopped) = self.check_limits(&family, started) {
                    break Err(stopped);
                }
            }
            match exit {
                _ if output.len() > MOST_OUTPUT => break Err(Status::Runaway(limits::FLOOD)),
                Some(exit) => break Ok(exit),
                None if had_output || activity == Activity::Busy => heard = Instant::now(),
                None if self.seems_to_wait(activity, heard.elapsed(), &output) => {
                    break Err(Status::Waiting);
                }
                None => {}
            }
            if !had_output {
                self.pty.wait_for_output(nap_after(started.elapsed()));
            }
        };
        self.keep(&output, echo);
        self.status = end.map_or_else(|status| status, |exit| status_after(exit, &self.reply));
        if self.status != Status::Waiting {
            self.processes.end();
            self.program.memory.set_share(&mut self.memory, 0);
        }
    }

    fn keep(&mut self, output: &[u8], echo: &str) {
        let mut output =
            String::from_utf8_lossy(&output[output.len().saturating_sub(MOST_KEPT)..]).into_owned();
        // The student knows her files by their own names, and not by those of our copy.
        if let Some(copy) = &self.copy {
            output = output.replace(&format!("{}/", copy.path().display()), "");
        }
        let text = without_controls(&output.replace("\r\r\n", "\n").replace('\x0c', "\n"));
        self.reply = text.strip_prefix(echo).unwrap_or(&text).to_owned();
        self.drawn += &output;
    }

    fn check_limits(&mut self, family: &[i32], started: Instant) -> Option<Status> {
        let program = self.program;
        if program
            .memory
            .set_share(&mut self.memory, limits::memory_of(family))
        {
            program.is_upset.store(true, Ordering::Relaxed);
        }
        if program.is_called_off() {
            return Some(Status::Unknown("Grading was stopped.".to_owned()));
        }
        if started.elapsed() > program.longest_wait() {
            program.has_hung.store(true, Ordering::Relaxed);
            return Some(Status::Unknown(format!(
                "The program neither asked nor ended in {} s. It hangs, or needs a longer --timeout.",
                program.timeout.as_secs_f32()
            )));
        }
        limits::exceeded_by(family, self.memory).map(Status::Runaway)
    }

    fn activity(&mut self, family: &[i32], answered: Instant) -> Activity {
        if self.pty.has_unread_input() {
            // Whatever it waits for, it is not the next answer.
            self.unread = answered.elapsed();
            return Activity::Busy;
        }
        activity::of(family, &self.pty.name)
    }

    fn seems_to_wait(&mut self, activity: Activity, silence: Duration, output: &[u8]) -> bool {
        let mut pace = self.program.pace();
        pace.seen_reading |= matches!(activity, Activity::Reading | Activity::Listening);
        match activity {
            _ if !self.program.asks_questions => false,
            Activity::Reading => true,
            Activity::Listening => silence > SECOND_LOOK,
            // We know what its waiting looks like, so this is a pause.
            Activity::Unclear if pace.seen_reading => false,
            _ => {
                let needed =
                    pace.silence_after(&without_controls(&String::from_utf8_lossy(output)));
                self.silence =
                    Some(silence).filter(|&it| it > needed.min(self.program.timeout * 3 / 4));
                pace.went_by_silence |= self.silence.is_some() && activity == Activity::Hidden;
                self.silence.is_some()
            }
        }
    }
}

impl Run for Session<'_> {
    fn type_line(&mut self, line: &str) {
        let guessed_after = self.silence.take().map(|it| (self.reply.clone(), it));
        self.unread = Duration::ZERO;
        let enter = if line == END_OF_INPUT { "" } else { "\r" };
        self.pty.press(&format!("{line}{enter}"));
        self.take_reply(&format!("{line}\n"), None);
        if let Some((reply, silence)) = guessed_after
            && self.status == Status::Waiting
            && !self
                .program
                .pace()
                .was_waiting(&reply, silence, self.unread)
        {
            self.program.is_upset.store(true, Ordering::Relaxed);
        }
    }

    fn reply(&self) -> &str {
        &self.reply
    }

    fn screen(&self) -> String {
        pty::screen_after(&self.drawn)
    }

    fn status(&self) -> &Status {
        &self.status
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        self.program.memory.set_share(&mut self.memory, 0);
    }
}

/// An exit code alone is no sign of a crash, as a program may leave with any number.
fn status_after(exit: ExitStatus, reply: &str) -> Status {
    // A shell in between reports a signal as a code above 128.
    let signal = exit.signal().or(exit
        .code()
        .filter(|it| (129..160).contains(it))
        .map(|it| it - 128));
    match (signal, exit.code().unwrap_or_default()) {
        (Some(libc::SIGXFSZ), _) => Status::Runaway(limits::LARGE_FILE),
        // Most languages turn that signal into the system's words for it.
        _ if reply.contains("ile too large") => Status::Runaway(limits::LARGE_FILE),
        (None, code) if code == 0 || !text::cites_source_line(reply) => Status::Exited(code),
        _ => Status::Crashed(signal.and_then(signal_hook::low_level::signal_name)),
    }
}

/// Short at first, as most replies are quick, and longer the longer we have `waited`.
fn nap_after(waited: Duration) -> Duration {
    (waited / 4).clamp(Duration::from_micros(500), Duration::from_millis(40))
}
