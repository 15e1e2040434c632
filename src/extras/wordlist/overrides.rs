//! What the user has said about a file. Whatever is left unsaid is worked out.

use clap::Args;
use encoding_rs::Encoding;

use crate::extras::file;

const HEADING: &str = "Reading a list";

// A command that takes these options gives the id "list_file" to what names its list.
#[derive(Args, Clone, Debug, Default)]
#[group(id = "reading", requires = "list_file")]
pub struct Overrides {
    /// The list's encoding, such as windows-1251, if it is detected wrongly
    #[arg(long, value_name = "NAME", value_parser = file::parse_encoding)]
    #[arg(help_heading = HEADING, hide_short_help = true)]
    pub encoding: Option<&'static Encoding>,
    /// The column of a table that holds the words, counted from 1
    #[arg(long, value_name = "NAME|N", value_parser = parse_column)]
    #[arg(help_heading = HEADING, hide_short_help = true)]
    pub column: Option<String>,
    /// The column of a table that holds the clues
    #[arg(long, value_name = "NAME|N", value_parser = parse_column)]
    #[arg(help_heading = HEADING, hide_short_help = true)]
    pub clue_column: Option<String>,
    /// The list's first row names its columns
    #[arg(long, conflicts_with = "no_header")]
    #[arg(help_heading = HEADING, hide_short_help = true)]
    pub header: bool,
    /// The list's first row is an entry
    #[arg(long)]
    #[arg(help_heading = HEADING, hide_short_help = true)]
    pub no_header: bool,
    /// The list's entries are meant as written: take each line whole, or split it only at --separator
    #[arg(long)]
    #[arg(help_heading = HEADING, hide_short_help = true)]
    pub one_per_line: bool,
    /// Split each line of the list here, into word and clue; \t is a tab
    #[arg(long, value_name = "TEXT", value_parser = parse_separator, allow_hyphen_values = true)]
    #[arg(help_heading = HEADING, hide_short_help = true)]
    pub separator: Option<String>,
}

impl Overrides {
    /// `None` if the user has not said.
    pub fn has_header(&self) -> Option<bool> {
        if self.header || self.no_header {
            Some(self.header)
        } else {
            None
        }
    }

    pub fn column_name(&self) -> Option<&str> {
        self.column.as_deref().filter(|column| is_name(column))
    }

    pub fn clue_column_name(&self) -> Option<&str> {
        self.clue_column.as_deref().filter(|column| is_name(column))
    }
}

fn is_name(column: &str) -> bool {
    column.parse::<usize>().is_err()
}

fn parse_column(text: &str) -> Result<String, &'static str> {
    match text.parse::<usize>() {
        Ok(0) => Err("columns are counted from 1"),
        _ => Ok(text.to_owned()),
    }
}

/// A real tab is hard to type in a shell.
fn parse_separator(text: &str) -> Result<String, &'static str> {
    match text {
        "" => Err("to split at nothing, use --one-per-line"),
        "\\t" => Ok("\t".to_owned()),
        _ => Ok(text.to_owned()),
    }
}
