//! How reading a word list scales.

use anyhow::{Result, ensure};

use crate::measure::{median_run, scratch_file};

/// A layout's name, and what stands before its entries, for each, and after them.
const LAYOUTS: [[&str; 4]; 3] = [
    ["text", "", "WORD\n", ""],
    ["CSV", "word,clue\n", "WORD,\"a clue, quoted\"\n", ""],
    [
        "KVTML",
        "<kvtml>\n",
        "<e><o>WORD</o><t>a clue</t></e>\n",
        "</kvtml>\n",
    ],
];

pub fn scaling() -> Result<()> {
    for [name, head, entry, tail] in LAYOUTS {
        for count in [100_000, 1_000_000] {
            let entries: String = (0..count)
                .map(|number| entry.replace("WORD", &word(number)))
                .collect();
            let list = scratch_file([head, &entries, tail].concat())?;
            let run = median_run(3, &["words", &list.path().to_string_lossy()], None)?;
            ensure!(run.stdout.lines().count() == count);
            println!(
                "{name}, {count} entries: {:.2} s, {:.0} MB",
                run.seconds, run.megabytes
            );
        }
    }
    Ok(())
}

/// A different word of eight letters for each number.
fn word(number: usize) -> String {
    format!("{number:08}")
        .bytes()
        .map(|digit| char::from(digit - b'0' + b'a'))
        .collect()
}
