//! One run of a program, with a `Round` beside it that says what should be happening.

use super::finding::{Checked, Finding, clipped, excerpt, quoted};
use super::playbook::{Playbook, Step};
use super::program::{Run, Status};
use super::puzzle_state::{PuzzleState, Sighting};
use super::text;
use crate::extras::accents::Accents;
use crate::extras::round::Round;
use crate::hangman::space_cull;

const NAMES: [&str; 3] = ["Ann", "Joe", "Sue"];

pub struct Game<'a> {
    pub playbook: &'a Playbook<'a>,
    pub run: Box<dyn Run + 'a>,
    pub round: Round,
    pub typed: Vec<String>,
    /// All that was written since the last guess, or since G-Masta's last answer.
    pub reply: String,
    puzzle: String,
    count: String,
}

impl<'a> Game<'a> {
    /// A fresh run, before the first step of its route.
    pub fn launch(playbook: &'a Playbook<'a>) -> Self {
        let mut game = Self {
            playbook,
            run: playbook.program.start(),
            round: Round::new("", 0, Accents::Matter),
            typed: Vec::new(),
            reply: String::new(),
            puzzle: String::new(),
            count: String::new(),
        };
        playbook
            .instructions
            .opening
            .iter()
            .for_each(|answer| game.say(answer));
        game.prepare(playbook.word(), playbook.count);
        game
    }

    /// A fresh run, at the first guess.
    pub fn start(playbook: &'a Playbook<'a>, puzzle: &str, count: u32) -> Self {
        let mut game = Self::launch(playbook);
        game.prepare(puzzle, count);
        game.follow(&playbook.route);
        game
    }

    /// A fresh run that has been given all but the last `fewer` of this one's answers.
    pub fn replay(&self, fewer: usize) -> Self {
        let mut game = Self::launch(self.playbook);
        let typed = &self.typed[..self.typed.len().saturating_sub(fewer)];
        for answer in typed.iter().skip(self.playbook.instructions.opening.len()) {
            game.say(answer);
        }
        game.round = self.round.clone();
        game
    }

    /// Chooses what the next steps will give as the puzzle and the count.
    pub fn prepare(&mut self, puzzle: &str, count: u32) {
        self.prepare_as_typed(&self.playbook.in_its_case(puzzle), count);
    }

    pub fn prepare_as_typed(&mut self, puzzle: &str, count: u32) {
        (self.puzzle, self.count) = (puzzle.to_owned(), count.to_string());
        self.round = Round::new(&space_cull(puzzle).to_uppercase(), count, Accents::Matter);
    }

    pub fn follow(&mut self, steps: &[Step]) {
        for step in steps {
            if step.is_setting() {
                self.reply.clear();
                self.prepare_as_typed(&self.puzzle.clone(), self.count.parse().unwrap_or(0));
            }
            match step {
                Step::Puzzle => self.say(&self.puzzle.clone()),
                Step::Count => self.say(&self.count.clone()),
                Step::Guess => self.guess(self.telling_letter()),
                Step::Name => self.say(NAMES[self.typed.len() % NAMES.len()]),
                Step::Say(answer) => self.say(answer),
            }
        }
    }

    /// Whether `steps` would lead from here into a new game, whose puzzle is not this one's.
    pub fn leads_to_new_game(&self, steps: &[Step]) -> bool {
        let (word, other) = (self.playbook.word(), self.playbook.other_word());
        let is_other = self.puzzle.eq_ignore_ascii_case(other);
        let mut game = self.replay(0);
        game.prepare(if is_other { word } else { other }, self.playbook.count);
        game.begins_by(steps)
    }

    /// Whether, after `steps`, a right guess shows: at once, or after a pause.
    pub fn begins_by(&mut self, steps: &[Step]) -> bool {
        self.follow(steps);
        self.follow(&[Step::Guess]);
        if !self.shows_letters() {
            self.say("");
        }
        self.shows_letters()
    }

    pub fn say(&mut self, answer: &str) {
        if self.is_waiting() {
            self.run.type_line(answer);
            self.typed.push(answer.to_owned());
            if self.playbook.draws_in_place {
                self.reply = self.run.screen();
            } else {
                self.reply.extend([self.run.reply(), "\n"]);
            }
        }
    }

    /// Guesses in the case that the program understands.
    pub fn guess(&mut self, letter: char) {
        self.guess_as_typed(&self.playbook.in_its_case(&letter.to_string()));
    }

    pub fn guess_each(&mut self, letters: &str) {
        letters.chars().for_each(|letter| self.guess(letter));
    }

    /// Types one guess, and gets past any pause that follows it.
    pub fn guess_as_typed(&mut self, guess: &str) {
        if let &[letter @ (b'a'..=b'z' | b'A'..=b'Z')] = guess.as_bytes() {
            self.round.guess(letter.to_ascii_uppercase().into());
        }
        self.reply.clear();
        self.say(guess);
        let mut pauses: Vec<&(String, &str)> = self.playbook.pauses.iter().collect();
        while let Some(at) = pauses.iter().position(|(it, _)| *it == self.question()) {
            self.say(pauses.remove(at).1);
        }
    }

    /// The surest sign that a game is on, in any language: a right letter shows.
    pub fn reveals(&mut self, right_letter: char) -> bool {
        self.guess(right_letter);
        self.shows_state()
    }

