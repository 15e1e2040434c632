//! From text to rows of cells, with one reader for each format.
//!
//! A reader undoes its format's own syntax, such as CSV's quotes or Hunspell's flags.
//! Unless the format itself says which cell is the word, `reading` chooses that.

mod affixes;
mod hunspell;
mod json;
mod kvtml;
mod lines;
mod markdown;
mod separator;
mod table;
mod text;

use anyhow::{Result, bail, ensure};

use super::account::Account;
use super::sheet::Sheet;
use separator::Separator;

/// A file named `.dic` has `affixes`.
pub fn read(text: &str, affixes: Option<&str>, account: &mut Account) -> Result<Sheet> {
    let (text, told, mut sheet) = (without_fence(text), account.told.clone(), Sheet::default());
    let may_be_hunspell = affixes.is_some() || !told.one_per_line;
    if let Some(sign) = told.separator.as_deref() {
        ensure!(text.contains(sign), "no line has the separator {sign:?}");
        account.state(&format!("the lines were split at {sign:?}"));
        read_split(text, &[sign], &mut sheet)?;
    } else if kvtml::is_kvtml(text) {
        account.state("it is KVTML");
        kvtml::read(text, &mut sheet)?;
    } else if json::is_json(text, told.one_per_line) {
        json::read(text, &mut sheet, account)?;
    } else if may_be_hunspell && hunspell::is_hunspell(text, affixes.is_some()) {
        account.guess_unless(affixes.is_some(), "it was taken for a Hunspell dictionary");
        hunspell::read(text, affixes.unwrap_or_default(), &mut sheet, account)?;
    } else if markdown::is_table(text) {
        markdown::read(text, &mut sheet, account)?;
    } else if told.one_per_line {
        account.state("each line was taken whole");
        lines::read_whole(text, told.has_header(), &mut sheet)?;
    } else if is_web_page(text) {
        bail!("this is a web page, or XML that is not KVTML; save the words as text or CSV");
    } else {
        read_typed(text, &mut sheet, account)?;
    }
    Ok(sheet)
}

/// Splits the lines of a text in no format of its own, if they seem to have a separator.
fn read_typed(text: &str, sheet: &mut Sheet, account: &mut Account) -> Result<()> {
    let vouched = separator::vouched_for(text);
    let Some(at) = vouched.or_else(|| separator::likeliest(text)) else {
        return lines::read_unsplit(text, sheet, account);
    };
    read_split(text, at, sheet)?;
    let sign = sheet.separator.as_deref().unwrap_or_default();
    // A comma in a phrase has a space after it, and one in a table seldom has.
    let is_spaced = text
        .split_once(sign)
        .is_some_and(|(_, after)| after.starts_with(' '));
    let is_sure = vouched.is_some() || (separator::is_of_table(at) && !is_spaced);
    let name = if sign == "\t" {
        "tabs".into()
    } else {
        format!("\"{sign}\"")
    };
    account.guess_unless(is_sure, &format!("the lines were split at {name}"));
    if vouched.is_none() && account.told.column.is_none() {
        account.offer("to keep them whole", |it| it.one_per_line = true);
    }
    Ok(())
}

fn read_split(text: &str, at: Separator<'_>, sheet: &mut Sheet) -> Result<()> {
    let sign = at
        .iter()
        .find(|sign| text.contains(**sign))
        .unwrap_or(&at[0]);
    sheet.separator = Some((*sign).to_owned());
    match separator::is_of_table(at) {
        true => table::read(text, sign.parse()?, sheet),
        false => lines::read(text, at, sheet),
    }
}

/// `text` without a Markdown code fence around it. The lines keep their numbers.
fn without_fence(text: &str) -> &str {
    let inside = text
        .strip_prefix("```")
        .and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(|c| c != '\n'))
}

fn is_web_page(text: &str) -> bool {
    let start: String = text.trim_start().chars().take(10).collect();
    ["<?xml", "<!", "<html", "<table", "<meta"]
        .iter()
        .any(|tag| start.to_lowercase().starts_with(tag))
}
