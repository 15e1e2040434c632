//! `hangman grade`: play a student's program, and report the rules that it keeps.

mod class;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use encoding_rs::Encoding;

use crate::extras::file;
use crate::extras::grade::examine::{Exam, HANGMAN_TELLTALES};
use crate::extras::grade::judge::report::Report;
use crate::extras::grade::judge::rules::transcript;
use crate::extras::grade::run::runner::errand;
use crate::extras::grade::run::source::{Submission, may_be_a_program};
use crate::extras::grade::{Instructions, Runner};
use crate::extras::terminal::progress;
use crate::stdio::note;

const SOME_RULE_DOES_NOT_HOLD: u8 = 1;
const CANNOT_START: u8 = 2;
const INTERRUPTED: u8 = 130;
const LARGEST_TRANSCRIPT_MIB: u64 = 1;

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    class: Option<class::ClassOptions>,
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
    /// Run programs with all your rights: your files, your variables and the network
    #[arg(long, overrides_with = "unconfined")]
    unconfined: bool,
    /// A source file, a student's folder, or a command [default: this game]
    #[arg(value_name = "PATH|COMMAND")]
    words: Vec<OsString>,
    /// A command, which may have options of its own
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Options {
    fn all_words(&self) -> Vec<OsString> {
        [&self.words[..], &self.command].concat()
    }
}

pub fn run(options: &Options, output: &mut impl Write) -> Result<ExitCode> {
    let exam = exam(options)?;
    let code = if let Some(class) = &options.class {
        ensure_confinement(&exam.runner)?;
        class::run(class, &exam, output)?;
        0
    } else {
        grade_one(options, &exam, output)?
    };
    if exam.runner.waiting_was_hidden.load(Ordering::Relaxed) {
        note(
            "hangman: this system hides when a program is waiting, so the grader is going by silence, which is slower",
        );
    }
    if exam.runner.interrupt.has_come() {
        return Ok(ExitCode::from(INTERRUPTED));
    }
    Ok(ExitCode::from(code))
}

fn read_transcript(path: &Path, encoding: Option<&'static Encoding>) -> Result<String> {
    let read = || {
        let bytes = file::read(path, LARGEST_TRANSCRIPT_MIB)?;
        let text = file::decode(&bytes, encoding)?.text;
        ensure!(!text.trim().is_empty(), "the transcript is empty");
        Ok(text)
    };
    read().with_context(|| path.display().to_string())
}

fn exam(options: &Options) -> Result<Exam> {
    let transcript = match &options.transcript {
        Some(path) => Some(read_transcript(path, options.encoding)?),
        None if options.exact => Some(transcript::SAMPLE.to_owned()),
        None => None,
    };
    // With nothing named, the program is this game, which needs no confining.
    let is_ours = options.all_words().is_empty() && options.class.is_none();
    Ok(Exam {
        instructions: Instructions {
            opening: options.opening.clone(),
            transcript,
        },
        timeout: options.timeout,
        runner: Runner::new(!options.unconfined && !is_ours)?,
    })
}

fn ensure_confinement(runner: &Runner) -> Result<()> {
    if !runner.is_confined {
        return Ok(());
    }
    let confines_signals = errand::prove_confinement(runner).map_err(|cause| {
        anyhow!(
            "this machine cannot confine a program ({cause:#}), so nothing was graded; \
             --unconfined runs programs with all your rights"
        )
    })?;
    if !confines_signals {
        note(
            "hangman: this kernel confines a program's files and network, but not its signals, which needs Linux 6.12",
        );
    }
    Ok(())
}

/// Prints the report, and returns the exit code.
fn grade_one(options: &Options, exam: &Exam, output: &mut impl Write) -> Result<u8> {
    let (report, code) = match report(options, exam) {
        Ok(report) if report.score() == report.marks.len() => (report, 0),
        Ok(report) => (report, SOME_RULE_DOES_NOT_HOLD),
        Err(cause) => {
            let cause = format!("{cause:#}");
            note(&format!("hangman: {cause}"));
            (Report::needing_a_look(exam.rules(), &cause), CANNOT_START)
        }
    };
    if exam.runner.interrupt.has_come() {
        return Ok(INTERRUPTED);
    }
    if options.json {
        writeln!(output, "{}", report.json())?;
    } else if code != CANNOT_START {
        writeln!(output, "{}", report.text())?;
    }
    Ok(code)
}

fn report(options: &Options, exam: &Exam) -> Result<Report> {
    ensure_confinement(&exam.runner)?;
    if options.all_words().is_empty() {
        note("hangman: no program was named, so this game itself is graded");
    }
    let bar = progress::bar(exam.rules().len());
    let on_progress = || bar.inc(1);
    match options.words.first().map(Path::new) {
        Some(path) if path.exists() && may_be_a_program(path) => {
            ensure!(
                options.all_words().len() == 1,
                "name one file or folder, or put a command after --; for several students, use --class"
            );
            let submission = Submission::of_path(path, &HANGMAN_TELLTALES);
            Ok(exam.grade(submission, &on_progress))
        }
        _ => exam.grade_command(&options.all_words(), &on_progress),
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(seconds)) if !seconds.is_zero() => Ok(seconds),
        _ => Err("it must be a number of seconds above 0"),
    }
}
