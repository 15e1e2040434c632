//! Markdown tables, with any prose around them.

use anyhow::Result;

use super::text;
use crate::extras::wordlist::account::Account;
use crate::extras::wordlist::table::{ListFormat, WordTable};

pub fn is_table(text: &str) -> bool {
    text::lines(text::sample(text)).any(|(_, line)| is_rule(line))
}

pub fn read(text: &str, table: &mut WordTable, account: &mut Account) -> Result<()> {
    table.format = ListFormat::Markdown;
    account.state("it is a Markdown table");
    let may_have_header = !account.told.no_header;
    let mut lines = text::lines(text).peekable();
    let mut last_row = None;
    while let Some((number, line)) = lines.next() {
        if !line.contains('|') {
            account.skip(number, "it is outside the table");
            continue;
        }
        let starts_table = last_row != Some(number - 1);
        last_row = Some(number);
        let is_above_rule = lines.peek().is_some_and(|(_, next)| is_rule(next));
        if may_have_header && starts_table && is_above_rule {
            // The first table's header names the columns of all.
            table.names.get_or_insert_with(|| cells(line).collect());
        } else if !is_rule(line) {
            table.push(number, cells(line))?;
        }
    }
    Ok(())
}

/// The `|---|:--|` under a header.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "|-:+ ".contains(c)) && line.contains('|') && line.contains('-')
}

/// The bars at the edges part no cells, and nor does `\|`.
fn cells(line: &str) -> impl Iterator<Item = String> {
    let mut previous = ' ';
    let is_edge = move |c: char| {
        let is_escaped = previous == '\\';
        previous = c;
        c == '|' && !is_escaped
    };
    let line = line.strip_prefix('|').unwrap_or(line);
    let line = line.strip_suffix('|').unwrap_or(line);
    line.split(is_edge)
        .map(|cell| cell.trim().trim_matches('`').replace("\\|", "|"))
}
