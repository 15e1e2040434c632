//! One game, in which the program is compared with `Round` after every answer.

use std::collections::BTreeSet;

use super::plan::{Feature, GamePlan, GuessKind};
use super::refusals;
use crate::extras::grade::finding::Finding;
use crate::extras::grade::judge::evidence::{expected_and_shown, named};
use crate::extras::grade::judge::playbook::{Step, distinct_letters};
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::judge::profile::Profile;
use crate::extras::grade::judge::profile::gauge::CHECKED_COUNTS;
use crate::extras::grade::judge::puzzle_state::Sighting;
use crate::extras::plural::counted;
use crate::round::{Outcome, Round};

/// The guesses that must get a reply of their own. C++'s `cin` passes over a space in silence,
/// so the other guesses that are no letter need only be free.
pub const REMARKED_ON: [&str; 2] = ["7", "%"];
/// The most guesses that a hit is thought to cost, in a program that charges for it.
const HIGHEST_COST: usize = 2;

/// How a program differed from `Round`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    NotRefused,
    NotBegun,
    /// The letter shows, but the state is not right.
    WrongState,
    NotRevealed,
    MixedCase,
    SpacesKept,
    CountNotTold,
    NoRemark,
    WonEarly,
    NotWon,
    LostEarly,
    NotLost,
}

