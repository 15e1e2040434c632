//! Lists with no columns: an entry a line, one long line, and Hunspell dictionaries.

use anyhow::{Result, bail, ensure};

use super::columns::Column;
use super::header;
use super::list::List;
use super::separator::SEPARATORS;

/// A single line with more words than this is a list, not a phrase.
const LONGEST_PHRASE: usize = 10;

/// The lines that are not blank, trimmed, each with its number.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty())
}

/// `text` with its comments blanked. A header may start with a column named "#".
pub fn without_comments(text: &str) -> String {
    let is_comment = |line: &str| {
        let rest = line.trim_start().strip_prefix('#');
        rest.is_some_and(|rest| {
            !(rest.starts_with(SEPARATORS) && rest.split(SEPARATORS).any(header::names_words))
        })
    };
    text.lines()
        .flat_map(|line| [if is_comment(line) { "" } else { line }, "\n"])
        .collect()
}

pub fn refuse_other_formats(text: &str) -> Result<()> {
    let text = text.trim();
    let start = text.chars().take(20).collect::<String>().to_lowercase();
    let bracketed = |open: char, close: char| text.starts_with(open) && text.ends_with(close);
    let kind = if ["<?xml", "<!", "<html", "<table", "<meta"]
        .iter()
        .any(|tag| start.starts_with(tag))
    {
        "a web page, or XML that is not KVTML"
    } else if (bracketed('[', ']') || bracketed('{', '}'))
        && text.contains('"')
        && !text.contains("[sound:")
    {
        "JSON"
    } else {
        return Ok(());
    };
    bail!("this is {kind}; save the words as text or CSV")
}

pub fn is_hunspell(text: &str, named_dic: bool) -> bool {
    let mut lines = lines(text).map(|(_, line)| line);
    let counted = lines
        .next()
        .and_then(|line| line.split('#').next())
        .is_some_and(|count| count.trim().parse::<u64>().is_ok());
    let has_flags = |line: &&str| line.contains('/') && !line.contains(" /");
    counted && (named_dic || lines.clone().filter(has_flags).count() * 4 >= lines.count())
}

pub fn read_hunspell(text: &str, list: &mut List) -> String {
    let lines = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty());
    for (number, line) in lines
        .skip(1)
        .filter(|(_, line)| !line.starts_with(['\t', '#', '/']))
    {
        list.add(number, &hunspell_word(line), "");
    }
    "a Hunspell dictionary".to_owned()
}

/// What stands before the `/flags` and any fields such as `po:noun`.
fn hunspell_word(line: &str) -> String {
    let ends_word = |&(at, c): &(usize, char)| match c {
        '/' => !line[..at].ends_with('\\'),
        ' ' => line.as_bytes().get(at + 3) == Some(&b':'),
        _ => c == '\t',
    };
    let end = line
        .char_indices()
        .find(ends_word)
        .map_or(line.len(), |(at, _)| at);
    line[..end].replace("\\/", "/")
}

pub fn read(text: &str, column: Option<&Column>, list: &mut List) -> Result<String> {
    let mut lines = lines(text).peekable();
    let first = lines.peek().map_or("", |(_, line)| line.trim_matches('"'));
    ensure!(
        column.is_none_or(|column| column.is_first_of(first)),
        "the list has one column, and --column names another"
    );
    if let (Some(&(number, line)), None) = (lines.clone().peek(), lines.clone().nth(1)) {
        return Ok(read_single_line(number, line, list));
    }
    if header::names_words(first) || matches!(column, Some(Column::Name(_))) {
        lines.next();
        read_lines(lines, list);
        return Ok("a header, then an entry a line".to_owned());
    }
    read_lines(lines, list);
    Ok("an entry a line".to_owned())
}

fn read_lines<'a>(lines: impl Iterator<Item = (usize, &'a str)> + Clone, list: &mut List) {
    let marked = lines
        .clone()
        .filter(|(_, line)| after_marker(line).is_some())
        .count();
    let is_numbered = marked * 2 > lines.clone().count();
    if let Some((number, _)) = lines
        .clone()
        .find(|(_, line)| line.contains('\t') && !is_numbered)
    {
        list.doubt(format!(
            "the tab on line {number} was read as a space; if a clue follows it, use --column 1"
        ));
    }
    for (number, line) in lines {
        let entry = after_marker(line).filter(|_| is_numbered).unwrap_or(line);
        list.add(number, &unquoted(entry), "");
    }
}

fn read_single_line(number: usize, line: &str, list: &mut List) -> String {
    let (entries, layout): (Vec<&str>, &str) = if line.contains(SEPARATORS) {
        (line.split(SEPARATORS).collect(), "one line with separators")
    } else if line.split_whitespace().count() > LONGEST_PHRASE {
        (line.split_whitespace().collect(), "one line of words")
    } else {
        (vec![line], "a single entry")
    };
    for entry in entries
        .iter()
        .map(|entry| entry.trim())
        .filter(|entry| !entry.is_empty())
    {
        list.add(number, &unquoted(entry), "");
    }
    layout.to_owned()
}

/// What follows a bullet, or a number such as "12." or "12)".
fn after_marker(line: &str) -> Option<&str> {
    let (marker, rest) = line.split_once(char::is_whitespace)?;
    let is_number = marker
        .strip_suffix(['.', ')'])
        .is_some_and(|digits| digits.parse::<u32>().is_ok());
    (is_number || ["-", "*", "•", "–"].contains(&marker)).then_some(rest)
}

/// A spreadsheet quotes a cell even when there is only one column.
fn unquoted(entry: &str) -> String {
    match entry
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
    {
        Some(inside) if !inside.replace("\"\"", "").contains('"') => inside.replace("\"\"", "\""),
        _ => entry.to_owned(),
    }
}
