//! Random entries, written in each layout, read back whole or else with the guess stated.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::words;
use crate::support::seeded;

type Entries = [(String, String)];

/// Text with the digits, signs and quotes that a reader might take for layout.
const TEXT: &str =
    r#"(|||1\. |'|")[a-cé]{2,4}((, |,|; | - |: |-| |", "|\|)[a-cé]{1,3}){0,2}(|||| 13|'|"|, ")"#;

/// How sure a layout leaves the reader.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Promise {
    /// It reads back whole, with no remark but on an odd entry.
    Exact,
    /// It reads back whole, or is stated as a guess, or is refused with an option to try.
    Open,
}

struct Layout {
    write: fn(&Entries) -> String,
    options: &'static [&'static str],
    has_clues: bool,
    promise: Promise,
}

fn layouts() -> Vec<Layout> {
    let open = |has_clues: bool, write: fn(&Entries) -> String| Layout {
        write,
        options: &[],
        has_clues,
        promise: Promise::Open,
    };
    let exact = |has_clues: bool, options: &'static [&str], write: fn(&Entries) -> String| Layout {
        options,
        promise: Promise::Exact,
        ..open(has_clues, write)
    };
    vec![
        open(false, |it| each(it, |word, _| format!("{word}\n"))),
        open(false, |it| each(it, |word, _| format!("- {word}\n"))),
        open(false, |it| each(it, |word, _| format!("{word} 42\n"))),
        open(false, |it| each(it, |word, _| format!("{word}, "))),
        open(false, |it| {
            format!("9\n{}", each(it, |word, _| format!("{word}/S\n")))
        }),
        open(true, |it| {
            each(it, |word, clue| format!("{word} - {clue}\n"))
        }),
        open(true, |it| {
            each(it, |word, clue| format!("{word}: {clue}\n"))
        }),
        open(true, |it| {
            each(it, |word, clue| format!("{word}\t{clue}\n"))
        }),
        open(true, |it| table(it, ",")),
        open(true, |it| format!("sana;vihje\n{}", table(it, ";"))),
        open(true, |it| {
            let members = each(it, |word, clue| format!("{word:?}:{clue:?},"));
            format!("{{{}}}", members.trim_end_matches(','))
        }),
        exact(false, &["--one-per-line"], |it| {
            each(it, |word, _| format!("{word}\n"))
        }),
        exact(true, &[], |it| format!("word,clue\n{}", table(it, ","))),
        exact(true, &[], |it| format!("Term\tHint\n{}", table(it, "\t"))),
        exact(true, &[], |it| {
            let cell = |text: &str| text.replace('|', "\\|");
            let rows = each(it, |word, clue| {
                format!("| {} | {} |\n", cell(word), cell(clue))
            });
            format!("| Word | Clue |\n|---|---|\n{rows}")
        }),
        exact(false, &[], |it| {
            format!("{:?}", Vec::from_iter(it.iter().map(|(word, _)| word)))
        }),
        exact(true, &[], |it| {
            let records = each(it, |word, clue| {
                format!(r#"{{"word":{word:?},"hint":{clue:?}}},"#)
            });
            format!("[{}]", records.trim_end_matches(','))
        }),
        exact(true, &[], |it| {
            let entries = each(it, |word, clue| {
                format!("<e><o>{word}</o><t>{clue}</t></e>\n")
            });
            format!("<kvtml>{entries}</kvtml>")
        }),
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
    let cell = |text: &str| match text.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
        Some(inside) => inside.replace("\"\"", "\""),
        None => text.to_owned(),
    };
    let lines = stdout.trim_start_matches("word\tclue\n").lines();
    let pairs = lines.map(|line| line.split_once('\t').unwrap_or((line, "")));
    pairs.map(|(word, clue)| (cell(word), cell(clue))).collect()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn entries_read_back_whole_or_the_guess_is_stated(
        entries in prop::collection::btree_map(TEXT, TEXT, 2..6),
    ) {
        let entries = Vec::from_iter::<BTreeMap<String, String>>(entries);
        for layout in layouts() {
            let text = (layout.write)(&entries);
            let run = words(&text, layout.options);
            let played = |(word, clue): &(String, String)| {
                (word.to_uppercase(), if layout.has_clues { clue.clone() } else { String::new() })
            };
            let is_whole = printed(&run.stdout) == Vec::from_iter(entries.iter().map(played));
            let summary = run.stderr.lines().next().unwrap_or_default();
            let is_stated = summary.contains(", but ");
            let is_refused = run.code == 1 && (run.stderr.contains(" --") || run.stderr.contains("quote"));
            let is_kept = match layout.promise {
                Promise::Exact => is_whole && (!is_stated || summary.ends_with("looks odd.")),
                Promise::Open => is_whole || is_stated || is_refused,
            };
            prop_assert!(is_kept, "{text}\n{run:?}");
        }
    }
}
