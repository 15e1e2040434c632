//! Telling the player where a game stands among the others.

use std::io::{self, BufRead, Write};

use super::score::Score;
use crate::console::Console;
use crate::extras::terminal::views::board_of;

pub struct Heading {
    pub theme: Option<&'static str>,
    /// Which puzzle this is, and how many the list has.
    pub place: Option<(usize, usize)>,
}

impl Heading {
    /// Before the game.
    pub fn open<R: BufRead, W: Write>(
        &self,
        console: &mut Console<R, W>,
        score: &Score,
    ) -> io::Result<()> {
        match (board_of(console), self.place) {
            (Some(board), _) => board.heading = self.line(score),
            (None, Some((place, all))) => console.say(&format!("Puzzle {place} of {all}."))?,
            (None, None) => {}
        }
        Ok(())
    }

    /// After the game, once it is in the score.
    pub fn close<R: BufRead, W: Write>(
        &self,
        console: &mut Console<R, W>,
        score: &Score,
    ) -> io::Result<()> {
        if let Some(board) = board_of(console) {
            board.heading = self.line(score);
        }
        if self.place.is_some_and(|(place, all)| place == all) {
            console.say("You have been through the whole list.")?;
        }
        Ok(())
    }

    fn line(&self, score: &Score) -> String {
        let theme = self.theme.map(|theme| format!("Theme: {theme}"));
        let place = self.place.map(|(place, all)| format!("{place} of {all}"));
        let parts = theme.into_iter().chain(place).chain([score.in_short()]);
        parts.collect::<Vec<_>>().join(" | ")
    }
}