    /// A letter that the puzzle has once, as a program may mishandle any other.
    fn telling_letter(&self) -> char {
        let mut letters = self.puzzle.trim().chars();
        let first = letters.next().unwrap_or(' ');
        let is_single = |&c: &char| c != ' ' && self.puzzle.matches(c).count() == 1;
        letters
            .find(is_single)
            .unwrap_or(first)
            .to_ascii_lowercase()
    }

    pub fn state(&self) -> PuzzleState {
        PuzzleState::of(&self.round)
    }

    pub fn sightings(&self) -> Vec<Sighting> {
        self.state().sightings(&self.reply)
    }

    pub fn shows_state(&self) -> bool {
        !self.sightings().is_empty()
    }

    /// Also true of a program that has a blank for each space, which is a fault of sample-game.
    pub fn shows_letters(&self) -> bool {
        let hidden = || self.state().with_hidden_spaces().sightings(&self.reply);
        self.shows_state() || (self.puzzle.contains(' ') && !hidden().is_empty())
    }

    pub fn is_waiting(&self) -> bool {
        *self.run.status() == Status::Waiting
    }

    pub fn has_crashed(&self) -> bool {
        matches!(self.run.status(), Status::Crashed(_))
    }

    /// The fixed words of the last line that has any.
    pub fn question(&self) -> String {
        let mut lines = self.run.reply().lines().rev().map(|line| self.words(line));
        lines.find(|words| !words.is_empty()).unwrap_or_default()
    }

    /// The reply, less all that changes from turn to turn. A line with no words is known by its signs.
    pub fn outline(&self) -> String {
        let outline = |line: &str| match self.words(line) {
            words if words.is_empty() => text::signs(line) + "\n",
            words => words + "\n",
        };
        self.reply.lines().map(outline).collect()
    }

    /// Without the puzzle, its parts that show, or a list of the letters tried or left.
    fn words(&self, line: &str) -> String {
        let round = &self.round;
        let [tried, hits, misses] = [round.tried(), &round.found(), round.misses()]
            .map(|them| set_of(them.iter().copied()));
        let lists = [tried, hits, misses, set_of('a'..='z') & !tried];
        text::fixed_words(line, |word| {
            let letters = set_of(word.chars());
            let is_part = letters & !hits == 0 && round.puzzle.contains(&word.to_uppercase());
            is_part || lists.contains(&letters) || word.eq_ignore_ascii_case(&round.puzzle)
        })
    }

    /// A fault, unless the rule `holds`.
    pub fn expect(&self, holds: bool, cause: &str) -> Checked {
        if holds {
            Ok(())
        } else {
            Err(self.fault(cause))
        }
    }

    /// A crash or a hang takes the place of `cause`, as it is the true one.
    pub fn fault(&self, cause: &str) -> Finding {
        let finding = self.doubt(cause);
        let is_fault = finding.cause == cause;
        finding.with_fault(is_fault)
    }

    /// For a rule that a crash breaks as surely as a wrong reply does.
    pub fn fault_even_in_a_crash(&self, cause: &str) -> Finding {
        match self.fault(cause) {
            crash if crash.is_crash => Finding {
                cause: format!("{cause} {}", crash.cause),
                ..crash.with_fault(true)
            },
            finding => finding,
        }
    }

    pub fn doubt(&self, cause: &str) -> Finding {
        let (cause, is_crash) = match self.run.status() {
            Status::Waiting | Status::Exited(_) => (cause, false),
            Status::Crashed(_) => ("The program crashed.", true),
            Status::Runaway(cause) => (*cause, true),
            Status::Unknown(cause) => (cause.as_str(), false),
        };
        let error = text::error_lines(self.run.reply()).rfind(|_| self.has_crashed());
        Finding {
            is_crash,
            error: clipped(error.unwrap_or_default()),
            evidence: self.evidence(),
            keys: self.typed.iter().map(|answer| answer.len() + 1).sum(),
            ..Finding::doubt(cause)
        }
    }

    pub fn expect_no_crash_or_hang(&self) -> Checked {
        match self.run.status() {
            Status::Waiting | Status::Exited(_) => Ok(()),
            _ => Err(self.doubt("")),
        }
    }

    fn evidence(&self) -> String {
        let typed: Vec<String> = self.typed.iter().map(|answer| quoted(answer)).collect();
        let typed = if typed.is_empty() {
            "nothing".to_owned()
        } else {
            typed.join(", ")
        };
        let ending = match self.run.status() {
            Status::Exited(code) => format!("The program had ended, with exit code {code}.\n"),
            _ => String::new(),
        };
        let screen = match self.run.screen().trim_end().trim_start_matches('\n') {
            "" => "The screen was empty.".to_owned(),
            screen => format!("The screen showed:\n{}", excerpt(screen)),
        };
        format!("Typed: {typed}\n{ending}{screen}")
    }
}

/// A bit for each of A to Z, and one more for any other letter.
fn set_of(letters: impl Iterator<Item = char>) -> u32 {
    let place = |letter: char| letter.to_digit(36).unwrap_or(36).saturating_sub(10);
    letters.fold(0, |set, letter| set | 1 << place(letter))
}
