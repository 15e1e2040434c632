//! `--view` and `--picture`, and the view that they choose.

use clap::{Args, ValueEnum};

use super::stage::View;
use crate::extras::round::ExtrasRound;
use crate::extras::terminal::streams;
use crate::extras::views::board::Board;
use crate::extras::views::picture::Picture;
use crate::extras::views::spoken;

#[derive(Args, Clone, Copy, Debug)]
pub struct ViewOptions {
    /// Dashes, a board with a picture, or words for a screen reader [default: plain]
    #[arg(long, global = true, display_order = 70)]
    view: Option<ViewName>,
    /// What the misses change; implies --view drawn [default: gallows]
    #[arg(long, global = true, value_name = "NAME", display_order = 71)]
    picture: Option<Picture>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum ViewName {
    Plain,
    Drawn,
    Spoken,
}

impl ViewOptions {
    pub fn hides_the_picture(self) -> bool {
        self.picture.is_some() && self.view.is_some_and(|view| view != ViewName::Drawn)
    }

    pub fn open(self) -> View {
        let picture = match (self.view, self.picture) {
            (None, None) | (Some(ViewName::Plain), _) => return View::Line(ExtrasRound::dashes),
            (Some(ViewName::Spoken), _) => return View::Line(spoken::spell_round),
            (_, picture) => picture.unwrap_or_default(),
        };
        if streams::is_interactive() {
            View::Board(Board::new(picture))
        } else {
            // A script's run scrolls, so that all of it can be read afterwards.
            View::Scrolling(picture)
        }
    }
}
