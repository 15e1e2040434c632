//! What a program says when a game is won or lost, and the ways on from there.

use std::collections::BTreeSet;
use std::slice;

use super::losses::Losses;
use super::search::{Search, is_in_game, without_detours};
use super::suggest;
use super::wording::Wording;
use crate::extras::grade::finding::{Checked, clipped};
use crate::extras::grade::judge::game::Game;
use crate::extras::grade::judge::playbook::{Playbook, Step, wrong_letters};
use crate::extras::grade::program::Status;
use crate::round::Outcome;

const MOST_RUNS: usize = 40;
/// "Press Enter", "No", and "Press Enter" again.
const LONGEST_WAY_OUT: usize = 3;

/// Each fails if such a game does not end, or ends in a crash or a hang.
pub struct Endings {
    pub win: Checked<Ending>,
    pub loss: Checked<Ending>,
}

pub struct Ending {
    pub puzzle: &'static str,
    /// The last of them ends the game.
    pub guesses: String,
    /// The outlines of the lines that only an ending has, such as "You win!" and "Again?".
    pub own_lines: BTreeSet<String>,
    /// Those lines as the program wrote them, without its last question.
    pub said: String,
    /// The answers that lead to the first guess of another game, if any do.
    pub again: Option<Vec<Step>>,
    /// The answers that end the program, if any do.
    pub stop: Option<Vec<Step>>,
}

impl Endings {
    pub fn measure(playbook: &Playbook<'_>, wording: &Wording, losses: &Losses) -> Self {
        let measure = |puzzle: &'static str, letters: &str| {
            Ending::measure(playbook, wording, puzzle, letters)
        };
        let (word, misses) = (
            playbook.word(),
            String::from_iter(wrong_letters(playbook.word())),
        );
        let mut endings = playbook.map(&[Outcome::Won, Outcome::Lost], |outcome| match outcome {
            // Some programs can be won only with a word that has no letter twice.
            Outcome::Won => measure(playbook.other_word(), "sed").or_else(|finding| {
                match finding.is_crash || losses.usual.status.is_hang() {
                    true => Err(finding),
                    false => measure(word, word),
                }
            }),
            Outcome::Lost => measure(word, &misses),
        });
        Self {
            win: endings.remove(0),
            loss: endings.remove(0),
        }
    }

    /// Those that could be measured, the win first.
    pub fn measured(&self) -> Vec<&Ending> {
        self.win.iter().chain(&self.loss).collect()
    }
}

impl Ending {
    fn measure(
        playbook: &Playbook<'_>,
        wording: &Wording,
        puzzle: &'static str,
        letters: &str,
    ) -> Checked<Self> {
        let (mut game, mut guesses) =
            (Game::start(playbook, puzzle, playbook.count), String::new());
        for letter in letters.chars() {
            guesses.extend(game.is_on.then_some(letter));
            game.guess_each(&letter.to_string());
        }
        if game.is_on {
            return Err(game.doubt("The game did not end, so what follows it could not be tried."));
        } else if game.has_crashed() || game.hangs() {
            return Err(game.crash_or_hang());
        }
        let mut ending = Self {
            puzzle,
            guesses,
            own_lines: BTreeSet::new(),
            said: said(wording, &game),
            again: None,
            stop: None,
        };
        ending.hear(wording, &game);
        for _ in 1..wording.times_to_be_sure() {
            ending.hear(wording, &ending.play(playbook));
        }
        if !game.is_waiting() {
            return Ok(ending);
        }
        let has_restarted = is_in_next_game(wording, &game);
        // Most often a plain yes begins another game, and this run can still show that.
        let plain_yes = then_setup("y", playbook);
        ending.set_another_puzzle(&mut game);
        ending.again = match game.begins_by(&plain_yes) {
            true => Some(plain_yes),
            false => ending.find_again(playbook, wording)?,
        };
        ending.stop = ending.find_stop(playbook, wording, has_restarted)?;
        Ok(ending)
    }

    fn hear(&mut self, wording: &Wording, game: &Game<'_>) {
        let lines = own_lines(wording, game);
        self.own_lines
            .extend(lines.iter().map(|it| game.fixed_words(it)));
    }

