//! The view for screen readers, which spells the puzzle out.

use super::spots::{self, Spot};
use crate::extras::round::ExtrasRound;
use crate::stdio::is_typed;

const BLANK: &str = "blank";

pub fn spell_round(round: &ExtrasRound) -> String {
    spell(&spots::of_round(round))
}

/// A person hears a run as "3 blanks". Tests that pipe input compare the longer form.
pub fn spell(puzzle: &[Spot<'_>]) -> String {
    let names: Vec<&str> = puzzle.iter().map(name).collect();
    if !is_typed() {
        return names.join(", ");
    }
    let runs = names.chunk_by(|&one, &next| one == BLANK && next == BLANK);
    let phrases: Vec<String> = runs.map(name_of_run).collect();
    phrases.join(", ")
}

fn name_of_run(run: &[&str]) -> String {
    match run {
        [name] => name.to_string(),
        blanks => format!("{} blanks", blanks.len()),
    }
}

fn name<'a>(spot: &Spot<'a>) -> &'a str {
    if spot.look.is_blank() {
        return BLANK;
    }
    // A screen reader passes over these in silence.
    match spot.text {
        " " => "space",
        "-" | "‐" | "‑" => "hyphen",
        "–" | "—" => "dash",
        "'" | "’" => "apostrophe",
        "," => "comma",
        "." => "period",
        "!" => "exclamation mark",
        "?" => "question mark",
        text => text,
    }
}
