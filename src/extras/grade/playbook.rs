//! How one program wants to be played, and the puzzles and letters that it is played with.

use super::finding::{Checked, weightiest};
use super::parallel::side_by_side;
use super::program::Program;

/// Four letters of `Playbook::word`. None is its last, which a program may take for a win.
pub const HITS: [char; 4] = ['o', 'm', 'w', 'b'];
/// In no puzzle. It is the first of `misses`.
pub const FIRST_MISS: char = 'z';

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

    /// Whether it is one of G-Masta's two answers.
    pub fn is_setting(&self) -> bool {
        matches!(self, Self::Puzzle | Self::Count)
    }

    /// Such as a choice from a menu.
    pub fn number(&self) -> Option<u32> {
        match self {
            Self::Say(answer) => answer.parse().ok(),
            _ => None,
        }
    }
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
    /// A program may understand only one case, which is one fault and not thirteen.
    pub capitals: bool,
    /// Whether it rewrites only what has changed, so that the screen must be read for its reply.
    pub draws_in_place: bool,
    /// A length of puzzle, up to 10, and a number of guesses that it takes.
    pub length: usize,
    pub count: u32,
    /// From the opening to the first guess.
    pub route: Vec<Step>,
    /// Each question that may come between guesses, and its answer.
    pub pauses: Vec<(String, &'static str)>,
}

impl Playbook<'_> {
    /// No letter is in it twice, so that little can go wrong with it.
    pub fn word(&self) -> &'static str {
        &"wombatrick"[..self.length]
    }

    /// It has only three letters, and none of them is in `word`. It starts with S and ends in D.
    pub fn other_word(&self) -> &'static str {
        if self.length == 5 {
            "seedd"
        } else {
            &"seededdeed"[..self.length]
        }
    }

    pub fn phrase(&self) -> &'static str {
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

    pub fn asks_for_count(&self) -> bool {
        self.route.contains(&Step::Count)
    }

    /// The place in the route where a second game would join it.
    pub fn first_setting(&self) -> usize {
        self.route.iter().position(Step::is_setting).unwrap_or(0)
    }

    /// The route from there on.
    pub fn setting(&self) -> &[Step] {
        &self.route[self.first_setting()..]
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

/// Up to `count` wrong letters. Those that may mean yes, no, hint, quit or exit are left out.
pub fn misses(puzzle: &str, count: u32) -> String {
    let is_wrong = |&letter: &char| !puzzle.contains([letter, letter.to_ascii_uppercase()]);
    let letters = "zfgjvlpucdkirsetoabmw".chars().filter(is_wrong);
    letters.take(count as usize).collect()
}
