//! The companion games. Each keeps its rules apart from its dialogue or drawing.

mod canvas;
pub mod cards;
pub mod jumble;
pub mod number;
pub mod slide;

const AGAIN_PROMPT: &str = "Play again? (y/n) ";

/// "1 move", "31 moves".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
