//! What a program says in ordinary play.
//!
//! It may pick its words at random, as "Yes!" or "Nice one.", so games are played until
//! nothing new comes. Only then does a line that is not among them mean anything.

use std::collections::BTreeSet;
use std::slice;

use crate::extras::grade::finding::Checked;
use crate::extras::grade::judge::game::Game;
use crate::extras::grade::judge::playbook::{Playbook, Step};

/// O, M and W are hits in the usual puzzle, and the rest are misses.
const ORDINARY_GUESSES: &str = "ozfmwug";
/// If this many games are worded alike, the program does not pick its words at random.
const FIRST_GAMES: usize = 3;
/// If the words are random, this many games in a row must bring no new ones.
const QUIET_GAMES: usize = 12;
const MOST_BATCHES: usize = 5;

#[derive(Default)]
pub struct Wording {
    /// Each question, with the place in the route that answers it. The place after the
    /// route's last is that of a guess.
    places: BTreeSet<(String, usize)>,
    /// The outline of each line that comes before the first guess.
    setup_lines: BTreeSet<String>,
    /// The outline of each whole reply to a hit or a miss.
    usual_replies: BTreeSet<String>,
    is_random: bool,
}

impl Wording {
    /// Fails if the program cannot be followed from question to question, which every rule needs.
    pub fn gather(playbook: &Playbook<'_>) -> Checked<Self> {
        let play = |games: usize| playbook.map(&vec![(); games], |()| Self::of_one_game(playbook));
        let mut first_games = play(FIRST_GAMES);
        let mut wording = first_games.remove(0)?;
        wording.is_random = wording.add(first_games);
        let mut batches = 0;
        while wording.is_random && batches < MOST_BATCHES && wording.add(play(QUIET_GAMES)) {
            batches += 1;
        }
        Ok(wording)
    }

    fn of_one_game(playbook: &Playbook<'_>) -> Checked<Self> {
        let (mut wording, mut game) = (Self::default(), Game::launch(playbook));
        for (at, step) in playbook.route.iter().enumerate() {
            if step.is_setting() && game.question.is_empty() {
                return Err(game.doubt("The program asks with no words, so the grader cannot tell its questions apart."));
            }
            wording.places.insert((game.question.clone(), at));
            wording
                .setup_lines
                .extend(game.outline().lines().map(str::to_owned));
            game.follow(slice::from_ref(step));
        }
        wording
            .setup_lines
            .extend(game.outline().lines().map(str::to_owned));
        game.enter_by(&[]);
        for letter in ORDINARY_GUESSES.chars() {
            if game.is_on {
                wording
                    .places
                    .insert((game.question.clone(), playbook.route.len()));
            }
            game.guess_each(&letter.to_string());
            wording
                .usual_replies
                .extend(game.is_on.then(|| game.outline()));
            // The game must go on after its first hit, and show its second.
            let is_stuck = match letter {
                'o' => !game.is_on,
                'm' => game.is_on && !game.shows_state(),
                _ => false,
            };
            if is_stuck {
                let cause = "A second right letter was never shown along with the first.";
                return Err(game.doubt(cause));
            }
        }
        // Any pause after a repeat or a refusal must be known before an ending is measured.
        game.guess_each("o7");
        Ok(wording)
    }

    /// Returns whether anything in `games` was new.
    fn add(&mut self, games: Vec<Checked<Self>>) -> bool {
        let size = |it: &Self| it.places.len() + it.setup_lines.len() + it.usual_replies.len();
        let before = size(self);
        for game in games.into_iter().flatten() {
            self.places.extend(game.places);
            self.setup_lines.extend(game.setup_lines);
            self.usual_replies.extend(game.usual_replies);
        }
        size(self) > before
    }

    /// How often a reply must be seen, before all that it may say has been heard.
    pub fn times_to_be_sure(&self) -> usize {
        if self.is_random { QUIET_GAMES } else { 1 }
    }

    /// The places in the route at which the program asks what `game` is asking now.
    pub fn places_of(&self, game: &Game<'_>) -> Vec<usize> {
        let same = self.places.iter().filter(|(it, _)| *it == game.question);
        same.map(|&(_, at)| at).collect()
    }

    /// The step that answered the same question before. For a guess, that is `Step::Guess`.
    pub fn known_answer(&self, game: &Game<'_>) -> Option<Step> {
        let at = *self.places_of(game).first()?;
        Some(game.playbook.route.get(at).cloned().unwrap_or(Step::Guess))
    }

    /// Whether this `line` of an outline stands in it more often than in any reply to a hit
    /// or a miss, as "You had that one." does.
    pub fn is_unusual(&self, line: &str, outline: &str) -> bool {
        let times = outline.matches(line).count();
        let has_fewer = |usual: &String| usual.matches(line).count() < times;
        !line.is_empty() && self.usual_replies.iter().all(has_fewer)
    }

    pub fn is_part_of_setup(&self, line: &str) -> bool {
        self.setup_lines.contains(line)
    }
}
