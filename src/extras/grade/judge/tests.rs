//! The grader against thousands of generated students, whose faults are known.

mod faults;
mod memory;
mod student;
mod style;

use rand::SeedableRng;

use super::marking::mark;
use super::playbook::Instructions;
use super::report::{Report, Verdict};
use crate::extras::chance::Rng;
use crate::extras::grade::parallel::side_by_side;
use faults::{Degrees, Fault, Place};
use memory::InMemory;
use student::Student;
use style::{Count, Limit, Opening, Quirk, Style};

const STUDENTS: u64 = 450;

fn generated(seed: u64) -> Student {
    let mut rng = Rng::seed_from_u64(seed);
    let style = Style::random(&mut rng);
    let how_many = [0, 1, 1, 2, 2, 3, 4, 6, 8][seed as usize % 9];
    Student {
        style,
        faults: faults::random(&mut rng, how_many),
        degrees: Degrees::random(&mut rng),
    }
}

fn plain(faults: &[Fault]) -> Student {
    Student {
        style: Style::default(),
        faults: faults.to_vec(),
        degrees: Degrees {
            cost: 1,
            ..Degrees::random(&mut Rng::seed_from_u64(0))
        },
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
    let wrong = report.marks.iter().filter_map(|ruling| {
        match (
            ruling.verdict,
            faults::holds(&ruling.rule, &student.faults, &student.style),
        ) {
            (Verdict::Pass, Some(false)) => Some(format!("false PASS {}", ruling.rule)),
            (Verdict::Fail, Some(true)) => Some(format!("false FAIL {ruling:?}")),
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
    assert!(doubted * 5 <= count as usize);
}

#[test]
fn a_program_that_refuses_any_one_letter_never_gets_13() {
    for letter in 'a'..='z' {
        let mut student = plain(&[Fault::RefusesSomeLetters]);
        student.degrees.letters = vec![letter];
        assert!(grade(&student, 0).score() < 13, "{letter}");
    }
}

#[test]
fn chance_and_the_clock_change_no_verdict() {
    for_seeds(36, |seed| {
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
fn each_fault_alone_fails_its_rules_and_no_other() {
    for &(fault, rules) in faults::ALL {
        let expected = match fault {
            // A number that changes nothing may not be the count at all.
            Fault::AlwaysSixLives => {
                &["CHECK positive-guesses", "CHECK ends-on-loss"].map(String::from)[..]
            }
            Fault::MissCostsMore => &["CHECK sample-game", "FAIL ends-on-loss"].map(String::from),
            _ => &Vec::from_iter(rules.iter().map(|it| format!("FAIL {it}"))),
        };
        assert_eq!(findings(&grade(&plain(&[fault]), 0)), expected, "{fault:?}");
    }
}

#[test]
fn any_one_sign_is_found_at_any_place_of_a_puzzle_and_as_a_costly_guess() {
    let places = [Place::Start, Place::Middle, Place::End]
        .into_iter()
        .cycle();
    for (sign, place) in ('!'..='~').filter(|it| !it.is_alphabetic()).zip(places) {
        let mut student = plain(&[Fault::LetsSignsThrough, Fault::SomeSignsCost]);
        (student.degrees.signs, student.degrees.place_of_sign) = (vec![sign], place);
        let expected = ["FAIL letters-only", "FAIL guess-is-letter"];
        assert_eq!(findings(&grade(&student, 0)), expected, "{sign} {place:?}");
    }
}

#[test]
fn hits_or_misses_that_outlive_only_a_win_or_only_a_loss_are_found_in_any_style() {
    use Fault::{KeepsHitsOfLoss, KeepsHitsOfWin, KeepsMissesOfLoss, KeepsMissesOfWin};
    for_seeds(40, |seed| {
        let faults = [
            KeepsHitsOfWin,
            KeepsHitsOfLoss,
            KeepsMissesOfWin,
            KeepsMissesOfLoss,
        ];
        let mut student = generated(seed);
        student.faults = vec![faults[seed as usize % faults.len()]];
        let report = grade(&student, seed);
        let has_failed = findings(&report).contains(&"FAIL plays-again".to_owned());
        assert!(has_failed || report.obstacle.is_some(), "{student:?}");
    });
}

#[test]
fn a_long_answer_that_crashes_the_program_only_at_its_end_is_found() {
    let report = grade(&plain(&[Fault::OverrunsABuffer]), 0);
    assert_eq!(findings(&report), ["FAIL never-crashes"]);
}

#[test]
fn a_game_that_cannot_be_lost_is_judged_on_the_rest() {
    let faults = [Fault::NeverLoses, Fault::AsksNoCount, Fault::SilentRepeat];
    let expected = [
        "FAIL positive-guesses",
        "FAIL repeat-free",
        "FAIL ends-on-loss",
    ];
    assert_eq!(findings(&grade(&plain(&faults), 0)), expected);
}

#[test]
fn a_menu_that_takes_any_number_is_not_the_count() {
    let mut student = plain(&[Fault::AsksNoCount]);
    student.style.opening = Opening::Modes;
    assert_eq!(findings(&grade(&student, 0)), ["FAIL positive-guesses"]);
}

#[test]
fn a_quirk_costs_no_mark_and_at_worst_needs_a_look() {
    for (quirk, score, doubts) in [
        (Quirk::WordToALine, 13, 0),
        (Quirk::NamesRangeOfCount, 13, 0),
        (Quirk::SellsHints, 13, 0),
        (Quirk::WantsAgainOrStop, 13, 0),
        (Quirk::AsksWhetherToStop, 12, 1),
        (Quirk::AsksAgainAsForALetter, 0, 13),
    ] {
        let mut student = plain(&[]);
        student.style.quirk = Some(quirk);
        let report = grade(&student, 0);
        assert_eq!(
            (report.score(), report.doubts().len()),
            (score, doubts),
            "{quirk:?}"
        );
    }
}

#[test]
fn a_check_asks_one_question_above_the_screens_that_answer_it() {
    let mut student = plain(&[]);
    student.style.count = Count::Percent;
    let report = grade(&student, 0).text();
    let check = [
        "CHECK sample-game",
        "This needs a look by hand. The grader could not make out the guesses that remain.",
        "Do these replies tell the player how many guesses remain? If so, the rule holds.",
        "Typed: \"wombat\", \"6\", \"z\", \"f\", \"u\"",
        "After miss 1, it wrote:",
        "| No.",
        "| Health: 83%",
    ];
    assert!(report.starts_with(&check.join("\n    ")), "{report}");
}

#[test]
fn both_endings_are_quoted() {
    let report = grade(&plain(&[]), 0);
    assert_eq!(
        [report.said_on_win, report.said_on_loss],
        ["You win!", "You lose."]
    );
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
            "With \" \" among the guesses, the game ended after 5 misses. Otherwise it ended after 6 misses.\n    Typed: \"wombat\", \"6\", \"o\", \" \", \"z\",",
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
        (Fault::FloodsAtTheEnd, "printed without end", 2),
        (Fault::NeverReveals, "a right guess reveals no letter", 0),
        (Fault::HangsAtTheEnd, "It hangs", 0),
    ] {
        let report = grade(&plain(&[fault]), 0);
        let text = report.text();
        // The list of what to mend may lead with the cause too.
        let (_, text) = text.split_once(" sample-game\n").unwrap();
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
    let feedback = super::report::feedback("Ann", &grade(&plain(&[Fault::HitsCost]), 0).rulings());
    let opening = "12 of 13 rules hold.\nTo mend:\n- A right guess must cost nothing.\n\nAnn\n\nPASS sample-game\n";
    assert!(feedback.starts_with(opening), "{feedback}");
    let own_check = grade(&plain(&[Fault::HitsCost]), 0).text();
    let opening = "To mend:\n- A right guess must cost nothing.\n\nPASS sample-game\n";
    assert!(own_check.starts_with(opening), "{own_check}");
}
