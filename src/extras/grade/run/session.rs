//! One run of a program, an answer at a time.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::activity::{self, Activity};
use super::gate::Turn;
use super::processes::Processes;
use super::program::Attempt;
use super::tty::Tty;
use crate::extras::file::without_controls;
use crate::extras::grade::text;
use crate::extras::grade::verdict::{Checked, Stop};

/// In reply to one answer. Only that reply is kept.
const MOST_OUTPUT: usize = 1 << 20;
/// A program that is silent for longer than this is no longer busy starting.
const LONGEST_START: Duration = Duration::from_secs(1);
/// An event loop that waits for a file looks, for a moment, like one that waits for us.
const SECOND_LOOK: Duration = Duration::from_millis(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Waiting,
    Ended(ExitStatus),
    TimedOut,
    Flooding,
}

pub struct Session<'a> {
    pub attempt: &'a Attempt<'a>,
    /// First, so that they are ended before their terminal closes.
    processes: Processes,
    tty: Tty,
    output: Vec<u8>,
    /// The silence that was taken for waiting, if that is all we had to go by.
    silence: Option<Duration>,
    /// How long the last answer lay before the program took it.
    unread: Duration,
    pub typed: Vec<String>,
    pub status: Status,
}

impl<'a> Session<'a> {
    /// Starts the program, and waits for its first question.
    pub fn start(attempt: &'a Attempt<'a>) -> Checked<Self> {
        let turn = Turn::wait();
        if attempt.program.interrupt.has_come() {
            return Err(Stop::Unsure("Grading was interrupted.".to_owned()));
        }
        let (processes, tty) = Tty::launch(attempt.program.to_command()).map_err(|error| {
            attempt.note_mistiming();
            Stop::Unsure(format!(
                "The grader could not start the program: {error:#}."
            ))
        })?;
        let mut session = Self {
            attempt,
            processes,
            tty,
            output: Vec::new(),
            silence: None,
            unread: Duration::ZERO,
            typed: Vec::new(),
            status: Status::Waiting,
        };
        session.listen(Some(turn));
        match session.status {
            // The shell's codes for a command that it cannot run or find.
            Status::Ended(exit) if matches!(exit.code(), Some(126 | 127)) => {
                let reply = session.reply();
                let cause = reply.trim().rsplit(": ").next().unwrap_or_default();
                Err(Stop::CannotStart(format!(
                    "cannot start {}: {cause}",
                    attempt.program.command[0].display()
                )))
            }
            _ => Ok(session),
        }
    }

    /// Types a line, if the program is there to read it, and waits for the next question.
    pub fn answer(&mut self, line: &str) {
        self.press(line, &format!("{line}\r"));
        if self.has_crashed() {
            self.attempt.note_crash(&self.typed);
        }
    }

    pub fn end_input(&mut self) {
        self.press("Ctrl-D", "\x04");
    }

    /// For a program that asks nothing, such as a compiler, however quiet it is.
    pub fn wait_for_end(&mut self) {
        let started = Instant::now();
        while self.is_waiting() && started.elapsed() < self.attempt.timeout() {
            self.tty.wait_for_output(SECOND_LOOK);
            self.listen(None);
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.status == Status::Waiting
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.status, Status::Ended(_))
    }

    /// An exit code alone is no sign, as a program may leave with any number.
    pub fn has_crashed(&self) -> bool {
        match self.status {
            // A shell in between reports a signal as a code above 128.
            Status::Ended(exit)
                if exit.signal().is_some() || matches!(exit.code(), Some(129..160)) =>
            {
                true
            }
            Status::Ended(_) => text::cites_source_line(&self.reply()),
            status => status == Status::Flooding,
        }
    }

    /// What a person would see now.
    pub fn screen(&self) -> String {
        self.tty.screen()
    }

    /// All that was written since the last answer, even if it has left the screen.
    pub fn reply(&self) -> String {
        let text = without_controls(&String::from_utf8_lossy(&self.output).replace("\r\r\n", "\n"));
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
        if !self.is_waiting() {
            return;
        }
        let guessed_at = self
            .silence
            .take()
            .map(|silence| (text::outline(&self.reply()), silence));
        self.typed.push(name.to_owned());
        self.output.clear();
        self.unread = Duration::ZERO;
        self.tty.press(keys);
        self.listen(None);
        if let Some((prompt, silence)) = guessed_at
            && !self
                .attempt
                .program
                .pace
                .learnt()
                .was_waiting(prompt, silence, self.unread)
        {
            self.attempt.note_mistiming();
        }
    }

    /// Takes output until the program asks, ends or runs out of time.
    fn listen(&mut self, mut turn: Option<Turn>) {
        let (started, mut heard) = (Instant::now(), Instant::now());
        self.status = loop {
            if started.elapsed() > self.attempt.timeout()
                || self.attempt.program.interrupt.has_come()
            {
                self.attempt.note_mistiming();
                break Status::TimedOut;
            }
            // Looked at before the output is taken, so that all it wrote before stopping is in.
            let (exit, activity) = (self.processes.exit(), self.activity(started));
            let had_output = self.tty.take_output(&mut self.output, MOST_OUTPUT);
            turn.take_if(|_| had_output || started.elapsed() > LONGEST_START);
            match exit {
                _ if self.output.len() > MOST_OUTPUT => break Status::Flooding,
                Some(exit) => break Status::Ended(exit),
                None if had_output || activity == Activity::Busy => heard = Instant::now(),
                None if self.seems_to_wait(activity, heard.elapsed()) => break Status::Waiting,
                None => {}
            }
            if !had_output {
                self.tty.wait_for_output(nap_after(started.elapsed()));
            }
        };
    }

    fn activity(&mut self, answered: Instant) -> Activity {
        if self.tty.has_unread_input() {
            // Whatever it waits for, it is not the next answer.
            self.unread = answered.elapsed();
            return Activity::Busy;
        }
        activity::of(self.processes.leader(), &self.tty.name)
    }

    fn seems_to_wait(&mut self, activity: Activity, silence: Duration) -> bool {
        let mut learnt = self.attempt.program.pace.learnt();
        learnt.seen_reading |= matches!(activity, Activity::Reading | Activity::Listening);
        match activity {
            Activity::Reading => true,
            Activity::Listening => !self.attempt.is_patient || silence > SECOND_LOOK,
            // We know what its waiting looks like, so this is a pause.
            Activity::Unclear if learnt.seen_reading => false,
            _ => {
                let needed = learnt.silence_after(&text::outline(&self.reply()));
                let needed = if self.attempt.is_patient {
                    needed * 2
                } else {
                    needed
                };
                self.silence = Some(silence)
                    .filter(|&silence| silence > needed.min(self.attempt.timeout() * 3 / 4));
                learnt.went_by_silence |= self.silence.is_some() && activity == Activity::Hidden;
                self.silence.is_some()
            }
        }
    }
}

/// Short at first, as most replies are quick, and longer the longer we have `waited`.
fn nap_after(waited: Duration) -> Duration {
    (waited / 4).clamp(Duration::from_micros(500), Duration::from_millis(40))
}
