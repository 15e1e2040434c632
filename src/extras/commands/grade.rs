//! `hangman grade`: play a student's program, and report the rules that it keeps.

mod class;

use std::env;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use encoding_rs::Encoding;

use crate::extras::file;
use crate::extras::grade::examine::Exam;
use crate::extras::grade::report::Report;
use crate::extras::grade::rules::wording;
use crate::extras::grade::run::program::Program;
use crate::extras::grade::source::{self, Copy};
use crate::extras::grade::verdict::{Checked, Stop};
use crate::extras::terminal::progress;
use crate::extras::terminal::signals::Interrupt;
use crate::stdio::note;
use rustix::process::{Resource, getrlimit, setrlimit};

const CANNOT_START: u8 = 2;
const INTERRUPTED: u8 = 130;

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    class: class::ClassOptions,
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
    /// Type this first, as at a menu; may be repeated
    #[arg(long, value_name = "ANSWER", allow_hyphen_values = true)]
    opening: Vec<String>,
    /// How long the program may take to ask for each answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    timeout: Duration,
    /// A source file, a student's folder, or a command. It runs with your rights [default: this game]
    #[arg(trailing_var_arg = true, value_name = "PATH|COMMAND")]
    command: Vec<OsString>,
}

pub fn run(options: &Options, output: &mut impl Write) -> Result<ExitCode> {
    let transcript = match &options.transcript {
        Some(path) => Some(wording::read_transcript(path, options.encoding)?),
        None => options.exact.then(|| wording::SAMPLE.to_owned()),
    };
    let exam = Exam {
        opening: options.opening.clone(),
        transcript,
        timeout: options.timeout,
        interrupt: Interrupt::watch()?,
        went_by_silence: AtomicBool::new(false),
    };
    allow_many_terminals();
    let code = if options.class.is_asked_for() {
        class::run(&options.class, &exam, output).map(|()| 0)?
    } else {
        grade_one(options, &exam, output)?
    };
    if exam.went_by_silence.into_inner() {
        note(
            "hangman: this system hides when a program is waiting, so the grader is going by silence, which is slower",
        );
    }
    Ok(if exam.interrupt.has_come() {
        INTERRUPTED
    } else {
        code
    }
    .into())
}

/// Prints the report, and returns the exit code.
fn grade_one(options: &Options, exam: &Exam, output: &mut impl Write) -> Result<u8> {
    let sat = sit(&options.command, exam)?;
    let cannot_start = matches!(sat, Err(Stop::CannotStart(_)));
    if let Err(Stop::CannotStart(cause)) = &sat {
        note(&format!("hangman: {cause}"));
    }
    let report = exam.report(sat);
    match options.json {
        _ if exam.interrupt.has_come() => {}
        true => writeln!(output, "{}", report.json())?,
        false if cannot_start => {}
        false => writeln!(output, "{}", report.text())?,
    }
    Ok(if cannot_start {
        CANNOT_START
    } else {
        (report.score() < report.marks.len()).into()
    })
}

fn sit(command: &[OsString], exam: &Exam) -> Result<Checked<Report>> {
    let bar = progress::bar(exam.rules().len());
    let on_progress = || bar.inc(1);
    let command = match command {
        [path] if source::is_submission(Path::new(path)) => {
            return Ok(exam.sit_copy(&Copy::of_path(Path::new(path)), &on_progress));
        }
        [] => vec![env::current_exe()?.into()],
        command => command.to_vec(),
    };
    Ok(exam.sit(
        &Program::new(command, ".".into(), exam.timeout, &exam.interrupt)?,
        &on_progress,
    ))
}

/// macOS starts a process with room for only 256 open files.
fn allow_many_terminals() {
    const WANTED: u64 = 4_096;
    let mut limit = getrlimit(Resource::Nofile);
    limit.current = limit
        .current
        .map(|current| current.max(WANTED).min(limit.maximum.unwrap_or(u64::MAX)));
    // If this fails, a run that finds no room says so.
    let _ = setrlimit(Resource::Nofile, limit);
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
