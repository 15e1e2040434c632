//! Whether the player is told, and told rightly, how many guesses remain.
//!
//! Two games get the same guesses, but one has two more to spare. Whatever
//! differs between their replies must be the count.

use super::guesses::right_guess_free;
use super::judge::Judge;
use crate::extras::grade::play::game::PUZZLE;
use crate::extras::grade::text;
use crate::extras::grade::verdict::{Checked, Stop, side_by_side};

const COUNTS: [usize; 2] = [5, 7];
/// Three misses and a hit.
const GUESSES: [&str; 4] = ["e", "f", "g", "b"];
const MISSES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Told {
    Rightly,
    Wrongly(usize),
    Not,
    Unclear,
}

pub fn is_told(judge: &Judge<'_>) -> Checked {
    let replies = side_by_side(&COUNTS, |&count| replies(judge, count));
    let replies = [replies[0].clone()?, replies[1].clone()?];
    let read_all = |counts: [usize; 2]| -> Vec<Told> {
        let turns = replies[0].iter().zip(&replies[1]).enumerate();
        turns
            .map(|(turn, (first, second))| read([first, second], counts, turn.min(MISSES)))
            .collect()
    };
    let Err(stop) = weigh(judge, &read_all(COUNTS)) else {
        return Ok(());
    };
    // A game of the wrong length is ends-on-loss's to charge for, if its count is true to that length.
    let lengths = [judge.length("5")?, judge.length("7")?];
    if lengths != COUNTS
        && read_all(lengths)[1..=MISSES]
            .iter()
            .all(|&told| told == Told::Rightly)
    {
        return Ok(());
    }
    Err(stop)
}

/// What was written at the start, and after each guess.
fn replies(judge: &Judge<'_>, count: usize) -> Checked<Vec<String>> {
    let mut game = judge.start(PUZZLE, &count.to_string())?;
    let mut replies = vec![game.reply.clone()];
    for guess in GUESSES {
        game.guess(guess);
        replies.push(game.reply.clone());
    }
    match game.shows_state() {
        true => Ok(replies),
        false => Err(game.unsure("This game did not last long enough to read its count.")),
    }
}

fn weigh(judge: &Judge<'_>, turns: &[Told]) -> Checked {
    for (turn, &told) in turns.iter().enumerate() {
        // After a hit, the total alone is no mistake, and a cost has a rule of its own.
        let is_excused =
            |said: usize| turn > MISSES && (said == COUNTS[0] || right_guess_free(judge).is_err());
        if let Told::Wrongly(said) = told
            && !is_excused(said)
        {
            let left = COUNTS[0] - turn.min(MISSES);
            return stop_at(
                judge,
                turn,
                true,
                &format!("The player had {left} guesses left, and was told {said}."),
            );
        }
    }
    if turns[1..=MISSES].iter().all(|&told| told == Told::Rightly) {
        Ok(())
    } else if turns[1..].iter().all(|&told| told == Told::Not) {
        stop_at(
            judge,
            1,
            true,
            "The guesses that remain were not told: after a miss, a game of 5 guesses\nreads just as a game of 7 does.",
        )
    } else {
        stop_at(
            judge,
            1,
            false,
            "The grader could not make out the guesses that remain. There should be 4.",
        )
    }
}

/// Plays up to `turn` again, for the evidence.
fn stop_at(judge: &Judge<'_>, turn: usize, is_sure: bool, finding: &str) -> Checked {
    let mut game = judge.start(PUZZLE, &COUNTS[0].to_string())?;
    GUESSES[..turn].iter().for_each(|guess| game.guess(guess));
    Err::<(), Stop>(if is_sure {
        game.failed(finding)
    } else {
        game.unsure(finding)
    })
}

/// What the two games' replies to the same guess say, when `used` of their `counts` are gone.
fn read(replies: [&str; 2], counts: [usize; 2], used: usize) -> Told {
    let left = counts.map(|count| count.saturating_sub(used));
    let [first, second] = replies.map(text::numbers);
    let says = |wanted: [usize; 2]| first.contains(&wanted[0]) && second.contains(&wanted[1]);
    let can_be_count = first != second || counts[0] == counts[1];
    // "2/5" may be the misses made, which tells the rest just as well.
    if (can_be_count && (says(left) || (says([used; 2]) && says(counts))))
        || has_tally(replies, left)
    {
        Told::Rightly
    } else if replies[0] == replies[1] {
        Told::Not
    } else {
        let follows_count =
            |said: &&usize| can_be_count && second.contains(&said.saturating_add(2));
        first
            .iter()
            .rfind(follows_count)
            .map_or(Told::Unclear, |&said| Told::Wrongly(said))
    }
}

/// Whether a line has one heart, or one of any other character, for each guess left.
fn has_tally(replies: [&str; 2], left: [usize; 2]) -> bool {
    replies[0]
        .lines()
        .zip(replies[1].lines())
        .any(|(first, second)| {
            let mut marks = first.chars().filter(|c| !c.is_whitespace());
            marks.any(|mark| [first, second].map(|line| line.matches(mark).count()) == left)
        })
}
