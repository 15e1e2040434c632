//! How one program wants to be played, and the puzzles and letters that it is played with.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use crate::extras::grade::finding::{Checked, Finding, weightiest};
use crate::extras::grade::parallel::side_by_side;
use crate::extras::grade::program::Program;

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";
/// The order in which wrong letters are guessed. The last five may also be commands,
/// such as "q" to quit, so only a very long game comes to them.
const MISSES: &str = "zfugjilvpecdkrsatobmwhnqxy";

/// One answer on the way into a game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Puzzle,
    /// The number of guesses.
    Count,
    /// A right letter, to see whether play has begun.
    Guess,
    Name,
    Say(String),
}

impl Step {
    pub const ENTER: Self = Self::Say(String::new());

    pub fn say(answer: &str) -> Self {
        Self::Say(answer.to_owned())
    }

    /// Whether it is one of the two answers of G-Masta, the player who sets the puzzle.
    pub fn is_setting(&self) -> bool {
        matches!(self, Self::Puzzle | Self::Count)
    }
}

/// What a question that follows a guess has turned out to be.
#[derive(Clone, PartialEq, Eq)]
pub enum Meaning {
    AsksForGuess,
    /// Such as "Press Enter" or "Guess the whole word? (y/n)". This answer gets past it.
    Pause(String),
    GameIsOver,
}

/// What the teacher has said of every program.
#[derive(Default)]
pub struct Instructions {
    /// The first answers to type.
    pub opening: Vec<String>,
    /// The dialogue that is required word for word, if one is.
    pub transcript: Option<String>,
}

#[derive(Clone)]
pub struct Playbook<'a> {
    pub program: &'a dyn Program,
    pub instructions: &'a Instructions,
    /// A program that understands only capitals is played in capitals.
    pub capitals: bool,
    /// A length of puzzle, up to 10, that it takes.
    pub length: usize,
    /// A number of guesses that it takes.
    pub count: u32,
    /// The answers that lead from the start of the program to its first guess.
    pub route: Vec<Step>,
    /// All runs and all clones share this, so that each question is tested only once.
    pub questions: Arc<Mutex<BTreeMap<String, Meaning>>>,
    /// Those of all runs, since any of them breaks never-crashes.
    pub crashes: Arc<Mutex<Vec<Finding>>>,
}

impl Playbook<'_> {
    /// The usual puzzle. No letter is in it twice, so that little can go wrong with it.
    pub fn word(&self) -> &'static str {
        &"wombatrick"[..self.length]
    }

    /// A puzzle that is quick to win. At every length its letters are S, E and D, and its last is D.
    pub fn other_word(&self) -> &'static str {
        match self.length {
            5 => "seedd",
            length => &"seededdeed"[..length],
        }
    }

    /// Its letters are P, O and U.
    pub fn short_phrase(&self) -> &'static str {
        &"pop up pup"[..self.length]
    }

    pub fn in_its_case(&self, letters: &str) -> String {
        if self.capitals {
            letters.to_uppercase()
        } else {
            letters.to_owned()
        }
    }

    pub fn place_of(&self, step: &Step) -> Option<usize> {
        self.route.iter().position(|other| other == step)
    }

    /// The route from G-Masta's first answer on, which is where a second game would join it.
    pub fn setup(&self) -> &[Step] {
        let first_setting = self.route.iter().position(Step::is_setting);
        &self.route[first_setting.unwrap_or(0)..]
    }

    /// Does `job` for every item, at once if the program gains by that.
    pub fn map<T: Sync, U: Send>(&self, items: &[T], job: impl Fn(&T) -> U + Sync) -> Vec<U> {
        if self.program.runs_side_by_side() {
            side_by_side(items, job)
        } else {
            items.iter().map(job).collect()
        }
    }

    pub fn check_all<T: Sync>(&self, items: &[T], check: impl Fn(&T) -> Checked + Sync) -> Checked {
        weightiest(self.map(items, check))
    }

    /// The same, for checks of different kinds.
    pub fn check_each(&self, checks: &[&(dyn Fn() -> Checked + Sync)]) -> Checked {
        self.check_all(checks, |check| check())
    }
}

/// The letters that are not in `puzzle`. The first is Z, if that is one.
pub fn wrong_letters(puzzle: &str) -> impl Iterator<Item = char> + use<> {
    let puzzle = puzzle.to_lowercase();
    MISSES.chars().filter(move |&it| !puzzle.contains(it))
}

/// Puzzles of `length` letters, each with right guesses that stop two letters short of
/// a win. Between them they guess A to Z: "abcd" in "abcdef", "efgh" in "efghij", and so on.
pub fn alphabet_games(length: usize) -> Vec<(String, String)> {
    let letters = |start: usize, count: usize| ALPHABET.chars().cycle().skip(start).take(count);
    let game = |start: usize| {
        let (puzzle, guesses) = (letters(start, length), letters(start, length - 2));
        (puzzle.collect(), guesses.collect())
    };
    (0..ALPHABET.len()).step_by(length - 2).map(game).collect()
}

/// Every digit and sign that ASCII can print.
pub fn digits_and_signs() -> impl Iterator<Item = char> {
    ('0'..='9').chain(('!'..='~').filter(char::is_ascii_punctuation))
}
