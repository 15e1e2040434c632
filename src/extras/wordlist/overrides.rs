//! What the user has said about a file. Whatever is left unsaid is worked out.

use clap::Args;
use encoding_rs::Encoding;

use crate::extras::file;

#[derive(Args, Clone, Debug, Default)]
pub struct Overrides {
    /// The list's encoding, such as windows-1251, if it is detected wrongly
    #[arg(long, value_name = "NAME", value_parser = file::parse_encoding, display_order = 90)]
    pub encoding: Option<&'static Encoding>,
    /// The column of a table that holds the words, counted from 1
    #[arg(long, value_name = "NAME|N", value_parser = parse_column, display_order = 91)]
    pub column: Option<String>,
    /// The list's first row names its columns
    #[arg(long, conflicts_with = "no_header", display_order = 92)]
    pub header: bool,
    /// The list's first row is an entry
    #[arg(long, display_order = 93)]
    pub no_header: bool,
    /// The list's entries are meant as written: take each line whole, or split it only at --separator
    #[arg(long, display_order = 94)]
    pub one_per_line: bool,
    /// Split each line of the list here, into word and clue; \t is a tab
    #[arg(long, value_name = "TEXT", value_parser = parse_separator, allow_hyphen_values = true, display_order = 95)]
    pub separator: Option<String>,
}

impl Overrides {
    pub fn has_header(&self) -> Option<bool> {
        (self.header || self.no_header).then_some(self.header)
    }

    pub fn column_name(&self) -> Option<&str> {
        let column = self.column.as_deref();
        column.filter(|column| column.parse::<usize>().is_err())
    }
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
