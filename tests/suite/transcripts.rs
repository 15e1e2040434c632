//! Whole games as text files.
//!
//! `NAME.out` is a `$ hangman ARGUMENTS` line and the output that must follow;
//! `NAME.in`, if there is one, is piped in. After a deliberate change, run with
//! `UPDATE_TRANSCRIPTS=1` and read the diff.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::support::output;

#[test]
fn every_transcript_replays() {
    let transcripts: Vec<PathBuf> = fs::read_dir("tests/transcripts")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "out"))
        .collect();
    assert!(!transcripts.is_empty());
    for path in transcripts {
        replay(&path);
    }
}

fn replay(path: &Path) {
    let recorded = fs::read_to_string(path).unwrap();
    let (command, expected) = recorded.split_once('\n').unwrap();
    if cfg!(not(feature = "extras")) && !arguments(command).is_empty() {
        return;
    }
    let input = fs::read(path.with_extension("in")).unwrap_or_default();
    let actual = output(&arguments(command), &input);
    if cfg!(feature = "extras") && arguments(command).is_empty() {
        // With any option, the extras' own loop plays, and it must say just what `one_game` does.
        pretty_assertions::assert_str_eq!(actual, output(&["--view", "plain"], &input));
    }
    if env::var_os("UPDATE_TRANSCRIPTS").is_some() {
        fs::write(path, format!("{command}\n{actual}")).unwrap();
    } else {
        pretty_assertions::assert_str_eq!(expected, actual, "{}", path.display());
    }
}

/// Splits at spaces, except between double quotes.
fn arguments(command: &str) -> Vec<&str> {
    let parts = command.strip_prefix("$ hangman").unwrap().split('"');
    parts
        .enumerate()
        .flat_map(|(index, part)| match index % 2 {
            0 => part.split_whitespace().collect(),
            _ => vec![part],
        })
        .collect()
}
