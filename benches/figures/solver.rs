//! The solver and the evil host, beside the usual methods, on Debian's wamerican.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::measure::{Dialogue, median_run, scratch_file};
use crate::ngrams::Ngrams;

const WAMERICAN: &str = "/usr/share/dict/american-english";
const ALLOWANCE: usize = 6;
const COMMONEST_FIRST: &str = "ESIARNTOLCDUGPMHBYFVKWZXJQ";

pub fn wins() -> Result<()> {
    let words = wamerican()?;
    let list = scratch_file(words.join("\n"))?;
    println!("{} words, all known:", words.len());
    print_wins(
        &words,
        &words,
        &["--words", &list.path().to_string_lossy()],
        &list.path().to_string_lossy(),
    )?;

    let printed = median_run(1, &["words", "--dictionary"], None)?.stdout;
    let dictionary: Vec<String> = printed.lines().map(str::to_owned).collect();
    let known: HashSet<&String> = dictionary.iter().collect();
    let unknown: Vec<String> = words
        .iter()
        .filter(|word| !known.contains(word))
        .cloned()
        .collect();
    println!(
        "{} words that the dictionary of {} lacks:",
        unknown.len(),
        dictionary.len()
    );
    print_wins(
        &unknown,
        &dictionary,
        &[],
        &scratch_file(unknown.join("\n"))?.path().to_string_lossy(),
    )
}

fn print_wins(puzzles: &[String], known: &[String], options: &[&str], path: &str) -> Result<()> {
    let percent = |wins: usize| 100.0 * wins as f64 / puzzles.len() as f64;
    let ngrams = Ngrams::count(known);
    let by_length = |length: usize| {
        let puzzles = of_length(puzzles, length);
        let known = of_length(known, length);
        usual_wins(&puzzles, &known, &ngrams, "", ALLOWANCE)
    };
    let longest = puzzles.iter().map(String::len).max().unwrap_or(0);
    let usual: usize = (1..=longest).map(by_length).sum();
    println!("  usual: {:.2}% ({usual})", percent(usual));
    let run = median_run(1, &[&["solve", "--all", path], options].concat(), None)?;
    ensure!(run.stdout.lines().count() == puzzles.len());
    let wins = run.stdout.matches("\twon\t").count();
    println!(
        "  ours: {:.2}% ({wins}) in {:.1} s, {:.0} MB",
        percent(wins),
        run.seconds,
        run.megabytes
    );
    Ok(())
}

pub fn evil() -> Result<()> {
    let words = wamerican()?;
    let list = scratch_file(words.join("\n"))?;
    for length in 4..=12 {
        let fitting = of_length(&words, length);
        let usual = misses_against(fitting.clone(), |letter, fitting| {
            let families = split(fitting, letter).into_iter();
            Ok(families
                .min_by_key(|(_, family)| Reverse(family.len()))
                .context("no word fits")?
                .0)
        })?;
        let path = list.path().to_string_lossy();
        let mut game = Dialogue::start(&[
            "solo",
            "--evil",
            "--seed",
            "1",
            "--words",
            &path,
            "--length",
            &length.to_string(),
        ])?;
        let ours = misses_against(fitting, |letter, _| {
            game.answer(&letter.to_string())?;
            Ok(places(
                game.word_after(": ")
                    .filter(|_| game.said.starts_with("Correct"))
                    .unwrap_or_default(),
                letter,
            ))
        })?;
        println!("length {length}: the largest family forces {usual} misses, ours {ours}");
    }
    Ok(())
}

/// The slowest hint and evil reply, on the list and on one ten times as large.
pub fn waits() -> Result<()> {
    let words = wamerican()?;
    for list in [words.clone(), tenfold(&words)] {
        let file = scratch_file(list.join("\n"))?;
        let mut hint: f64 = 0.0;
        let mut reply: f64 = 0.0;
        let mut megabytes: f64 = 0.0;
        for length in 4..=12 {
            let path = file.path().to_string_lossy();
            let length = length.to_string();
            let arguments = [
                "solo", "--evil", "--seed", "1", "--words", &path, "--length", &length,
            ];
            // In a game of its own, since a hint leaves the host fewer words to search.
            hint = hint.max(seconds_to_answer(&mut Dialogue::start(&arguments)?, "?")?);
            let mut game = Dialogue::start(&arguments)?;
            let mut script = String::new();
            for letter in COMMONEST_FIRST.chars() {
                if !game.said.contains("play again") {
                    reply = reply.max(seconds_to_answer(&mut game, &letter.to_string())?);
                    script.extend([letter, '\n']);
                }
            }
            megabytes = megabytes
                .max(median_run(1, &arguments, Some(scratch_file(script)?.path()))?.megabytes);
        }
        println!(
            "{} words: slowest hint {hint:.2} s, slowest evil reply {reply:.2} s, {megabytes:.0} MB",
            list.len()
        );
    }
    Ok(())
}

