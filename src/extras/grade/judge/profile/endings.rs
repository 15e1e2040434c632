//! What a program says when a game is won or lost, and the ways on from there.

use std::collections::BTreeSet;
use std::slice;

use super::losses::Losses;
use super::prompt::{self, Offer};
use super::search::{RouteSearch, is_in_game, without_detours};
use super::suggest;
use super::wording::Wording;
use crate::extras::grade::finding::{Checked, clipped};
use crate::extras::grade::judge::playbook::{Playbook, RouteStep, distinct_letters};
use crate::extras::grade::judge::playthrough::Playthrough;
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
    puzzle: String,
    /// The last of them ends the game.
    pub guesses: Vec<char>,
    /// The outlines of the lines that only an ending has, such as "You win!" and "Again?".
    pub own_lines: BTreeSet<String>,
    /// Those lines as the program wrote them, without its last question.
    pub said: String,
    /// The two answers that its last question offers, if it plainly does.
    pub offer: Option<Offer>,
    /// The answers that lead to the first guess of another game, if any do.
    pub again: Option<Vec<RouteStep>>,
    /// The answers that end the program, if any do.
    pub stop: Option<Vec<RouteStep>>,
}

impl Endings {
    pub fn measure(playbook: &Playbook<'_>, wording: &Wording, losses: &Losses) -> Self {
        let word = playbook.word();
        let win_with =
            |puzzle: &str| Ending::measure(playbook, wording, puzzle, &distinct_letters(puzzle));
        let measure = |outcome: &Outcome| match outcome {
            Outcome::Lost => {
                Ending::measure(playbook, wording, &word, &playbook.wrong_letters(&word))
            }
            Outcome::Won => match win_with(&playbook.quick_word()) {
                // Some programs can be won only with a word that has no letter twice.
                Err(finding) if !finding.is_crash && !losses.usual.status.is_hang() => {
                    win_with(&word)
                }
                measured => measured,
            },
        };
        let mut endings = playbook.map(&[Outcome::Won, Outcome::Lost], measure);
        Self {
            win: endings.remove(0),
            loss: endings.remove(0),
        }
    }

    pub fn after(&self, outcome: Outcome) -> Option<&Ending> {
        match outcome {
            Outcome::Won => self.win.as_ref().ok(),
            Outcome::Lost => self.loss.as_ref().ok(),
        }
    }

    pub fn crashes_on(&self, outcome: Outcome) -> bool {
        let ending = match outcome {
            Outcome::Won => &self.win,
            Outcome::Lost => &self.loss,
        };
        matches!(ending, Err(finding) if finding.is_crash)
    }