    /// Whether `game` has just said something that this ending says. A program that cannot be
    /// stopped has no "Again?". It goes straight on to "Puzzle?", which is no sign of an end.
    pub fn is_heard_in(&self, game: &Game<'_>) -> bool {
        let counts = |line: &&str| self.stop.is_some() || *line != game.question;
        game.outline()
            .lines()
            .filter(counts)
            .any(|it| self.own_lines.contains(it))
    }

    /// A fresh run just after the last guess, which is ready to set another puzzle.
    pub fn reach<'a>(&self, playbook: &'a Playbook<'a>) -> Game<'a> {
        let mut game = self.play(playbook);
        self.set_another_puzzle(&mut game);
        game
    }

    fn play<'a>(&self, playbook: &'a Playbook<'a>) -> Game<'a> {
        let mut game = Game::start(playbook, self.puzzle, playbook.count);
        game.guess_each(&self.guesses);
        game
    }

    fn set_another_puzzle(&self, game: &mut Game<'_>) {
        let (word, other) = (game.playbook.word(), game.playbook.other_word());
        game.set_puzzle(if self.puzzle == word { other } else { word });
    }

    fn find_again(&self, playbook: &Playbook<'_>, wording: &Wording) -> Checked<Option<Vec<Step>>> {
        let search = Search {
            playbooks: slice::from_ref(playbook),
            start: &|playbook| self.reach(playbook),
            answers: &|game, route| {
                suggest::towards_another_game(game, route, wording.known_answer(game))
            },
            has_arrived: &is_in_game,
            most_runs: MOST_RUNS,
        };
        let works = |route: &[Step]| self.reach(playbook).begins_by(route);
        let route = search
            .find()?
            .map(|lead| without_detours(lead.route, works));
        // If it still has a guess in it, the search has played through a spoilt game to a third.
        Ok(route.filter(|route| !route.contains(&Step::Guess)))
    }

    /// One that `has_restarted` may still offer a way out, as in "Puzzle, or q to quit:".
    fn find_stop(
        &self,
        playbook: &Playbook<'_>,
        wording: &Wording,
        has_restarted: bool,
    ) -> Checked<Option<Vec<Step>>> {
        let answers = |game: &Game<'_>, route: &[Step]| {
            if route.len() == LONGEST_WAY_OUT
                || (is_in_next_game(wording, game) && !route.is_empty())
            {
                return Vec::new();
            }
            suggest::towards_exit(game)
        };
        let search = Search {
            playbooks: slice::from_ref(playbook),
            start: &|playbook| self.reach(playbook),
            answers: &answers,
            // A crash after "Again? n" is a fault of never-crashes alone. But a crash
            // after "Guesses? n" is no way out.
            has_arrived: &|game, _| match game.run.status() {
                Status::Exited(_) => true,
                status => status.is_crash() && !has_restarted,
            },
            most_runs: MOST_RUNS,
        };
        Ok(search.find()?.map(|lead| lead.route))
    }
}

fn is_in_next_game(wording: &Wording, game: &Game<'_>) -> bool {
    let known = wording.known_answer(game);
    known.is_some_and(|it| it.is_setting() || it == Step::Guess)
}

/// The lines of the reply that have words, and that no turn and no setup has.
fn own_lines<'a>(wording: &Wording, game: &'a Game<'_>) -> Vec<&'a str> {
    let outline = game.outline();
    let is_own = |line: &&str| {
        let words = game.fixed_words(line);
        wording.is_unusual(&words, &outline) && !wording.is_part_of_setup(&words)
    };
    game.reply.lines().filter(is_own).collect()
}

fn said(wording: &Wording, game: &Game<'_>) -> String {
    let mut lines = own_lines(wording, game);
    if lines.len() > 1 && game.is_waiting() {
        lines.pop_if(|last| game.fixed_words(last) == game.question);
    }
    let words: Vec<&str> = lines.iter().flat_map(|it| it.split_whitespace()).collect();
    clipped(&words.join(" "))
}

/// `answer`, and then the steps that set up a game.
pub fn then_setup(answer: &str, playbook: &Playbook<'_>) -> Vec<Step> {
    [&[Step::say(answer)], playbook.setup()].concat()
}
