//! `hangman words`: a list as the games understand it.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{ArgGroup, Args};

use crate::extras::games::shared::list_options::{read_playable, theme_names};
use crate::extras::wordlist::report;
use crate::extras::wordlist::{self, Entry, Overrides, builtin};
use crate::stdio;

#[derive(Args, Debug)]
#[command(group = ArgGroup::new("built_in").conflicts_with_all(["list_file", "reading"]))]
// The games keep the options for reading a list out of `-h`, but this command is about them.
#[command(mut_args = |option| option.hide_short_help(false))]
pub struct WordsOptions {
    /// The list to read [default: the built-in themes]
    #[arg(id = "list_file", value_name = "FILE")]
    file: Option<PathBuf>,
    /// Print one built-in list
    #[arg(long, value_name = "NAME", group = "built_in", value_parser = theme_names(), ignore_case = true)]
    theme: Option<String>,
    /// Name the built-in lists
    #[arg(long, group = "built_in")]
    themes: bool,
    /// Print the solver's dictionary
    #[arg(long, group = "built_in")]
    dictionary: bool,
    /// Print the dictionary's copyright notice
    #[arg(long, group = "built_in")]
    notice: bool,
    #[command(flatten)]
    reading: Overrides,
}

pub fn run(options: &WordsOptions, output: &mut impl Write) -> Result<()> {
    if options.notice {
        return Ok(output.write_all(builtin::DICTIONARY_NOTICE.as_bytes())?);
    }
    if options.themes {
        for (name, _) in builtin::THEMES {
            writeln!(output, "{name}")?;
        }
        return Ok(());
    }
    let entries = match &options.file {
        Some(path) => read_and_explain(&options.reading, path)?,
        None if options.dictionary => builtin::dictionary(),
        None => builtin::themed(options.theme.as_deref()),
    };
    Ok(output.write_all(wordlist::write(&entries).as_bytes())?)
}

/// Reads a file, and says on stderr all that was decided about it.
fn read_and_explain(reading: &Overrides, path: &Path) -> Result<Vec<Entry>> {
    let list = read_playable(path, reading)?;
    stdio::note(&report::in_full(path, &list));
    Ok(list.entries)
}
