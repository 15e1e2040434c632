//! Markdown tables, with any prose around them.

use anyhow::Result;

use super::text::{self, is_most};
use crate::extras::wordlist::sheet::{Sheet, Top};

pub fn is_table(text: &str) -> bool {
    let lines: Vec<&str> = text::lines(text::sample(text))
        .map(|(_, line)| line)
        .collect();
    lines.iter().any(|line| is_rule(line))
        || (lines.len() > 1 && is_most(&lines, |line| line.starts_with('|') && line.ends_with('|')))
}

pub fn read(text: &str) -> Result<Sheet> {
    let mut sheet = Sheet::new("a Markdown table", Top::Unknown);
    let mut lines = text::lines(text).peekable();
    while let Some((number, line)) = lines.next() {
        let is_header = lines.next_if(|(_, next)| is_rule(next)).is_some();
        let is_first = sheet.rows().next().is_none();
        if !line.contains('|') {
            sheet.skipped.add(number, "it is outside the table");
        } else if is_header && !is_first {
            sheet.headings.add(number, "");
        } else if !is_rule(line) {
            if is_header {
                sheet.top = Top::Header;
            }
            sheet.push(number, cells(line))?;
        }
    }
    Ok(sheet)
}

/// The `|---|:--|` under a header.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "|-:+ ".contains(c)) && line.contains('|') && line.contains('-')
}

/// The bars at the edges part no cells, and nor does `\|`.
fn cells(line: &str) -> impl Iterator<Item = String> {
    let mut previous = ' ';
    let is_edge = move |c: char| std::mem::replace(&mut previous, c) != '\\' && c == '|';
    let line = line.strip_prefix('|').unwrap_or(line);
    let line = line.strip_suffix('|').unwrap_or(line);
    line.split(is_edge)
        .map(|cell| cell.trim().trim_matches('`').replace("\\|", "|"))
}
