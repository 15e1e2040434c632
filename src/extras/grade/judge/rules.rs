//! The assignment's rules. Each is judged on the games that can be played, so that a fault
//! which spoils a part of another rule does not spoil all of it.

mod again;
mod count_told;
mod crashes;
mod display;
pub mod endings;
mod guesses;
mod setup;
pub mod transcript;

use super::profile::Profile;
use crate::extras::grade::finding::Checked;

pub struct Rule {
    pub name: &'static str,
    /// For the student, in one sentence.
    pub requirement: &'static str,
    /// What the teacher is asked when the grader cannot tell. A yes means that the rule holds.
    pub question: &'static str,
    pub(super) check: fn(&Profile<'_>) -> Checked,
}

/// The last applies only when there is a transcript.
pub static RULES: [Rule; 14] = [
    Rule {
        name: "sample-game",
        requirement: "The game must show the puzzle as in the sample, and tell the guesses that remain after each guess.",
        question: "Is SPAM AND EGGS shown as in the sample, with the guesses that remain told after each guess?",
        check: display::sample_game,
    },
    Rule {
        name: "clears-screen",
        requirement: "The puzzle must be off the screen while the player guesses, in every game.",
        question: "Is the puzzle off the screen while the player guesses?",
        check: display::clears_screen,
    },
    Rule {
        name: "letters-only",
        requirement: "A puzzle that is empty, or is not all letters and spaces, must be asked for again.",
        question: "Is a puzzle such as r2d2, hello! or an empty line asked for again?",
        check: setup::letters_only,
    },
    Rule {
        name: "culls-spaces",
        requirement: "Spaces at the ends of the puzzle must go, and each run of spaces must become one.",
        question: "Does a puzzle with extra spaces look just like one without?",
        check: display::culls_spaces,
    },
    Rule {
        name: "positive-guesses",
        requirement: "The number of guesses must be asked for until it is a positive whole number.",
        question: "Is a number of guesses such as 0, -2, 1.5 or a word asked for again?",
        check: setup::positive_guesses,
    },
    Rule {
        name: "ignores-case",
        requirement: "A guess must match in either case, and the letters must be shown in one case.",
        question: "Does a guess in either case find a letter in either case?",
        check: display::ignores_case,
    },
    Rule {
        name: "guess-is-letter",
        requirement: "A guess that is not one letter must cost nothing, and the player must be told.",
        question: "Is a guess such as 7 or zz refused, at no cost?",
        check: guesses::guess_is_letter,
    },
    Rule {
        name: "right-guess-free",
        requirement: "A right guess must cost nothing.",
        question: "Does a right guess leave as many guesses as there were?",
        check: guesses::right_guess_free,
    },
    Rule {
        name: "repeat-free",
        requirement: "A repeated guess must cost nothing, and the player must be told.",
        question: "Is a repeated guess pointed out, at no cost?",
        check: guesses::repeat_free,
    },
    Rule {
        name: "ends-on-win",
        requirement: "The game must end as soon as every letter is found.",
        question: "Does the game end just when its last letter is found?",
        check: endings::ends_on_win,
    },
    Rule {
        name: "ends-on-loss",
        requirement: "The game must end on the last miss that G-Masta allowed, no sooner and no later.",
        question: "Does the game end on the last miss that is allowed?",
        check: endings::ends_on_loss,
    },
    Rule {
        name: "plays-again",
        requirement: "After a game, the player must be able to choose a fresh game or the end of the program.",
        question: "After a game, can the player choose between a fresh game and the end of the program?",
        check: again::plays_again,
    },
    Rule {
        name: "never-crashes",
        requirement: "No answer may crash the program.",
        question: "Does the program outlive an empty, a very long and an accented answer at each question?",
        check: crashes::never_crashes,
    },
    Rule {
        name: "exact-wording",
        requirement: "The dialogue must equal the transcript, word for word.",
        question: "Does the dialogue equal the transcript?",
        check: transcript::exact_wording,
    },
];
