//! Which rule a shortened difference breaks, and what to leave out of the games that follow.

use super::departure::Symptom;
use super::plan::{Feature, GamePlan, GuessKind};
use super::replies::REMARKED_ON;
use super::series::{Difference, LeftOut};
use crate::extras::grade::finding::Finding;
use crate::extras::grade::judge::evidence::named;
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::judge::profile::Profile;
use crate::extras::grade::judge::rule_names::{ENDS_ON_LOSS, ENDS_ON_WIN, SAMPLE_GAME};

/// A game that ends too soon, however it is shortened, and only after this many turns, has met
/// a limit on its turns.
const LONG_GAME: usize = 10;

/// The rule and the finding. There is none if the program has only met a limit of its own, or
/// has crashed where never-crashes alone is to blame.
pub fn charge(
    profile: &Profile<'_>,
    difference: &Difference,
    left_out: &mut LeftOut,
) -> Option<(&'static str, Finding)> {
    if let Some(guess) = fatal_guess(difference) {
        left_out.guesses.insert(guess);
        return None;
    }
    if comes_of_an_earlier_fault(difference, left_out) {
        return None;
    }
    let blamed = blamed_feature(profile, difference);
    if blamed == Some(Feature::Win) && ends_too_soon(difference) && difference.turns >= LONG_GAME {
        left_out.last_turn = Some(difference.turns);
    }
    let rule = match blamed {
        Some(feature) => {
            left_out.features.insert(feature);
            rule_of_feature(feature, difference.departure.symptom)
        }
        None => rule_of_plain_game(difference, left_out)?,
    };
    Some((rule, finding(profile, difference, blamed)))
}

/// An odd guess that crashed the program. The other guesses can still be judged without it.
fn fatal_guess(difference: &Difference) -> Option<String> {
    let game = difference.game();
    let guess = game.guesses.last()?;
    let finding = &difference.departure.finding;
    let non_letters = game.guesses_where(|kind| kind == GuessKind::NonLetter);
    let was_typed_last = finding.typed.last()?.eq_ignore_ascii_case(guess);
    let is_odd = non_letters.contains(guess) && !REMARKED_ON.contains(&guess.as_str());
    if finding.is_crash && was_typed_last && is_odd {
        return Some(guess.clone());
    }
    None
}

fn ends_too_soon(difference: &Difference) -> bool {
    matches!(
        difference.departure.symptom,
        Symptom::LostEarly | Symptom::WonEarly
    )
}

/// Whether a game ended early for a reason that has been charged already.
fn comes_of_an_earlier_fault(difference: &Difference, left_out: &LeftOut) -> bool {
    if ends_too_soon(difference) && left_out.last_turn == Some(difference.turns) {
        return true;
    }
    let game = difference.game();
    let is_spent_on_hits =
        left_out.features.contains(&Feature::Hits) && difference.was_meant_to_win;
    // A program that asks for a guess too many ends on whatever that guess is, even a hit.
    let misses = game.guesses_where(|kind| kind == GuessKind::Miss);
    let needs_misses_first = misses.len() > 1 && !game.has(Feature::Repeat);
    let is_a_late_loss = left_out.count && needs_misses_first;
    difference.departure.symptom == Symptom::LostEarly && (is_spent_on_hits || is_a_late_loss)
}

/// What the difference could not do without, since shortening has left it in.
fn blamed_feature(profile: &Profile<'_>, difference: &Difference) -> Option<Feature> {
    // The game was lost on time, so nothing cost a guess, and only the count that is told is wrong.
    let can_be_lost = profile.losses.usual.misses.is_some();
    if difference.departure.symptom == Symptom::CountNotTold && can_be_lost {
        return None;
    }
    if difference.games.len() > 1 {
        return Some(Feature::EarlierGame);
    }
    let game = difference.game();
    let harmless = Feature::HARMLESS
        .into_iter()
        .find(|&feature| game.has(feature));
    if harmless.is_some() {
        return harmless;
    }
    let hits = game.hits().len();
    // What one hit costs would have shown with the lowest count too.
    let lowest_count = profile.losses.low_count().unwrap_or(game.count);
    let one_hit_costs = hits == 1 && game.count <= lowest_count;
    match difference.departure.symptom {
        Symptom::WonEarly | Symptom::NotWon => Some(Feature::Win),
        Symptom::LostEarly if hits == 0 => None,
        Symptom::LostEarly if one_hit_costs || difference.follows_wrong_count => {
            Some(Feature::Hits)
        }
        // No hit costs anything, and yet a long game ends early, so its turns are limited.
        Symptom::LostEarly => Some(Feature::Win),
        Symptom::NotLost if hits > 0 => Some(Feature::Hits),
        _ => None,
    }
}

