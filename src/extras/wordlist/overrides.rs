//! What the user has said about a file. Whatever is left unsaid is worked out.

use std::num::NonZeroUsize;
use std::str::FromStr;

use encoding_rs::Encoding;

#[derive(Debug, Default)]
pub struct Overrides {
    pub encoding: Option<&'static Encoding>,
    pub one_per_line: bool,
    pub separator: Option<String>,
    pub has_header: Option<bool>,
    pub column: Option<Column>,
}

/// The value of `--column`.
#[derive(Clone, Debug)]
pub enum Column {
    Number(NonZeroUsize),
    Name(String),
}

impl Column {
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Name(name) => Some(name),
            Self::Number(_) => None,
        }
    }
}

impl FromStr for Column {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse::<usize>() {
            Ok(number) => NonZeroUsize::new(number)
                .map(Self::Number)
                .ok_or("columns are counted from 1"),
            Err(_) => Ok(Self::Name(text.to_owned())),
        }
    }
}
