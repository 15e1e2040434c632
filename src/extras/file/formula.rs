//! Keeping a user's text from being run as a spreadsheet's formula.

/// `text` as a cell that stays text: an apostrophe goes before `=`, `+`, `-` or `@`.
pub fn spreadsheet_text(text: &str) -> String {
    let mark = if needs_mark(text) { "'" } else { "" };
    [mark, text].concat()
}

/// Undoes [`spreadsheet_text`].
pub fn without_text_mark(cell: &str) -> &str {
    let unmarked = cell.strip_prefix('\'');
    unmarked.filter(|text| needs_mark(text)).unwrap_or(cell)
}

/// Text that has the apostrophe already gets another, so that the mark can be undone.
fn needs_mark(text: &str) -> bool {
    text.trim_start_matches('\'')
        .starts_with(['=', '+', '-', '@'])
}
