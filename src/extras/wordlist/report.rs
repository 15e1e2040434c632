//! What a word list became: one sentence for a game, and the details for `hangman words`.

use std::path::Path;

use super::entry::Entry;
use super::list::List;
use super::overrides::Overrides;

/// A class may read this, so it has no option in it and spoils no puzzle.
pub fn for_game(path: &Path, list: &List) -> String {
    let summary = summary(path, list);
    if list.account.doubt().is_none() {
        return summary;
    }
    let command = command(path, &Overrides::default());
    format!("{summary} To check: {command}")
}

/// A sentence to a line.
pub fn in_full(path: &Path, list: &List) -> String {
    let mut lines = vec![summary(path, list)];
    for remark in &list.account.remarks {
        // Every remark starts with an English word of ours, so its first letter is one byte.
        let sentence = remark.text[..1].to_uppercase() + &remark.text[1..];
        lines.push(match &remark.options {
            Some(options) => format!("  {sentence}: {}", command(path, options)),
            None => format!("{sentence}."),
        });
    }
    lines.join("\n")
}

fn summary(path: &Path, list: &List) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str()).display();
    let entries = &list.entries;
    let has_phrase = entries.iter().any(|entry| entry.word().contains(' '));
    let noun = if has_phrase { "puzzle" } else { "word" };
    let count = match entries.len() {
        0 => return format!("{name}: the list has no playable entry."),
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    };
    let clues = match entries.iter().filter_map(Entry::clue).count() {
        0 => String::new(),
        clued if clued > 1 && clued == entries.len() => " with clues".to_owned(),
        clued => format!(", {clued} with a clue"),
    };
    match list.account.doubt() {
        Some(doubt) => format!("{name}: read as {count}{clues}, but {doubt}."),
        None => format!("{name}: read as {count}{clues}."),
    }
}

/// What to type to see the list under these `options`.
fn command(path: &Path, options: &Overrides) -> String {
    let path = path.to_string_lossy();
    let separator = options
        .separator
        .as_ref()
        .map(|sign| sign.replace('\t', "\\t"));
    let mut words = vec!["hangman", "words", &path];
    if let Some(encoding) = options.encoding {
        words.extend(["--encoding", encoding.name()]);
    }
    if let Some(separator) = &separator {
        words.extend(["--separator", separator]);
    }
    if let Some(column) = &options.column {
        words.extend(["--column", column]);
    }
    if let Some(column) = &options.clue_column {
        words.extend(["--clue-column", column]);
    }
    if options.header {
        words.push("--header");
    }
    if options.no_header {
        words.push("--no-header");
    }
    if options.one_per_line {
        words.push("--one-per-line");
    }
    let quoted: Vec<String> = words.into_iter().map(shell_word).collect();
    quoted.join(" ")
}

/// `text` in a form that a shell will pass on unchanged, and not obey.
fn shell_word(text: &str) -> String {
    let is_safe =
        |c: char| c.is_alphanumeric() || "._-:/".contains(c) || std::path::is_separator(c);
    if text.chars().all(is_safe) {
        return text.to_owned();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}
