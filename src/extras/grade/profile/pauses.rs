//! Finding the questions that come between guesses, such as "Press Enter".

use crate::extras::grade::finding::Checked;
use crate::extras::grade::game::Game;
use crate::extras::grade::playbook::{FIRST_MISS, HITS, Playbook};

/// A program may pick its pauses at random, so this many more games must bring no new one.
const QUIET_GAMES: usize = 3;
const MOST_PAUSES: usize = 12;
const PAUSE_ANSWERS: [&str; 4] = ["", "1", "y", "n"];

/// Fails if two right letters cannot be seen in a row, which every rule needs.
pub fn learn(playbook: &mut Playbook<'_>) -> Checked {
    let [first, second, third, fourth] = HITS;
    // A right letter follows each kind of reply: to a hit, a miss, no letter and both repeats.
    let scripts = [
        vec![first, second, FIRST_MISS, third, FIRST_MISS, fourth],
        vec![first, '7', second, first, third],
    ];
    for script in scripts {
        let mut quiet = 0;
        while quiet <= QUIET_GAMES * usize::from(!playbook.pauses.is_empty())
            && playbook.pauses.len() < MOST_PAUSES
        {
            match next_pause(playbook, &script)? {
                Some(pause) => playbook.pauses.push(pause),
                None => quiet += 1,
            }
        }
    }
    Ok(())
}

fn next_pause(playbook: &Playbook<'_>, script: &[char]) -> Checked<Option<(String, &'static str)>> {
    let mut game = Game::start(playbook, playbook.word(), playbook.count);
    for (turn, &letter) in script.iter().enumerate() {
        let (question, typed) = (game.question(), game.typed.len());
        let is_new_hit = HITS.contains(&letter) && !script[..turn].contains(&letter);
        if game.reveals(letter) || !is_new_hit {
            continue;
        }
        // Either the puzzle is drawn only after a pause, or a pause took the letter.
        let mut later = game.replay(0);
        later.say("");
        let pause = if later.shows_state() {
            Some((game.question(), ""))
        } else {
            let gets_past = |answer: &&str| {
                let mut earlier = game.replay(game.typed.len() - typed);
                earlier.say(answer);
                earlier.reveals(letter)
            };
            PAUSE_ANSWERS
                .into_iter()
                .find(gets_past)
                .map(|answer| (question, answer))
        };
        if pause.is_none() && turn < 2 {
            return Err(game.doubt(&format!(
                "The grader saw one right letter, but found no way to see two, as in {}.",
                game.state()
            )));
        }
        return Ok(pause);
    }
    Ok(None)
}
