//! `hangman grade`: play a student's program, and report the rules that it keeps.
//!
//! `session` runs it on a terminal, `player` plays through a session, and
//! `rules` and `wording` judge what they see.

mod activity;
mod player;
mod processes;
mod report;
mod rules;
mod session;
mod state;
mod wording;

use std::env;
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use encoding_rs::Encoding;

use crate::extras::file;
use crate::extras::terminal::signals::Interrupt;
use crate::stdio::note;
use player::Player;
use report::Mark;
use rules::{Judge, RULES};
use session::Program;

const CANNOT_START: u8 = 2;
const INTERRUPTED: u8 = 130;
/// Enough to overlap a program's pauses, and few enough not to starve a slow one.
const RULES_AT_ONCE: usize = 4;

#[derive(Args, Debug)]
pub struct Options {
    /// Print Gradescope's results.json
    #[arg(long)]
    json: bool,
    /// Also require the sample game's dialogue, word for word
    #[arg(long)]
    exact: bool,
    /// Like --exact, with your own transcript
    #[arg(long, value_name = "FILE")]
    transcript: Option<PathBuf>,
    /// The transcript's encoding, if it is detected wrongly
    #[arg(long, value_name = "NAME", value_parser = file::parse_encoding, requires = "transcript")]
    encoding: Option<&'static Encoding>,
    /// How long the program may take to ask for each answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    timeout: Duration,
    /// The command that runs the submission, with your rights [default: this game]
    #[arg(trailing_var_arg = true)]
    command: Vec<OsString>,
}

/// Why a check went no further.
#[derive(Clone, Debug)]
enum Stop {
    /// The program broke the rule, and this is the evidence.
    Failed(String),
    /// These two say nothing of the program, and must cost it no mark.
    CannotStart(String),
    Broken(String),
}

type Checked<T = ()> = Result<T, Stop>;

/// Whether a check passed, for checks that have another way to try.
fn holds<T>(checked: Checked<T>) -> Checked<bool> {
    match checked {
        Ok(_) => Ok(true),
        Err(Stop::Failed(_)) => Ok(false),
        Err(stop) => Err(stop),
    }
}

/// The first of `attempts` that passes, or else the first failure.
fn first_success<T>(attempts: impl Iterator<Item = Checked<T>>) -> Checked<T> {
    let mut first_failure = None;
    for attempt in attempts {
        match attempt {
            Err(failure @ Stop::Failed(_)) => first_failure.get_or_insert(failure),
            settled => return settled,
        };
    }
    Err(first_failure.expect("there is always an attempt"))
}

pub fn run(options: &Options, output: &mut impl Write) -> Result<ExitCode> {
    let transcript = match &options.transcript {
        Some(path) => Some(wording::read_transcript(path, options.encoding)?),
        None => options.exact.then(|| wording::SAMPLE.to_owned()),
    };
    let command = if options.command.is_empty() {
        vec![env::current_exe()?.into()]
    } else {
        options.command.clone()
    };
    let program = Program {
        command,
        timeout: options.timeout,
        interrupt: Interrupt::watch()?,
    };
    let marks = match grade(&program, transcript.as_deref()) {
        _ if program.interrupt.has_come() => return Ok(ExitCode::from(INTERRUPTED)),
        Ok(marks) => marks,
        Err(Stop::CannotStart(cause)) => {
            note(&format!(
                "hangman: cannot start {}: {cause}",
                program.command[0].display()
            ));
            return Ok(ExitCode::from(CANNOT_START));
        }
        Err(Stop::Failed(cause) | Stop::Broken(cause)) => bail!("grading broke off: {cause}"),
    };
    let report = if options.json {
        report::json(&marks)
    } else {
        report::text(&marks)
    };
    writeln!(output, "{report}")?;
    Ok(if marks.iter().all(Mark::passed) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn grade(program: &Program, transcript: Option<&str>) -> Checked<Vec<Mark>> {
    let verdicts = match Player::meet(program) {
        Ok(player) => judge_all(&Judge::new(player)),
        Err(Stop::Failed(evidence)) => {
            let unjudged =
                Stop::Failed("Not tried, as no game could be played: see sample-game.".to_owned());
            let mut verdicts = vec![Err(unjudged); RULES.len()];
            verdicts[0] = Err(Stop::Failed(evidence));
            verdicts
        }
        Err(stop) => return Err(stop),
    };
    let exact = transcript.map(|transcript| ("exact-wording", wording::check(program, transcript)));
    RULES
        .iter()
        .map(|rule| rule.name)
        .zip(verdicts)
        .chain(exact)
        .map(|(rule, verdict)| Mark::new(rule, verdict))
        .collect()
}

fn judge_all(judge: &Judge<'_>) -> Vec<Checked> {
    let verdicts: Vec<OnceLock<Checked>> = RULES.iter().map(|_| OnceLock::new()).collect();
    // From the end, where the rules with most games are.
    let queue = Mutex::new(RULES.iter().zip(&verdicts).rev());
    let next = || queue.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..RULES_AT_ONCE {
            scope.spawn(|| {
                while let Some((rule, verdict)) = next() {
                    verdict.get_or_init(|| (rule.check)(judge));
                }
            });
        }
    });
    verdicts
        .into_iter()
        .filter_map(OnceLock::into_inner)
        .collect()
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds
        .filter(|seconds| !seconds.is_zero())
        .ok_or("it must be a number of seconds above 0")
}