fn seconds_to_answer(game: &mut Dialogue, line: &str) -> Result<f64> {
    let asked = Instant::now();
    game.answer(line)?;
    Ok(asked.elapsed().as_secs_f64())
}

fn wamerican() -> Result<Vec<String>> {
    let text = fs::read_to_string(WAMERICAN).context("this needs Debian's package wamerican")?;
    let words = text
        .lines()
        .filter(|word| word.len() >= 4 && word.bytes().all(|byte| byte.is_ascii_lowercase()));
    Ok(words.map(str::to_ascii_uppercase).collect())
}

/// Each word, and nine more with its letters moved along the alphabet.
fn tenfold(words: &[String]) -> Vec<String> {
    let shifted = |word: &String, by: u8| {
        word.bytes()
            .map(|byte| char::from((byte - b'A' + by) % 26 + b'A'))
            .collect()
    };
    (0..10)
        .flat_map(|by| words.iter().map(move |word| shifted(word, by)))
        .collect()
}

fn of_length(words: &[String], length: usize) -> Vec<&str> {
    words
        .iter()
        .map(String::as_str)
        .filter(|word| word.len() == length)
        .collect()
}

/// Where `letter` is in `word`, a bit for each place.
fn places(word: &str, letter: char) -> u32 {
    word.chars()
        .fold(0, |places, c| places << 1 | u32::from(c == letter))
}

fn split<'a>(words: &[&'a str], letter: char) -> BTreeMap<u32, Vec<&'a str>> {
    let mut families: BTreeMap<u32, Vec<&str>> = BTreeMap::new();
    for word in words {
        families.entry(places(word, letter)).or_default().push(word);
    }
    families
}

/// The usual guess: the letter in most words that fit.
fn usual_letter(fitting: &[&str], tried: &str) -> Option<char> {
    let untried = ('A'..='Z').filter(|&letter| !tried.contains(letter));
    untried
        .min_by_key(|&letter| Reverse(fitting.iter().filter(|word| word.contains(letter)).count()))
}

/// The wins among `puzzles`, which all look alike so far. When no word fits, `ngrams` guesses.
fn usual_wins(
    puzzles: &[&str],
    fitting: &[&str],
    ngrams: &Ngrams,
    tried: &str,
    left: usize,
) -> usize {
    if left == 0
        || puzzles
            .iter()
            .all(|puzzle| puzzle.chars().all(|c| tried.contains(c)))
    {
        return if left == 0 { 0 } else { puzzles.len() };
    }
    let guess = match fitting {
        [] => ngrams.guess(puzzles[0], tried),
        _ => usual_letter(fitting, tried),
    };
    let Some(letter) = guess else {
        return 0;
    };
    let families = split(fitting, letter);
    let tried = format!("{tried}{letter}");
    let wins = |(places, puzzles): (u32, Vec<&str>)| {
        let fitting = families.get(&places).map_or(&[][..], Vec::as_slice);
        usual_wins(
            &puzzles,
            fitting,
            ngrams,
            &tried,
            left - usize::from(places == 0),
        )
    };
    split(puzzles, letter).into_iter().map(wins).sum()
}

/// The misses of the usual guesser against a `host`, which answers with places.
fn misses_against(
    mut fitting: Vec<&str>,
    mut host: impl FnMut(char, &[&str]) -> Result<u32>,
) -> Result<usize> {
    let mut tried = String::new();
    let mut misses = 0;
    while misses < ALLOWANCE && !fitting[0].chars().all(|c| tried.contains(c)) {
        let letter = usual_letter(&fitting, &tried).context("no letter is left")?;
        let reply = host(letter, &fitting)?;
        fitting = split(&fitting, letter)
            .remove(&reply)
            .context("the host lied")?;
        misses += usize::from(reply == 0);
        tried.push(letter);
    }
    Ok(misses)
}
