//! The rule exact-wording.

use super::{findings, grade_student};
use crate::support::{Scratch, assert_contains, output, run, utf16};

#[test]
fn exact_wording_shows_the_first_line_that_differs() {
    let report = grade_student(&["--exact"], "").stdout;
    assert_eq!(findings(&report), ["FAIL exact-wording"]);
    assert_contains(
        &report,
        "Line 1 should read\n      G-Masta, give me a puzzle string: SPAM AND EGGS\n    but it read\n      Secret phrase:",
    );
}

#[test]
fn a_teachers_transcript_is_followed_however_it_was_saved() {
    let recorded = output(&[], "\n  été  \n2\nt\nx\n");
    let windows = format!(
        "\u{feff}{}\r\n",
        recorded.replace(": \n", ":\n").replace('\n', "\r\n")
    );
    let grade =
        |saved: &[u8]| run(&["grade", "--transcript", Scratch::new(saved).path()], "").stdout;
    for saved in [
        recorded.trim_end().into(),
        utf16(&windows, u16::to_le_bytes),
        windows.into_bytes(),
    ] {
        assert_contains(&grade(&saved), "PASS exact-wording");
    }
    assert_contains(
        &grade(recorded.replace("Wrong!", "No!").as_bytes()),
        "Line 12 should read\n      No! 1 guess left.",
    );
}

#[test]
fn the_sample_is_followed_as_it_is_pasted_from_a_page() {
    let sample = include_str!("../../../../docs/sample-game.txt");
    let page = format!("Here is a game:\n{sample}")
        .replace('\'', "’")
        .replace('\n', "\n\n");
    for pasted in [
        page,
        sample.replace("! ", "!  ").replace("I given", "I give"),
    ] {
        output(&["grade", "--transcript", Scratch::new(pasted).path()], "");
    }
}
