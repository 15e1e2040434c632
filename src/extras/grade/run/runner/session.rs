//! One run of a real program, an answer at a time.

use std::process::ExitStatus;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use tempfile::TempDir;

use super::activity::{self, Activity};
use super::exit;
use super::launch::scratch_folder;
use super::limits::{self, MOST_OUTPUT};
use super::output::{self, RunOutput};
use super::patience::{WORK_TO_REPLY, WORK_TO_START, Wait};
use super::processes::{self, ProcessState, Processes};
use super::pty::Pty;
use super::runs::Runs;
use super::silence::PROMPTLY;
use crate::extras::file::without_controls;
use crate::extras::grade::program::{END_OF_INPUT, Run, Status};

/// An event loop that waits for a file looks, for a moment, like one that waits for us.
const SECOND_LOOK: Duration = Duration::from_millis(5);
/// The limits are looked at this often, since that takes longer than most replies do.
const BETWEEN_CHECKS: Duration = Duration::from_millis(40);
const SHORTEST_NAP: Duration = Duration::from_micros(500);
/// In bytes. Of a program that prints without end, the last screen is all that we need.
const KEPT_OF_A_FLOOD: usize = 1 << 13;

pub struct Session<'a> {
    runs: &'a Runs<'a>,
    // These three are dropped in this order, and each needs the one before it gone.
    pty: Pty,
    processes: Processes,
    folder: TempDir,
    output: RunOutput,
    status: Status,
    memory: u64,
    /// The silence that was taken for waiting, if that is all we had to go by.
    silence: Option<Duration>,
    /// How long the last answer lay before the program took it.
    unread: Duration,
}

/// What brings a reply to its end.
enum EndOfReply {
    Question,
    /// This is not yet a status, since only the whole reply shows whether it was a crash.
    Exit(ExitStatus),
    StoppedByUs(Status),
}

impl<'a> Session<'a> {
    /// Starts the program, and waits for its first question.
    pub fn start(runs: &'a Runs<'a>) -> Result<Self> {
        ensure!(!runs.are_called_off(), "grading was stopped");
        let folder = scratch_folder()?;
        let pause_log = runs.pauses.log();
        let (processes, pty) = runs.runner.start(&runs.launch, folder.path(), pause_log)?;
        let mut session = Self {
            runs,
            pty,
            processes,
            folder,
            output: RunOutput::empty(),
            status: Status::Waiting,
            memory: 0,
            silence: None,
            unread: Duration::ZERO,
        };
        session.take_reply("", Wait::begin(WORK_TO_START));
        let exit = session.processes.exit();
        if exit.is_some_and(exit::is_failure_to_start) {
            let cause = session.reply().trim().rsplit(": ").next();
            bail!("{}", cause.unwrap_or_default());
        }
        Ok(session)
    }

    /// Takes output until the program asks, ends or is stopped. `echo` is what was just typed.
    fn take_reply(&mut self, echo: &str, wait: Wait) {
        let mut bytes = Vec::new();
        let end = self.listen(&mut bytes, echo, wait);
        if bytes.len() > MOST_OUTPUT {
            bytes.drain(..bytes.len() - KEPT_OF_A_FLOOD);
        }
        // The student knows her files by their own names, and not by those of our copy.
        let our_copy = format!("{}/", self.folder.path().display());
        let written = output::decode(&bytes, self.runs.launch.encoding).replace(&our_copy, "");
        self.output.add_reply(&written, echo);
        self.status = match end {
            EndOfReply::Question => Status::Waiting,
            EndOfReply::Exit(exit) => exit::status(exit, self.reply(), self.runs),
            EndOfReply::StoppedByUs(status) => status,
        };
        if self.status != Status::Waiting {
            self.stop();
        }
    }

    /// Adds to `bytes` all that the program writes, up to the end of its reply.
    fn listen(&mut self, bytes: &mut Vec<u8>, echo: &str, mut wait: Wait) -> EndOfReply {
        let mut last_busy = Instant::now();
        let mut last_check = Instant::now();
        loop {
            self.pty.wait_for_output(nap(bytes, echo, &wait));
            if self.pty.take_output(bytes, MOST_OUTPUT) {
                last_busy = Instant::now();
                // /proc is slow to read, and has no news of a program that is still writing.
                if last_check.elapsed() < BETWEEN_CHECKS {
                    continue;
                }
            }
            // We look first and take the output after, so as to have all that it wrote
            // before it came to wait or to its end.
            let exit = self.processes.exit();
            let (family, activity) = self.look(&wait);
            let had_output = self.pty.take_output(bytes, MOST_OUTPUT);
            if last_check.elapsed() > BETWEEN_CHECKS {
                last_check = Instant::now();
                wait.note_work(processes::work_done(&family), activity == Activity::Running);
                if let Some(status) = self.check_limits(&family, &wait) {
                    return EndOfReply::StoppedByUs(status);
                }
            }
            if bytes.len() > MOST_OUTPUT {
                return EndOfReply::StoppedByUs(Status::Runaway(limits::FLOOD));
            }
            if let Some(exit) = exit {
                return EndOfReply::Exit(exit);
            }
            if had_output || matches!(activity, Activity::Running | Activity::Pausing) {
                last_busy = Instant::now();
            } else if self.seems_to_wait(activity, last_busy.elapsed(), bytes) {
                self.runs.shared().patience.note_reply(&wait);
                return EndOfReply::Question;
            }
        }
    }

