//! `--view` and `--picture`, and the view that they choose.

use clap::{Args, ValueEnum};

use super::stage::View;
use crate::extras::round::ExtrasRound;
use crate::extras::terminal::streams;
use crate::extras::views::board::Board;
use crate::extras::views::picture::Picture;
use crate::extras::views::spoken;

/// For a game that has no picture.
#[derive(Args, Clone, Copy, Debug)]
pub struct ViewOption {
    /// Plain lines, a board for a class, or words for a screen reader [default: plain]
    #[arg(long, global = true, display_order = 70)]
    view: Option<ViewName>,
}

/// For a game of hangman.
#[derive(Args, Clone, Copy, Debug)]
pub struct ViewAndPictureOptions {
    #[command(flatten)]
    chosen: ViewOption,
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

impl ViewName {
    fn open(self, picture: Picture) -> View {
        match self {
            Self::Plain => View::Line(ExtrasRound::dashes),
            Self::Spoken => View::Line(spoken::spell_round),
            Self::Drawn if streams::is_interactive() => View::Board(Board::new(picture)),
            // A script's run scrolls, so that all of it can be read afterwards.
            Self::Drawn => View::Scrolling(picture),
        }
    }
}

impl ViewOption {
    pub fn is_spoken(self) -> bool {
        self.view == Some(ViewName::Spoken)
    }

    pub fn open(self) -> View {
        let name = self.view.unwrap_or(ViewName::Plain);
        name.open(Picture::default())
    }
}

impl ViewAndPictureOptions {
    pub fn hides_the_picture(self) -> bool {
        self.picture.is_some() && self.chosen.view.is_some_and(|view| view != ViewName::Drawn)
    }

    pub fn open(self) -> View {
        match self.picture {
            Some(picture) => ViewName::Drawn.open(picture),
            None => self.chosen.open(),
        }
    }
}