    /// How the game of `play` has just ended, if the program ends a win and a loss differently.
    pub fn outcome_told_in(&self, play: &Playthrough<'_>) -> Option<Outcome> {
        let win = self.win.as_ref().ok()?;
        if self.crashes_on(Outcome::Lost) && !play.has_died() {
            return Some(Outcome::Won);
        }
        let loss = self.loss.as_ref().ok()?;
        let outline = play.outline();
        let is_heard = |line: &String| outline.lines().any(|heard| heard == line);
        let tells_win = win.own_lines.difference(&loss.own_lines).any(is_heard);
        let tells_loss = loss.own_lines.difference(&win.own_lines).any(is_heard);
        match (tells_win, tells_loss) {
            (true, false) => Some(Outcome::Won),
            (false, true) => Some(Outcome::Lost),
            _ => None,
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
        puzzle: &str,
        letters: &[char],
    ) -> Checked<Self> {
        let mut play = Playthrough::start(playbook, puzzle, playbook.count);
        let mut guesses = Vec::new();
        for &letter in letters {
            if play.is_on {
                guesses.push(letter);
                play.guess_each(&[letter]);
            }
        }
        if play.is_on {
            return Err(play.doubt("The game did not end, so what follows it could not be tried."));
        }
        if play.has_died() || play.hangs() {
            return Err(play.breakdown());
        }
        let mut ending = Self {
            puzzle: puzzle.to_owned(),
            guesses,
            own_lines: BTreeSet::new(),
            said: said(wording, &play),
            offer: None,
            again: None,
            stop: None,
        };
        ending.hear(wording, &play);
        for _ in 1..wording.times_to_be_sure() {
            ending.hear(wording, &ending.play(playbook));
        }
        if play.is_waiting() {
            ending.offer = prompt::plain_offer(play.run.reply());
            let has_restarted = is_in_next_game(wording, &play);
            ending.again = ending.find_again(wording, play)?;
            ending.stop = ending.find_stop(playbook, wording, has_restarted)?;
        }
        Ok(ending)
    }

    fn hear(&mut self, wording: &Wording, play: &Playthrough<'_>) {
        let our_words = play.our_words();
        for line in own_lines(wording, play) {
            self.own_lines.insert(our_words.fixed_words(line));
        }
    }

    /// Whether some answer begins another game or ends the program.
    pub fn leads_on(&self) -> bool {
        self.again.is_some() || self.stop.is_some()
    }

    /// Whether the first answer on offer is known to begin a game, and the second to end the program.
    pub fn follows(&self, offer: &Offer) -> bool {
        let begins_with = |route: &Option<Vec<RouteStep>>, answer: &str| {
            route
                .as_ref()
                .is_some_and(|steps| steps.starts_with(&[RouteStep::say(answer)]))
        };
        begins_with(&self.again, &offer.first) && begins_with(&self.stop, &offer.second)
    }

    /// Whether `play` has just been told something that this ending says. A program that cannot
    /// be stopped has no "Again?". It goes straight on to "Puzzle?", which is no sign of an end.
    pub fn is_heard_in(&self, play: &Playthrough<'_>) -> bool {
        play.outline()
            .lines()
            .filter(|line| self.stop.is_some() || *line != play.question)
            .any(|line| self.own_lines.contains(line))
    }

    /// A fresh run just after the last guess, which is ready to set another puzzle.
    pub fn reach<'a>(&self, playbook: &'a Playbook<'a>) -> Playthrough<'a> {
        let mut play = self.play(playbook);
        self.set_another_puzzle(&mut play);
        play
    }

    fn play<'a>(&self, playbook: &'a Playbook<'a>) -> Playthrough<'a> {
        let mut play = Playthrough::start(playbook, &self.puzzle, playbook.count);
        play.guess_each(&self.guesses);
        play
    }

    fn set_another_puzzle(&self, play: &mut Playthrough<'_>) {
        let playbook = play.playbook;
        if self.puzzle == playbook.word() {
            play.set_game(&playbook.second_word(), playbook.count);
        } else {
            play.set_game(&playbook.word(), playbook.count);
        }
    }

    /// `ended` is a run that has just come to this ending.
    fn find_again(
        &self,
        wording: &Wording,
        mut ended: Playthrough<'_>,
    ) -> Checked<Option<Vec<RouteStep>>> {
        let playbook = ended.playbook;
        let works = |route: &[RouteStep]| self.leads_to_our_puzzle(playbook, route);
        // If "6" was once typed as a name, it must not take the place of the count.
        let shortened = |route: Vec<RouteStep>| {
            let has_count = route.contains(&RouteStep::Count);
            without_detours(route, |other| {
                other.contains(&RouteStep::Count) == has_count && works(other)
            })
        };
        let mut familiar = familiar_routes(wording, &ended);
        // The first is most often right, and this run can still show that.
        let likeliest = familiar.remove(0);
        self.set_another_puzzle(&mut ended);
        // If there are other routes, the program has menus, and the first may lead to another mode.
        if ended.begins_by(&likeliest) && (familiar.is_empty() || works(&likeliest)) {
            return Ok(Some(likeliest));
        }
        if let Some(route) = familiar.into_iter().find(|route| works(route)) {
            return Ok(Some(shortened(route)));
        }
        let search = RouteSearch {
            playbooks: slice::from_ref(playbook),
            start: &|playbook| self.reach(playbook),
            answers: &|play, route| {
                suggest::towards_another_game(play, route, wording.known_answers(play))
            },
            has_arrived: &is_in_game,
            most_runs: MOST_RUNS,
        };
        let route = search.find()?.map(|trail| shortened(trail.route));
        // If it still has a guess in it, the search has played through a spoilt game to a third.
        Ok(route.filter(|route| !route.contains(&RouteStep::Guess)))
    }

    /// A mode in which the program picks the word may by chance have our letter in our place,
    /// as TELESCOPE has an E in its second. So `route` must work with two puzzles.
    fn leads_to_our_puzzle(&self, playbook: &Playbook<'_>, route: &[RouteStep]) -> bool {
        let mut play = self.reach(playbook);
        if !play.begins_by(route) {
            return false;
        }
        let (first_letter, rest) = play.puzzle.split_at(1);
        let mut other = self.reach(playbook);
        other.puzzle = format!("{rest}{first_letter}");
        other.begins_by(route)
    }

    /// One that `has_restarted` may still offer a way out, as in "Puzzle, or q to quit:".
    fn find_stop(
        &self,
        playbook: &Playbook<'_>,
        wording: &Wording,
        has_restarted: bool,
    ) -> Checked<Option<Vec<RouteStep>>> {
        let answers = |play: &Playthrough<'_>, route: &[RouteStep]| {
            let has_begun_again = !route.is_empty() && is_in_next_game(wording, play);
            if has_begun_again || route.len() == LONGEST_WAY_OUT {
                return Vec::new();
            }
            suggest::towards_exit(play)
        };
        let search = RouteSearch {
            playbooks: slice::from_ref(playbook),
            start: &|playbook| self.reach(playbook),
            answers: &answers,
            // A crash after "Again? n" is a fault of never-crashes alone. But a crash
            // after "Guesses? n" is no way out.
            has_arrived: &|play, _| {
                matches!(play.run.status(), Status::Exited(_))
                    || (play.has_died() && !has_restarted)
            },
            most_runs: MOST_RUNS,
        };
        Ok(search.find()?.map(|trail| trail.route))
    }
}

