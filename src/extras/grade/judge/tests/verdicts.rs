//! The verdicts on students with one fault or one quirk.

use std::sync::atomic::Ordering;

use super::faults::{self, Fault, SignPlace};
use super::memory::HomeworkInMemory;
use super::style::{self, Again, Opening, OwnLimit, Quirk};
use super::{findings, for_seeds, generated, grade, grade_with_luck, with_faults};
use crate::extras::grade::judge::marking::mark;
use crate::extras::grade::judge::playbook::Instructions;

#[track_caller]
fn assert_findings(faults: &[Fault], expected: &[&str]) {
    let report = grade(&with_faults(faults));
    assert_eq!(findings(&report), expected, "{faults:?}\n{}", report.text());
}

#[test]
fn each_fault_alone_fails_its_rules_and_no_other() {
    for &(fault, rules) in faults::ALL {
        let failures: Vec<String> = rules.iter().map(|rule| format!("FAIL {rule}")).collect();
        let expected = match fault {
            // A number that changes nothing may not be the count at all.
            Fault::AlwaysSixLives => vec!["CHECK positive-guesses", "CHECK ends-on-loss"],
            Fault::MissCostsMore => vec!["CHECK sample-game", "FAIL ends-on-loss"],
            _ => failures.iter().map(String::as_str).collect(),
        };
        assert_findings(&[fault], &expected);
    }
}

#[test]
fn a_right_program_is_started_few_times() {
    let homework = with_faults(&[]);
    let program = HomeworkInMemory::new(&homework, 0);
    assert_eq!(mark(&program, &Instructions::default(), &|| {}).score(), 13);
    let starts = program.starts.load(Ordering::Relaxed);
    assert!(starts <= 36, "{starts}");
}

fn assert_one_rule_fails_for_refusing(letters: impl Iterator<Item = char>) {
    for letter in letters {
        let mut homework = with_faults(&[Fault::RefusesSomeLetters]);
        homework.degrees.letters = vec![letter];
        let report = grade(&homework);
        assert_eq!(
            findings(&report),
            ["FAIL sample-game"],
            "{letter}\n{}",
            report.text()
        );
    }
}

#[test]
fn a_refused_letter_costs_one_rule() {
    assert_one_rule_fails_for_refusing("azor".chars());
}

fn assert_signs_are_found(signs: impl Iterator<Item = char>) {
    let places = [SignPlace::Start, SignPlace::Middle, SignPlace::End];
    for (sign, place) in signs.zip(places.into_iter().cycle()) {
        let mut homework = with_faults(&[Fault::LetsSignsThrough, Fault::SomeSignsCost]);
        homework.degrees.signs = vec![sign];
        homework.degrees.place_of_sign = place;
        let expected = ["FAIL letters-only", "FAIL guess-is-letter"];
        assert_eq!(findings(&grade(&homework)), expected, "{sign} {place:?}");
    }
}

#[test]
fn one_sign_is_found_at_any_place_of_a_puzzle_and_as_a_costly_guess() {
    assert_signs_are_found("0,~".chars());
}

fn assert_luck_changes_nothing(students: u64) {
    for_seeds(students, |seed| {
        let mut homework = generated(seed);
        homework.style.random_replies = true;
        homework.style.random_prompts = seed % 2 == 0;
        homework.style.clock = true;
        let with_luck = |luck: u64| findings(&grade_with_luck(&homework, seed * 3 + luck));
        assert_eq!(with_luck(1), with_luck(2), "{homework:?}");
    });
}

#[test]
fn chance_and_the_clock_change_no_verdict() {
    assert_luck_changes_nothing(3);
}

fn assert_kept_letters_are_found(students: u64) {
    use Fault::{KeepsHitsOfLoss, KeepsHitsOfWin, KeepsMissesOfLoss, KeepsMissesOfWin};
    let faults = [
        KeepsHitsOfWin,
        KeepsHitsOfLoss,
        KeepsMissesOfWin,
        KeepsMissesOfLoss,
    ];
    for_seeds(students, |seed| {
        let mut homework = generated(seed);
        homework.faults = vec![faults[seed as usize % faults.len()]];
        let report = grade_with_luck(&homework, seed);
        let has_failed = findings(&report).contains(&"FAIL plays-again".to_owned());
        assert!(
            has_failed || report.obstacle.is_some(),
            "{homework:?}\n{}",
            report.text()
        );
    });
}

#[test]
fn hits_or_misses_that_outlive_only_a_win_or_only_a_loss_are_found() {
    assert_kept_letters_are_found(4);
}

