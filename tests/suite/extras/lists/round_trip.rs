//! Random entries, written in each layout, read back whole or else with the guess stated.

use proptest::prelude::*;

use super::words;
use crate::support::{Run, seeded};

type Entries = [(String, String)];

/// Text with the digits, signs and quotes that a reader might take for layout.
const TEXT: &str =
    r#"(|||1\. |'|")[a-cé]{2,4}((, |,|; | - |: |-| |", "|\|)[a-cé]{1,3}){0,2}(|||| 13|'|"|, ")"#;

/// One way to write a list.
struct ListLayout {
    text: String,
    options: &'static [&'static str],
    has_clues: bool,
}

impl ListLayout {
    fn of_words(text: String) -> Self {
        Self {
            text,
            options: &[],
            has_clues: false,
        }
    }

    fn with_clues(text: String) -> Self {
        Self {
            has_clues: true,
            ..Self::of_words(text)
        }
    }

    /// Whether `run` printed the `entries` that were written in this layout.
    fn is_read_whole(&self, entries: &Entries, run: &Run) -> bool {
        let mut expected = Vec::new();
        for (word, clue) in entries {
            let clue = if self.has_clues { clue } else { "" };
            expected.push((word.to_uppercase(), clue.to_owned()));
        }
        printed(&run.stdout) == expected
    }
}

/// The layouts that leave the reader something to guess.
fn open_layouts(entries: &Entries) -> Vec<ListLayout> {
    let flagged = each(entries, |word, _| format!("{word}/S\n"));
    let members = each(entries, |word, clue| format!("{word:?}:{clue:?},"));
    vec![
        ListLayout::of_words(each(entries, |word, _| format!("{word}\n"))),
        ListLayout::of_words(each(entries, |word, _| format!("- {word}\n"))),
        ListLayout::of_words(each(entries, |word, _| format!("{word} 42\n"))),
        ListLayout::of_words(each(entries, |word, _| format!("{word}, "))),
        ListLayout::of_words(format!("9\n{flagged}")),
        ListLayout::with_clues(each(entries, |word, clue| format!("{word} - {clue}\n"))),
        ListLayout::with_clues(each(entries, |word, clue| format!("{word}: {clue}\n"))),
        ListLayout::with_clues(each(entries, |word, clue| format!("{word}\t{clue}\n"))),
        ListLayout::with_clues(table(entries, ",")),
        ListLayout::with_clues(format!("sana;vihje\n{}", table(entries, ";"))),
        ListLayout::with_clues(format!("{{{}}}", members.trim_end_matches(','))),
    ]
}

/// The layouts that leave nothing to guess.
fn exact_layouts(entries: &Entries) -> Vec<ListLayout> {
    let markdown_cell = |text: &str| text.replace('|', "\\|");
    let markdown_rows = each(entries, |word, clue| {
        format!("| {} | {} |\n", markdown_cell(word), markdown_cell(clue))
    });
    let strings = each(entries, |word, _| format!("{word:?},"));
    let records = each(entries, |word, clue| {
        format!(r#"{{"word":{word:?},"hint":{clue:?}}},"#)
    });
    let elements = each(entries, |word, clue| {
        format!("<e><o>{word}</o><t>{clue}</t></e>\n")
    });
    vec![
        ListLayout {
            options: &["--one-per-line"],
            ..ListLayout::of_words(each(entries, |word, _| format!("{word}\n")))
        },
        ListLayout::with_clues(format!("word,clue\n{}", table(entries, ","))),
        ListLayout::with_clues(format!("Term\tHint\n{}", table(entries, "\t"))),
        ListLayout::with_clues(format!("| Word | Clue |\n|---|---|\n{markdown_rows}")),
        ListLayout::of_words(format!("[{}]", strings.trim_end_matches(','))),
        ListLayout::with_clues(format!("[{}]", records.trim_end_matches(','))),
        ListLayout::with_clues(format!("<kvtml>{elements}</kvtml>")),
    ]
}

fn each(entries: &Entries, write: impl Fn(&str, &str) -> String) -> String {
    entries
        .iter()
        .map(|(word, clue)| write(word, clue))
        .collect()
}

fn table(entries: &Entries, separator: &str) -> String {
    let cell = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
    each(entries, |word, clue| {
        format!("{}{separator}{}\n", cell(word), cell(clue))
    })
}

/// The words and clues that `hangman words` printed.
fn printed(stdout: &str) -> Vec<(String, String)> {
    let mut entries = Vec::new();
    for line in stdout.trim_start_matches("word\tclue\n").lines() {
        let (word, clue) = line.split_once('\t').unwrap_or((line, ""));
        entries.push((unquoted(word), unquoted(clue)));
    }
    entries
}

fn unquoted(cell: &str) -> String {
    match cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
    {
        Some(inside) => inside.replace("\"\"", "\""),
        None => cell.to_owned(),
    }
}

/// What the first line on stderr gives as its doubt.
fn doubt(run: &Run) -> Option<&str> {
    let (_, doubt) = run.stderr.lines().next()?.split_once(", but ")?;
    Some(doubt)
}

fn any_entries() -> impl Strategy<Value = Vec<(String, String)>> {
    prop::collection::btree_map(TEXT, TEXT, 2..6).prop_map(|map| map.into_iter().collect())
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn an_exact_layout_reads_back_whole_and_with_no_guess(entries in any_entries()) {
        for layout in exact_layouts(&entries) {
            let run = words(&layout.text, layout.options);
            let has_no_guess = doubt(&run).is_none_or(|doubt| doubt.ends_with("looks odd."));
            let is_whole = layout.is_read_whole(&entries, &run);
            prop_assert!(is_whole && has_no_guess, "{}\n{run:?}", layout.text);
        }
    }

    #[test]
    fn an_open_layout_reads_back_whole_or_is_doubted_or_refused(entries in any_entries()) {
        for layout in open_layouts(&entries) {
            let run = words(&layout.text, layout.options);
            let names_a_cause = run.stderr.contains(" --") || run.stderr.contains("quote");
            let is_refused = run.code == 1 && names_a_cause;
            let is_whole = layout.is_read_whole(&entries, &run);
            prop_assert!(is_whole || doubt(&run).is_some() || is_refused, "{}\n{run:?}", layout.text);
        }
    }
}