/// The ways into a second game that the way into the first suggests, the likeliest first.
/// There is always one.
fn familiar_routes(wording: &Wording, ended: &Playthrough<'_>) -> Vec<Vec<RouteStep>> {
    let playbook = ended.playbook;
    let known = wording.known_answers(ended);
    if known.first() == playbook.setup().first() {
        return vec![playbook.setup().to_vec()];
    }
    // The program may be back at a menu that we have been through. If not, it gets a yes.
    let mut answers = known;
    answers.retain(|step| matches!(step, RouteStep::Say(_)));
    if answers.is_empty() {
        let offer = prompt::likely_offer(ended.run.reply());
        answers.push(RouteStep::Say(
            offer.map_or("y".to_owned(), |offer| offer.first),
        ));
    }
    // That may lead to "Puzzle?", or back to any question before it.
    let first_setting = playbook.route.len() - playbook.setup().len();
    let mut routes = Vec::new();
    for at in (0..=first_setting).rev() {
        for answer in &answers {
            routes.push([slice::from_ref(answer), &playbook.route[at..]].concat());
        }
    }
    routes
}

fn is_in_next_game(wording: &Wording, play: &Playthrough<'_>) -> bool {
    let known = wording.known_answers(play);
    known
        .first()
        .is_some_and(|step| step.is_setting() || *step == RouteStep::Guess)
}

/// The lines of the reply that have words, and that no turn and no setup has.
fn own_lines<'a>(wording: &Wording, play: &'a Playthrough<'_>) -> Vec<&'a str> {
    let our_words = play.our_words();
    let outline = play.outline();
    let is_own = |line: &&str| {
        let words = our_words.fixed_words(line);
        wording.is_unusual(&words, &outline) && !wording.is_part_of_setup(&words)
    };
    play.reply.lines().filter(is_own).collect()
}

fn said(wording: &Wording, play: &Playthrough<'_>) -> String {
    let mut lines = own_lines(wording, play);
    if lines.len() > 1 && play.is_waiting() {
        lines.pop_if(|last| play.our_words().fixed_words(last) == play.question);
    }
    let words: Vec<&str> = lines.into_iter().flat_map(str::split_whitespace).collect();
    clipped(&words.join(" "))
}
