//! How reading a word list scales, and the most memory that one can take.

use anyhow::{Result, ensure};
use encoding_rs::WINDOWS_874;

use crate::measure::{median_run, run_to_any_end, scratch_file};

/// A layout's name, and what stands before its entries, for each, and after them.
const LAYOUTS: [[&str; 4]; 4] = [
    ["text", "", "WORD\n", ""],
    ["CSV", "word,clue\n", "WORD,\"a clue, quoted\"\n", ""],
    [
        "JSON",
        "[\n",
        "{\"word\":\"WORD\",\"clue\":\"a clue\"},\n",
        "{}]",
    ],
    [
        "KVTML",
        "<kvtml>\n",
        "<e><o>WORD</o><t>a clue</t></e>\n",
        "</kvtml>\n",
    ],
];

/// The same for the shapes that cost the most, where the middle is repeated to fill the largest file.
const WORST: [[&str; 4]; 16] = [
    ["one-letter lines", "", "a\n", ""],
    ["the most words", "", "WORDabcde\n", ""],
    ["the most words with clues", "", "WORD\ttext\n", ""],
    ["one line of words", "", "a ", ""],
    ["one line of commas", "a,b\nc", ",", "\n"],
    [
        "empty cells",
        "word,clue\n",
        "a,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,\n",
        "",
    ],
    ["quotes", "a,b\nc,", "\"", "\n"],
    ["cells of two lines", "word,clue\n", "WORD,\"a\nb\"\n", ""],
    ["one long clue", "word,clue\ncat,", "a ", "\n"],
    ["JSON numbers", "[\"a\",", "1,", "1]"],
    ["JSON records", "[", "{\"a\":\"WORD\"},", "{}]"],
    ["a JSON map", "{", "\"WORD\":\"ab\",", "\"a\":\"b\"}"],
    [
        "KVTML entries",
        "<kvtml>",
        "<e><o>WORD&amp;</o><t>ab &amp; cd</t></e>",
        "</kvtml>",
    ],
    ["KVTML elements", "<kvtml>", "<a/>b", "</kvtml>"],
    [
        "KVTML attributes",
        "<kvtml>",
        "<a b='' c='' d=''/>",
        "</kvtml>",
    ],
    ["a code page that triples as UTF-8", "", "WORD\tกกกก\n", ""],
];
const LARGEST_FILE: usize = 64 << 20;

pub fn scaling() -> Result<()> {
    for [name, head, entry, tail] in LAYOUTS {
        for count in [100_000, 1_000_000] {
            let entries = repeated(entry, count);
            let list = scratch_file([head, &entries, tail].concat())?;
            let run = median_run(3, &["words", &list.path().to_string_lossy()], None)?;
            ensure!(run.stdout.lines().count() == count);
            println!(
                "{name}, {count} entries: {:.2} s, {:.0} MB",
                run.seconds, run.megabytes
            );
        }
    }
    worst_shapes()
}

fn worst_shapes() -> Result<()> {
    for [name, head, middle, tail] in WORST {
        let encode = |text: &str| WINDOWS_874.encode(text).0.into_owned();
        let size = encode(&repeated(middle, 1)).len();
        let middles = repeated(middle, (LARGEST_FILE - head.len() - tail.len()) / size);
        print_cost(name, &encode(&[head, &middles, tail].concat()))?;
    }
    let value = "a".repeat(100_000);
    let uses = "&a;".repeat(30_000);
    let xml =
        format!("<!DOCTYPE kvtml [<!ENTITY a '{value}'>]><kvtml><e><o>{uses}</o></e></kvtml>");
    print_cost("one entity, repeated", xml.as_bytes())
}

fn print_cost(name: &str, contents: &[u8]) -> Result<()> {
    let list = scratch_file(contents)?;
    let path = list.path().to_string_lossy();
    for command in [&["words"][..], &["solo", "--words"], &["jumble", "--words"]] {
        let (run, code) = run_to_any_end(&[command, &[&path]].concat(), None)?;
        ensure!(matches!(code, Some(0 | 1)), "{name}: {}", run.stderr);
        let end = if code == Some(0) { "read" } else { "refused" };
        println!(
            "{name}, {}: {end} in {:.1} s, {:.0} MB",
            command[0], run.seconds, run.megabytes
        );
    }
    Ok(())
}

/// `count` copies of `entry`, each with a different word in place of "WORD".
fn repeated(entry: &str, count: usize) -> String {
    match entry.split_once("WORD") {
        Some((before, after)) => (0..count)
            .map(|number| [before, &word(number), after].concat())
            .collect(),
        None => entry.repeat(count),
    }
}

/// A different word of eight letters for each number.
fn word(number: usize) -> String {
    format!("{number:08}")
        .bytes()
        .map(|digit| char::from(digit - b'0' + b'a'))
        .collect()
}
