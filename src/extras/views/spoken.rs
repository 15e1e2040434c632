//! The view for screen readers, which spells the puzzle out.

use crate::extras::round::ExtrasRound;
use crate::letter::{self, Cell};
use crate::stdio::is_typed;

const BLANK: &str = "blank";

/// A person hears a run as "3 blanks". Tests that pipe input compare the longer form.
pub fn spell(round: &ExtrasRound) -> String {
    let cells = letter::cells(&round.puzzle);
    let names: Vec<&str> = cells.map(|cell| name(cell, round)).collect();
    let counts_blanks = is_typed();
    let runs = names.chunk_by(|&a, &b| counts_blanks && a == BLANK && b == BLANK);
    let say = |run: &[&str]| match run {
        [name] => name.to_string(),
        blanks => format!("{} blanks", blanks.len()),
    };
    runs.map(say).collect::<Vec<_>>().join(", ")
}

fn name<'a>(cell: Cell<'a>, round: &ExtrasRound) -> &'a str {
    match cell.text {
        _ if round.hides(cell) => BLANK,
        // A screen reader passes over these in silence.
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
