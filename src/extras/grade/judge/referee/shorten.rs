//! Taking out of a run all that its difference from `Round` does not need.
//!
//! What is left is quick for a student to type, and shows which rule is broken. If a fault still
//! shows with no repeat in the game, then repeats are not to blame.

use super::departure::Symptom;
use super::plan::{Feature, GamePlan, GuessKind};
use super::series::{Difference, Referee};

/// Beyond this many runs, a shorter game is not worth the wait.
const MOST_RUNS: usize = 60;

/// One of the lists of answers in a plan.
type Answers = fn(&mut GamePlan) -> &mut Vec<String>;

struct Shortening<'a> {
    referee: &'a Referee<'a>,
    shortest: Difference,
    /// The runs that were tried, and showed no difference as sure as that one.
    tried: Vec<Vec<GamePlan>>,
}

pub fn shortest(referee: &Referee<'_>, difference: Difference) -> Difference {
    let mut shortening = Shortening {
        referee,
        shortest: difference,
        tried: Vec::new(),
    };
    shortening.drop_earlier_games();
    shortening.drop_features();
    // Each run that hangs takes seconds.
    if !shortening.shortest.hangs {
        shortening.drop_misses();
        shortening.drop_answers(|plan| &mut plan.bad_puzzles);
        shortening.drop_answers(|plan| &mut plan.bad_counts);
        shortening.drop_answers(|plan| &mut plan.guesses);
        // A shorter game may have shown another fault, which needs less.
        shortening.drop_earlier_games();
        shortening.drop_features();
    }
    shortening.shortest
}

impl Shortening<'_> {
    fn drop_earlier_games(&mut self) {
        for kept in 1..self.shortest.games.len() {
            let games = &self.shortest.games;
            if self.try_games(games[games.len() - kept..].to_vec()) {
                return;
            }
        }
    }

    fn drop_features(&mut self) {
        // The last in the list is the least to blame, so it is the first to go.
        for feature in Feature::HARMLESS.into_iter().rev() {
            self.try_game(self.shortest.game().without(feature));
        }
    }

    /// The misses that lose the game come at its end anyway, and a low count needs fewer.
    fn drop_misses(&mut self) {
        let mut plan = self.shortest.game().clone();
        if !plan.has(Feature::Repeat) {
            plan.guesses = plan.guesses_where(|kind| kind != GuessKind::Miss);
        }
        if let Some(count) = self.referee.profile.losses.low_count() {
            let with_low_count = GamePlan {
                count,
                ..plan.clone()
            };
            if self.try_game(with_low_count) {
                return;
            }
        }
        self.try_game(plan);
    }

    /// Tries to do without each half of the answers, then each quarter, and so on. It works from
    /// the back, since the likeliest answers stand in front, and make the plainest evidence.
    fn drop_answers(&mut self, answers: Answers) {
        let mut size = self.number_of(answers);
        while size > 0 {
            size = size.min(self.number_of(answers)).div_ceil(2);
            let mut end = self.number_of(answers);
            while end > 0 {
                let start = end.saturating_sub(size);
                self.try_without(answers, start, end);
                end = start.min(self.number_of(answers));
            }
            if size == 1 {
                return;
            }
        }
    }

    fn number_of(&self, answers: Answers) -> usize {
        answers(&mut self.shortest.game().clone()).len()
    }

    fn try_without(&mut self, answers: Answers, start: usize, end: usize) {
        let mut plan = self.shortest.game().clone();
        answers(&mut plan).drain(start..end);
        self.try_game(plan);
    }

    /// With `plan` in place of the last game.
    fn try_game(&mut self, plan: GamePlan) -> bool {
        let mut games = self.shortest.games.clone();
        games.pop();
        games.push(plan);
        self.try_games(games)
    }

    /// Returns whether `games` show a difference too, and so are the shortest now.
    fn try_games(&mut self, games: Vec<GamePlan>) -> bool {
        if games == self.shortest.games
            || self.tried.contains(&games)
            || self.tried.len() == MOST_RUNS
        {
            return false;
        }
        match self.referee.first_difference(&games) {
            Some(found) if self.is_as_good(&found) => {
                self.shortest = found;
                true
            }
            _ => {
                self.tried.push(games);
                false
            }
        }
    }

    fn is_as_good(&self, found: &Difference) -> bool {
        let old = &self.shortest.departure;
        let new = &found.departure;
        let is_as_sure = new.is_sure_fault() || !old.is_sure_fault();
        match (old.symptom, new.symptom) {
            (Symptom::NotBegun, _) => true,
            // A game that no longer begins has only met one of the program's limits.
            (_, Symptom::NotBegun) => false,
            (Symptom::LostEarly | Symptom::NotLost | Symptom::CountNotTold, _) => is_as_sure,
            // The game went past the place of the old difference, and met another at its end.
            (_, Symptom::LostEarly | Symptom::NotLost) => false,
            _ => is_as_sure,
        }
    }
}
