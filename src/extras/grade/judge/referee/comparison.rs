//! One game, in which the program is compared with `Round` after every answer.

use std::collections::BTreeSet;

use super::departure::{Compared, Departure, Symptom};
use super::plan::{Feature, GamePlan, GuessKind};
use super::refusals;
use super::replies::{self, REMARKED_ON};
use crate::extras::grade::judge::evidence::named;
use crate::extras::grade::judge::playbook::{RouteStep, distinct_letters};
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::judge::profile::Profile;
use crate::extras::grade::judge::profile::gauge::CHECKED_COUNTS;
use crate::extras::plural::counted;
use crate::round::{Outcome, Round};

/// The allowance of a game that cannot be lost.
pub const NEVER_LOST: u32 = u32::MAX;
/// The most guesses that a hit is thought to cost, in a program that charges for it.
const HIGHEST_COST: usize = 2;

pub struct Comparison<'a> {
    profile: &'a Profile<'a>,
    plan: &'a GamePlan,
    /// The symptoms that have been charged already, and are not looked for again.
    ignored: &'a BTreeSet<Symptom>,
    /// Whether the plan's hits come first, and `allowance` is what remains after them.
    hits_cost: bool,
    allowance: u32,
    round: Round,
    /// How many of the plan's guesses have been typed.
    pub guesses_made: usize,
    /// Those, and the misses that followed them.
    pub turns: usize,
    /// The place in the dialogue of the last guess that should have cost nothing.
    last_free_guess: Option<usize>,
    /// The first wrong count. It may be true, if a guess has wrongly cost one. So it is a
    /// fault of its own only if the game then goes on to its proper end.
    pub wrong_count: Option<Departure>,
}

impl<'a> Comparison<'a> {
    pub fn new(
        profile: &'a Profile<'a>,
        plan: &'a GamePlan,
        allowance: u32,
        ignored: &'a BTreeSet<Symptom>,
        hits_cost: bool,
    ) -> Self {
        Self {
            profile,
            plan,
            ignored,
            hits_cost,
            allowance,
            round: plan.round(allowance),
            guesses_made: 0,
            turns: 0,
            last_free_guess: None,
            wrong_count: None,
        }
    }

    /// Enters the game by `route`, and plays it. The outcome is `None` if it cannot be ended.
    pub fn play(
        &mut self,
        play: &mut Playthrough<'_>,
        route: &[RouteStep],
    ) -> Compared<Option<Outcome>> {
        self.enter(play, route)?;
        self.unless_ignored(replies::shows_blanks(play))?;
        for guess in &self.plan.guesses {
            if self.round.outcome().is_none() && !self.would_hang() {
                self.guesses_made += 1;
                self.take_turn(play, guess)?;
            }
        }
        for miss in self.misses_to_lose() {
            if !self.would_hang() {
                self.take_turn(play, &miss.to_string())?;
            }
        }
        let outcome = self.round.outcome();
        match self.wrong_count.take() {
            Some(departure) if outcome != Some(Outcome::Won) => Err(departure),
            _ => Ok(outcome),
        }
    }

    /// A program that hangs when it is lost is spared its last miss, as each hang takes seconds.
    fn would_hang(&self) -> bool {
        self.profile.losses.usual.status.is_hang() && self.round.guesses_left() == 1
    }

    /// There are none if the game is over, or if the alphabet has too few to lose it.
    fn misses_to_lose(&self) -> Vec<char> {
        let mut letters = self.profile.playbook.wrong_letters(&self.plan.puzzle);
        letters.retain(|letter| !self.round.guessed().contains(&letter.to_ascii_uppercase()));
        let needed = self.round.guesses_left() as usize;
        if self.round.outcome().is_some() || letters.len() < needed {
            return Vec::new();
        }
        letters.truncate(needed);
        letters
    }

