//! Finding out what a program means by the question that follows a guess.
//!
//! The grader cannot read "Letter?" or "Noch einmal?". So when it meets a new question, it
//! gives a second run the same answers, and then a right letter. If that letter shows, the
//! question asks for a guess. If it shows only after Enter, say, the question is a pause.
//! Otherwise the game is over.

use super::Game;
use crate::extras::grade::judge::playbook::{Meaning, Step};
use crate::extras::grade::parallel::locked;

const MOST_PAUSES_IN_A_ROW: usize = 3;
const PAUSE_ANSWERS: [&str; 4] = ["", "1", "n", "y"];

impl Game<'_> {
    /// Gets past any pauses, and sets `is_on`.
    pub(super) fn find_out_if_on(&mut self, follows_a_miss: bool) {
        self.is_on = false;
        for _ in 0..=MOST_PAUSES_IN_A_ROW {
            match self.meaning_of_question(follows_a_miss) {
                // The route has got past every pause that comes before the first guess.
                Meaning::Pause(answer) if !self.tried.is_empty() => self.say(&answer),
                meaning => {
                    self.is_on = meaning == Meaning::AsksForGuess;
                    return;
                }
            }
        }
    }

    fn meaning_of_question(&self, follows_a_miss: bool) -> Meaning {
        if !self.is_waiting() {
            return Meaning::GameIsOver;
        }
        // Held during the test, so that other runs at this question wait for its result.
        let mut questions = locked(&self.playbook.questions);
        match questions.get(&self.question) {
            // "Press Enter" may follow a loss, and also "That is no letter". So what it meant
            // after a miss is trusted only after a miss.
            Some(Meaning::GameIsOver) if !follows_a_miss => {}
            Some(known) => return known.clone(),
            None => {}
        }
        let meaning = self.test_question();
        if meaning != Meaning::GameIsOver || follows_a_miss {
            questions.insert(self.question.clone(), meaning.clone());
        }
        meaning
    }

    fn test_question(&self) -> Meaning {
        if self.test_letter().is_none() {
            return Meaning::GameIsOver;
        }
        if self.replay().reveals_test_letter("") {
            return Meaning::AsksForGuess;
        }
        let gets_past = |answer: &&str| {
            let mut copy = self.replay();
            copy.say(answer);
            copy.reveals_test_letter(answer)
        };
        match self.pause_answers().into_iter().find(gets_past) {
            Some(answer) => Meaning::Pause(answer.to_owned()),
            None => Meaning::GameIsOver,
        }
    }

    fn pause_answers(&self) -> Vec<&str> {
        // A menu that came before the first guess, as in "0: Guess a letter", may come before each.
        let before_first_guess = match self.playbook.route.last() {
            Some(Step::Say(answer)) => Some(answer.as_str()),
            _ => None,
        };
        match self.tried.len() {
            0 => Vec::new(),
            // With no letter found, a new game of the same puzzle looks like the old one going on.
            // So a "y" proves nothing here, but a "n" still gets past "Want a hint?".
            tried if tried == self.misses() as usize => vec!["n"],
            _ => before_first_guess
                .into_iter()
                .chain(PAUSE_ANSWERS)
                .collect(),
        }
    }

    /// Some programs draw the puzzle only after a pause, which gets `pause_answer`.
    pub(super) fn reveals_test_letter(&mut self, pause_answer: &str) -> bool {
        let Some(letter) = self.test_letter() else {
            return false;
        };
        self.type_guess(&letter);
        if self.letters_shown().is_empty() {
            self.say(pause_answer);
        }
        !self.letters_shown().is_empty()
    }

    /// A right letter that is still hidden, and does not win. It is the one that the puzzle has
    /// least often, because some programs reveal only the first of two like letters.
    pub fn test_letter(&self) -> Option<String> {
        let is_hidden =
            |c: &char| c.is_alphabetic() && !self.tried.contains(&c.to_ascii_uppercase());
        let hidden: Vec<char> = self.puzzle.chars().filter(is_hidden).collect();
        let times = |letter: &&char| hidden.iter().filter(|it| it == letter).count();
        let letter = hidden.iter().min_by_key(times)?;
        (times(&letter) < hidden.len()).then(|| letter.to_string())
    }
}
