//! Playing the games of one script, one after another in the same run if the program allows it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use super::comparison::{Comparison, NEVER_LOST};
use super::departure::{Departure, Symptom};
use super::plan::{Feature, GamePlan};
use crate::extras::grade::judge::playbook::RouteStep;
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::judge::profile::Profile;
use crate::extras::grade::judge::profile::losses::Loss;
use crate::extras::grade::parallel::locked;
use crate::round::Outcome;

/// A program may offer a second game and no third.
const GAMES_THAT_PROVE_A_LOOP: usize = 3;

/// What has failed already, and so is neither played nor looked for again.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct LeftOut {
    pub features: BTreeSet<Feature>,
    pub symptoms: BTreeSet<Symptom>,
    /// The guesses that crash the program.
    pub guesses: BTreeSet<String>,
    /// Whether the program may allow other than the number of misses that it is given.
    /// Each game's allowance is then measured, and `Round` is given that.
    pub count: bool,
    /// The turn on which the program ends any game, if it has such a limit.
    pub last_turn: Option<usize>,
}

pub struct Difference {
    /// The games of the run as they were played. The difference is in the last.
    pub games: Vec<GamePlan>,
    /// The place of that game in its script.
    pub place: usize,
    pub departure: Departure,
    /// How many guesses of any kind that game had.
    pub turns: usize,
    /// Whether the program had told a wrong count before it departed.
    pub follows_wrong_count: bool,
    /// Whether the guesses that were still to come would have won the game.
    pub was_meant_to_win: bool,
    pub hangs: bool,
}

impl Difference {
    pub fn game(&self) -> &GamePlan {
        &self.games[self.games.len() - 1]
    }
}

pub struct Referee<'a> {
    pub profile: &'a Profile<'a>,
    pub left_out: LeftOut,
    /// For each game of hits alone that has been measured, how many misses then lose it.
    allowances: Mutex<BTreeMap<GamePlan, u32>>,
    seen_working: Mutex<BTreeSet<Feature>>,
}

/// A run whose game has ended as it should, and the answers that begin its next.
struct Interval<'a> {
    play: Playthrough<'a>,
    again: &'a [RouteStep],
    games: Vec<GamePlan>,
}

impl<'a> Referee<'a> {
    pub fn new(profile: &'a Profile<'a>) -> Self {
        let keeps_count =
            profile.playbook.asks_for_count() && profile.losses.all.iter().all(Loss::is_on_time);
        Self {
            profile,
            left_out: LeftOut {
                count: !keeps_count,
                ..LeftOut::default()
            },
            allowances: Mutex::default(),
            seen_working: Mutex::default(),
        }
    }

    pub fn has_seen_working(&self, feature: Feature) -> bool {
        locked(&self.seen_working).contains(&feature)
    }

    pub fn first_difference(&self, script: &[GamePlan]) -> Option<Difference> {
        let playbook = &self.profile.playbook;
        let mut interval: Option<Interval<'_>> = None;
        for (place, plan) in script.iter().enumerate() {
            let plan = self.without_what_failed(plan);
            let allowance = self.allowance(&plan);
            if allowance == 0 {
                continue;
            }
            let mut run = interval
                .take()
                .filter(|interval| self.can_follow(interval, &plan))
                .unwrap_or_else(|| Interval {
                    play: Playthrough::launch(playbook),
                    again: &playbook.route,
                    games: Vec::new(),
                });
            let symptoms = &self.left_out.symptoms;
            let mut game =
                Comparison::new(self.profile, &plan, allowance, symptoms, self.hits_cost());
            let played = game.play(&mut run.play, run.again);
            let follows_wrong_count = game.wrong_count.is_some();
            let guesses_made = game.guesses_made;
            let turns = game.turns;
            let was_meant_to_win = plan.has(Feature::Win);
            run.games.push(self.cut_short(plan, guesses_made));
            match played {
                Ok(outcome) => interval = self.after_game(run, outcome),
                Err(departure) => {
                    return Some(Difference {
                        hangs: run.play.hangs(),
                        games: run.games,
                        place,
                        departure,
                        turns,
                        follows_wrong_count,
                        was_meant_to_win,
                    });
                }
            }
        }
        None
    }

    fn without_what_failed(&self, plan: &GamePlan) -> GamePlan {
        let mut plan = plan.clone();
        for guess in &self.left_out.guesses {
            plan.drop_guess(guess);
        }
        for &feature in &self.left_out.features {
            plan = plan.without(feature);
        }
        plan
    }

    /// `plan` with only the guesses that were made, unless it would then be played otherwise.
    /// A quick win keeps hits that any other game has to do without.
    fn cut_short(&self, plan: GamePlan, guesses_made: usize) -> GamePlan {
        let mut short = plan.clone();
        short.guesses.truncate(guesses_made);
        if self.without_what_failed(&short) == short {
            short
        } else {
            plan
        }
    }

    fn hits_cost(&self) -> bool {
        self.left_out.features.contains(&Feature::Hits)
    }

    /// How many misses should lose this game. It is 0 if the game does not last until its
    /// first miss, and `NEVER_LOST` if the game cannot be lost.
    fn allowance(&self, plan: &GamePlan) -> u32 {
        let hits = if self.hits_cost() && !plan.is_quick_win() {
            plan.without(Feature::OtherCase).hits()
        } else {
            Vec::new()
        };
        if !self.left_out.count && hits.is_empty() {
            return plan.count;
        }
        let key = GamePlan {
            guesses: hits,
            ..GamePlan::new(&plan.tidy_puzzle(), plan.count, &[])
        };
        if let Some(&known) = locked(&self.allowances).get(&key) {
            return known;
        }
        let mut play = Playthrough::start(&self.profile.playbook, &key.puzzle, key.count);
        for hit in &key.guesses {
            play.guess(hit);
        }
        while play.miss() {}
        let allowance = if play.is_on {
            NEVER_LOST
        } else {
            play.misses()
        };
        locked(&self.allowances).insert(key, allowance);
        allowance
    }

    /// Some programs ask for the count only once, and keep it for later games.
    fn can_follow(&self, interval: &Interval<'_>, plan: &GamePlan) -> bool {
        let has_same_count = interval.games[0].count == plan.count;
        let can_set_count =
            interval.again.contains(&RouteStep::Count) || !self.profile.playbook.asks_for_count();
        !self.left_out.features.contains(&Feature::EarlierGame) && (has_same_count || can_set_count)
    }

    /// Notes what the last game of `run` has shown to work, and finds the way on from it.
    fn after_game<'r>(
        &'r self,
        run: Interval<'r>,
        outcome: Option<Outcome>,
    ) -> Option<Interval<'r>> {
        let game = run.games.last()?;
        let has_worked = |feature: &Feature| match feature {
            Feature::EarlierGame => run.games.len() >= GAMES_THAT_PROVE_A_LOOP,
            // Only a game that is played to its last miss shows what its hits have cost.
            Feature::Hits => game.has(Feature::Hits) && outcome != Some(Outcome::Won),
            _ => game.has(*feature),
        };
        locked(&self.seen_working).extend(Feature::ALL.into_iter().filter(has_worked));
        // A crash at the end of a game is no fault of the next game.
        if run.play.has_died() {
            return None;
        }
        let again = self.profile.endings.after(outcome?)?.again.as_ref()?;
        Some(Interval { again, ..run })
    }
}
