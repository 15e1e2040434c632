//! How one program wants to be played, and the puzzles and letters that it is played with.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use crate::extras::grade::finding::{Checked, Finding, weightiest};
use crate::extras::grade::parallel::side_by_side;
use crate::extras::grade::program::Program;

/// A to Z, in an order that makes a word of the first long puzzle.
const EVERY_LETTER: &str = "lumberjacksdownightfpqvxyz";
/// The order in which wrong letters are guessed. The last five may also be commands,
/// such as "q" to quit, so only a very long game comes to them.
const MISSES: &str = "zfugjvlbkmwedsaicrtophnqxy";

/// One answer on the way into a game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RouteStep {
    Puzzle,
    /// The number of guesses.
    Count,
    /// A right letter, to see whether play has begun.
    Guess,
    Name,
    Say(String),
}

impl RouteStep {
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
    /// The letters that it refuses, never shows, or shows from the start. Games are played without them.
    pub untaken_letters: String,
    /// The answers that lead from the start of the program to its first guess.
    pub route: Vec<RouteStep>,
    /// All runs and all clones share this, so that each question is tested only once.
    pub questions: Arc<Mutex<BTreeMap<String, Meaning>>>,
    /// Those of all runs, since any of them breaks never-crashes.
    pub crashes: Arc<Mutex<Vec<Finding>>>,
}

impl Playbook<'_> {
    /// The usual puzzle. Little can go wrong with it, as it has no letter twice, and neither
    /// A nor Z, which a careless range of letters leaves out.
    pub fn word(&self) -> String {
        self.playable(&"tropicbulk"[..self.length])
    }

    /// For a second game. Its first letters are neither in the usual puzzle nor among the first
    /// misses, so a program that keeps the last game's guesses does not show them already.
    pub fn second_word(&self) -> String {
        self.playable(&"mendswhkbl"[..self.length])
    }

    /// A puzzle that is quick to win. At every length it has three letters, and ends in the third.
    pub fn quick_word(&self) -> String {
        match self.length {
            5 => self.playable("seedd"),
            length => self.playable(&"seededdeed"[..length]),
        }
    }

    /// A phrase that is quick to win. At every length its first word is less than half of it.
    pub fn short_phrase(&self) -> String {
        self.playable(&"up pop pup"[..self.length])
    }

    /// `puzzle`, with another letter in place of each that the program does not take.
    pub fn playable(&self, puzzle: &str) -> String {
        let mut playable = puzzle.to_owned();
        for untaken in self.untaken_letters.chars() {
            if let Some(spare) = self.wrong_letters(&playable).first() {
                playable = playable.replace(untaken, &spare.to_string());
            }
        }
        playable
    }

    /// Three letters from the middle of the usual puzzle. Many faults strike only at its ends.
    pub fn hits(&self) -> [char; 3] {
        let letters: Vec<char> = self.word().chars().collect();
        [letters[1], letters[2], letters[3]]
    }

    /// The letters that are not in `puzzle`, in the order in which they are guessed.
    pub fn wrong_letters(&self, puzzle: &str) -> Vec<char> {
        let avoided = puzzle.to_lowercase() + &self.untaken_letters;
        MISSES
            .chars()
            .filter(|&letter| !avoided.contains(letter))
            .collect()
    }

    /// The grader's games are written in small letters, with a capital only to try the other
    /// case. For a program that is played in capitals, the two change places.
    pub fn in_its_case(&self, text: &str) -> String {
        if self.capitals {
            text.chars().map(in_other_case).collect()
        } else {
            text.to_owned()
        }
    }

    pub fn place_of(&self, step: &RouteStep) -> Option<usize> {
        self.route.iter().position(|other| other == step)
    }

    pub fn asks_for_count(&self) -> bool {
        self.route.contains(&RouteStep::Count)
    }

    /// The route from G-Masta's first answer on, which is where a second game would join it.
    pub fn setup(&self) -> &[RouteStep] {
        let first_setting = self.route.iter().position(RouteStep::is_setting);
        &self.route[first_setting.unwrap_or(0)..]
    }

    /// `answer`, and then the steps that set up a game.
    pub fn setup_after(&self, answer: &str) -> Vec<RouteStep> {
        [&[RouteStep::say(answer)], self.setup()].concat()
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
}

pub fn in_other_case(letter: char) -> char {
    if letter.is_ascii_uppercase() {
        letter.to_ascii_lowercase()
    } else {
        letter.to_ascii_uppercase()
    }
}

/// Each letter of `puzzle` once, in the order in which they first stand in it.
pub fn distinct_letters(puzzle: &str) -> Vec<char> {
    let mut letters = Vec::new();
    for letter in puzzle.chars() {
        if letter.is_alphabetic() && !letters.contains(&letter) {
            letters.push(letter);
        }
    }
    letters
}

/// A letter of `puzzle` that is not among the capitals `tried`, and does not win. Some programs
/// lose a puzzle's first or last letter, and some reveal only one of two like letters, so those
/// come last.
pub fn safest_hit(puzzle: &str, tried: &[char]) -> Option<char> {
    let puzzle = puzzle.trim();
    let is_hidden = |letter: &char| !tried.contains(&letter.to_ascii_uppercase());
    let hidden = distinct_letters(&puzzle.to_uppercase())
        .into_iter()
        .filter(is_hidden);
    if hidden.count() < 2 {
        return None;
    }
    let risk = |letter: &char| {
        let times = puzzle.matches(*letter).count();
        let is_at_an_end = puzzle.starts_with(*letter) || puzzle.ends_with(*letter);
        (times == 1 && is_at_an_end, times)
    };
    distinct_letters(puzzle)
        .into_iter()
        .filter(is_hidden)
        .min_by_key(risk)
}

/// Puzzles of `length` letters. Each of A to Z is in one of them, before its last two letters,
/// and so can be guessed without winning the game.
pub fn puzzles_with_every_letter(length: usize) -> Vec<String> {
    let twice_over = EVERY_LETTER.repeat(2);
    (0..EVERY_LETTER.len())
        .step_by(length - 2)
        .map(|start| twice_over[start..start + length].to_owned())
        .collect()
}
