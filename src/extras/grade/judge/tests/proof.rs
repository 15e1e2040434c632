//! No generated student gets a false verdict, in any style and with any mix of faults.

use std::env;

use super::oracle::{self, Truth};
use super::{for_seeds, generated, grade_with_luck};
use crate::extras::grade::judge::report::Verdict;

const FEW_STUDENTS: u64 = 27;
const MANY_STUDENTS: u64 = 4_500;

#[derive(Default)]
struct ProofTally {
    verdicts: usize,
    false_verdicts: Vec<String>,
    /// The verdicts for which the oracle takes a PASS and a FAIL alike.
    excused: usize,
    broken_rules: usize,
    /// The broken rules that passed, which the oracle allows because their fault is hidden.
    passed_as_hidden: usize,
    students_with_a_check: usize,
}

impl ProofTally {
    fn of_students(count: u64) -> Self {
        let graded = for_seeds(count, |seed| grade_with_luck(&generated(seed), seed));
        let mut tally = Self::default();
        for (seed, report) in (0..).zip(graded) {
            let homework = generated(seed);
            if !report.doubts().is_empty() {
                tally.students_with_a_check += 1;
            }
            for ruling in &report.marks {
                let truth = oracle::truth(&ruling.rule, &homework);
                if !tally.add(truth, ruling.verdict) {
                    let case = format!("seed {seed}: {homework:?}\n{ruling:?}");
                    tally.false_verdicts.push(case);
                }
            }
        }
        tally
    }

    /// Returns whether `verdict` is fair.
    fn add(&mut self, truth: Truth, verdict: Verdict) -> bool {
        self.verdicts += 1;
        if matches!(truth, Truth::Broken | Truth::BrokenButHidden) {
            self.broken_rules += 1;
        }
        if matches!(truth, Truth::BrokenButHidden | Truth::Arguable) {
            self.excused += 1;
        }
        match (truth, verdict) {
            (Truth::Kept, Verdict::Fail) | (Truth::Broken, Verdict::Pass) => false,
            (Truth::BrokenButHidden, Verdict::Pass) => {
                self.passed_as_hidden += 1;
                true
            }
            _ => true,
        }
    }

    fn assert_none_is_false(&self) {
        let wrong = &self.false_verdicts;
        assert!(
            wrong.is_empty(),
            "{} false:\n{}",
            wrong.len(),
            wrong.join("\n\n")
        );
    }
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}

#[test]
fn none_of_a_few_students_gets_a_false_fail_or_a_false_pass() {
    let tally = ProofTally::of_students(FEW_STUDENTS);
    tally.assert_none_is_false();
    assert!(tally.students_with_a_check * 3 <= FEW_STUDENTS as usize);
}

/// With `--nocapture`, it prints the figures of docs/benchmarks.md. The variable STUDENTS asks
/// for another number of students.
#[test]
#[ignore = "it takes a minute even with `--profile proof`, so only .ci/run asks for it"]
fn none_of_many_students_gets_a_false_verdict_and_few_verdicts_are_excused() {
    let students = env::var("STUDENTS").map_or(MANY_STUDENTS, |count| count.parse().unwrap());
    let tally = ProofTally::of_students(students);
    let with_a_check = percent(tally.students_with_a_check, students as usize);
    let excused = percent(tally.excused, tally.verdicts);
    let hidden = percent(tally.passed_as_hidden, tally.broken_rules);
    println!("{students} students, and {with_a_check:.1}% of them have a CHECK");
    println!(
        "{} verdicts, and {} are false",
        tally.verdicts,
        tally.false_verdicts.len()
    );
    println!("{} verdicts ({excused:.1}%) are excused", tally.excused);
    println!(
        "{} of {} broken rules ({hidden:.1}%) pass, as their fault is hidden",
        tally.passed_as_hidden, tally.broken_rules
    );
    tally.assert_none_is_false();
    assert!(with_a_check <= 20.0 && excused <= 3.0 && hidden <= 3.0);
}
