//! What a program says in ordinary play.
//!
//! It may pick its words at random, as "Yes!" or "Nice one.", so games are played until
//! nothing new comes. Only then does a line that is not among them mean anything.

use std::collections::BTreeSet;

use super::obstacle::Obstacle;
use crate::extras::grade::judge::playbook::{Playbook, RouteStep};
use crate::extras::grade::judge::playthrough::Playthrough;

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
    /// The line that asks for a guess, as the program wrote it.
    pub guess_prompt: String,
    pub is_random: bool,
}

impl Wording {
    /// Fails if the program cannot be followed from question to question, which every rule needs.
    pub fn gather(playbook: &Playbook<'_>) -> Result<Self, Obstacle> {
        let play = |games: usize| playbook.map(&vec![(); games], |()| Self::of_one_game(playbook));
        let mut first_games = play(FIRST_GAMES);
        let mut wording = first_games.remove(0)?;
        wording.is_random = wording.add(first_games);
        if wording.is_random {
            for _ in 0..MOST_BATCHES {
                if !wording.add(play(QUIET_GAMES)) {
                    break;
                }
            }
        }
        Ok(wording)
    }

    fn of_one_game(playbook: &Playbook<'_>) -> Result<Self, Obstacle> {
        let mut wording = Self::default();
        let mut play = Playthrough::launch(playbook);
        wording.hear_setup(&mut play)?;
        let hits = playbook.hits();
        let misses = playbook.wrong_letters(&playbook.word());
        wording.hear_turns(&mut play, &hits[..1]);
        if !play.is_on {
            return Err(Obstacle::at_first_hit(&play));
        }
        wording.guess_prompt = play
            .run
            .reply()
            .lines()
            .next_back()
            .unwrap_or("")
            .to_owned();
        wording.hear_turns(&mut play, &[misses[0], misses[1], hits[1]]);
        if play.is_on && !play.shows_letters_found() {
            return Err(Obstacle::at_second_hit(&play));
        }
        wording.hear_turns(&mut play, &[hits[2], misses[2], misses[3]]);
        // Any pause after a repeat or a refusal must be known before an ending is measured.
        play.guess_each(&[hits[0], '7']);
        Ok(wording)
    }

    fn hear_setup(&mut self, play: &mut Playthrough<'_>) -> Result<(), Obstacle> {
        for (at, step) in play.playbook.route.iter().enumerate() {
            if step.is_setting() && play.question.is_empty() {
                let cause = "The program asks with no words, so the grader cannot tell its questions apart.";
                return Err(play.doubt(cause).into());
            }
            self.places.insert((play.question.clone(), at));
            self.hear_setup_lines(play);
            play.take(step);
        }
        self.hear_setup_lines(play);
        play.enter_by(&[]);
        Ok(())
    }

    fn hear_setup_lines(&mut self, play: &Playthrough<'_>) {
        let outline = play.outline();
        self.setup_lines.extend(outline.lines().map(str::to_owned));
    }

    fn hear_turns(&mut self, play: &mut Playthrough<'_>, letters: &[char]) {
        let place_of_guess = play.playbook.route.len();
        for &letter in letters {
            if play.is_on {
                self.places.insert((play.question.clone(), place_of_guess));
            }
            play.guess_each(&[letter]);
            if play.is_on {
                self.usual_replies.insert(play.outline());
            }
        }
    }

    /// Returns whether anything in `games` was new.
    fn add(&mut self, games: Vec<Result<Self, Obstacle>>) -> bool {
        let size_before = self.size();
        for game in games.into_iter().flatten() {
            self.places.extend(game.places);
            self.setup_lines.extend(game.setup_lines);
            self.usual_replies.extend(game.usual_replies);
        }
        self.size() > size_before
    }

    fn size(&self) -> usize {
        self.places.len() + self.setup_lines.len() + self.usual_replies.len()
    }

    /// How often a reply must be seen, before all that it may say has been heard.
    pub fn times_to_be_sure(&self) -> usize {
        if self.is_random { QUIET_GAMES } else { 1 }
    }

    /// The places in the route at which the program asks what `play` is being asked now.
    pub fn places_of(&self, play: &Playthrough<'_>) -> Vec<usize> {
        self.places
            .iter()
            .filter(|(question, _)| *question == play.question)
            .map(|&(_, at)| at)
            .collect()
    }

    /// The steps that answered the same question before. For a guess, that is `RouteStep::Guess`.
    /// There are several if one menu leads to another, and both end in "Choice:".
    pub fn known_answers(&self, play: &Playthrough<'_>) -> Vec<RouteStep> {
        let route = &play.playbook.route;
        self.places_of(play)
            .into_iter()
            .map(|at| route.get(at).cloned().unwrap_or(RouteStep::Guess))
            .collect()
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
