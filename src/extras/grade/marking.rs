//! From a program to a verdict on each rule.

use super::finding::{Checked, Finding, weightiest};
use super::playbook::Instructions;
use super::profile::Profile;
use super::program::Program;
use super::report::Report;
use super::rules::{self, NEVER_CRASHES, RULES, Rule, mixed};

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
            return Report::new(rules, charge_crashes(vec![Err(crash); rules.len()]));
        }
        Err(obstacle) => return Report::throughout(rules, obstacle),
    };
    let mut checks = profile.playbook.map(rules, |rule| {
        let checked = check(rule, &profile);
        on_progress();
        checked
    });
    if let Err((rule, finding)) = mixed::find_fault(&profile, |rule| checks[place_of(rule)].is_ok())
    {
        let checked = &mut checks[place_of(rule)];
        *checked = weightiest([checked.clone(), Err(finding)]);
    }
    Report {
        remarks: rules::remarks(&profile),
        ..Report::new(rules, charge_crashes(checks))
    }
}

/// A need that is not met is a doubt, and so is a fault that does not come again.
fn check(rule: &Rule, profile: &Profile<'_>) -> Checked {
    for &need in rule.needs {
        profile
            .meets(need)
            .map_err(|cause| cause.with_fault(false))?;
    }
    let is_seen = |finding: &Finding| finding.is_fault || finding.is_crash;
    match (rule.check)(profile) {
        Err(first) if is_seen(&first) && !(rule.check)(profile).is_err_and(|it| is_seen(&it)) => {
            Err(Finding {
                evidence: first.evidence,
                ..Finding::doubt(format!(
                    "{} This happened in only one of two tries.",
                    first.cause
                ))
            })
        }
        checked => checked,
    }
}

/// A crash in any rule's game breaks never-crashes.
fn charge_crashes(mut checks: Vec<Checked>) -> Vec<Checked> {
    let crashes = checks
        .iter()
        .filter_map(|it| it.as_ref().err())
        .filter(|it| it.is_crash);
    if let Some(quickest) = crashes.min_by_key(|crash| crash.keys).cloned() {
        checks[place_of(NEVER_CRASHES)] = Err(quickest.with_fault(true));
    }
    checks
}

fn place_of(name: &str) -> usize {
    let place = RULES.iter().position(|rule| rule.name == name);
    place.expect("only rules are named")
}
