//! What a student reads about each kind of fault.

use super::faults::Fault;
use super::style::CountShown;
use super::{grade, with_faults};
use crate::extras::grade::judge::report;

fn report_on(fault: Fault) -> String {
    grade(&with_faults(&[fault])).text()
}

#[test]
fn what_to_mend_says_what_was_seen_and_the_fewest_answers_show_it() {
    for (fault, seen, typed) in [
        (
            Fault::WordsCost,
            "After you typed `xx`, a guess was lost. The game ended after 3 misses instead of 4.",
            r#""tropic", "4", "xx", "z", "f", "u""#,
        ),
        (
            Fault::DropsLastLetter,
            "We expected `-- ---`, and your program showed `-- --`.",
            r#""up pop", "4""#,
        ),
        (
            Fault::ShowsTwoOccurrencesOnly,
            "After you typed `p`, we expected `-P P-P`, and your program showed `-P P--`.",
            r#""up pop", "4", "p""#,
        ),
        (
            Fault::TakesZero,
            "You typed `0` as the number of guesses, and your program took it.",
            r#""tropic", "0""#,
        ),
        (
            Fault::YesQuits,
            "The question offers `y` and `n`, and both end the program.",
            r#""seeded", "6", "s", "e", "d", "y""#,
        ),
        (
            Fault::DiesOnLongAnswer,
            "After you typed `bbb... (600 in all)`, the program crashed. ValueError: oops",
            r#""bbb... (600 in all)""#,
        ),
    ] {
        let report = report_on(fault);
        assert!(
            report.starts_with(&format!("To mend:\n- {seen}\n\n")),
            "{report}"
        );
        assert!(report.contains(&format!("Typed: {typed}\n")), "{report}");
    }
}

#[test]
fn a_space_that_matters_can_be_seen_in_the_sentence_and_on_the_screen() {
    let report = report_on(Fault::KeepsTrailingSpaces);
    let sentence = "We expected `-P--·---·----`, and your program showed `-P--·---·----·`.";
    assert!(report.contains(sentence), "{report}");
    assert!(report.contains("| -P--·---·----·\n"), "{report}");
}

#[test]
fn an_answer_that_the_program_has_cleared_away_is_quoted_all_the_same() {
    let report = report_on(Fault::TakesFraction);
    let dialogue = "The dialogue was:\n    | How many misses: 6.5\n    | ------\n";
    assert!(report.contains(dialogue), "{report}");
}

#[test]
fn a_check_asks_one_question_above_the_screens_that_answer_it() {
    let mut homework = with_faults(&[]);
    homework.style.count = CountShown::Percent;
    let report = grade(&homework).text();
    let check = [
        "CHECK sample-game",
        "This needs a look by hand. The grader could not make out the guesses that remain.",
        "Do these replies tell the player how many guesses remain? If so, the rule holds.",
        r#"Typed: "tropic", "6", "z", "f", "u""#,
        "After miss 1, it wrote:",
        "| No.",
        "| Health: 83%",
    ];
    assert!(report.starts_with(&check.join("\n    ")), "{report}");
}

#[test]
fn a_cause_that_stops_many_rules_is_told_once_and_in_the_note() {
    for (fault, cause, failures) in [
        (Fault::DiesInEveryGame, "The program crashed.", 1),
        (Fault::FloodsAtTheEnd, "printed without end", 2),
        (Fault::NeverReveals, "we expected `-R----`", 1),
        (Fault::EndsOnFirstHit, "the game ended, with letters", 1),
        (Fault::HangsAtTheEnd, "It hangs", 0),
    ] {
        let report = grade(&with_faults(&[fault]));
        let text = report.text();
        // The list of what to mend may lead with the cause too.
        let verdicts = text.rsplit("\n\n").next().unwrap();
        assert_eq!(verdicts.matches(cause).count(), 1, "{text}");
        assert_eq!(verdicts.matches("FAIL").count(), failures, "{text}");
        assert!(!text.contains("--opening"), "{text}");
        assert!(report.trouble().unwrap().contains(cause), "{text}");
    }
}

#[test]
fn the_rules_that_could_not_be_tried_get_a_line_each() {
    let report = report_on(Fault::DiesInEveryGame);
    let lines = "CHECK clears-screen\nCHECK letters-only\n";
    assert!(report.contains(lines), "{report}");
}

#[test]
fn both_endings_are_quoted_and_the_same_words_get_a_remark_that_costs_no_point() {
    let remark = "PASS ends-on-win\n    A win and a loss end in the same words.\n";
    let mut homework = with_faults(&[]);
    let report = grade(&homework);
    assert!(!report.text().contains(remark));
    assert_eq!(report.said_on_win, "You win!");
    assert_eq!(report.said_on_loss, "You lose.");

    homework.style.endings_alike = true;
    let report = grade(&homework);
    assert!(report.text().contains(remark));
    assert_eq!(report.score(), 13);
}

#[test]
fn feedback_opens_with_the_score_and_what_to_mend() {
    let rulings = grade(&with_faults(&[Fault::NeverClears])).rulings();
    let feedback = report::feedback("Ann", &rulings);
    let opening = "12 of 13 rules hold.\nTo mend:\n\
        - At the first guess, the puzzle `tropic` could still be read on a screen of 80x24.\n\
        \nAnn\n\nPASS sample-game\n";
    assert!(feedback.starts_with(opening), "{feedback}");
}
