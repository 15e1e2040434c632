//! From a program to a verdict on each rule.

use super::playbook::Instructions;
use super::profile::endings::Ending;
use super::profile::{Profile, SAMPLE_COUNT, SAMPLE_PUZZLE};
use super::report::Report;
use super::rules::endings::end_can_be_seen;
use super::rules::{RULES, Rule};
use crate::extras::grade::finding::{Checked, Finding, weightiest};
use crate::extras::grade::parallel::locked;
use crate::extras::grade::program::Program;

/// The rule about a transcript applies only if there is one.
pub fn rules(instructions: &Instructions) -> &'static [Rule] {
    &RULES[..RULES.len() - usize::from(instructions.transcript.is_none())]
}

/// Calls `on_progress` as each rule is settled.
pub fn mark(
    program: &dyn Program,
    instructions: &Instructions,
    on_progress: &(dyn Fn() + Sync),
) -> Report {
    let rules = rules(instructions);
    let profile = match Profile::measure(program, instructions) {
        Ok(profile) => profile,
        Err(crash) if crash.is_crash => {
            let checks = vec![Err(crash.clone()); rules.len()];
            return Report::new(rules, with_crashes(checks, &[crash.with_fault(true)]));
        }
        Err(obstacle) => return Report::throughout(rules, obstacle),
    };
    let checks = profile.playbook.map(rules, |rule| {
        let checked = (rule.check)(&profile);
        on_progress();
        checked
    });
    // Asked last, since it needs the endings, which the rules have measured by now.
    if let Err(obstacle) = end_can_be_seen(&profile) {
        return Report::throughout(rules, obstacle);
    }
    let endings = profile.endings();
    let said = |ending: &Checked<Ending>| ending.iter().map(|it| it.said.clone()).collect();
    Report {
        remarks: remarks(&profile),
        said_on_win: said(&endings.win),
        said_on_loss: said(&endings.loss),
        ..Report::new(
            rules,
            with_crashes(checks, &locked(&profile.playbook.crashes)),
        )
    }
}

/// A crash in any game breaks never-crashes.
fn with_crashes(mut checks: Vec<Checked>, crashes: &[Finding]) -> Vec<Checked> {
    if let Some(at) = RULES.iter().position(|rule| rule.name == "never-crashes") {
        let crashes = crashes.iter().cloned().map(Err);
        checks[at] = weightiest(crashes.chain([checks[at].clone()]));
    }
    checks
}

/// What a teacher should know that costs no point, each after the name of its rule.
fn remarks(profile: &Profile<'_>) -> Vec<(&'static str, String)> {
    let mut remarks = Vec::new();
    if let Ok((puzzle, count)) = profile.phrase()
        && (puzzle, count) != (SAMPLE_PUZZLE, SAMPLE_COUNT)
    {
        let remark = format!(
            "The program refuses the sample's puzzle or count, so it was tried with \"{puzzle}\" and {count} guesses."
        );
        remarks.push(("sample-game", remark));
    }
    if let [win, loss] = profile.endings().measured()[..]
        && win.own_lines == loss.own_lines
    {
        let remark = "A win and a loss end in the same words.";
        remarks.push(("ends-on-win", remark.to_owned()));
    }
    remarks
}