pub struct Departure {
    pub symptom: Symptom,
    /// Its cause says what was expected and what was seen.
    pub finding: Box<Finding>,
    /// False if the grader may only have lost its way, at a question that it does not know.
    pub is_sure: bool,
}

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
            last_free_guess: None,
            wrong_count: None,
        }
    }

    /// Enters the game by `route`, and plays it. The outcome is `None` if it cannot be ended.
    pub fn play(
        &mut self,
        play: &mut Playthrough<'_>,
        route: &[Step],
    ) -> Result<Option<Outcome>, Departure> {
        self.enter(play, route)?;
        self.check_state(play, None)?;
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

    fn enter(&self, play: &mut Playthrough<'_>, route: &[Step]) -> Result<(), Departure> {
        let profile = self.profile;
        play.set_game(&self.plan.puzzle, self.plan.count);
        let (step, bad) = if self.plan.bad_counts.is_empty() {
            (Step::Puzzle, &self.plan.bad_puzzles)
        } else {
            (Step::Count, &self.plan.bad_counts)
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
        let puzzle = named(&play.puzzle);
        let cause = if !play.is_waiting() && play.dialogue.typed.len() == since {
            "The program ended instead of asking for another puzzle.".to_owned()
        } else if profile.has_gone_past_setup(play) {
            format!("The game with the puzzle {puzzle} ended before its first guess.")
        } else {
            format!("The puzzle {puzzle} did not begin a game.")
        };
        let since = since.min(play.turn_start);
        Err(Departure {
            is_sure: is_at_known_question || profile.has_gone_past_setup(play),
            ..Departure::new(Symptom::NotBegun, play.fault_since(since, &cause))
        })
    }

    fn take_turn(&mut self, play: &mut Playthrough<'_>, guess: &str) -> Result<(), Departure> {
        let kind = GuessKind::of(guess, &mut self.round);
        play.guess(guess);
        if kind != GuessKind::Miss {
            self.last_free_guess = Some(play.turn_start);
        }
        let typed = self.profile.playbook.in_its_case(guess);
        self.check_end(play, &typed, kind)?;
        if !play.is_on {
            return Ok(());
        }
        match kind {
            GuessKind::Hit => {
                self.check_state(play, Some(&typed))?;
                self.check_case(play, &typed)?;
                self.check_spaces(play, &typed)?;
                self.note_count(play, &typed);
            }
            GuessKind::Miss => self.note_count(play, &typed),
            GuessKind::RepeatedHit | GuessKind::RepeatedMiss => {
                self.check_remark(play, &typed, "you had guessed it before")?;
            }
            GuessKind::NonLetter if REMARKED_ON.contains(&guess) => {
                self.check_remark(play, &typed, "it is no letter")?;
            }
            GuessKind::NonLetter => {}
        }
        Ok(())
    }

    /// The game must be on for just as long as the round is.
    fn check_end(
        &self,
        play: &Playthrough<'_>,
        typed: &str,
        kind: GuessKind,
    ) -> Result<(), Departure> {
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
            None => Err(Departure {
                is_sure: self.profile.has_surely_ended(play),
                ..self.early_end(play, typed, kind)
            }),
        }
    }

    fn early_end(&self, play: &Playthrough<'_>, typed: &str, kind: GuessKind) -> Departure {
        // A crash at a repeat is the repeat's doing, unless every win crashes.
        let win_crashes = self
            .profile
            .endings
            .win
            .as_ref()
            .is_err_and(|finding| finding.is_crash);
        let died_of_repeat = play.has_died() && !win_crashes;
        let may_be_a_win =
            kind == GuessKind::Hit || (kind == GuessKind::RepeatedHit && !died_of_repeat);
        // If the guesses may have been used up, the game may just as well have been lost.
        let hits = self.round.guessed().len() - self.round.misses().len();
        let others = self.guesses_made.saturating_sub(self.round.guessed().len());
        if may_be_a_win && self.round.guesses_left() as usize > hits * HIGHEST_COST + others {
            let mut hidden = distinct_letters(self.round.puzzle());
            hidden.retain(|letter| !self.round.guessed().contains(letter));
            let cause = format!(
                "After you typed {}, the game ended, although you had not guessed the {} of {}.",
                named(typed),
                hidden[0],
                named(&play.puzzle),
            );
            return Departure::new(Symptom::WonEarly, play.fault(&cause));
        }
        let mut cause = format!(
            "The game ended after {}",
            counted(play.misses(), "miss", "misses")
        );
        if self.allowance != u32::MAX {
            cause += &format!(" instead of {}", self.allowance);
        }
        let since = self.last_free_guess.unwrap_or(play.turn_start);
        Departure::new(Symptom::LostEarly, play.fault_since(since, &(cause + ".")))
    }

    /// `hit` is the right letter that was just typed, unless the game has only begun.
    fn check_state(&self, play: &Playthrough<'_>, hit: Option<&str>) -> Result<(), Departure> {
        let state = play.state();
        let sightings = state.sightings(&play.reply);
        let is_right = match hit {
            Some(_) => !sightings.is_empty(),
            None => sightings.iter().any(|seen| state.has_word_gaps(seen)),
        };
        if is_right {
            return Ok(());
        }
        let shown = play.states_shown();
        let shows = |letter: &str| {
            let has_it = |seen: &Sighting| {
                seen.letters()
                    .to_lowercase()
                    .contains(&letter.to_lowercase())
            };
            shown.iter().any(has_it)
        };
        let symptom = match hit {
            Some(letter) if !shows(letter) => Symptom::NotRevealed,
            _ => Symptom::WrongState,
        };
        let likest = shown.first().cloned().or_else(|| state.likest(&play.reply));
        self.report(
            symptom,
            play,
            &expected_and_shown(hit, &state, likest.as_ref()),
        )
    }

    fn check_case(&self, play: &Playthrough<'_>, typed: &str) -> Result<(), Departure> {
        if !self.plan.has(Feature::OtherCase) {
            return Ok(());
        }
        let is_mixed = |seen: &Sighting| {
            seen.letters().contains(char::is_lowercase)
                && seen.letters().contains(char::is_uppercase)
        };
        let shown = play.states_shown();
        if shown.is_empty() || !shown.iter().all(is_mixed) {
            return Ok(());
        }
        let cause = format!(
            "After you typed {}, your program showed {}, with both capitals and small letters.",
            named(typed),
            named(shown[0].as_written().trim())
        );
        self.report(Symptom::MixedCase, play, &cause)
    }

    /// A puzzle with extra spaces must look as the same program shows it without them.
    fn check_spaces(&self, play: &Playthrough<'_>, typed: &str) -> Result<(), Departure> {
        let Ok(phrase) = &self.profile.phrase else {
            return Ok(());
        };
        if !self.plan.has(Feature::ExtraSpaces) {
            return Ok(());
        }
        let shown = play.states_shown();
        let is_tidy = |seen: &Sighting| phrase.shown.iter().any(|tidy| tidy.gaps == seen.gaps);
        if shown.iter().any(is_tidy) {
            return Ok(());
        }
        let (Some(seen), Some(tidy)) = (shown.first(), phrase.shown.first()) else {
            let cause = expected_and_shown(Some(typed), &play.state(), None);
            return self.report(Symptom::SpacesKept, play, &cause);
        };
        let mut expected = seen.clone();
        expected.gaps.clone_from(&tidy.gaps);
        let written = seen.as_written();
        let dotted = written.replace(' ', "·");
        let mut finding = play.fault(&format!(
            "We expected `{}`, and your program showed `{dotted}`. Each · is a space.",
            expected.as_written().replace(' ', "·")
        ));
        finding.evidence = finding.evidence.replace(written.trim_end(), &dotted);
        Err(Departure::new(Symptom::SpacesKept, finding))
    }

    /// The reply must say something that no reply to a hit or a miss does.
    fn check_remark(
        &self,
        play: &Playthrough<'_>,
        typed: &str,
        remark: &str,
    ) -> Result<(), Departure> {
        // To quote a sign back is not to remark on it.
        let outline = play.our_words().outline(&play.reply.replace('%', ""));
        let is_remark = |line: &str| self.profile.wording.is_unusual(line, &outline);
        if outline.lines().any(is_remark) {
            return Ok(());
        }
        let cause = format!(
            "After you typed {}, your program did not say that {remark}.",
            named(typed)
        );
        self.report(Symptom::NoRemark, play, &cause)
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
        self.wrong_count = self.report(Symptom::CountNotTold, play, &cause).err();
    }

    /// What this game may rightly count down from: what it really allows, or what it was given.
    fn starts(&self) -> Vec<u32> {
        let playbook = &self.profile.playbook;
        let mut starts = Vec::new();
        if self.allowance != u32::MAX {
            starts.push(self.allowance);
        }
        if playbook.asks_for_count() {
            starts.push(self.plan.count);
        } else if self.plan.puzzle == playbook.word() {
            starts.extend(self.profile.gauges.usual_starts());
        }
        starts
    }

    fn report(
        &self,
        symptom: Symptom,
        play: &Playthrough<'_>,
        cause: &str,
    ) -> Result<(), Departure> {
        if self.ignored.contains(&symptom) {
            return Ok(());
        }
        Err(Departure::new(symptom, play.fault(cause)))
    }
}

impl Departure {
    fn new(symptom: Symptom, finding: Finding) -> Self {
        Self {
            symptom,
            finding: Box::new(finding),
            is_sure: true,
        }
    }
}