#[test]
#[ignore = "it repeats the tests above on many more cases, so only .ci/run asks for it"]
fn the_same_holds_for_every_letter_every_sign_and_many_styles() {
    assert_one_rule_fails_for_refusing('a'..='z');
    assert_signs_are_found(('!'..='~').filter(|sign| !sign.is_alphabetic()));
    assert_luck_changes_nothing(100);
    assert_kept_letters_are_found(100);
}

#[test]
fn a_long_answer_that_crashes_the_program_only_at_its_end_is_found() {
    assert_findings(&[Fault::OverrunsABuffer], &["FAIL never-crashes"]);
}

#[test]
fn a_limit_on_the_turns_is_found_by_a_long_game() {
    for fault in [
        Fault::StopsAfterTenLetters,
        Fault::StopsAfterTwentyLetters,
        Fault::StopsAfterTwentyAnswers,
    ] {
        assert_findings(&[fault], &["FAIL ends-on-win"]);
    }
}

#[test]
fn a_letter_that_counts_as_guessed_from_the_start_costs_one_rule() {
    assert_findings(&[Fault::StartsWithAGuessed], &["FAIL sample-game"]);
}

#[test]
fn an_answer_that_is_offered_must_work() {
    for again in [Again::Letters, Again::ElseNo] {
        let mut homework = with_faults(&[Fault::OffersYButWantsYes]);
        homework.style.again = again;
        assert_eq!(
            findings(&grade(&homework)),
            ["FAIL plays-again"],
            "{again:?}"
        );
    }
}

#[test]
fn a_skipped_pause_changes_no_verdict() {
    assert_findings(&[Fault::NeedsItsPauses], &[]);
    assert_findings(&[Fault::NeedsALastPause], &[]);
    assert_findings(
        &[Fault::NeedsALastPause, Fault::HitsCost],
        &["FAIL right-guess-free"],
    );
}

#[test]
fn a_crash_that_confinement_caused_fails_no_rule() {
    let expected = ["CHECK plays-again", "CHECK never-crashes"];
    assert_findings(&[Fault::SavesScoresOutside], &expected);
}

#[test]
fn a_game_that_cannot_be_lost_is_judged_on_the_rest() {
    assert_findings(
        &[Fault::NeverLoses, Fault::AsksNoCount, Fault::SilentRepeat],
        &[
            "FAIL positive-guesses",
            "FAIL repeat-free",
            "FAIL ends-on-loss",
        ],
    );
}

#[test]
fn a_count_is_known_to_be_asked_for_even_if_it_is_spent_on_hits() {
    let mut homework = with_faults(&[Fault::HitsCost, Fault::MissesAreFree]);
    homework.style.always_shows_puzzle = true;
    let findings = findings(&grade(&homework));
    assert!(
        !findings.contains(&"FAIL positive-guesses".to_owned()),
        "{findings:?}"
    );
    assert!(
        findings.contains(&"FAIL ends-on-loss".to_owned()),
        "{findings:?}"
    );
}

#[test]
fn a_menu_that_takes_any_number_is_not_the_count() {
    let mut homework = with_faults(&[Fault::AsksNoCount]);
    homework.style.opening = Opening::Modes;
    assert_eq!(findings(&grade(&homework)), ["FAIL positive-guesses"]);
}

#[test]
fn a_quirk_costs_no_mark_and_at_worst_needs_a_look() {
    for (quirk, doubts) in [
        (Quirk::WordToALine, 0),
        (Quirk::NamesRangeOfCount, 0),
        (Quirk::SellsHints, 0),
        (Quirk::WantsAgainOrStop, 0),
        (Quirk::OffersItsOwnWord, 0),
        (Quirk::RefusesInShortWords, 0),
        (Quirk::AsksWhetherToStop, 0),
        (Quirk::AsksAgainAsForALetter, 13),
    ] {
        let mut homework = with_faults(&[]);
        homework.style.quirk = Some(quirk);
        let report = grade(&homework);
        assert_eq!(
            report.doubts().len(),
            doubts,
            "{quirk:?}\n{}",
            report.text()
        );
        assert_eq!(report.score(), 13 - doubts, "{quirk:?}\n{}", report.text());
    }
}

#[test]
fn a_program_with_limits_is_tried_within_them() {
    let fitting_the_sample = [
        OwnLimit::None,
        OwnLimit::LettersFrom(8),
        OwnLimit::GuessesUpTo(10),
        OwnLimit::GuessesUpTo(5),
    ];
    for limit in style::LIMITS {
        let mut homework = with_faults(&[]);
        homework.style.limit = limit;
        let report = grade(&homework);
        assert_eq!(report.score(), 13, "{limit:?}\n{}", report.text());
        let has_remark = report.text().contains("refuses the sample");
        assert_eq!(
            has_remark,
            !fitting_the_sample.contains(&limit),
            "{limit:?}"
        );
    }
}
