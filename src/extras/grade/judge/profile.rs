//! What the grader learns of a program before it judges. Each thing is measured once.

pub mod alphabet;
pub mod endings;
mod entrance;
pub mod gauge;
pub mod losses;
pub mod obstacle;
pub mod phrase;
pub mod prompt;
mod search;
mod suggest;
pub mod wording;

use super::playbook::{Instructions, Playbook};
use super::playthrough::Playthrough;
use crate::extras::grade::finding::Checked;
use crate::extras::grade::program::{Program, Status};
use alphabet::LettersTaken;
use endings::Endings;
use gauge::Gauges;
use losses::Losses;
use obstacle::Obstacle;
use phrase::PlayedPhrase;
use wording::Wording;

pub struct Profile<'a> {
    /// How to get into a game.
    pub playbook: Playbook<'a>,
    pub letters: LettersTaken,
    pub wording: Wording,
    pub losses: Losses,
    pub gauges: Gauges,
    pub endings: Endings,
    /// It fails if the program plays no phrase.
    pub phrase: Checked<PlayedPhrase>,
}

impl<'a> Profile<'a> {
    /// Fails if the program's games cannot be followed from their start to their end.
    pub fn measure(
        program: &'a dyn Program,
        instructions: &'a Instructions,
    ) -> Result<Self, Obstacle> {
        let mut first = entrance::find(program, instructions)?;
        let letters = LettersTaken::measure(&first);
        first.untaken_letters.clone_from(&letters.untaken);
        let mut wording = Wording::gather(&first)?;
        let (playbook, losses) = losses::measure(first.clone())?;
        // If the search typed "1" at "Guesses?", its games were too short to hear all replies.
        if playbook.route != first.route || playbook.count != first.count {
            wording = Wording::gather(&playbook)?;
        }
        if !losses.usual.outlasts(1) && losses.usual.status == Status::Waiting {
            return Err(Obstacle::at_first_miss(&playbook));
        }
        let endings = Endings::measure(&playbook, &wording, &losses);
        if endings.win.is_err() && !losses.usual.status.is_hang() {
            obstacle::end_can_be_seen(&playbook)?;
        }
        Ok(Self {
            gauges: Gauges::measure(&playbook, &losses),
            phrase: PlayedPhrase::find(&playbook),
            playbook,
            letters,
            wording,
            losses,
            endings,
        })
    }

    /// Whether a game that is no longer on has truly ended. A question that the grader cannot
    /// get past looks just the same. So the program must have stopped, be at a question that we
    /// know, or say what it says at the end of other games.
    pub fn has_surely_ended(&self, play: &Playthrough<'_>) -> bool {
        if !play.is_waiting() || !self.wording.places_of(play).is_empty() {
            return true;
        }
        let endings = self.endings.measured();
        endings
            .iter()
            .any(|ending| ending.leads_on() && ending.is_heard_in(play))
    }

    /// Whether the program has stopped, asks for a guess, or has ended a game, as it does at once
    /// with no letters to find or no guesses to spend.
    pub fn has_gone_past_setup(&self, play: &Playthrough<'_>) -> bool {
        let endings = self.endings.measured();
        !play.is_waiting()
            || self.wording.places_of(play) == [self.playbook.route.len()]
            || endings.iter().any(|ending| ending.is_heard_in(play))
    }

    /// Whether the number that was given is surely the count: it changes how many misses are
    /// allowed, or at least how many the player is told of.
    pub fn count_has_an_effect(&self) -> bool {
        self.losses.follow_the_count() || self.gauges.follow_the_count
    }
}