    /// The run's processes, and what they are doing.
    fn look(&mut self, wait: &Wait) -> (Vec<ProcessState>, Activity) {
        // This is asked first. Otherwise a program could take the answer just after we had
        // seen it waiting, and so seem to be waiting for the next.
        let has_unread_input = self.pty.has_unread_input();
        let family = processes::family(self.processes.leader);
        let mut activity = activity::of(&family, &self.pty.name);
        if has_unread_input {
            self.unread = wait.so_far();
            // Whatever it waits for, it is not the next answer.
            if activity != Activity::Running {
                activity = Activity::Pausing;
            }
        }
        (family, activity)
    }

    /// The status to stop the run with, if it is to be stopped.
    fn check_limits(&mut self, family: &[ProcessState], wait: &Wait) -> Option<Status> {
        if self.runs.are_called_off() {
            return Some(Status::Unknown("Grading was stopped.".to_owned()));
        }
        let memory = limits::memory_of(family);
        let mut shared = self.runs.shared();
        if shared.memory.set_share(&mut self.memory, memory) {
            shared.is_spoilt = true;
        }
        if memory > limits::MOST_MEMORY {
            return Some(Status::Runaway(limits::MUCH_MEMORY));
        }
        if shared.patience.has_run_out(wait, self.runs.timeout) {
            let seconds = self.runs.timeout.as_secs_f32();
            return Some(Status::Unknown(format!(
                "The program neither asked nor ended in {seconds} s. It hangs, or needs a longer --timeout."
            )));
        }
        None
    }

    fn seems_to_wait(&mut self, activity: Activity, silence: Duration, bytes: &[u8]) -> bool {
        if !self.runs.launch.asks_questions {
            return false;
        }
        match activity {
            Activity::Reading | Activity::Listening => {
                self.runs.shared().silences.seen_reading = true;
                activity == Activity::Reading || silence > SECOND_LOOK
            }
            // At its questions we have seen it in `read`, so this is a pause on some timer.
            Activity::Blocked if self.runs.shared().silences.seen_reading => false,
            _ => self.goes_by_silence(activity, silence, bytes),
        }
    }

    /// Whether `silence` has been long enough to be taken for a question.
    fn goes_by_silence(&mut self, activity: Activity, silence: Duration, bytes: &[u8]) -> bool {
        let reply = without_controls(&output::decode(bytes, self.runs.launch.encoding));
        let needed = self.runs.shared().silences.needed_after(&reply);
        // It must come before the timeout, or every question would be a hang.
        if silence <= needed.min(self.runs.timeout * 3 / 4) {
            return false;
        }
        self.silence = Some(silence);
        if activity == Activity::Hidden {
            let was_hidden = &self.runs.runner.waiting_was_hidden;
            was_hidden.store(true, Ordering::Relaxed);
        }
        true
    }

    fn stop(&mut self) {
        self.processes.kill();
        self.runs.shared().memory.set_share(&mut self.memory, 0);
    }
}

impl Run for Session<'_> {
    fn type_line(&mut self, line: &str) {
        let silence = self.silence.take();
        let question = self.reply().to_owned();
        self.unread = Duration::ZERO;
        let enter = if line == END_OF_INPUT { "" } else { "\r" };
        self.pty.press(&format!("{line}{enter}"));
        self.take_reply(&format!("{line}\n"), Wait::begin(WORK_TO_REPLY));
        // How soon the answer was taken shows whether the silence really was a question.
        if let Some(silence) = silence
            && self.status == Status::Waiting
        {
            let mut shared = self.runs.shared();
            shared.silences.learn(&question, silence, self.unread);
            if self.unread > PROMPTLY {
                shared.is_spoilt = true;
            }
        }
    }

    fn reply(&self) -> &str {
        self.output.reply()
    }

    fn screen(&self) -> String {
        self.output.screen()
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

/// How long to wait for more output before we look at what the program is doing.
fn nap(bytes: &[u8], echo: &str, wait: &Wait) -> Duration {
    let has_only_echo = bytes.len() <= echo.len() + "\r".len();
    if has_only_echo {
        // Its reply will end the nap, so a long one loses nothing.
        BETWEEN_CHECKS
    } else {
        // A question usually comes right after the output, and seldom long after.
        (wait.so_far() / 4).clamp(SHORTEST_NAP, BETWEEN_CHECKS)
    }
}
