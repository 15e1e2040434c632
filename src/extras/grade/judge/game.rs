//! One run of a program, with what was typed into it, and so what it should be showing.

mod evidence;
mod outline;
mod questions;

use super::playbook::{Playbook, Step, wrong_letters};
use super::puzzle_state::{PuzzleState, Sighting};
use crate::extras::grade::parallel::locked;
use crate::extras::grade::program::{Run, Status};
use crate::extras::grade::text;

pub struct Game<'a> {
    pub playbook: &'a Playbook<'a>,
    pub run: Box<dyn Run + 'a>,
    /// What the step `Puzzle` types.
    pub puzzle: String,
    /// What the step `Count` types.
    pub count: String,
    pub typed: Vec<String>,
    /// All that was written since the last guess, or since the puzzle or the count was typed.
    pub reply: String,
    /// What the program is asking now, as `Game::fixed_words` gives it.
    pub question: String,
    /// Whether the program is known to be waiting for a guess.
    pub is_on: bool,
    /// The letters guessed in this game, as capitals.
    tried: Vec<char>,
}

/// Getting into a game.
impl<'a> Game<'a> {
    /// A fresh run, before the first step of its route.
    pub fn launch(playbook: &'a Playbook<'a>) -> Self {
        let mut game = Self {
            playbook,
            run: playbook.program.start(),
            puzzle: playbook.in_its_case(playbook.word()),
            count: playbook.count.to_string(),
            typed: Vec::new(),
            reply: String::new(),
            question: String::new(),
            is_on: false,
            tried: Vec::new(),
        };
        game.hear_reply();
        for answer in &playbook.instructions.opening {
            game.say(answer);
        }
        game
    }

    /// A fresh run, at the first guess. The game is not on if the program refused an answer.
    pub fn start(playbook: &'a Playbook<'a>, puzzle: &str, count: u32) -> Self {
        let mut game = Self::launch(playbook);
        game.set_puzzle(puzzle);
        game.count = count.to_string();
        game.enter_by(&playbook.route);
        game
    }

    /// A fresh run that has been given the same answers as this one.
    pub fn replay(&self) -> Self {
        let mut copy = Self::launch(self.playbook);
        for answer in self.typed.iter().skip(copy.typed.len()) {
            copy.say(answer);
        }
        copy.puzzle.clone_from(&self.puzzle);
        copy.tried.clone_from(&self.tried);
        copy
    }

    pub fn set_puzzle(&mut self, puzzle: &str) {
        self.puzzle = self.playbook.in_its_case(puzzle);
    }

    pub fn follow(&mut self, steps: &[Step]) {
        for step in steps {
            if step.is_setting() || *step == Step::Guess {
                self.reply.clear();
                self.tried.clear();
            }
            match step {
                Step::Puzzle => self.say(&self.puzzle.clone()),
                Step::Count => self.say(&self.count.clone()),
                Step::Guess => self.type_guess(&self.test_letter().unwrap_or_default()),
                Step::Name => self.say(self.next_name()),
                Step::Say(answer) => self.say(answer),
            }
        }
    }

    /// Follows `steps` that should lead to a first guess, and finds out whether they did.
    pub fn enter_by(&mut self, steps: &[Step]) {
        self.follow(steps);
        self.find_out_if_on(false);
    }

    /// Whether a right letter shows after `steps`, at once or after a pause. That is the one
    /// sure sign of a game, in any language. The run is of no further use.
    pub fn begins_by(&mut self, steps: &[Step]) -> bool {
        self.follow(steps);
        self.tried.clear();
        self.reveals_test_letter("")
    }

    pub fn say(&mut self, answer: &str) {
        if self.is_waiting() {
            self.run.type_line(answer);
            self.typed.push(answer.to_owned());
            self.hear_reply();
        }
    }

    fn hear_reply(&mut self) {
        self.reply.extend([self.run.reply(), "\n"]);
        // C++'s `cin` passes over an empty line in silence, and so is still asking the same.
        if !self.run.reply().trim().is_empty() {
            self.question = self.last_worded_line();
        }
        if self.has_crashed() {
            locked(&self.playbook.crashes).push(self.crash_or_hang());
        }
    }

    pub fn is_waiting(&self) -> bool {
        *self.run.status() == Status::Waiting
    }
}

/// Playing it.
impl Game<'_> {
    /// Types one guess, and gets past any pause after it. It types nothing unless the game is on.
    pub fn guess(&mut self, guess: &str) {
        if self.is_on {
            let misses_before = self.misses();
            self.type_guess(guess);
            self.find_out_if_on(self.misses() > misses_before);
        }
    }

    /// Guesses each of `letters`, in the case that the program understands.
    pub fn guess_each(&mut self, letters: &str) {
        for letter in self.playbook.in_its_case(letters).chars() {
            self.guess(&letter.to_string());
        }
    }

    /// Guesses one new wrong letter. Returns false if the game is not on, or no such letter is left.
    pub fn miss(&mut self) -> bool {
        let is_new = |letter: &char| !self.tried.contains(&letter.to_ascii_uppercase());
        let letter = wrong_letters(&self.puzzle).find(is_new);
        let letter = letter.filter(|_| self.is_on);
        letter
            .inspect(|it| self.guess_each(&it.to_string()))
            .is_some()
    }

    fn type_guess(&mut self, guess: &str) {
        if let &[letter] = guess.to_ascii_uppercase().as_bytes()
            && letter.is_ascii_alphabetic()
            && !self.tried.contains(&letter.into())
        {
            self.tried.push(letter.into());
        }
        self.reply.clear();
        self.say(guess);
    }

    /// How many different wrong letters have been guessed.
    pub fn misses(&self) -> u32 {
        let puzzle = self.puzzle.to_uppercase();
        self.tried
            .iter()
            .filter(|&&it| !puzzle.contains(it))
            .count() as u32
    }

    /// The puzzle as it should be shown now.
    pub fn state(&self) -> PuzzleState {
        PuzzleState::new(&self.puzzle, &self.tried)
    }

    pub fn shows_state(&self) -> bool {
        !self.state().sightings(&self.reply).is_empty()
    }

    /// Each place that shows the letters found, even with a blank for each space of a phrase.
    pub fn letters_shown(&self) -> Vec<Sighting> {
        let mut sightings = self.state().sightings(&self.reply);
        if text::tokens(&self.puzzle).count() > 1 {
            sightings.extend(self.state().with_hidden_spaces().sightings(&self.reply));
        }
        sightings
    }
}
