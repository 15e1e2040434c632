//! A puzzle with spaces that a program plays, and how it shows those spaces.

use crate::extras::grade::finding::Checked;

use crate::extras::grade::judge::playbook::{Playbook, RouteStep};
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::judge::puzzle_state::Sighting;

const SAMPLE_PUZZLE: &str = "spam and eggs";
const SAMPLE_COUNT: u32 = 5;
/// For a program that wants a guess for every letter.
const HIGH_COUNT: u32 = 20;

/// The sample's puzzle and count, unless the program has limits.
#[derive(Clone)]
pub struct PlayedPhrase {
    pub puzzle: String,
    pub count: u32,
    pub is_the_sample: bool,
    /// A letter of it that is safe to guess.
    pub hit: String,
    /// How it was shown after that guess. Spacing is a program's own affair, so a puzzle with
    /// extra spaces is compared with this.
    pub shown: Vec<Sighting>,
}

impl PlayedPhrase {
    pub fn find(playbook: &Playbook<'_>) -> Checked<Self> {
        let sample = playbook.playable(SAMPLE_PUZZLE);
        let fault = match Self::play(playbook, &sample, SAMPLE_COUNT) {
            Ok(phrase) => return Ok(phrase),
            Err(fault) => fault,
        };
        let others = [
            (sample.clone(), playbook.count),
            (sample, HIGH_COUNT),
            (playbook.short_phrase(), playbook.count),
        ];
        let played = playbook.map(&others, |(puzzle, count)| {
            Self::play(playbook, puzzle, *count)
        });
        played.into_iter().flatten().next().ok_or(fault)
    }

    fn play(playbook: &Playbook<'_>, puzzle: &str, count: u32) -> Checked<Self> {
        let mut play = Playthrough::launch(playbook);
        play.set_game(puzzle, count);
        let puzzle_place =
            play.dialogue.typed.len() + playbook.place_of(&RouteStep::Puzzle).unwrap_or(0);
        play.follow(&playbook.route);
        let mut cause = "A puzzle with spaces could not be played.".to_owned();
        if !play.shows_state() {
            cause = format!("{cause} {}", play.state_against_expected(None));
        }
        let fault = play.fault_since(puzzle_place, &cause);
        let hit = play.test_letter().unwrap_or_default();
        // One cell may be lost by a slip. With more lost, it is only the first word that is played.
        let letters = puzzle.replace(' ', "").len();
        let is_whole = |seen: &Sighting| seen.cells.len() + 1 >= letters;
        if !play.reveals_test_letter("") || !play.states_shown().iter().any(is_whole) {
            return Err(if play.has_died() || play.hangs() {
                play.breakdown()
            } else {
                fault
            });
        }
        Ok(Self {
            puzzle: puzzle.to_owned(),
            count,
            is_the_sample: puzzle.len() == SAMPLE_PUZZLE.len() && count == SAMPLE_COUNT,
            hit: hit.to_lowercase(),
            shown: play.states_shown(),
        })
    }
}