    fn enter(&self, play: &mut Playthrough<'_>, route: &[RouteStep]) -> Compared {
        let profile = self.profile;
        play.set_game(&self.plan.puzzle, self.plan.count);
        let (step, bad) = if self.plan.bad_counts.is_empty() {
            (RouteStep::Puzzle, &self.plan.bad_puzzles)
        } else {
            (RouteStep::Count, &self.plan.bad_counts)
        };
        let at = route.iter().position(|other| *other == step).unwrap_or(0);
        play.follow(&route[..at]);
        refusals::give(profile, play, at, bad)
            .map_err(|finding| Departure::new(Symptom::NotRefused, finding))?;
        let since = play.dialogue.typed.len();
        let known_answers = profile.wording.known_answers(play);
        let is_at_known_question = known_answers.contains(&route[at]);
        play.enter_by(&route[at..]);
        // "Try again:" may follow a refused puzzle as well as a refused guess.
        let place_of_guess = profile.playbook.route.len();
        let is_usual_prompt = profile.wording.places_of(play).contains(&place_of_guess);
        if play.is_on && (is_usual_prompt || play.replay().begins_by(&[])) {
            return Ok(());
        }
        let finding =
            play.fault_since(since.min(play.turn_start), &self.why_not_begun(play, since));
        Err(Departure {
            is_sure: is_at_known_question || profile.has_gone_past_setup(play),
            ..Departure::new(Symptom::NotBegun, finding)
        })
    }

    /// `since` is the place in the dialogue at which the puzzle was due.
    fn why_not_begun(&self, play: &Playthrough<'_>, since: usize) -> String {
        let puzzle = named(&play.puzzle);
        if !play.is_waiting() && play.dialogue.typed.len() == since {
            "The program ended instead of asking for another puzzle.".to_owned()
        } else if self.profile.has_gone_past_setup(play) {
            format!("The game with the puzzle {puzzle} ended before its first guess.")
        } else {
            format!("The puzzle {puzzle} did not begin a game.")
        }
    }

    fn take_turn(&mut self, play: &mut Playthrough<'_>, guess: &str) -> Compared {
        let kind = GuessKind::of(guess, &mut self.round);
        play.guess(guess);
        self.turns += 1;
        if kind != GuessKind::Miss {
            self.last_free_guess = Some(play.turn_start);
        }
        let typed = self.profile.playbook.in_its_case(guess);
        self.check_end(play, &typed, kind)?;
        if !play.is_on {
            return Ok(());
        }
        let wording = &self.profile.wording;
        match kind {
            GuessKind::Hit => {
                self.check_hit(play, &typed)?;
                self.note_count(play, &typed);
            }
            GuessKind::Miss => self.note_count(play, &typed),
            GuessKind::RepeatedHit | GuessKind::RepeatedMiss => {
                replies::has_remark(play, &typed, wording, "you had guessed it before")?;
            }
            GuessKind::NonLetter if REMARKED_ON.contains(&guess) => {
                replies::has_remark(play, &typed, wording, "it is no letter")?;
            }
            GuessKind::NonLetter => {}
        }
        Ok(())
    }

    fn check_hit(&self, play: &Playthrough<'_>, typed: &str) -> Compared {
        self.unless_ignored(replies::shows_hit(play, typed))?;
        if self.plan.has(Feature::OtherCase) {
            replies::is_in_one_case(play, typed)?;
        }
        if let Ok(phrase) = &self.profile.phrase
            && self.plan.has(Feature::ExtraSpaces)
        {
            replies::has_no_extra_spaces(play, typed, phrase)?;
        }
        Ok(())
    }

    /// The game must be on for just as long as the round is.
    fn check_end(&self, play: &Playthrough<'_>, typed: &str, kind: GuessKind) -> Compared {
        let misses = counted(play.misses(), "miss", "misses");
        let since_free_guess = self.last_free_guess.unwrap_or(play.turn_start);
        match self.round.outcome() {
            None if play.is_on => Ok(()),
            Some(_) if !play.is_on => Ok(()),
            Some(Outcome::Won) => {
                let puzzle = named(&play.puzzle);
                let cause = format!(
                    "You had guessed every letter of {puzzle}, and the game asked for another guess."
                );
                Err(Departure::new(Symptom::NotWon, play.fault(&cause)))
            }
            Some(Outcome::Lost) => {
                let cause = format!(
                    "The game should have ended after {misses}, and it asked for another guess."
                );
                let finding = play.fault_since(since_free_guess, &cause);
                Err(Departure::new(Symptom::NotLost, finding))
            }
            None if !self.profile.has_surely_ended(play) => {
                let cause = format!(
                    "After you typed {}, the program asked something that the grader could not get past.",
                    named(typed)
                );
                Err(Departure::new(Symptom::LostEarly, play.doubt(&cause)))
            }
            None if self.is_taken_for_won(play, kind) => Err(self.won_early(play, typed)),
            None => Err(self.lost_early(play)),
        }
    }

