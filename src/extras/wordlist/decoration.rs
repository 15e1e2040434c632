//! What people type around their words: bullets, numbering, counts and quotes.

/// These are bullets only before a space, since "-ing" is a word.
const TYPED_BULLETS: [char; 3] = ['-', '*', '–'];
const PRINTED_BULLETS: [char; 7] = ['•', '◦', '‣', '▪', '■', '●', '○'];
const QUOTE_PAIRS: [(char, char); 6] = [
    ('"', '"'),
    ('\'', '\''),
    ('‘', '’'),
    ('“', '”'),
    ('„', '“'),
    ('«', '»'),
];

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
            Self::Bullets => after_bullet(word).or_else(|| after_marked_number(word)),
            Self::Numbering => numbered(word).map(|(_, rest)| rest),
            Self::Counts => before_count(word),
            Self::Quotes => inside_quotes(word),
            Self::CellQuotes if !word.contains([',', '"']) => Some(word),
            Self::CellQuotes => inside_quotes(word).filter(|text| text.contains([',', ';', '"'])),
        };
        rest.map(str::trim)
    }

    /// Whether a list of these `words` has this decoration. Numbering shows by its order,
    /// and bullets by being on most words; the words that lack them are then headings. Any
    /// other kind must be on every word, so that "Jaws" keeps the number of "Apollo 13".
    pub fn is_on<'a>(self, words: impl Iterator<Item = &'a str> + Clone) -> bool {
        match self {
            Self::Numbering => counts_upward(words),
            Self::Bullets => self.is_on_all(words.clone()) || most_have_bullets(words),
            _ => self.is_on_all(words),
        }
    }

    /// Whether every one of the `words` suits this decoration, and at least one would lose it.
    fn is_on_all<'a>(self, words: impl Iterator<Item = &'a str>) -> bool {
        let mut changes_a_word = false;
        for word in words {
            let Some(stripped) = self.strip(word) else {
                return false;
            };
            changes_a_word |= stripped != word;
        }
        changes_a_word
    }

    /// A number may belong to its word, as in "1 Kings" or "Apollo 13".
    pub fn is_sure(self) -> bool {
        !matches!(self, Self::Numbering | Self::Counts)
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

fn most_have_bullets<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let mut all = 0;
    let mut with_bullet = 0;
    for word in words {
        all += 1;
        if after_bullet(word).is_some() {
            with_bullet += 1;
        }
    }
    with_bullet * 2 > all
}

/// Whether a third of the `words` have the number after the last one, which leaves room
/// for headings, and for the count to start again under each.
fn counts_upward<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let mut all = 0;
    let mut steps = 0;
    let mut next = None;
    for word in words {
        all += 1;
        if let Some((number, _)) = numbered(word) {
            if next == Some(number) {
                steps += 1;
            }
            next = number.checked_add(1);
        }
    }
    steps > 0 && steps * 3 >= all
}

/// The number before a word, and the word. The 1 of "1st" is a part of the word.
fn numbered(word: &str) -> Option<(u32, &str)> {
    let (number, rest) = word.split_once(['.', ')', ' ', '\u{a0}'])?;
    Some((number.parse().ok()?, rest))
}

fn after_bullet(word: &str) -> Option<&str> {
    if let Some(rest) = word.strip_prefix(PRINTED_BULLETS) {
        return Some(rest);
    }
    word.strip_prefix(TYPED_BULLETS)?
        .strip_prefix(char::is_whitespace)
}

/// What follows "12. " or "12) ".
fn after_marked_number(word: &str) -> Option<&str> {
    let (first, rest) = word.split_once(char::is_whitespace)?;
    first.strip_suffix(['.', ')'])?.parse::<u32>().ok()?;
    Some(rest)
}

fn before_count(word: &str) -> Option<&str> {
    let (rest, last) = word.rsplit_once(char::is_whitespace)?;
    // "Infinity" parses as a number too.
    let is_count = last.parse::<f64>().is_ok() && last.contains(char::is_numeric);
    if is_count { Some(rest) } else { None }
}

fn inside_quotes(word: &str) -> Option<&str> {
    QUOTE_PAIRS
        .into_iter()
        .find_map(|(open, close)| word.strip_prefix(open)?.strip_suffix(close))
}
