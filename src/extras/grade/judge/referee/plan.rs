//! The answers that one game is to get, and the kinds of move that can be left out of it.

use crate::extras::grade::judge::playbook::distinct_letters;
use crate::extras::grade::judge::rule_names::{
    CULLS_SPACES, ENDS_ON_WIN, GUESS_IS_LETTER, IGNORES_CASE, LETTERS_ONLY, PLAYS_AGAIN,
    POSITIVE_GUESSES, REPEAT_FREE, RIGHT_GUESS_FREE,
};
use crate::round::{Reply, Round};

/// If right guesses cost something, a game still has this many, so that they can be repeated
/// and be seen side by side.
const FEWEST_HITS: usize = 2;
const HITS_OF_A_QUICK_WIN: usize = 3;

/// Its letters are small, except where the other case is being tried.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GamePlan {
    /// These come before `puzzle`, and must be refused.
    pub bad_puzzles: Vec<String>,
    pub puzzle: String,
    /// These come before `count`, and must be refused.
    pub bad_counts: Vec<String>,
    pub count: u32,
    /// If they do not end the game, new wrong letters follow until it is lost.
    pub guesses: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessKind {
    Hit,
    Miss,
    RepeatedHit,
    RepeatedMiss,
    NonLetter,
}

impl GuessKind {
    /// Plays `guess` in `round`, which is in capitals.
    pub fn of(guess: &str, round: &mut Round) -> Self {
        let Some(letter) = letter_in(guess) else {
            return Self::NonLetter;
        };
        let capital = letter.to_ascii_uppercase();
        match round.guess(capital) {
            Reply::Hit(_) => Self::Hit,
            Reply::Miss => Self::Miss,
            Reply::Repeat if round.puzzle().contains(capital) => Self::RepeatedHit,
            Reply::Repeat => Self::RepeatedMiss,
        }
    }

    pub fn is_repeat(self) -> bool {
        matches!(self, Self::RepeatedHit | Self::RepeatedMiss)
    }
}

/// What a game may have, beyond a tidy puzzle and wrong letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    /// It follows another game in the same run.
    EarlierGame,
    Repeat,
    ExtraSpaces,
    OtherCase,
    NonLetter,
    BadPuzzle,
    BadCount,
    /// It is left out before `Hits` is, since what then stays of the hits depends on it.
    Win,
    Hits,
}

impl Feature {
    pub const ALL: [Self; 9] = [
        Self::EarlierGame,
        Self::Repeat,
        Self::ExtraSpaces,
        Self::OtherCase,
        Self::NonLetter,
        Self::BadPuzzle,
        Self::BadCount,
        Self::Hits,
        Self::Win,
    ];

    /// Those that must make no difference to a game. If a fault needs two of them, the first is
    /// to blame: extra spaces that stay only after a refused puzzle break culls-spaces.
    pub const HARMLESS: [Self; 6] = [
        Self::Repeat,
        Self::ExtraSpaces,
        Self::OtherCase,
        Self::NonLetter,
        Self::BadPuzzle,
        Self::BadCount,
    ];

    /// The rule that it tries.
    pub fn rule(self) -> &'static str {
        match self {
            Self::EarlierGame => PLAYS_AGAIN,
            Self::Repeat => REPEAT_FREE,
            Self::ExtraSpaces => CULLS_SPACES,
            Self::OtherCase => IGNORES_CASE,
            Self::NonLetter => GUESS_IS_LETTER,
            Self::BadPuzzle => LETTERS_ONLY,
            Self::BadCount => POSITIVE_GUESSES,
            Self::Hits => RIGHT_GUESS_FREE,
            Self::Win => ENDS_ON_WIN,
        }
    }
}

impl GamePlan {
    pub fn new(puzzle: &str, count: u32, letters: &[char]) -> Self {
        Self {
            puzzle: puzzle.to_owned(),
            count,
            guesses: letters.iter().map(char::to_string).collect(),
            ..Self::default()
        }
    }

    /// In small letters, and with no extra spaces.
    pub fn tidy_puzzle(&self) -> String {
        crate::space_cull(&self.puzzle).to_lowercase()
    }

    pub fn round(&self, allowance: u32) -> Round {
        Round::new(&self.tidy_puzzle().to_uppercase(), allowance)
    }

    /// Those of its guesses whose kind `is_wanted`.
    pub fn guesses_where(&self, is_wanted: impl Fn(GuessKind) -> bool) -> Vec<String> {
        let mut round = self.round(u32::MAX);
        let mut guesses = self.guesses.clone();
        guesses.retain(|guess| is_wanted(GuessKind::of(guess, &mut round)));
        guesses
    }

    pub fn hits(&self) -> Vec<String> {
        self.guesses_where(|kind| kind == GuessKind::Hit)
    }

    pub fn has(&self, feature: Feature) -> bool {
        match feature {
            Feature::Hits => !self.hits().is_empty(),
            Feature::Win => self.hits().len() == distinct_letters(&self.tidy_puzzle()).len(),
            _ => self.without(feature) != *self,
        }
    }

    /// Such a game can be won even if its hits cost something.
    pub fn is_quick_win(&self) -> bool {
        self.has(Feature::Win) && self.hits().len() <= HITS_OF_A_QUICK_WIN
    }

    pub fn without(&self, feature: Feature) -> Self {
        let mut plan = self.clone();
        match feature {
            // That is a matter of the run, and not of the plan.
            Feature::EarlierGame => {}
            Feature::Repeat => plan.guesses = self.guesses_where(|kind| !kind.is_repeat()),
            Feature::ExtraSpaces => plan.puzzle = crate::space_cull(&self.puzzle),
            Feature::OtherCase => {
                plan.puzzle.make_ascii_lowercase();
                for guess in &mut plan.guesses {
                    guess.make_ascii_lowercase();
                }
            }
            Feature::NonLetter => plan.guesses.retain(|guess| letter_in(guess).is_some()),
            Feature::BadPuzzle => plan.bad_puzzles.clear(),
            Feature::BadCount => plan.bad_counts.clear(),
            Feature::Hits if self.is_quick_win() => {}
            Feature::Hits => plan = self.without(Feature::Win).with_fewest_hits(),
            Feature::Win => plan.stop_short_of_win(),
        }
        plan
    }

    /// Some programs are won on the puzzle's last letter, and some with one letter still hidden.
    fn stop_short_of_win(&mut self) {
        let would_win = self.has(Feature::Win);
        let last_letter = self.tidy_puzzle().pop().unwrap_or_default();
        self.drop_guess(&last_letter.to_string());
        if would_win && let Some(last_hit) = self.hits().pop() {
            self.drop_guess(&last_hit);
        }
    }

    /// The hits that stay come first, so that what they cost is spent before any other guess.
    fn with_fewest_hits(mut self) -> Self {
        let mut hits = self.hits();
        for hit in hits.split_off(hits.len().min(FEWEST_HITS)) {
            self.drop_guess(&hit);
        }
        hits.extend(self.guesses_where(|kind| kind != GuessKind::Hit));
        self.guesses = hits;
        self
    }

    /// With its repeats, in either case.
    pub fn drop_guess(&mut self, unwanted: &str) {
        self.guesses
            .retain(|guess| !guess.eq_ignore_ascii_case(unwanted));
    }
}

fn letter_in(guess: &str) -> Option<char> {
    guess.parse().ok().filter(char::is_ascii_alphabetic)
}
