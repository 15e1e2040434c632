//! `--view` and `--picture`, and the view that they choose.

use anyhow::Result;
use clap::{Args, ValueEnum};

use crate::console::view::{Plain, View};
use crate::extras::terminal::board::Board;
use crate::extras::terminal::picture::{self, Picture};
use crate::extras::terminal::scrolling::Scrolling;
use crate::extras::terminal::spoken::Spoken;
use crate::extras::terminal::streams;
use crate::extras::terminal::views::OtherView;
use crate::stdio::is_typed;

#[derive(Args, Clone, Copy, Debug, Default)]
pub struct ViewOptions {
    /// Dashes, a board with a picture, or words for a screen reader [default: plain]
    #[arg(long, value_enum, display_order = 70)]
    view: Option<ViewName>,
    /// What the misses change; implies --view drawn [default: gallows]
    #[arg(long, value_name = "NAME", value_parser = picture::parser(), display_order = 71)]
    picture: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum ViewName {
    Plain,
    Drawn,
    Spoken,
}

impl ViewOptions {
    /// These, with any that were not given taken from `others`.
    pub fn or(self, others: Self) -> Self {
        Self {
            view: self.view.or(others.view),
            picture: self.picture.or(others.picture),
        }
    }

    pub fn hides_the_picture(self) -> bool {
        self.picture.is_some() && self.view.is_some_and(|view| view != ViewName::Drawn)
    }

    pub fn open(self) -> Result<Box<dyn View>> {
        let view = match (self.view, self.picture) {
            (None, None) | (Some(ViewName::Plain), _) => return Ok(Box::new(Plain)),
            (Some(ViewName::Spoken), _) => OtherView::Spoken(Spoken {
                counts_blanks: is_typed(),
            }),
            (_, file) => drawn_view(file.unwrap_or(picture::GALLOWS).parse()?),
        };
        Ok(Box::new(view))
    }
}

/// A script's run scrolls, so that all of it can be read afterwards.
fn drawn_view(picture: Picture) -> OtherView {
    if streams::is_interactive() {
        OtherView::Board(Box::new(Board::new(picture)))
    } else {
        let screen = streams::screen();
        OtherView::Scrolling(Scrolling { picture, screen })
    }
}