fn rule_of_feature(feature: Feature, symptom: Symptom) -> &'static str {
    match (feature, symptom) {
        // The program counts a repeated hit towards the win.
        (Feature::Repeat, Symptom::WonEarly | Symptom::NotWon) => ENDS_ON_WIN,
        // A hit gives a guess back.
        (Feature::Hits, Symptom::NotLost) => ENDS_ON_LOSS,
        _ => feature.rule(),
    }
}

/// For a game of a tidy puzzle and new letters, which has nothing else to blame.
fn rule_of_plain_game(difference: &Difference, left_out: &mut LeftOut) -> Option<&'static str> {
    match difference.departure.symptom {
        Symptom::NotBegun => None,
        Symptom::LostEarly | Symptom::NotLost => {
            left_out.count = true;
            Some(ENDS_ON_LOSS)
        }
        symptom => {
            left_out.symptoms.insert(symptom);
            Some(SAMPLE_GAME)
        }
    }
}

fn finding(profile: &Profile<'_>, difference: &Difference, blamed: Option<Feature>) -> Finding {
    let departure = &difference.departure;
    let mut finding = (*departure.finding).clone();
    match (departure.symptom, blamed) {
        (Symptom::NotBegun, Some(Feature::ExtraSpaces))
            if is_too_long(profile, difference.game()) =>
        {
            "The program refuses a puzzle of this length, even with no spaces."
                .clone_into(&mut finding.cause);
            finding.is_fault = false;
        }
        // The same answers begin a game when the puzzle is typed plainly, so we have not lost our way.
        (Symptom::NotBegun, Some(Feature::ExtraSpaces | Feature::OtherCase)) => {}
        _ => finding.is_fault &= departure.is_sure,
    }
    // A crash has to keep its cause as it is, to be known for the same crash under other rules.
    if finding.is_fault
        && !finding.is_crash
        && let Some(feature) = blamed
        && let Some(opening) = opening(profile, difference, feature)
    {
        finding.cause = format!("{opening} {}", finding.cause);
    }
    finding
}

fn is_too_long(profile: &Profile<'_>, game: &GamePlan) -> bool {
    let filled = game.puzzle.to_lowercase().replace(' ', "t");
    let mut play = Playthrough::launch(&profile.playbook);
    play.set_game(&filled, game.count);
    !play.begins_by(&profile.playbook.route)
}

/// The sentence that says what the student must do to see the fault, if the rest does not.
fn opening(profile: &Profile<'_>, difference: &Difference, blamed: Feature) -> Option<String> {
    let game = difference.game();
    let symptom = difference.departure.symptom;
    let list = |answers: &[String]| {
        let typed = answers
            .iter()
            .map(|answer| profile.playbook.in_its_case(answer));
        let names: Vec<String> = typed.map(|answer| named(&answer)).collect();
        names.join(" and ")
    };
    let repeats = list(&game.guesses_where(GuessKind::is_repeat));
    let non_letters = list(&game.guesses_where(|kind| kind == GuessKind::NonLetter));
    let hits = list(&game.hits());
    let bad_puzzles = list(&game.bad_puzzles);
    let bad_counts = list(&game.bad_counts);
    let puzzle = named(&profile.playbook.in_its_case(&game.puzzle));
    let number = difference.games.len();
    let opening = match (blamed, symptom) {
        (Feature::EarlierGame, Symptom::NotBegun) => format!("Game {number} could not be played."),
        (Feature::EarlierGame, _) => format!("Game {number} did not start afresh."),
        (_, Symptom::NotRefused | Symptom::NoRemark) => return None,
        (Feature::Win, Symptom::LostEarly) => {
            "The game was cut short, with letters still to find.".to_owned()
        }
        (Feature::Win, _) => return None,
        (Feature::Repeat, Symptom::LostEarly) => {
            format!("After you typed {repeats} a second time, a guess was lost.")
        }
        (Feature::Repeat, _) => format!("You typed {repeats} a second time."),
        (Feature::NonLetter, Symptom::LostEarly) => {
            format!("After you typed {non_letters}, a guess was lost.")
        }
        (Feature::NonLetter, _) => format!("You typed {non_letters}, which is no letter."),
        (Feature::Hits, Symptom::LostEarly) => {
            format!("After you rightly guessed {hits}, a guess was lost.")
        }
        (Feature::Hits, _) => format!("You rightly guessed {hits}."),
        (Feature::ExtraSpaces | Feature::OtherCase, Symptom::NotBegun) => return None,
        (Feature::ExtraSpaces, _) => "You typed the puzzle with extra spaces.".to_owned(),
        (Feature::OtherCase, _) => format!("You typed the puzzle as {puzzle}."),
        (Feature::BadPuzzle, _) => format!("You first typed {bad_puzzles} as the puzzle."),
        (Feature::BadCount, _) => format!("You first typed {bad_counts} as the number of guesses."),
    };
    Some(opening)
}
