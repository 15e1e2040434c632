//! From text to rows of cells, with one reader for each format.
//! No reader chooses among the columns, or cleans a cell.

mod affixes;
mod hunspell;
mod json;
mod kvtml;
mod lines;
mod markdown;
mod pairs;
mod separator;
mod table;
mod text;

use anyhow::{Result, ensure};

use super::sheet::Sheet;

/// A file named `.dic` has `affixes`. If the user `wants_columns`, any sign of a table will do.
pub fn read(text: &str, affixes: Option<&str>, wants_columns: bool) -> Result<Sheet> {
    let text = without_fence(text);
    if kvtml::is_kvtml(text) {
        return kvtml::read(text);
    }
    ensure!(
        !is_web_page(text),
        "this is a web page, or XML that is not KVTML; save the words as text or CSV"
    );
    if json::is_json(text) {
        json::read(text)
    } else if hunspell::is_hunspell(text, affixes.is_some()) {
        hunspell::read(text, affixes.unwrap_or_default())
    } else if markdown::is_table(text) {
        markdown::read(text)
    } else if let Some(separator) = separator::find(text, wants_columns) {
        table::read(text, separator)
    } else {
        lines::read(text)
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
