//! From text to rows of cells, with one reader for each format.
//!
//! A reader undoes its format's own syntax, such as CSV's quotes or Hunspell's flags,
//! and leaves out what is surely a comment or a heading. Unless the format itself says
//! which cell is the word, `reading` chooses that.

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

use super::overrides::Overrides;
use super::sheet::Sheet;
use separator::Separator;

/// Fills an empty `sheet`. A file named `.dic` has `affixes`.
pub fn read(text: &str, affixes: Option<&str>, told: &Overrides, sheet: &mut Sheet) -> Result<()> {
    let text = without_fence(text);
    if let Some(sign) = told.separator.as_deref() {
        ensure!(text.contains(sign), "no line has the separator {sign:?}");
        sheet.decisions.state(&format!("lines split at {sign:?}"));
        read_split(text, &[sign], told.one_per_line, sheet)
    } else if told.one_per_line {
        lines::read_whole(text, told.has_header, sheet)
    } else if kvtml::is_kvtml(text) {
        kvtml::read(text, sheet)
    } else if is_web_page(text) {
        bail!("this is a web page, or XML that is not KVTML; save the words as text or CSV")
    } else if json::is_json(text) {
        json::read(text, told.column_name(), sheet)
    } else if hunspell::is_hunspell(text, affixes.is_some()) {
        hunspell::read(text, affixes, sheet)
    } else if markdown::is_table(text) {
        markdown::read(text, told.has_header != Some(false), sheet)
    } else {
        read_lines(text, told.column.is_some(), sheet)
    }
}

/// Splits the lines of a text in no format of its own, if they seem to have a separator.
fn read_lines(text: &str, wants_columns: bool, sheet: &mut Sheet) -> Result<()> {
    let sure = separator::vouched_for(text);
    let Some(at) = sure.or_else(|| separator::likeliest(text, wants_columns)) else {
        return lines::read(text, &[], false, sheet);
    };
    let sign = at.iter().find(|sign| text.contains(**sign));
    let finding = format!("lines split at {:?}", sign.unwrap_or(&at[0]));
    sheet
        .decisions
        .guess_unless(sure.is_some(), &finding, separator::REMEDY);
    read_split(text, at, false, sheet)
}

fn read_split(text: &str, at: Separator<'_>, keeps_all: bool, sheet: &mut Sheet) -> Result<()> {
    match separator::of_table(at) {
        Some(separator) => table::read(text, separator, keeps_all, sheet),
        None => lines::read(text, at, keeps_all, sheet),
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
