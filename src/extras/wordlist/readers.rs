//! From text to rows of cells, with one reader for each format.
//!
//! A reader undoes its format's own syntax, such as CSV's quotes or Hunspell's flags.
//! Unless the format itself says which cell is the word, `reading` chooses that.

mod affixes;
mod delimited;
mod hunspell;
mod json;
mod kvtml;
mod lines;
mod markdown;
mod separator;
mod text;

use anyhow::{Result, bail, ensure};

use super::account::Account;
use super::table::WordTable;
use separator::Separator;

/// A file named `.dic` has `affixes`.
pub fn read(text: &str, affixes: Option<&str>, account: &mut Account) -> Result<WordTable> {
    let text = without_fence(text);
    let told = account.told.clone();
    let mut table = WordTable::default();
    let may_be_hunspell = affixes.is_some() || !told.one_per_line;
    if let Some(sign) = told.separator.as_deref() {
        ensure!(text.contains(sign), "no line has the separator {sign:?}");
        account.state(&format!("the lines were split at {sign:?}"));
        read_split(text, &[sign], &mut table)?;
    } else if kvtml::is_kvtml(text) {
        account.state("it is KVTML");
        kvtml::read(text, &mut table)?;
    } else if json::is_json(text, told.one_per_line) {
        json::read(text, &mut table, account)?;
    } else if may_be_hunspell && hunspell::is_hunspell(text, affixes.is_some()) {
        account.guess_unless(affixes.is_some(), "it was taken for a Hunspell dictionary");
        hunspell::read(text, affixes.unwrap_or_default(), &mut table, account)?;
    } else if markdown::is_table(text) {
        markdown::read(text, &mut table, account)?;
    } else if told.one_per_line {
        account.state("each line was taken whole");
        lines::read_whole(text, told.has_header(), &mut table)?;
    } else if is_web_page(text) {
        bail!("this is a web page, or XML that is not KVTML; save the words as text or CSV");
    } else {
        read_typed(text, &mut table, account)?;
    }
    Ok(table)
}

/// Splits the lines of a text in no format of its own, if they seem to have a separator.
fn read_typed(text: &str, table: &mut WordTable, account: &mut Account) -> Result<()> {
    let vouched = separator::vouched_for(text);
    let Some(separator) = vouched.or_else(|| separator::likeliest(text)) else {
        return lines::read_unsplit(text, table, account);
    };
    read_split(text, separator, table)?;
    let sign = table.separator.as_deref().unwrap_or_default();
    // A comma in a phrase has a space after it, and one in a table seldom has.
    let is_spaced = text
        .split_once(sign)
        .is_some_and(|(_, after)| after.starts_with(' '));
    let is_sure = vouched.is_some() || (separator::is_of_table(separator) && !is_spaced);
    let name = if sign == "\t" {
        "tabs".into()
    } else {
        format!("\"{sign}\"")
    };
    account.guess_unless(is_sure, &format!("the lines were split at {name}"));
    if vouched.is_none() && account.told.column.is_none() && account.told.clue_column.is_none() {
        account.offer("to keep them whole", |told| told.one_per_line = true);
    }
    Ok(())
}

fn read_split(text: &str, separator: Separator<'_>, table: &mut WordTable) -> Result<()> {
    let sign = separator::as_written(text, separator);
    table.separator = Some(sign.to_owned());
    if separator::is_of_table(separator) {
        delimited::read(text, sign.parse()?, table)
    } else {
        lines::read(text, separator, table)
    }
}

/// `text` without a Markdown code fence around it. The lines keep their numbers.
fn without_fence(text: &str) -> &str {
    let Some(rest) = text.strip_prefix("```") else {
        return text;
    };
    match rest.trim_end().strip_suffix("```") {
        // The name of a language may follow the first fence.
        Some(inside) => inside.trim_start_matches(|c| c != '\n'),
        None => text,
    }
}

fn is_web_page(text: &str) -> bool {
    let start: String = text.trim_start().chars().take(10).collect();
    ["<?xml", "<!", "<html", "<table", "<meta"]
        .iter()
        .any(|tag| start.to_lowercase().starts_with(tag))
}
