//! The options that name a word list, and what a game says of it.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;
use clap::builder::PossibleValuesParser;

use crate::extras::terminal::streams;
use crate::extras::wordlist::report;
use crate::extras::wordlist::{self, Entry, List, Overrides, builtin};
use crate::stdio;

/// Where a game's words come from.
#[derive(Args, Debug)]
pub struct ListOptions {
    /// Use the words of this list: text, CSV, JSON, Hunspell or KVTML
    #[arg(id = "list_file", long = "words", value_name = "FILE")]
    words: Option<PathBuf>,
    /// Use one built-in list
    #[arg(long, value_name = "NAME", value_parser = theme_names(), ignore_case = true)]
    #[arg(conflicts_with_all = ["list_file", "reading"])]
    theme: Option<String>,
    #[command(flatten)]
    reading: Overrides,
}

impl ListOptions {
    pub fn is_default(&self) -> bool {
        self.words.is_none() && self.theme.is_none()
    }

    pub fn load(&self) -> Result<LoadedList> {
        match &self.words {
            Some(path) => LoadedList::read(path, &self.reading, stdio::is_typed()),
            None => Ok(LoadedList::built_in(builtin::themed(self.theme.as_deref()))),
        }
    }
}

/// A game's words.
pub struct LoadedList {
    pub entries: Vec<Entry>,
    /// What stderr was told about the list, for a view that would scroll it away.
    pub remark: Option<String>,
}

impl LoadedList {
    /// Stderr hears of it only if the reading is in doubt, or if it `tells_count`.
    pub fn read(path: &Path, told: &Overrides, tells_count: bool) -> Result<Self> {
        let list = read_playable(path, told)?;
        let mut remark = None;
        if tells_count || list.account.doubt().is_some() {
            let sentence = report::for_game(path, &list);
            streams::note_wrapped(&sentence);
            remark = Some(sentence);
        }
        Ok(Self {
            entries: list.entries,
            remark,
        })
    }

    pub fn built_in(entries: Vec<Entry>) -> Self {
        Self {
            entries,
            remark: None,
        }
    }
}

/// A list with no entry is refused, with all that was decided about it.
pub fn read_playable(path: &Path, told: &Overrides) -> Result<List> {
    let list = wordlist::read(path, told.clone())?;
    if list.entries.is_empty() {
        bail!(report::in_full(path, &list));
    }
    Ok(list)
}

pub fn theme_names() -> PossibleValuesParser {
    PossibleValuesParser::new(builtin::THEMES.map(|(name, _)| name))
}
