//! What people type around their words: numbering, counts and quotes.

const QUOTE_PAIRS: [&str; 6] = ["\"\"", "''", "‘’", "“”", "„“", "«»"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoration {
    /// A dash or a dot, or a number such as "12." or "12)".
    Bullets,
    /// Any numbers that count upward, as in "1 knee" and "2 knock".
    Numbering,
    /// A number after the word.
    Counts,
    Quotes,
    /// A spreadsheet quotes only the cells that need it, even in a single column.
    CellQuotes,
}

impl Decoration {
    /// `word` without this decoration, or `None` if it lacks it.
    pub fn strip(self, word: &str) -> Option<&str> {
        let rest = match self {
            Self::Bullets => after_bullet(word),
            Self::Numbering => numbered(word).map(|(_, rest)| rest),
            Self::Counts => before_count(word),
            Self::Quotes => inside_quotes(word),
            Self::CellQuotes if !word.contains([',', '"']) => Some(word),
            Self::CellQuotes => inside_quotes(word).filter(|it| it.contains([',', ';', '"'])),
        };
        rest.map(str::trim)
    }

    /// Numbering shows by its order. Any other kind must be on all the `words`,
    /// so that "Jaws" keeps the number of "Apollo 13".
    pub fn is_on<'a>(self, mut words: impl Iterator<Item = &'a str>) -> bool {
        let drops = |any: bool, word: &str| Some((self.strip(word)? != word) | any);
        match self {
            Self::Numbering => counts_upward(words),
            _ => words.try_fold(false, drops) == Some(true),
        }
    }

    pub fn finding(self) -> &'static str {
        match self {
            Self::Bullets => "the numbers or bullets before the words were dropped",
            Self::Numbering => "the numbers before the words were dropped",
            Self::Counts => "the numbers after the words were dropped",
            Self::Quotes | Self::CellQuotes => "the quotes around the words were dropped",
        }
    }
}

/// Whether a third of the `words` have the number after the last one, which leaves room
/// for headings, and for the count to start again under each.
fn counts_upward<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let (mut all, mut steps, mut next) = (0, 0, None);
    for word in words {
        all += 1;
        if let Some((number, _)) = numbered(word) {
            steps += usize::from(next == Some(number));
            next = number.checked_add(1);
        }
    }
    steps > 0 && steps * 3 >= all
}

/// The 1 of "1st" is a part of the word.
fn numbered(word: &str) -> Option<(u32, &str)> {
    let (number, rest) = word.split_once(['.', ')', ' ', '\u{a0}'])?;
    Some((number.parse().ok()?, rest))
}

fn after_bullet(word: &str) -> Option<&str> {
    let (bullet, rest) = word.split_once(char::is_whitespace)?;
    let is_number = numbered(bullet).is_some_and(|(_, after)| after.is_empty());
    (is_number || ["-", "*", "•", "–"].contains(&bullet)).then_some(rest)
}

fn before_count(word: &str) -> Option<&str> {
    let (rest, last) = word.rsplit_once(char::is_whitespace)?;
    (last.parse::<f64>().is_ok() && last.contains(char::is_numeric)).then_some(rest)
}

fn inside_quotes(word: &str) -> Option<&str> {
    let mut chars = word.chars();
    let pair = String::from_iter([chars.next()?, chars.next_back()?]);
    QUOTE_PAIRS
        .contains(&pair.as_str())
        .then_some(chars.as_str())
}
