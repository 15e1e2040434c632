//! What the user has said about a file. Whatever is left unsaid is worked out.

use encoding_rs::Encoding;

#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub encoding: Option<&'static Encoding>,
    pub one_per_line: bool,
    pub separator: Option<String>,
    pub has_header: Option<bool>,
    /// The column of words: a number, counted from 1, or a name.
    pub column: Option<String>,
}

impl Overrides {
    pub fn column_name(&self) -> Option<&str> {
        let column = self.column.as_deref();
        column.filter(|column| column.parse::<usize>().is_err())
    }
}
