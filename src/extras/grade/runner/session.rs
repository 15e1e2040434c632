//! One run of a real program, an answer at a time.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::activity::{self, Activity};
use super::gate::Turn;
use super::launch::scratch_folder;
use super::limits::{self, MOST_OUTPUT};
use super::processes::{self, Processes};
use super::pty::{self, Pty};
use super::real_program::RealProgram;
use crate::extras::file::without_controls;
use crate::extras::grade::program::{END_OF_INPUT, Run, Status};
use crate::extras::grade::text;

/// A program that is silent for longer than this is no longer busy starting.
const LONGEST_START: Duration = Duration::from_secs(1);
/// An event loop that waits for a file looks, for a moment, like one that waits for us.
const SECOND_LOOK: Duration = Duration::from_millis(5);
/// The limits are looked at this often, since that takes longer than most replies do.
const BETWEEN_CHECKS: Duration = Duration::from_millis(10);
/// Time on a processor that is ample for a start, and for a reply. A run that has had
/// less, and wants more, is kept back by a busy machine and does not hang.
const WORK_TO_START: Duration = Duration::from_secs(3);
const WORK_TO_REPLY: Duration = Duration::from_millis(300);
/// In bytes. Nothing written before this much is still on the screen.
const MOST_KEPT: usize = 1 << 16;

pub struct Session<'a> {
    program: &'a RealProgram<'a>,
    // These three are dropped in this order, and each needs the one before it gone.
    pty: Pty,
    processes: Processes,
    folder: TempDir,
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
    pub fn start(program: &'a RealProgram<'a>) -> Result<Self> {
        let turn = Turn::wait();
        ensure!(!program.is_called_off(), "grading was stopped");
        let folder = scratch_folder()?;
        let (processes, pty) = program.runner.start(&program.launch, folder.path())?;
        let mut session = Self {
            program,
            processes,
            pty,
            folder,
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
            program.blame_the_machine(cause.to_owned());
        }
        Ok(session)
    }

    /// Takes output until the program asks, ends or is stopped.
    fn take_reply(&mut self, echo: &str, mut turn: Option<Turn>) {
        let (started, mut output) = (Instant::now(), Vec::new());
        let (mut heard, mut checked, mut work_before) = (started, started, None);
        let fair_share = if turn.is_some() {
            WORK_TO_START
        } else {
            WORK_TO_REPLY
        };
        let end = loop {
            // Looked at before the output is taken, so that all it wrote before stopping is in.
            let family = processes::family(self.processes.leader());
            let (exit, activity) = (self.processes.exit(), self.activity(&family, started));
            let had_output = self.pty.take_output(&mut output, MOST_OUTPUT);
            turn.take_if(|_| had_output || started.elapsed() > LONGEST_START);
            if checked.elapsed() > BETWEEN_CHECKS {
                checked = Instant::now();
                let work = processes::work_done(&family);
                let is_starved = activity == Activity::Running
                    && work < *work_before.get_or_insert(work) + fair_share;
                if let Some(stopped) = self.check_limits(&family, started, is_starved) {
                    break Err(stopped);
                }
            }
            match exit {
                _ if output.len() > MOST_OUTPUT => break Err(Status::Runaway(limits::FLOOD)),
                Some(exit) => break Ok(exit),
                None if had_output || matches!(activity, Activity::Running | Activity::Pausing) => {
                    heard = Instant::now()
                }
                None if self.seems_to_wait(activity, heard.elapsed(), &output) => {
                    self.program.patience.note_reply(started.elapsed());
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
            self.processes.kill();
            self.program.memory.set_share(&mut self.memory, 0);
        }
    }

    fn keep(&mut self, output: &[u8], echo: &str) {
        let output =
            String::from_utf8_lossy(&output[output.len().saturating_sub(MOST_KEPT)..]).into_owned();
        // The student knows her files by their own names, and not by those of our copy.
        let output = output.replace(&format!("{}/", self.folder.path().display()), "");
        let text = without_controls(&output.replace("\r\r\n", "\n").replace('\x0c', "\n"));
        self.reply = text.strip_prefix(echo).unwrap_or(&text).to_owned();
        self.drawn += &output;
    }

    fn check_limits(
        &mut self,
        family: &[i32],
        started: Instant,
        is_starved: bool,
    ) -> Option<Status> {
        let program = self.program;
        if program
            .memory
            .set_share(&mut self.memory, limits::memory_of(family))
        {
            program.spoil();
        }
        if program.is_called_off() {
            return Some(Status::Unknown("Grading was stopped.".to_owned()));
        }
        if program.patience.has_run_out(started.elapsed(), is_starved) {
            return Some(Status::Unknown(format!(
                "The program neither asked nor ended in {} s. It hangs, or needs a longer --timeout.",
                program.patience.timeout.as_secs_f32()
            )));
        }
        limits::exceeded_by(family, self.memory).map(Status::Runaway)
    }

    fn activity(&mut self, family: &[i32], answered: Instant) -> Activity {
        let has_unread_input = self.pty.has_unread_input();
        if has_unread_input {
            self.unread = answered.elapsed();
        }
        match activity::of(family, &self.pty.name) {
            Activity::Running => Activity::Running,
            // Whatever it waits for, it is not the next answer.
            _ if has_unread_input => Activity::Pausing,
            activity => activity,
        }
    }

    fn seems_to_wait(&mut self, activity: Activity, silence: Duration, output: &[u8]) -> bool {
        let mut pace = self.program.pace();
        pace.seen_reading |= matches!(activity, Activity::Reading | Activity::Listening);
        match activity {
            _ if self.program.launch.rights.is_build => false,
            Activity::Reading => true,
            Activity::Listening => silence > SECOND_LOOK,
            // We know what its waiting looks like, so this is a pause.
            Activity::Unclear if pace.seen_reading => false,
            _ => {
                let needed =
                    pace.silence_after(&without_controls(&String::from_utf8_lossy(output)));
                self.silence = Some(silence)
                    .filter(|&it| it > needed.min(self.program.patience.timeout * 3 / 4));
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
            self.program.spoil();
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
        // Before the terminal closes, which a program might take for an answer.
        self.processes.kill();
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
