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
    let flagged = lines.clone().filter(|line| line.contains('/'));
    match is_named_dic {
        // A remark may follow the count.
        true => first.split([' ', '\t', '#']).next().is_some_and(is_count),
        false => is_count(first) && flagged.count() * 4 >= lines.count(),
    }
}

pub fn read(text: &str, affixes: &str, table: &mut WordTable, account: &mut Account) -> Result<()> {
    table.names = Some(Vec::new());
    let affixes = Affixes::new(affixes);
    let count_line = text::lines(text).next().map_or(0, |(number, _)| number);
    let is_entry = |line: &str| !line.trim().is_empty() && !line.starts_with(['\t', '#', '/']);
    let lines = (1..).zip(text.lines()).skip(count_line);
    let mut banned = 0_usize;
    for (number, line) in lines.filter(|(_, line)| is_entry(line)) {
        match word_and_flags(line) {
            (_, flags) if affixes.rule_out(flags) => banned += 1,
            (word, _) => table.push(number, [word.replace("\\/", "/")])?,
        }
    }
    if banned > 0 {
        account.state(&format!("its .aff file rules out {banned} of its lines"));
    }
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
