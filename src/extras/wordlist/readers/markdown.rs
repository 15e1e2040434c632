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
    let mut last_row: Option<usize> = None;
    while let Some((number, line)) = lines.next() {
        if !line.contains('|') {
            sheet.skipped.add(number, "it is outside the table");
            continue;
        }
        let is_above_rule = lines.peek().is_some_and(|(_, next)| is_rule(next));
        match last_row.replace(number) {
            _ if is_rule(line) => continue,
            None if is_above_rule => sheet.top = Top::Header,
            // The header of a later table.
            Some(last) if is_above_rule && last + 1 < number => {
                sheet.headings.add(number, "");
                continue;
            }
            _ => {}
        }
        sheet.push(number, cells(line))?;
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
