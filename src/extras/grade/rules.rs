//! The assignment's rules. Each is a few games that lean little on the other
//! rules, so that one fault costs one mark.

mod again;
mod crashes;
mod display;
mod endings;
mod guesses;
pub mod mixed;
mod setup;
pub mod transcript;

use super::finding::Checked;
use super::profile::{Need, Profile, SAMPLE_COUNT, SAMPLE_PUZZLE};

pub struct Rule {
    pub name: &'static str,
    /// For the student, in one sentence.
    pub requirement: &'static str,
    /// What a person should try when the grader cannot tell.
    pub by_hand: &'static str,
    pub(super) needs: &'static [Need],
    pub(super) check: fn(&Profile<'_>) -> Checked,
}

pub const NEVER_CRASHES: &str = "never-crashes";

/// The last applies only when there is a transcript.
pub static RULES: [Rule; 14] = [
    Rule {
        name: "sample-game",
        requirement: "The game must show the puzzle as in the sample, and tell the guesses that remain after each guess.",
        by_hand: "Play SPAM AND EGGS with 5 guesses, and guess S, T, A, E and O.",
        needs: &[],
        check: display::sample_game,
    },
    Rule {
        name: "clears-screen",
        requirement: "The puzzle must be off the screen while the player guesses, in every game.",
        by_hand: "Play two games, and look for the puzzle on the screen.",
        needs: &[],
        check: display::clears_screen,
    },
    Rule {
        name: "letters-only",
        requirement: "A puzzle that is empty, or is not all letters and spaces, must be asked for again.",
        by_hand: "Give r2d2, hello! and an empty line as the puzzle.",
        needs: &[],
        check: setup::letters_only,
    },
    Rule {
        name: "culls-spaces",
        requirement: "Spaces at the ends of the puzzle must go, and each run of spaces must become one.",
        by_hand: "Give a puzzle with extra spaces before, between and after its words.",
        needs: &[Need::Phrase],
        check: display::culls_spaces,
    },
    Rule {
        name: "positive-guesses",
        requirement: "The number of guesses must be asked for until it is a positive whole number.",
        by_hand: "Give 0, -2, 1.5 and a word as the number of guesses, and then 10.",
        needs: &[],
        check: setup::positive_guesses,
    },
    Rule {
        name: "ignores-case",
        requirement: "A guess must match in either case, and the letters must be shown in one case.",
        by_hand: "Give a puzzle in mixed case, and guess in both cases.",
        needs: &[],
        check: display::ignores_case,
    },
    Rule {
        name: "guess-is-letter",
        requirement: "A guess that is not one letter must cost nothing, and the player must be told.",
        by_hand: "Guess 7, a space and zz.",
        needs: &[Need::Allowance],
        check: guesses::guess_is_letter,
    },
    Rule {
        name: "right-guess-free",
        requirement: "A right guess must cost nothing.",
        by_hand: "Make more right guesses than the number of guesses allowed.",
        needs: &[Need::Allowance],
        check: guesses::right_guess_free,
    },
    Rule {
        name: "repeat-free",
        requirement: "A repeated guess must cost nothing, and the player must be told.",
        by_hand: "Repeat a right letter and a wrong one.",
        needs: &[Need::Allowance],
        check: guesses::repeat_free,
    },
    Rule {
        name: "ends-on-win",
        requirement: "The game must end as soon as every letter is found.",
        by_hand: "Win a game with a word, and one with a phrase.",
        needs: &[Need::VisibleEnd],
        check: endings::ends_on_win,
    },
    Rule {
        name: "ends-on-loss",
        requirement: "The game must end on the last miss that G-Masta allowed, no sooner and no later.",
        by_hand: "Allow 2 guesses, and miss twice.",
        needs: &[Need::VisibleEnd],
        check: endings::ends_on_loss,
    },
    Rule {
        name: "plays-again",
        requirement: "After a game, the player must be able to choose a fresh game or the end of the program.",
        by_hand: "Finish a game, say yes, finish another, and say no.",
        needs: &[Need::Ending],
        check: again::plays_again,
    },
    Rule {
        name: NEVER_CRASHES,
        requirement: "No answer may crash the program.",
        by_hand: "Give an empty, a very long and an accented answer at each question.",
        needs: &[],
        check: crashes::never_crashes,
    },
    Rule {
        name: "exact-wording",
        requirement: "The dialogue must equal the transcript, word for word.",
        by_hand: "Type the transcript's answers, and compare.",
        needs: &[],
        check: transcript::exact_wording,
    },
];

/// What a teacher should know of a rule that costs no point, by the rule's name.
pub(super) fn remarks(profile: &Profile<'_>) -> Vec<(&'static str, String)> {
    let mut remarks = Vec::new();
    if let Ok((puzzle, count)) = profile.phrase
        && (puzzle, count) != (SAMPLE_PUZZLE, SAMPLE_COUNT)
    {
        let remark = format!(
            "The program refuses the sample's puzzle or count, so it was tried with \"{puzzle}\" and {count} guesses."
        );
        remarks.push(("sample-game", remark));
    }
    if profile
        .outcome_lines()
        .is_some_and(|lines| lines.is_empty())
    {
        remarks.push((
            "ends-on-win",
            "A win and a loss end in the same words.".to_owned(),
        ));
    }
    remarks
}
