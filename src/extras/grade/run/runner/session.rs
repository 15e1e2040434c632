//! One run of a real program, an answer at a time.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::activity::{self, Activity};
use super::exit;
use super::launch::scratch_folder;
use super::limits::{self, MOST_OUTPUT};
use super::patience::{WORK_TO_REPLY, WORK_TO_START, Wait};
use super::processes::{self, Processes};
use super::pty::{self, Pty};
use super::real_program::RealProgram;
use super::silence::PROMPTLY;
use crate::extras::file::without_controls;
use crate::extras::grade::program::{END_OF_INPUT, Run, Status};

/// An event loop that waits for a file looks, for a moment, like one that waits for us.
const SECOND_LOOK: Duration = Duration::from_millis(5);
/// The limits are looked at this often, since that takes longer than most replies do.
const BETWEEN_CHECKS: Duration = Duration::from_millis(40);
/// In bytes. Nothing written before this much is still on the screen.
const MOST_KEPT: usize = 1 << 16;

pub struct Session<'a> {
    program: &'a RealProgram<'a>,
    // These three are dropped in this order, and each needs the one before it gone.
    pty: Pty,
    processes: Processes,
    folder: TempDir,
    /// All the output, with its escape codes.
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
    pub fn start(program: &'a RealProgram<'a>) -> Result<Self> {
        ensure!(!program.is_called_off(), "grading was stopped");
        let folder = scratch_folder()?;
        let (processes, pty) =
            program
                .runner
                .start(&program.launch, folder.path(), program.pauses.log())?;
        let mut session = Self {
            program,
            pty,
            processes,
            folder,
            drawn: String::new(),
            reply: String::new(),
            status: Status::Waiting,
            memory: 0,
            silence: None,
            unread: Duration::ZERO,
        };
        session.take_reply("", Wait::begin(WORK_TO_START));
        let cause = session.reply.trim().rsplit(": ").next().unwrap_or_default();
        ensure!(
            !session
                .processes
                .exit()
                .is_some_and(exit::is_failure_to_start),
            "{cause}"
        );
        Ok(session)
    }

    /// Takes output until the program asks, ends or is stopped. `echo` is what was just typed.
    fn take_reply(&mut self, echo: &str, mut wait: Wait) {
        let (mut output, mut heard, mut checked) = (Vec::new(), Instant::now(), Instant::now());
        // An exit is not yet a status, since only the whole reply shows whether it was a crash.
        let end = loop {
            self.pty.wait_for_output(nap(&output, echo, &wait));
            if self.pty.take_output(&mut output, MOST_OUTPUT) {
                heard = Instant::now();
                // /proc is slow to read, and has no news of a program that is still writing.
                if checked.elapsed() < BETWEEN_CHECKS {
                    continue;
                }
            }
            // Looked at before the last output is taken, so that all it wrote before stopping is in.
            let family = processes::family(self.processes.leader);
            let (exit, activity) = (self.processes.exit(), self.activity(&family, &wait));
            let had_output = self.pty.take_output(&mut output, MOST_OUTPUT);
            if checked.elapsed() > BETWEEN_CHECKS {
                checked = Instant::now();
                wait.note_work(processes::work_done(&family), activity == Activity::Running);
                if let Some(stopped) = self.check_limits(&family, &wait) {
                    break Err(stopped);
                }
            }
            let is_busy = had_output || matches!(activity, Activity::Running | Activity::Pausing);
            match exit {
                _ if output.len() > MOST_OUTPUT => break Err(Status::Runaway(limits::FLOOD)),
                Some(exit) => break Ok(exit),
                None if is_busy => heard = Instant::now(),
                None if self.seems_to_wait(activity, heard.elapsed(), &output) => {
                    self.program.shared().patience.note_reply(&wait);
                    break Err(Status::Waiting);
                }
                None => {}
            }
        };
        self.keep(&output, echo);
        self.status = end.map_or_else(
            |status| status,
            |exit| exit::status(exit, &self.reply, self.program.runner.is_confined),
        );
        if self.status != Status::Waiting {
            self.stop();
        }
    }

    fn stop(&mut self) {
        self.processes.kill();
        self.program.shared().memory.set_share(&mut self.memory, 0);
    }

    fn keep(&mut self, output: &[u8], echo: &str) {
        let output = String::from_utf8_lossy(&output[output.len().saturating_sub(MOST_KEPT)..]);
        // The student knows her files by their own names, and not by those of our copy.
        let output = output.replace(&format!("{}/", self.folder.path().display()), "");
        let text = without_controls(&output.replace("\r\r\n", "\n").replace('\x0c', "\n"));
        self.reply = text.strip_prefix(echo).unwrap_or(&text).to_owned();
        self.drawn += &output;
    }

    fn check_limits(&mut self, family: &[i32], wait: &Wait) -> Option<Status> {
        if self.program.is_called_off() {
            return Some(Status::Unknown("Grading was stopped.".to_owned()));
        }
        let (memory, timeout) = (limits::memory_of(family), self.program.timeout);
        let mut shared = self.program.shared();
        shared.is_spoilt |= shared.memory.set_share(&mut self.memory, memory);
        if memory > limits::MOST_MEMORY {
            return Some(Status::Runaway(limits::MUCH_MEMORY));
        }
        shared.patience.has_run_out(wait, timeout).then(|| {
            Status::Unknown(format!(
                "The program neither asked nor ended in {} s. It hangs, or needs a longer --timeout.",
                timeout.as_secs_f32()
            ))
        })
    }

    fn activity(&mut self, family: &[i32], wait: &Wait) -> Activity {
        let has_unread_input = self.pty.has_unread_input();
        if has_unread_input {
            self.unread = wait.so_far();
        }
        match activity::of(family, &self.pty.name) {
            Activity::Running => Activity::Running,
            // Whatever it waits for, it is not the next answer.
            _ if has_unread_input => Activity::Pausing,
            activity => activity,
        }
    }

    fn seems_to_wait(&mut self, activity: Activity, silence: Duration, output: &[u8]) -> bool {
        let silences = &mut self.program.shared().silences;
        silences.seen_reading |= matches!(activity, Activity::Reading | Activity::Listening);
        match activity {
            _ if self.program.launch.rights.is_build => false,
            Activity::Reading => true,
            Activity::Listening => silence > SECOND_LOOK,
            // At its questions we have seen it in `read`, so this is a pause on some timer.
            Activity::Blocked if silences.seen_reading => false,
            _ => {
                let reply = without_controls(&String::from_utf8_lossy(output));
                // It must come before the timeout, or every question would be a hang.
                let longest = self.program.timeout * 3 / 4;
                let is_waiting = silence > silences.needed_after(&reply).min(longest);
                self.silence = is_waiting.then_some(silence);
                let was_hidden = &self.program.runner.waiting_was_hidden;
                was_hidden.fetch_or(
                    is_waiting && activity == Activity::Hidden,
                    Ordering::Relaxed,
                );
                is_waiting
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
        self.take_reply(&format!("{line}\n"), Wait::begin(WORK_TO_REPLY));
        if let Some((reply, silence)) = guessed_after
            && self.status == Status::Waiting
        {
            let mut shared = self.program.shared();
            shared.silences.learn(&reply, silence, self.unread);
            shared.is_spoilt |= self.unread > PROMPTLY;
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
    /// Before the terminal closes, which a program might take for an answer.
    fn drop(&mut self) {
        self.stop();
    }
}

/// Any output ends a nap, so a long one loses nothing while there is only the `echo`. After
/// that it is short at first, as the question comes soon, and longer the longer we wait.
fn nap(output: &[u8], echo: &str, wait: &Wait) -> Duration {
    match output.len() > echo.len() + "\r".len() {
        true => (wait.so_far() / 4).clamp(Duration::from_micros(500), BETWEEN_CHECKS),
        false => BETWEEN_CHECKS,
    }
}
