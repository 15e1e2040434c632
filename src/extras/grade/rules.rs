//! The assignment's rules. Each is a few games that lean little on the other
//! rules, so that one fault costs one mark.

mod again;
mod count;
pub mod crashes;
mod display;
mod endings;
mod guesses;
pub mod judge;
mod setup;
pub mod wording;

use super::verdict::Checked;
use judge::Judge;

pub struct Rule {
    pub name: &'static str,
    /// For the student, in one sentence.
    pub requirement: &'static str,
    /// What a person should try when the grader cannot tell.
    pub by_hand: &'static str,
    pub check: fn(&Judge<'_>) -> Checked,
}

pub const NEVER_CRASHES: &str = "never-crashes";

/// The last applies only when there is a transcript.
pub static RULES: [Rule; 14] = [
    Rule {
        name: "sample-game",
        requirement: "The game must show the puzzle as in the sample, and tell the guesses that remain.",
        by_hand: "Play SPAM AND EGGS with 5 guesses, and guess S, T, A, E and O.",
        check: display::sample_game,
    },
    Rule {
        name: "clears-screen",
        requirement: "The puzzle must be off the screen while the player guesses, in every game.",
        by_hand: "Play two games, and look for the puzzle on the screen.",
        check: display::clears_screen,
    },
    Rule {
        name: "letters-only",
        requirement: "A puzzle that is empty, or is not all letters and spaces, must be asked for again.",
        by_hand: "Give r2d2, hello! and an empty line as the puzzle.",
        check: setup::letters_only,
    },
    Rule {
        name: "culls-spaces",
        requirement: "Spaces at the ends of the puzzle must go, and each run of spaces must become one.",
        by_hand: "Give a puzzle with extra spaces before, between and after its words.",
        check: display::culls_spaces,
    },
    Rule {
        name: "positive-guesses",
        requirement: "The number of guesses must be asked for until it is a positive whole number.",
        by_hand: "Give 0, -2, 1.5 and a word as the number of guesses, and then 10.",
        check: setup::positive_guesses,
    },
    Rule {
        name: "ignores-case",
        requirement: "A guess must match in either case, and the letters must be shown in one case.",
        by_hand: "Give a puzzle in mixed case, and guess in both cases.",
        check: display::ignores_case,
    },
    Rule {
        name: "guess-is-letter",
        requirement: "A guess that is not one letter must cost nothing, and the player must be told.",
        by_hand: "Guess 7, a space and zz.",
        check: guesses::guess_is_letter,
    },
    Rule {
        name: "right-guess-free",
        requirement: "A right guess must cost nothing.",
        by_hand: "Make more right guesses than the number of guesses allowed.",
        check: guesses::right_guess_free,
    },
    Rule {
        name: "repeat-free",
        requirement: "A repeated guess must cost nothing, and the player must be told.",
        by_hand: "Repeat a right letter and a wrong one.",
        check: guesses::repeat_free,
    },
    Rule {
        name: "ends-on-win",
        requirement: "The game must end as soon as every letter is found.",
        by_hand: "Win a game with a word, and one with a phrase.",
        check: endings::ends_on_win,
    },
    Rule {
        name: "ends-on-loss",
        requirement: "The game must end on the last miss that G-Masta allowed, no sooner and no later.",
        by_hand: "Allow 2 guesses, and miss twice.",
        check: endings::ends_on_loss,
    },
    Rule {
        name: "plays-again",
        requirement: "After a game, the player must be able to choose a fresh game or the end of the program.",
        by_hand: "Finish a game, say yes, finish another, and say no.",
        check: again::plays_again,
    },
    Rule {
        name: NEVER_CRASHES,
        requirement: "No answer may crash the program.",
        by_hand: "Give an empty, a very long and an accented answer at each question.",
        check: crashes::never_crashes,
    },
    Rule {
        name: "exact-wording",
        requirement: "The dialogue must equal the transcript, word for word.",
        by_hand: "Type the transcript's answers, and compare.",
        check: |judge| wording::check(&judge.attempt, judge.transcript),
    },
];
