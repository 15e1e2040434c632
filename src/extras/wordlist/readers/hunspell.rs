//! Hunspell dictionaries: a count, then a `word/flags` on each line.

use anyhow::Result;

use super::affixes::Affixes;
use super::text;
use crate::extras::wordlist::account::Account;
use crate::extras::wordlist::table::WordTable;

/// Under another name than `.dic`, it needs a bare count and many flags.
pub fn is_hunspell(text: &str, is_named_dic: bool) -> bool {
    let mut lines = text::lines(text).map(|(_, line)| line);
    let is_count = |text: &str| text.parse::<u64>().is_ok();
    let first = lines.next().unwrap_or_default();
    if is_named_dic {
        // A remark may follow the count.
        return first.split([' ', '\t', '#']).next().is_some_and(is_count);
    }
    let flagged = lines.clone().filter(|line| line.contains('/'));
    is_count(first) && flagged.count() * 4 >= lines.count()
}

pub fn read(text: &str, affixes: &str, table: &mut WordTable, account: &mut Account) -> Result<()> {
    table.names = Some(Vec::new());
    let affixes = Affixes::new(affixes);
    let count_line = text::lines(text).next().map_or(0, |(number, _)| number);
    let is_entry = |line: &str| !line.trim().is_empty() && !line.starts_with(['\t', '#', '/']);
    let lines = (1..).zip(text.lines()).skip(count_line);
    let mut banned = 0_usize;
    for (number, line) in lines.filter(|(_, line)| is_entry(line)) {
        let (word, flags) = word_and_flags(line);
        if affixes.rule_out(flags) {
            banned += 1;
        } else {
            table.push(number, [word.replace("\\/", "/")])?;
        }
    }
    if banned > 0 {
        account.state(&format!("its .aff file rules out {banned} of its lines"));
    }
    Ok(())
}

fn word_and_flags(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_at(end_of_word(line));
    let Some(flags) = rest.strip_prefix('/') else {
        return (word, "");
    };
    (word, flags.split([' ', '\t']).next().unwrap_or_default())
}

/// A word ends at the slash before its flags, at a tab, or at a field such as ` po:noun`.
fn end_of_word(line: &str) -> usize {
    for (place, c) in line.char_indices() {
        let ends_word = match c {
            '/' => !line[..place].ends_with('\\'),
            ' ' => line.as_bytes().get(place + 3) == Some(&b':'),
            _ => c == '\t',
        };
        if ends_word {
            return place;
        }
    }
    line.len()
}
