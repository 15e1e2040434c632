//! Hunspell dictionaries: a count, then a `word/flags` on each line.

use anyhow::Result;

use super::affixes::Affixes;
use super::text;
use crate::extras::wordlist::sheet::Sheet;

pub fn is_hunspell(text: &str, is_named_dic: bool) -> bool {
    let mut lines = text::lines(text).map(|(_, line)| line);
    let Some(after_count) = lines.next().and_then(after_number) else {
        return false;
    };
    let has_flags = |line: &&str| line.contains('/') && !line.contains(" /");
    let flagged = lines.clone().filter(has_flags).count();
    let all = lines.clone().count();
    if after_count.is_empty() || after_count.starts_with('#') {
        return is_named_dic || flagged * 4 >= all;
    }
    // "101 Dalmatians" may be an entry, and "1 otter" the first of a numbered list.
    let is_numbered = lines.next().and_then(after_number).is_some();
    !is_numbered && (is_named_dic || (flagged > 1 && flagged * 2 > all))
}

/// What follows the number, if the first word of `line` is one.
fn after_number(line: &str) -> Option<&str> {
    let (first, rest) = line.split_at(line.find([' ', '\t', '#']).unwrap_or(line.len()));
    first.parse::<u64>().is_ok().then(|| rest.trim_start())
}

/// Only a file named `.dic` has `affixes`.
pub fn read(text: &str, affixes: Option<&str>, sheet: &mut Sheet) -> Result<()> {
    sheet.names = Some(Vec::new());
    sheet
        .decisions
        .guess_unless(affixes.is_some(), "a Hunspell dictionary", "--one-per-line");
    let affixes = Affixes::new(affixes.unwrap_or_default());
    let count_line = text::lines(text).next().map_or(0, |(number, _)| number);
    let is_entry = |line: &str| !line.trim().is_empty() && !line.starts_with(['\t', '#', '/']);
    let lines = (1..).zip(text.lines()).skip(count_line);
    let mut banned = 0_usize;
    for (number, line) in lines.filter(|(_, line)| is_entry(line)) {
        match word_and_flags(line) {
            (_, flags) if affixes.rule_out(flags) => banned += 1,
            (word, _) => sheet.push(number, [word.replace("\\/", "/")])?,
        }
    }
    sheet
        .decisions
        .state(&format!("{banned} ruled out by its .aff"));
    Ok(())
}

/// Fields such as `po:noun` may follow either.
fn word_and_flags(line: &str) -> (&str, &str) {
    let ends_word = |&(at, c): &(usize, char)| match c {
        '/' => !line[..at].ends_with('\\'),
        ' ' => line.as_bytes().get(at + 3) == Some(&b':'),
        _ => c == '\t',
    };
    let end = line.char_indices().find(ends_word);
    let (word, rest) = line.split_at(end.map_or(line.len(), |(at, _)| at));
    let flags = rest
        .strip_prefix('/')
        .and_then(|rest| rest.split([' ', '\t']).next());
    (word, flags.unwrap_or_default())
}