    /// Whether a game that has ended too soon was taken for won, and not for lost.
    fn is_taken_for_won(&self, play: &Playthrough<'_>, kind: GuessKind) -> bool {
        if !matches!(kind, GuessKind::Hit | GuessKind::RepeatedHit) {
            return false;
        }
        if let Some(outcome) = self.profile.endings.outcome_told_in(play) {
            return outcome == Outcome::Won;
        }
        // A crash at a repeat is the repeat's doing, unless every win crashes.
        if kind == GuessKind::RepeatedHit
            && play.has_died()
            && !self.profile.endings.crashes_on(Outcome::Won)
        {
            return false;
        }
        // It was not lost, if its right guesses and repeats cannot have used up all that was left.
        let free_guesses = self.guesses_made.saturating_sub(self.round.misses().len());
        let mut most_wrongly_charged = free_guesses * HIGHEST_COST;
        if kind == GuessKind::RepeatedHit {
            most_wrongly_charged -= 1;
        }
        self.round.guesses_left() as usize > most_wrongly_charged
    }

    fn won_early(&self, play: &Playthrough<'_>, typed: &str) -> Departure {
        let mut hidden = distinct_letters(self.round.puzzle());
        hidden.retain(|letter| !self.round.guessed().contains(letter));
        let cause = format!(
            "After you typed {}, the game ended, although you had not guessed the {} of {}.",
            named(typed),
            hidden[0],
            named(&play.puzzle),
        );
        Departure::new(Symptom::WonEarly, play.fault(&cause))
    }

    fn lost_early(&self, play: &Playthrough<'_>) -> Departure {
        let misses = counted(play.misses(), "miss", "misses");
        let cause = match self.allowance {
            NEVER_LOST => format!("The game ended after {misses}."),
            allowance => format!("The game ended after {misses} instead of {allowance}."),
        };
        let since = self.last_free_guess.unwrap_or(play.turn_start);
        Departure::new(Symptom::LostEarly, play.fault_since(since, &cause))
    }

    fn note_count(&mut self, play: &Playthrough<'_>, typed: &str) {
        let gauges = &self.profile.gauges;
        let has_hits_to_pay_for = self.hits_cost && self.guesses_made < self.plan.hits().len();
        if !gauges.are_found() || has_hits_to_pay_for || self.wrong_count.is_some() {
            return;
        }
        let starts = self.starts().into_iter();
        let counts: Vec<u32> = starts
            .map(|start| start.saturating_sub(play.misses()))
            .collect();
        let will_do =
            |left: &u32| !CHECKED_COUNTS.contains(left) || gauges.tell(&play.reply, *left);
        if counts.is_empty() || counts.iter().any(will_do) {
            return;
        }
        let cause = format!(
            "After you typed {}, your program did not say that {} guesses remain.",
            named(typed),
            counts[0]
        );
        let departure = Departure::new(Symptom::CountNotTold, play.fault(&cause));
        self.wrong_count = self.unless_ignored(Err(departure)).err();
    }

    /// What this game may rightly count down from: what it really allows, or what it was given.
    fn starts(&self) -> Vec<u32> {
        let playbook = &self.profile.playbook;
        let mut starts = Vec::new();
        if self.allowance != NEVER_LOST {
            starts.push(self.allowance);
        }
        if playbook.asks_for_count() {
            starts.push(self.plan.count);
        } else if self.plan.puzzle == playbook.word() {
            starts.extend(self.profile.gauges.usual_starts());
        }
        starts
    }

    fn unless_ignored(&self, compared: Compared) -> Compared {
        match compared {
            Err(departure) if self.ignored.contains(&departure.symptom) => Ok(()),
            compared => compared,
        }
    }
}
