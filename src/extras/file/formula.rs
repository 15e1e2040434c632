//! Keeping a user's text from being run as a spreadsheet's formula.

/// `text` as a cell that stays text: an apostrophe goes before `=`, `+`, `-` or `@`.
pub fn spreadsheet_text(text: &str) -> String {
    if needs_mark(text) {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

/// Undoes [`spreadsheet_text`].
pub fn without_text_mark(cell: &str) -> &str {
    match cell.strip_prefix('\'') {
        Some(text) if needs_mark(text) => text,
        _ => cell,
    }
}

/// Text that has the apostrophe already gets another, so that the mark can be undone.
fn needs_mark(text: &str) -> bool {
    text.trim_start_matches('\'')
        .starts_with(['=', '+', '-', '@'])
}
