//! The grader against thousands of generated students, whose faults are known.
//!
//! These are unit tests of `src/extras/grade`, as they use its private `Program`.

mod faults;
mod memory;
mod student;
mod style;

use rand::SeedableRng;

use super::marking::mark;
use super::parallel::side_by_side;
use super::playbook::Instructions;
use super::report::{Report, Verdict};
use crate::extras::chance::Rng;
use faults::Fault;
use memory::InMemory;
use student::Student;
use style::{Limit, Style};

const STUDENTS: u64 = 2_000;

fn generated(seed: u64) -> Student {
    let mut rng = Rng::seed_from_u64(seed);
    let style = Style::random(&mut rng);
    let faults = faults::random(&mut rng, seed as usize % 3, &style);
    Student { style, faults }
}

fn plain(faults: &[Fault]) -> Student {
    Student {
        style: Style::default(),
        faults: faults.to_vec(),
    }
}

/// `luck` decides the student's random words, and sets its clock.
fn grade(student: &Student, luck: u64) -> Report {
    mark(
        &InMemory::new(student, luck),
        &Instructions::default(),
        &|| {},
    )
}

/// Every verdict but PASS, as in "FAIL repeat-free".
fn findings(report: &Report) -> Vec<String> {
    let is_finding = |line: &&str| line.starts_with("FAIL ") || line.starts_with("CHECK ");
    report
        .text()
        .lines()
        .filter(is_finding)
        .map(str::to_owned)
        .collect()
}

fn false_verdicts(student: &Student, report: &Report) -> Vec<String> {
    let wrong = report.marks.iter().filter_map(|(rule, verdict)| {
        match (verdict, student.breaks(rule.name)) {
            (Verdict::Pass, true) => Some(format!("false PASS {}", rule.name)),
            (Verdict::Fail(why), false) => Some(format!("false FAIL {}: {why}", rule.name)),
            _ => None,
        }
    });
    wrong.collect()
}

/// Does `job` for each seed, on two threads.
fn for_seeds<T: Send>(count: u64, job: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let halves = side_by_side(&[0..count / 2, count / 2..count], |seeds| {
        Vec::from_iter(seeds.clone().map(&job))
    });
    halves.into_iter().flatten().collect()
}

/// `cargo test --lib no_generated -- --nocapture` prints the share of CHECKs.
/// The variable STUDENTS asks for more students.
#[test]
fn no_generated_student_gets_a_false_fail_or_a_false_pass() {
    let count = std::env::var("STUDENTS").map_or(STUDENTS, |count| count.parse().unwrap());
    let results = for_seeds(count, |seed| {
        let student = generated(seed);
        let report = grade(&student, seed);
        let wrong = false_verdicts(&student, &report).join("\n");
        (
            report.doubts().len(),
            (!wrong.is_empty()).then(|| format!("seed {seed}: {student:?}\n{wrong}")),
        )
    });
    let doubted = results.iter().filter(|(doubts, _)| *doubts > 0).count();
    let doubts: usize = results.iter().map(|(doubts, _)| doubts).sum();
    println!("{doubted} of {count} students have a CHECK, on {doubts} rules in all");
    let wrong: Vec<String> = results.into_iter().filter_map(|(_, wrong)| wrong).collect();
    assert!(
        wrong.is_empty(),
        "{} wrong:\n{}",
        wrong.len(),
        wrong.join("\n\n")
    );
    assert!(doubted * 10 <= count as usize);
}

#[test]
fn the_mixed_games_find_faults_that_no_script_looks_for() {
    for_seeds(90, |seed| {
        let faults = vec![faults::UNLISTED[seed as usize % faults::UNLISTED.len()].0];
        let mut student = Student {
            faults,
            ..generated(seed)
        };
        student.style.limit = Limit::None;
        let report = grade(&student, seed);
        assert_eq!(false_verdicts(&student, &report), [""; 0], "{student:?}");
    });
}

#[test]
fn chance_and_the_clock_change_no_verdict() {
    for_seeds(100, |seed| {
        let mut student = generated(seed);
        student.style.random_replies = true;
        student.style.random_prompts = seed % 2 == 0;
        student.style.clock = true;
        let [first, others @ ..] =
            [1, 2, 3].map(|luck| findings(&grade(&student, seed * 3 + luck)));
        for other in others {
            assert_eq!(other, first, "{student:?}");
        }
    });
}

