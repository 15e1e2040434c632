//! Judging one program by every rule, such that timing never decides a failure.

use super::source::files::Part;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::play::game::Manner;
use super::play::meet::meet;
use super::report::{Report, Verdict};
use super::rules::judge::Judge;
use super::rules::{NEVER_CRASHES, RULES, Rule, crashes};
use super::run::program::{Attempt, Program};
use super::source::{Copy, excuse_missing_package};
use super::verdict::{Checked, Stop, side_by_side};
use crate::extras::terminal::signals::Interrupt;

/// Called as each rule is settled.
type Progress<'a> = &'a (dyn Fn() + Sync);

/// What the teacher has asked of every program.
pub struct Exam {
    pub opening: Vec<String>,
    pub transcript: Option<String>,
    pub timeout: Duration,
    pub interrupt: Interrupt,
    /// Whether the system has hidden, for any program, when it was waiting.
    pub went_by_silence: AtomicBool,
}

impl Exam {
    pub fn rules(&self) -> &'static [Rule] {
        &RULES[..RULES.len() - usize::from(self.transcript.is_none())]
    }

    pub fn report(&self, sat: Checked<Report>) -> Report {
        sat.unwrap_or_else(|stop| Report::throughout(self.rules(), &stop))
    }

    /// Builds and judges what one student of a class handed in.
    pub fn grade(&self, parts: &[Part]) -> Report {
        let copy = Copy::of_parts(parts, None);
        Report {
            file: copy
                .as_ref()
                .map_or(Path::new(""), Copy::main_file)
                .to_owned(),
            ..self.report(self.sit_copy(&copy, &|| {}))
        }
    }

    pub fn was_interrupted(&self) -> bool {
        self.interrupt.has_come()
    }

    pub fn sit_copy(&self, copy: &Checked<Copy>, on_progress: Progress<'_>) -> Checked<Report> {
        let copy = copy.as_ref().map_err(Stop::clone)?;
        copy.build(self.timeout, &self.interrupt)
            .and_then(|program| self.sit(&program, on_progress))
            .map_err(excuse_missing_package)
    }

    /// Fails if no rule could be tried.
    pub fn sit(&self, program: &Program, on_progress: Progress<'_>) -> Checked<Report> {
        let report = self.judge(program, on_progress);
        self.went_by_silence
            .fetch_or(program.pace.learnt().went_by_silence, Ordering::Relaxed);
        report
    }

    fn judge(&self, program: &Program, on_progress: Progress<'_>) -> Checked<Report> {
        let manner = self.meet(program)?;
        let judge = |attempt| {
            Judge::new(
                attempt,
                &manner,
                self.transcript.as_deref().unwrap_or_default(),
            )
        };
        let quick = judge(Attempt::quick(program));
        let first = side_by_side(self.rules(), |rule| {
            (rule.check)(&quick).inspect(|()| on_progress())
        });
        let first: Vec<(&Rule, Checked)> = self.rules().iter().zip(first).collect();
        let verdicts = side_by_side(&first, |(rule, first)| {
            let crash = quick.attempt.crash().filter(|_| rule.name == NEVER_CRASHES);
            // Each has a judge of its own, so that one rule's hang casts no doubt on another's failure.
            let patient = judge(Attempt::patient(program));
            let second = match (first, crash) {
                (Ok(()), None) => return Verdict::Pass,
                (Ok(()) | Err(Stop::Unsure(_)), Some(answers)) => {
                    return verdict(
                        crashes::repeat(&patient.attempt, &answers),
                        &patient.attempt,
                    );
                }
                (Err(_), _) => verdict((rule.check)(&patient), &patient.attempt),
            };
            on_progress();
            // A mistimed attempt has no say.
            if quick.attempt.was_mistimed() {
                second
            } else {
                agreed(first, second)
            }
        });
        Ok(Report::new(self.rules(), verdicts))
    }

    fn meet(&self, program: &Program) -> Checked<Manner> {
        let quick = Attempt::quick(program);
        match meet(&quick, &self.opening) {
            Err(Stop::Failed(_)) => meet(&Attempt::patient(program), &self.opening),
            _ if quick.was_mistimed() => meet(&Attempt::patient(program), &self.opening),
            met => met,
        }
    }
}

fn verdict(checked: Checked, attempt: &Attempt<'_>) -> Verdict {
    match checked {
        Ok(()) => Verdict::Pass,
        Err(Stop::Failed(finding)) if !attempt.was_mistimed() => Verdict::Fail(finding),
        Err(Stop::Failed(finding)) => Verdict::Check(format!(
            "The program was slow or hung, so this may be wrong.\n{finding}"
        )),
        Err(Stop::Unsure(finding) | Stop::CannotStart(finding)) => Verdict::Check(finding),
    }
}

/// A failure stands only if both attempts saw it.
fn agreed(first: &Checked, second: Verdict) -> Verdict {
    match (first, second) {
        (Err(Stop::Failed(_)), second @ Verdict::Fail(_)) => second,
        (Err(Stop::Failed(finding)), _) => Verdict::Check(format!("{DISAGREEMENT}\n{finding}")),
        (_, Verdict::Fail(finding)) => Verdict::Check(format!("{DISAGREEMENT}\n{finding}")),
        (_, second) => second,
    }
}

const DISAGREEMENT: &str = "This happened in only one of two tries.";
