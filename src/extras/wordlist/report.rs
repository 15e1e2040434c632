//! What a word list became: one sentence for a game, and the details for `hangman words`.

use std::path::Path;

use crate::extras::wordlist::{List, Overrides};

/// A class may read this, so it has no option in it and spoils no puzzle.
pub fn for_game(path: &Path, list: &List) -> String {
    let (summary, command) = (summary(path, list), command(path, &Overrides::default()));
    match list.account.doubt {
        Some(_) => format!("{summary} To check: {command}"),
        None => summary,
    }
}

/// A sentence to a line.
pub fn in_full(path: &Path, list: &List) -> String {
    let mut lines = vec![summary(path, list)];
    for note in &list.account.remarks {
        let sentence = note.text[..1].to_uppercase() + &note.text[1..];
        lines.push(match &note.options {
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
    let clues = match entries.iter().filter_map(|entry| entry.clue()).count() {
        0 => String::new(),
        clued if clued > 1 && clued == entries.len() => " with clues".to_owned(),
        clued => format!(", {clued} with a clue"),
    };
    match &list.account.doubt {
        Some(doubt) => format!("{name}: read as {count}{clues}, but {doubt}."),
        None => format!("{name}: read as {count}{clues}."),
    }
}

/// What to type to see the list under these `options`.
fn command(path: &Path, options: &Overrides) -> String {
    let valued = |flag: &str, value: &str| format!(" {flag} {}", shell_word(value));
    let parts = [
        (options.encoding).map(|it| valued("--encoding", it.name())),
        (options.separator.as_ref()).map(|it| valued("--separator", &it.replace('\t', "\\t"))),
        options.column.as_ref().map(|it| valued("--column", it)),
        options.header.then(|| " --header".to_owned()),
        options.no_header.then(|| " --no-header".to_owned()),
        options.one_per_line.then(|| " --one-per-line".to_owned()),
    ];
    let flags: String = parts.into_iter().flatten().collect();
    format!(
        "hangman words {}{flags}",
        shell_word(&path.to_string_lossy())
    )
}

/// `text` in a form that a shell will pass on unchanged, and not obey.
fn shell_word(text: &str) -> String {
    let is_safe =
        |c: char| c.is_alphanumeric() || "._-:/".contains(c) || std::path::is_separator(c);
    match text.chars().all(is_safe) {
        true => text.to_owned(),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}
