//! From a program to a verdict on each rule.

use super::pauses;
use super::playbook::Instructions;
use super::profile::Profile;
use super::profile::obstacle::Obstacle;
use super::referee::{self, Charges};
use super::report::Report;
use super::rule_names::{ENDS_ON_WIN, NEVER_CRASHES, SAMPLE_GAME};
use super::rules::{RULES, Rule};
use crate::extras::grade::finding::{Checked, Finding, weightiest};
use crate::extras::grade::parallel::locked;
use crate::extras::grade::program::Program;
use crate::round::Outcome;

/// Called as each rule's probe is done.
type OnProgress<'a> = &'a (dyn Fn() + Sync);

/// The rule about a transcript applies only if there is one.
pub fn rules(instructions: &Instructions) -> &'static [Rule] {
    if instructions.transcript.is_some() {
        &RULES
    } else {
        &RULES[..RULES.len() - 1]
    }
}

/// If skipped pauses may have spoilt a verdict, the program is marked afresh with its pauses.
pub fn mark(
    program: &dyn Program,
    instructions: &Instructions,
    on_progress: OnProgress<'_>,
) -> Report {
    let rules = rules(instructions);
    let profile = match Profile::measure(program, instructions) {
        Ok(profile) => profile,
        Err(obstacle) if program.has_skipped_a_pause() && !obstacle.is_no_game => {
            program.keep_pauses();
            return mark(program, instructions, on_progress);
        }
        Err(obstacle) => return report_on_obstacle(rules, obstacle),
    };
    let checks = check(&profile, rules, on_progress);
    let findings: Vec<&Finding> = checks
        .iter()
        .filter_map(|check| check.as_ref().err())
        .collect();
    if program.has_skipped_a_pause()
        && !findings.is_empty()
        && !pauses::change_nothing(&profile, &findings)
    {
        return mark(program, instructions, on_progress);
    }
    let said = |outcome: Outcome| match profile.endings.after(outcome) {
        Some(ending) => ending.said.clone(),
        None => String::new(),
    };
    Report {
        remarks: remarks(&profile),
        said_on_win: said(Outcome::Won),
        said_on_loss: said(Outcome::Lost),
        ..Report::new(rules, checks)
    }
}

fn report_on_obstacle(rules: &'static [Rule], obstacle: Obstacle) -> Report {
    let finding = *obstacle.finding;
    let Some(broken_rule) = obstacle.broken_rule else {
        return Report::throughout(rules, finding);
    };
    let mut checks = Vec::new();
    for rule in rules {
        checks.push(Err(finding.clone().with_fault(rule.name == broken_rule)));
    }
    Report::new(rules, checks)
}

/// For each rule, the weightiest of what its probe and the referee have found.
fn check(profile: &Profile<'_>, rules: &[Rule], on_progress: OnProgress<'_>) -> Vec<Checked> {
    let mut charges = referee::play(profile);
    let probed = profile.playbook.map(rules, |rule| {
        let checked = rule.probe.map_or(Ok(()), |probe| probe(profile));
        on_progress();
        checked
    });
    for crash in locked(&profile.playbook.crashes).iter() {
        charges.findings.push((NEVER_CRASHES, crash.clone()));
    }
    rules
        .iter()
        .zip(probed)
        .map(|(rule, probed)| settle(rule, probed, &charges))
        .collect()
}

fn settle(rule: &Rule, probed: Checked, charges: &Charges) -> Checked {
    let mut checks = vec![probed];
    for (name, finding) in &charges.findings {
        if *name == rule.name {
            checks.push(Err(finding.clone()));
        }
    }
    weightiest(checks)?;
    if charges.untried.contains(&rule.name) {
        return Err(Finding::doubt(
            "Other faults ended each game before this rule could be tried.",
        ));
    }
    Ok(())
}

/// What a teacher should know that costs no point, each after the name of its rule.
fn remarks(profile: &Profile<'_>) -> Vec<(&'static str, String)> {
    let mut remarks = Vec::new();
    if let Ok(phrase) = &profile.phrase
        && !phrase.is_the_sample
    {
        let remark = format!(
            "The program refuses the sample's puzzle or count, so it was tried with `{}` and {} guesses.",
            phrase.puzzle, phrase.count
        );
        remarks.push((SAMPLE_GAME, remark));
    }
    if let [win, loss] = profile.endings.measured()[..]
        && win.own_lines == loss.own_lines
    {
        let remark = "A win and a loss end in the same words.";
        remarks.push((ENDS_ON_WIN, remark.to_owned()));
    }
    remarks
}
