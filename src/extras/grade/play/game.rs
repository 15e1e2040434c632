//! One run of a program, seen as a game of hangman.

use std::collections::BTreeSet;

use super::state::{Sighting, State};
use crate::extras::grade::run::program::Attempt;
use crate::extras::grade::run::session::Session;
use crate::extras::grade::verdict::{Checked, Stop};
use crate::extras::grade::{evidence, text};

/// No letter twice, no space, and neither Y nor N, so that little can go wrong with it.
pub const PUZZLE: &str = "blacksmith";
/// Letters that are not in it, and are unlike commands to quit.
pub const MISSES: &str = "efgjopruvwxd";
pub const COUNT: &str = "6";
const NAMES: [&str; 3] = ["Ann", "Joe", "Sue"];

/// One answer on the way into a game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Puzzle,
    /// The number of guesses.
    Count,
    /// The puzzle's first letter, to see whether play has begun.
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
    pub fn says_a_number(&self) -> bool {
        matches!(self, Self::Say(answer) if answer.parse::<u8>().is_ok())
    }
}

/// How one program wants to be played.
#[derive(Clone, Default)]
pub struct Manner {
    /// The teacher's own first answers.
    pub opening: Vec<String>,
    /// A program may understand only one case, which is one fault and not thirteen.
    pub capitals: bool,
    /// From the opening to the first guess.
    pub route: Vec<Step>,
    /// The gist of the question that each of those steps answers.
    pub questions: Vec<String>,
    /// The gist of each question that may come between guesses, and its answer.
    pub pauses: Vec<(String, String)>,
}

impl Manner {
    pub fn place_of(&self, step: &Step) -> Option<usize> {
        self.route.iter().position(|other| other == step)
    }

    /// The route from the puzzle on, as a second game takes it.
    pub fn route_from_puzzle(&self) -> &[Step] {
        &self.route[self.place_of(&Step::Puzzle).unwrap_or(0)..]
    }

    /// The steps of the route whose question has this gist.
    pub fn steps_at(&self, gist: &str) -> Vec<&Step> {
        let steps = self.route.iter().zip(&self.questions);
        steps
            .filter(|(_, question)| *question == gist)
            .map(|(step, _)| step)
            .collect()
    }
}

pub struct Game<'a> {
    pub manner: &'a Manner,
    pub session: Session<'a>,
    puzzle: String,
    count: String,
    guessed: String,
    /// All that was written since the last guess, or since G-Masta's last answer.
    pub reply: String,
}

impl<'a> Game<'a> {
    /// A fresh run, before the first step of its route.
    pub fn launch(attempt: &'a Attempt<'a>, manner: &'a Manner) -> Checked<Self> {
        let mut session = Session::start(attempt)?;
        manner
            .opening
            .iter()
            .for_each(|answer| session.answer(answer));
        let mut game = Self {
            manner,
            reply: session.reply(),
            session,
            puzzle: String::new(),
            count: String::new(),
            guessed: String::new(),
        };
        game.prepare(PUZZLE, COUNT);
        Ok(game)
    }

    /// Chooses what the next steps will give as the puzzle and the count.
    pub fn prepare(&mut self, puzzle: &str, count: &str) {
        self.prepare_as_typed(&self.in_its_case(puzzle), count);
    }

    pub fn prepare_as_typed(&mut self, puzzle: &str, count: &str) {
        (self.puzzle, self.count) = (puzzle.to_owned(), count.to_owned());
        self.guessed.clear();
    }

    pub fn follow(&mut self, steps: &[Step]) {
        for step in steps {
            if step.is_setting() {
                self.reply.clear();
                self.guessed.clear();
            }
            match step {
                Step::Puzzle => self.say(&self.puzzle.clone()),
                Step::Count => self.say(&self.count.clone()),
                Step::Guess => self.guess(&PUZZLE[..1]),
                Step::Name => self.say(NAMES[self.session.typed.len() % NAMES.len()]),
                Step::Say(answer) => self.say(answer),
            }
        }
    }

    pub fn say(&mut self, answer: &str) {
        if self.session.is_waiting() {
            self.session.answer(answer);
            self.reply += &format!("\n{}", self.session.reply());
        }
    }

    /// Types one guess in the case that the program understands.
    pub fn guess(&mut self, guess: &str) {
        self.guess_as_typed(&self.in_its_case(guess));
    }

    /// Types one guess, and gets past any pause that follows it.
    pub fn guess_as_typed(&mut self, guess: &str) {
        if guess.len() == 1 {
            self.guessed += &guess.to_lowercase();
        }
        self.reply.clear();
        self.say(guess);
        let mut pauses: Vec<&(String, String)> = self.manner.pauses.iter().collect();
        while let Some(at) = pauses
            .iter()
            .position(|(gist, _)| *gist == self.question_gist())
        {
            self.say(&pauses.remove(at).1);
        }
    }

    pub fn guess_each(&mut self, letters: &str) {
        letters
            .chars()
            .for_each(|letter| self.guess(&letter.to_string()));
    }

    /// Whether the game is still on: only then does a right letter show.
    pub fn goes_on(&mut self, right_letter: char) -> bool {
        self.guess(&right_letter.to_string());
        self.shows_state()
    }

    pub fn state(&self) -> State {
        State::new(&self.puzzle, &self.guessed)
    }

    pub fn shows_state(&self) -> bool {
        !self.sightings(&self.state()).is_empty()
    }

    /// Also true of a program that hides the spaces, which is a fault of sample-game.
    pub fn shows_letters(&self) -> bool {
        self.shows_state()
            || !self
                .sightings(&self.state().with_hidden_spaces())
                .is_empty()
    }

    /// Every state that a rule looks for is new, so none can be left over on the screen.
    pub fn sightings(&self, state: &State) -> Vec<Sighting> {
        [
            state.sightings(&self.reply),
            state.sightings(&self.session.screen()),
        ]
        .concat()
    }

    pub fn question(&self) -> String {
        text::question(&self.session.reply())
    }

    /// The same on every turn, even if the prompt shows the puzzle or the letters tried.
    pub fn question_gist(&self) -> String {
        let state = self.state().to_string().to_lowercase();
        let tried: BTreeSet<char> = self
            .guessed
            .matches(char::is_alphabetic)
            .flat_map(str::chars)
            .collect();
        let (hits, misses) = tried.iter().partition(|&&letter| state.contains(letter));
        let lists: [BTreeSet<char>; 3] = [tried, hits, misses];
        text::gist_without(&self.question(), |word| {
            text::tokens(&state).any(|shown| shown == word)
                || lists.contains(&word.chars().collect())
        })
    }

    pub fn failed(&self, finding: &str) -> Stop {
        evidence::failed(&self.session, finding)
    }

    pub fn unsure(&self, finding: &str) -> Stop {
        evidence::unsure(&self.session, finding)
    }

    /// Fails with `finding`, unless the rule `holds`. A crash is never-crashes's to charge for.
    pub fn expect(&self, holds: bool, finding: &str) -> Checked {
        match holds {
            true => Ok(()),
            false if self.session.has_crashed() => {
                Err(self.unsure("The program crashed before this could be seen."))
            }
            false => Err(self.failed(finding)),
        }
    }

    fn in_its_case(&self, letters: &str) -> String {
        if self.manner.capitals {
            letters.to_uppercase()
        } else {
            letters.to_owned()
        }
    }
}
