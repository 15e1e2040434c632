//! Which of A to Z a program takes.
//!
//! One that refuses Z would seem to allow a miss too many, and to answer a miss as it answers
//! "7". So this is measured early, and all other games are played without such letters.

use crate::extras::grade::finding::{Checked, weightiest};
use crate::extras::grade::judge::evidence::named;
use crate::extras::grade::judge::playbook::{Playbook, puzzles_with_every_letter};
use crate::extras::grade::judge::playthrough::Playthrough;

/// A longer word leaves too few wrong letters to lose a game that allows a miss for each letter.
const LONG_WORD: usize = 11;
/// Without more letters than this, there are too few left to play with.
const MOST_UNTAKEN: usize = 6;

pub struct LettersTaken {
    /// The length of the longest puzzles that the program was seen to take.
    pub longest_word: usize,
    pub untaken: String,
    /// What became of one of the untaken letters, if there are any.
    pub check: Checked,
}

impl LettersTaken {
    pub fn measure(playbook: &Playbook<'_>) -> Self {
        let mut longest_word = LONG_WORD;
        let mut games = play_every_letter(playbook, longest_word);
        if games.iter().all(|game| !game.has_begun) {
            longest_word = playbook.length;
            games = play_every_letter(playbook, longest_word);
        }
        let mut untaken = String::new();
        let mut checks = Vec::new();
        for letter in games.into_iter().flat_map(|game| game.suspects) {
            if untaken.len() == MOST_UNTAKEN || untaken.contains(letter) {
                continue;
            }
            if let Err(finding) = takes(playbook, letter) {
                untaken.push(letter);
                checks.push(Err(finding));
            }
        }
        Self {
            longest_word,
            untaken,
            check: weightiest(checks),
        }
    }
}

struct GameOfHits {
    has_begun: bool,
    /// The letters that showed too soon, or not at all. That may be for their place, or for another letter's sake.
    suspects: Vec<char>,
}

fn play_every_letter(playbook: &Playbook<'_>, length: usize) -> Vec<GameOfHits> {
    playbook.map(&puzzles_with_every_letter(length), |puzzle| {
        let mut play = Playthrough::start(playbook, puzzle, playbook.count);
        let has_begun = play.is_on;
        let mut suspects = Vec::new();
        for letter in puzzle.chars().take(length - 2) {
            let shows_too_soon = play.is_on && play.shows_letter(letter);
            play.guess_each(&[letter]);
            if !has_begun || shows_too_soon || (play.is_on && !play.shows_letter(letter)) {
                suspects.push(letter);
            }
        }
        GameOfHits {
            has_begun,
            suspects,
        }
    })
}

/// Tries `letter` alone, in the middle of the usual puzzle.
fn takes(playbook: &Playbook<'_>, letter: char) -> Checked {
    let mut puzzle = playbook.word();
    let middle = playbook.hits()[1];
    if !playbook.hits().contains(&letter) {
        puzzle = puzzle.replace(letter, "e");
        puzzle = puzzle.replace(middle, &letter.to_string());
    }
    let mut play = Playthrough::start(playbook, &puzzle, playbook.count);
    if !play.is_on {
        return Err(play.fault(&format!(
            "The puzzle {} did not begin a game, although {} does.",
            named(&play.puzzle),
            named(&playbook.in_its_case(&playbook.word())),
        )));
    }
    if play.shows_letter(letter) {
        return Err(play.fault(&play.state_against_expected(None)));
    }
    play.guess_each(&[letter]);
    if play.shows_letter(letter) || !play.is_on {
        return Ok(());
    }
    let guess = playbook.in_its_case(&letter.to_string());
    Err(play.fault(&play.state_against_expected(Some(&guess))))
}
