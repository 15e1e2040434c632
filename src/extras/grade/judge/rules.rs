//! The assignment's rules. Most are judged by the referee's games. Some have a probe as well,
//! for what those games do not show. No probe calls another, or knows another rule's verdict.

mod again;
mod crashes;
mod loss;
mod number_of_guesses;
mod sample;
mod secret;
pub mod transcript;

use super::profile::Profile;
use super::rule_names as names;
use crate::extras::grade::finding::Checked;

pub struct Rule {
    pub name: &'static str,
    /// For the student, in one sentence.
    pub requirement: &'static str,
    /// What the teacher is asked when the grader cannot tell. A yes means that the rule holds.
    pub question: &'static str,
    pub(super) probe: Option<fn(&Profile<'_>) -> Checked>,
}

/// The last applies only when there is a transcript.
pub static RULES: [Rule; 14] = [
    Rule {
        name: names::SAMPLE_GAME,
        requirement: "The game must show the puzzle as in the sample, and tell the guesses that remain after each guess.",
        question: "Is SPAM AND EGGS shown as in the sample, with the guesses that remain told after each guess?",
        probe: Some(sample::sample_game),
    },
    Rule {
        name: names::CLEARS_SCREEN,
        requirement: "The puzzle must be off the screen while the player guesses, in every game.",
        question: "Is the puzzle off the screen while the player guesses?",
        probe: Some(secret::clears_screen),
    },
    Rule {
        name: names::LETTERS_ONLY,
        requirement: "A puzzle that is empty, or is not all letters and spaces, must be asked for again.",
        question: "Is a puzzle such as r2d2, hello! or an empty line asked for again?",
        probe: None,
    },
    Rule {
        name: names::CULLS_SPACES,
        requirement: "Spaces at the ends of the puzzle must go, and each run of spaces must become one.",
        question: "Does a puzzle with extra spaces look just like one without?",
        probe: Some(|profile| profile.phrase.clone().map(drop)),
    },
    Rule {
        name: names::POSITIVE_GUESSES,
        requirement: "The number of guesses must be asked for until it is a positive whole number.",
        question: "Is a number of guesses such as 0, -2, 1.5 or a word asked for again?",
        probe: Some(number_of_guesses::positive_guesses),
    },
    Rule {
        name: names::IGNORES_CASE,
        requirement: "A guess must match in either case, and the letters must be shown in one case.",
        question: "Does a guess in either case find a letter in either case?",
        probe: None,
    },
    Rule {
        name: names::GUESS_IS_LETTER,
        requirement: "A guess that is not one letter must cost nothing, and the player must be told.",
        question: "Is a guess such as 7 or zz refused, at no cost?",
        probe: None,
    },
    Rule {
        name: names::RIGHT_GUESS_FREE,
        requirement: "A right guess must cost nothing.",
        question: "Does a right guess leave as many guesses as there were?",
        probe: None,
    },
    Rule {
        name: names::REPEAT_FREE,
        requirement: "A repeated guess must cost nothing, and the player must be told.",
        question: "Is a repeated guess pointed out, at no cost?",
        probe: None,
    },
    Rule {
        name: names::ENDS_ON_WIN,
        requirement: "The game must end when every letter is found, no sooner and no later.",
        question: "Does the game end just when its last letter is found?",
        probe: None,
    },
    Rule {
        name: names::ENDS_ON_LOSS,
        requirement: "The game must end on the last miss that G-Masta allowed, no sooner and no later.",
        question: "Does the game end on the last miss that is allowed?",
        probe: Some(loss::ends_on_loss),
    },
    Rule {
        name: names::PLAYS_AGAIN,
        requirement: "After a game, the player must be able to choose a fresh game or the end of the program.",
        question: "After a game, can the player choose between a fresh game and the end of the program?",
        probe: Some(again::plays_again),
    },
    Rule {
        name: names::NEVER_CRASHES,
        requirement: "No answer may crash the program.",
        question: "If you answer any question with an empty line, a very long line or é, does the program go on without crashing?",
        probe: Some(crashes::never_crashes),
    },
    Rule {
        name: names::EXACT_WORDING,
        requirement: "The dialogue must equal the transcript, word for word.",
        question: "Does the dialogue equal the transcript?",
        probe: Some(transcript::exact_wording),
    },
];
