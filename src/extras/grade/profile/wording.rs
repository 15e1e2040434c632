//! What a program says in ordinary play, gathered until nothing new comes.
//!
//! Its replies and prompts may be picked at random. Only once all of them have
//! been seen does a line that is not among them mean anything.

use std::collections::BTreeSet;
use std::slice;

use crate::extras::grade::game::Game;
use crate::extras::grade::playbook::{HITS, Playbook, misses};

const QUIET_GAMES: usize = 10;
const MOST_GAMES: usize = 50;

#[derive(Default)]
pub struct Wording {
    /// Each question of the route, and its place in that.
    route_questions: BTreeSet<(String, usize)>,
    guess_questions: BTreeSet<String>,
    /// The outlines of its replies to hits and misses.
    usual_replies: BTreeSet<String>,
    is_random: bool,
}

impl Wording {
    pub fn gather(playbook: &Playbook<'_>) -> Self {
        let mut wording = Self::default();
        wording.listen_to_a_game(playbook);
        let mut quiet = 0;
        for _ in 0..MOST_GAMES {
            let known = wording.size();
            wording.listen_to_a_game(playbook);
            let is_new = wording.size() > known;
            wording.is_random |= is_new;
            quiet = if is_new { 0 } else { quiet + 1 };
            if quiet == wording.games_to_be_sure() {
                break;
            }
        }
        wording
    }

    /// How many games must bring nothing new, before all that the program may say has been heard.
    pub fn games_to_be_sure(&self) -> usize {
        if self.is_random { QUIET_GAMES } else { 1 }
    }

    /// Goes down to the last guess, where a prompt may change from "guesses" to "guess".
    fn listen_to_a_game(&mut self, playbook: &Playbook<'_>) {
        let mut game = Game::launch(playbook);
        for (at, step) in playbook.route.iter().enumerate() {
            self.route_questions.insert((game.question(), at));
            game.follow(slice::from_ref(step));
        }
        let misses = misses(playbook.word(), playbook.count - 1);
        let (first, rest) = misses.split_at(1);
        for (misses, hit) in ["", first, "", rest].into_iter().zip(HITS) {
            let (mut questions, mut replies) = (Vec::new(), Vec::new());
            for letter in misses.chars().chain([hit]) {
                questions.push(game.question());
                game.guess(letter);
                replies.push(game.outline());
            }
            // Only a letter that shows proves that all this was part of a game.
            if !game.shows_state() {
                return;
            }
            self.guess_questions.extend(questions);
            self.usual_replies.extend(replies);
        }
    }

    fn size(&self) -> usize {
        self.route_questions.len() + self.guess_questions.len() + self.usual_replies.len()
    }

    pub fn asks_for_guess(&self, game: &Game<'_>) -> bool {
        game.is_waiting() && self.guess_questions.contains(&game.question())
    }

    /// Whether it asks for a guess, in words that no other question has.
    pub fn surely_asks_for_guess(&self, game: &Game<'_>) -> bool {
        self.asks_for_guess(game) && !self.has_prompts_alike()
    }

    /// Whether it sets up a game with the prompt of a guess, or with no words, as in a bare "> ".
    pub fn has_prompts_alike(&self) -> bool {
        let mut questions = self.route_questions.iter();
        questions.any(|(it, _)| it.is_empty() || self.guess_questions.contains(it))
    }

    /// The place in the route of what `game` is asking, if it is asked at just one.
    pub fn place_of_question(&self, game: &Game<'_>) -> Option<usize> {
        let question = game.question();
        let mut places = self
            .route_questions
            .iter()
            .filter(|(it, _)| *it == question);
        let (_, at) = places.next()?;
        places.next().is_none().then_some(*at)
    }

    /// Whether `game` is asking for a puzzle or a count.
    pub fn asks_for_setting(&self, game: &Game<'_>) -> bool {
        self.place_of_question(game)
            .is_some_and(|at| game.playbook.route[at].is_setting())
    }

    /// The lines that stand in `outline` more often than in any reply to a hit or a miss, other than known questions.
    pub fn news(&self, outline: &str) -> BTreeSet<String> {
        let is_news = |line: &&str| {
            let times = outline.matches(line).count();
            self.usual_replies
                .iter()
                .all(|usual| usual.matches(line).count() < times)
        };
        let is_asked = |line: &str| self.route_questions.iter().any(|(it, _)| it == line);
        let lines = outline
            .lines()
            .filter(|line| !line.is_empty() && !is_asked(line));
        lines.filter(is_news).map(str::to_owned).collect()
    }
}
