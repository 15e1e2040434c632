//! What the reply to one guess must show or say.

use super::departure::{Compared, Departure, Symptom};
use crate::extras::grade::judge::evidence::named;
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::judge::profile::phrase::PlayedPhrase;
use crate::extras::grade::judge::profile::wording::Wording;
use crate::extras::grade::judge::puzzle_state::Sighting;

/// The guesses that must get a reply of their own. C++'s `cin` passes over a space in silence,
/// so the other guesses that are no letter need only be free.
pub const REMARKED_ON: [&str; 2] = ["7", "%"];

/// A new game must show a blank for each letter, with gaps between its words.
pub fn shows_blanks(play: &Playthrough<'_>) -> Compared {
    let state = play.state();
    let sightings = state.sightings(&play.reply);
    if sightings.iter().any(|seen| state.has_word_gaps(seen)) {
        return Ok(());
    }
    Err(wrong_state(Symptom::WrongState, play, None))
}

pub fn shows_hit(play: &Playthrough<'_>, hit: &str) -> Compared {
    if play.shows_state() {
        return Ok(());
    }
    // With one letter left, and that one lost from the end, there is no blank to know a state by.
    let is_nearly_won = play.test_letter().is_none();
    let symptom = if hit.chars().all(|letter| play.shows_letter(letter)) {
        Symptom::WrongState
    } else if is_nearly_won || is_at_an_end(hit, &play.puzzle) {
        Symptom::EndNotRevealed
    } else {
        Symptom::NotRevealed
    };
    Err(wrong_state(symptom, play, Some(hit)))
}

fn is_at_an_end(letter: &str, puzzle: &str) -> bool {
    let letter = letter.to_lowercase();
    let puzzle = puzzle.trim().to_lowercase();
    puzzle.starts_with(&letter) || puzzle.ends_with(&letter)
}

fn wrong_state(symptom: Symptom, play: &Playthrough<'_>, hit: Option<&str>) -> Departure {
    Departure::new(symptom, play.fault(&play.state_against_expected(hit)))
}

pub fn is_in_one_case(play: &Playthrough<'_>, hit: &str) -> Compared {
    let is_mixed = |seen: &Sighting| {
        let letters = seen.letters();
        letters.contains(char::is_lowercase) && letters.contains(char::is_uppercase)
    };
    let shown = play.states_shown();
    if shown.is_empty() || !shown.iter().all(is_mixed) {
        return Ok(());
    }
    let cause = format!(
        "After you typed {}, your program showed {}, with both capitals and small letters.",
        named(hit),
        named(shown[0].as_written().trim())
    );
    Err(Departure::new(Symptom::MixedCase, play.fault(&cause)))
}

/// A puzzle with extra spaces must look as the same program shows the `phrase` without them.
pub fn has_no_extra_spaces(play: &Playthrough<'_>, hit: &str, phrase: &PlayedPhrase) -> Compared {
    let shown = play.states_shown();
    let is_tidy = |seen: &Sighting| phrase.shown.iter().any(|tidy| tidy.gaps == seen.gaps);
    if shown.iter().any(is_tidy) {
        return Ok(());
    }
    let Some(seen) = shown.first() else {
        return Err(wrong_state(Symptom::SpacesKept, play, Some(hit)));
    };
    let mut expected = seen.clone();
    expected.gaps.clone_from(&phrase.shown[0].gaps);
    let expected = expected.as_written().replace(' ', "·");
    let written = seen.as_written();
    let dotted = written.replace(' ', "·");
    let mut finding = play.fault(&format!(
        "We expected `{expected}`, and your program showed `{dotted}`. Each · is a space."
    ));
    // The quoted screen has lost the spaces at the ends of its lines.
    finding.evidence = finding.evidence.replace(written.trim_end(), &dotted);
    Err(Departure::new(Symptom::SpacesKept, finding))
}

/// The reply to `guess` must say something that no reply to a hit or a miss does.
pub fn has_remark(
    play: &Playthrough<'_>,
    guess: &str,
    wording: &Wording,
    remark: &str,
) -> Compared {
    // To quote a sign back is not to remark on it.
    let outline = play.our_words().outline(&play.reply.replace('%', ""));
    if outline
        .lines()
        .any(|line| wording.is_unusual(line, &outline))
    {
        return Ok(());
    }
    let cause = format!(
        "After you typed {}, your program did not say that {remark}.",
        named(guess)
    );
    Err(Departure::new(Symptom::NoRemark, play.fault(&cause)))
}
