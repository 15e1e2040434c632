//! Whether a text is a table, and what separates its cells.

use std::cmp::Reverse;

use super::{header, plain, table};

/// From the least likely to be punctuation to the most.
pub const SEPARATORS: [char; 4] = ['\t', '|', ';', ','];

pub fn name(separator: char) -> &'static str {
    match separator {
        '\t' => "tabs",
        '|' => "bars",
        ';' => "semicolons",
        _ => "commas",
    }
}

/// Takes Excel's `sep=;` off the first line.
pub fn take_declaration(text: &str) -> (Option<char>, &str) {
    let first = text.lines().next().unwrap_or_default();
    let declared = first.trim_start_matches('"').to_ascii_lowercase();
    match declared
        .strip_prefix("sep=")
        .and_then(|rest| rest.chars().next())
    {
        Some(separator) if SEPARATORS.contains(&separator) => {
            (Some(separator), &text[first.len()..])
        }
        _ => (None, text),
    }
}

/// The separator of a table. If the user has `named_column`, any evidence will do.
pub fn detect(text: &str, named_column: bool) -> Option<char> {
    let present = || {
        SEPARATORS
            .into_iter()
            .filter(|&separator| text.contains(separator))
    };
    if let Some(separator) = present().find(|&separator| has_header(text, separator)) {
        return Some(separator);
    }
    present().next()?;
    let lines: Vec<String> = unquoted_lines(text);
    let needed = if named_column {
        1
    } else {
        lines.len().div_ceil(2)
    };
    present()
        .filter(|_| named_column || lines.len() > 1)
        .map(|separator| Evidence::gather(&lines, separator))
        .filter(|evidence| evidence.lines >= needed)
        .max()
        .map(|evidence| evidence.separator)
}

fn has_header(text: &str, separator: char) -> bool {
    plain::lines(text)
        .take(header::DEEPEST_HEADER)
        .any(|(_, line)| {
            let mut cells = line.split(separator).take(table::MOST_COLUMNS);
            cells.clone().any(header::names_words) && cells.any(header::names_clues)
        })
}

/// The lines that are not blank, without what is quoted, and with no `&amp;` to lend a semicolon.
fn unquoted_lines(text: &str) -> Vec<String> {
    let unquote = |text: &str| text.split('"').step_by(2).collect::<Vec<_>>().join("\"");
    // A quoted cell may span lines, but one stray quote must not hide all that follows it.
    let unquoted = match text.matches('"').count() % 2 {
        0 => unquote(text),
        _ => text.lines().map(|line| unquote(line) + "\n").collect(),
    };
    let lines = unquoted.lines().filter(|line| !line.trim().is_empty());
    lines
        .map(|line| html_escape::decode_html_entities(line).into_owned())
        .collect()
}

/// The case for one separator. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    /// Punctuation is followed by a space, and a separator seldom is.
    mostly_tight: bool,
    lines: usize,
    is_tab: bool,
    /// The word comes first, and a clue's punctuation later.
    distance: Reverse<usize>,
    separator: char,
}

impl Evidence {
    fn gather(lines: &[String], separator: char) -> Self {
        // A tab at either end of a line is indentation.
        let trimmed = lines.iter().map(|line| line.trim());
        let holding = trimmed.filter(|line| line.contains(separator));
        let is_tight = |line: &&str| {
            line.split(separator)
                .skip(1)
                .any(|cell| !cell.starts_with(' '))
        };
        Self {
            mostly_tight: holding.clone().filter(is_tight).count() * 2 > lines.len(),
            lines: holding.clone().count(),
            is_tab: separator == '\t',
            distance: Reverse(holding.filter_map(|line| line.find(separator)).sum()),
            separator,
        }
    }
}