#[test]
fn a_fault_that_does_not_come_again_needs_a_look() {
    let student = plain(&[]);
    let program = InMemory::new(&student, 0).mishearing_once("wOmbAt");
    let report = mark(&program, &Instructions::default(), &|| {});
    assert_eq!(findings(&report), ["CHECK ignores-case"]);
    assert!(report.text().contains("only one of two tries"));
}

#[test]
fn each_fault_alone_fails_its_rules() {
    for &(fault, rules) in faults::ALL {
        let findings = findings(&grade(&plain(&[fault]), 0));
        let failures: Vec<&str> = findings
            .iter()
            .filter_map(|it| it.strip_prefix("FAIL "))
            .collect();
        assert_eq!(failures, rules, "{fault:?}");
    }
}

#[test]
fn a_program_with_limits_is_tried_within_them() {
    for limit in style::LIMITS {
        let mut student = plain(&[]);
        student.style.limit = limit;
        let report = grade(&student, 0);
        assert_eq!(report.score(), 13, "{limit:?}");
        let refuses_the_sample = ![
            Limit::None,
            Limit::LettersFrom(8),
            Limit::GuessesUpTo(10),
            Limit::GuessesUpTo(5),
        ]
        .contains(&limit);
        assert_eq!(
            report.text().contains("refuses the sample"),
            refuses_the_sample,
            "{limit:?}"
        );
    }
}

#[test]
fn the_evidence_is_the_shortest_input_that_shows_the_fault() {
    for (fault, evidence) in [
        (
            Fault::SpaceCosts,
            "The guess \" \" used up a guess: the game ended sooner than it does otherwise.\n    Typed: \"wombat\", \"2\", \"o\", \"z\", \" \", \"m\"\n",
        ),
        (
            Fault::TakesFraction,
            "\"6.5\" as the number of guesses was accepted.\n    Typed: \"wombat\", \"6.5\"\n",
        ),
        (
            Fault::CountOnlyOnMiss,
            "After a right guess, the player was not told that 5 guesses remain.\n    Typed: \"wombat\", \"6\", \"z\", \"o\"\n",
        ),
        (Fault::DiesOnLongAnswer, "Typed: \"bbb... (600 in all)\"\n"),
        // Only the mixed games find this one.
        (
            Fault::ShowsTwoOccurrencesOnly,
            "Typed: \"seeded\", \"6\", \"e\"\n",
        ),
    ] {
        let report = grade(&plain(&[fault]), 0).text();
        assert!(
            report.contains(evidence) && !report.contains("bbbb"),
            "{report}"
        );
    }
}

#[test]
fn a_cause_that_stops_many_rules_is_told_once_and_in_the_note() {
    for (fault, cause, failures) in [
        (Fault::DiesInEveryGame, "The program crashed.", 1),
        (Fault::FloodsAtTheEnd, "printed without end", 1),
        (Fault::NeverReveals, "a right guess reveals no letter", 0),
        (Fault::HangsAtTheEnd, "It hangs", 0),
    ] {
        let report = grade(&plain(&[fault]), 0);
        let text = report.text();
        assert_eq!(
            (text.matches(cause).count(), text.matches("FAIL").count()),
            (1, failures),
            "{text}"
        );
        assert!(
            report.trouble().unwrap().contains(cause) && !text.contains("--opening"),
            "{text}"
        );
    }
}

#[test]
fn a_win_and_a_loss_in_the_same_words_get_a_remark_and_lose_no_point() {
    let remark = "PASS ends-on-win\n    A win and a loss end in the same words.\n";
    let mut student = plain(&[]);
    assert!(!grade(&student, 0).text().contains(remark));
    student.style.endings_alike = true;
    let report = grade(&student, 0);
    assert!(report.text().contains(remark) && report.score() == 13);
}

#[test]
fn feedback_opens_with_the_score_and_what_to_mend() {
    let feedback = grade(&plain(&[Fault::HitsCost]), 0).feedback("Ann");
    let opening = "12 of 13 rules hold.\nTo mend:\n- A right guess must cost nothing.\n\nAnn\n\nPASS sample-game\n";
    assert!(feedback.starts_with(opening), "{feedback}");
}
