//! Playing hangman against a submission, in whatever manner it understands.

use std::cell::Cell;

use super::report::evidence;
use super::session::{Program, Session};
use super::state::{Gaps, State};
use super::{Checked, Stop, first_success};

/// No letter twice, no space, and neither Y nor N, so that little can go wrong with it.
pub const PUZZLE: &str = "blacksmith";
/// Letters in none of the puzzles that are played to an end, and unlike commands to quit.
pub const MISSES: &str = "efgjopruvw";
pub const ALLOWANCE: &str = "4";
/// A game that outlasts this many misses is taken never to end.
const MOST_MISSES: usize = 8;

/// A program may understand only one case, which is one fault and not thirteen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Case {
    Lower,
    Upper,
}

/// What a program may want before the puzzle: nothing, Enter, or a yes to "Play?".
const OPENINGS: [Option<&str>; 4] = [None, Some(""), Some("y"), Some("yes")];

#[derive(Clone, Copy)]
pub struct Player<'a> {
    program: &'a Program,
    case: Case,
    opening: Option<&'static str>,
    /// Whether it waits for a bare Enter between G-Masta's turn and Playa's.
    hands_over: bool,
}

impl<'a> Player<'a> {
    /// Finds a manner in which the program shows a right guess.
    pub fn meet(program: &'a Program) -> Checked<Self> {
        // One that hangs or floods would only do so again.
        let is_stuck = Cell::new(false);
        first_success(
            Self::manners(program)
                .take_while(|_| !is_stuck.get())
                .map(|player| {
                    let mut game = player.start(PUZZLE, ALLOWANCE)?;
                    let shown = game.find("b");
                    is_stuck.set(!game.session.is_waiting() && game.session.exit().is_none());
                    shown.map(|()| player)
                }),
        )
    }

    /// The sample's manner comes first.
    fn manners(program: &'a Program) -> impl Iterator<Item = Self> {
        let paces = OPENINGS
            .into_iter()
            .flat_map(|opening| [(opening, false), (opening, true)]);
        paces.flat_map(move |(opening, hands_over)| {
            [Case::Lower, Case::Upper].map(|case| Self {
                program,
                case,
                opening,
                hands_over,
            })
        })
    }

    /// A fresh run, at the puzzle prompt.
    pub fn launch(self) -> Checked<Game<'a>> {
        let mut game = Game {
            player: self,
            session: Session::start(self.program)?,
            puzzle: String::new(),
            guessed: String::new(),
        };
        if let Some(opening) = self.opening {
            game.say(opening);
        }
        Ok(game)
    }

    /// A fresh run, at the first guess.
    pub fn start(self, puzzle: &str, allowance: &str) -> Checked<Game<'a>> {
        let mut game = self.launch()?;
        game.set_up(puzzle, allowance);
        Ok(game)
    }
}

pub struct Game<'a> {
    player: Player<'a>,
    pub session: Session<'a>,
    puzzle: String,
    guessed: String,
}

impl Game<'_> {
    /// Types `line` in the case that the program understands.
    pub fn say(&mut self, line: &str) {
        self.session.answer(&if self.player.case == Case::Upper {
            line.to_uppercase()
        } else {
            line.to_owned()
        });
    }

    pub fn set_up(&mut self, puzzle: &str, allowance: &str) {
        self.say(puzzle);
        self.allow(puzzle, allowance);
    }

    /// Gives the number of guesses for a puzzle that has been typed.
    pub fn allow(&mut self, puzzle: &str, allowance: &str) {
        self.expect_puzzle(puzzle);
        self.say(allowance);
        if self.player.hands_over {
            self.say("");
        }
    }

    pub fn expect_puzzle(&mut self, puzzle: &str) {
        (self.puzzle, self.guessed) = (puzzle.to_owned(), String::new());
    }

    /// Guesses each of `letters`, and looks at nothing.
    pub fn guess(&mut self, letters: &str) {
        for letter in letters.chars() {
            self.guessed.push(letter);
            self.say(&letter.to_string());
        }
    }

    /// Guesses right letters, each of which must show.
    pub fn find(&mut self, letters: &str) -> Checked {
        letters.chars().try_for_each(|letter| {
            self.guess(&letter.to_string());
            self.expect_state()
        })
    }

    /// Guesses a right letter in exactly this case, which must show.
    pub fn find_as_typed(&mut self, letter: char) -> Checked {
        self.guessed.push(letter);
        self.session.answer(&letter.to_string());
        self.expect_state()
    }

    /// Whether the game is still on: only then does a right letter show.
    pub fn goes_on(&mut self, right_letter: char) -> bool {
        self.guess(&right_letter.to_string());
        !self.sightings(&self.state()).is_empty()
    }

    /// How many more misses a game of `PUZZLE` survives, after its first letter.
    ///
    /// Rules compare two of these counts instead of expecting a number, so that
    /// a program that counts wrongly loses only the mark for counting.
    pub fn misses_survived(&mut self) -> usize {
        let turns = MISSES.chars().zip(PUZZLE.chars().skip(1)).take(MOST_MISSES);
        turns
            .take_while(|&(miss, right_letter)| {
                self.guess(&miss.to_string());
                self.goes_on(right_letter)
            })
            .count()
    }

    pub fn state(&self) -> State {
        State::new(&self.puzzle, &self.guessed)
    }

    /// Every state that a rule looks for is new, so none can be left over on the screen.
    pub fn sightings(&self, state: &State) -> Vec<Gaps> {
        state.sightings(&format!(
            "{}\n{}",
            self.session.reply(),
            self.session.screen()
        ))
    }

    pub fn expect_state(&self) -> Checked {
        let state = self.state();
        self.expect(
            !self.sightings(&state).is_empty(),
            &format!("the puzzle shown as {state}"),
        )
    }

    pub fn expect(&self, holds: bool, expected: &str) -> Checked {
        if holds {
            Ok(())
        } else {
            Err(Stop::Failed(evidence(&self.session, expected)))
        }
    }
}
