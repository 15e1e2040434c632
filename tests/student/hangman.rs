//! A student's hangman, for what only a real process can show. It shares no code with ours.
//!
//! Each argument switches on a habit or a fault. The students of the judge's unit tests
//! have many more.

use std::io::{self, Write};
use std::time::Duration;
use std::{env, fs, hint, process, thread};

/// The switches of a copy that is handed in as a source file, and so gets no arguments.
const BUILT_IN: &str = "";

fn main() {
    let mut hoard = Vec::new();
    while on("hoards") {
        hoard.push(hint::black_box(vec![1_u8; 1 << 24]));
    }
    while on("password") && ask("Who goes there") != "open sesame" {}
    // A second run in the same folder would find the first one's file.
    assert!(!on("score-file") || fs::File::create_new("scores.txt").is_ok());
    loop {
        let puzzle = ask_until("Secret phrase", parse_puzzle);
        let lives = ask_until("Lives", parse_lives);
        hand_over();
        play(&puzzle, lives);
        misbehave();
        if !ask("Another? (y/n)").starts_with('y') {
            break;
        }
    }
    println!("Goodbye from hangman.rs, line 12.");
}

fn on(switch: &str) -> bool {
    env::args().any(|argument| argument == switch) || BUILT_IN.split(' ').any(|word| word == switch)
}

fn ask(prompt: &str) -> String {
    print!("{prompt}: ");
    io::stdout().flush().unwrap();
    match io::stdin().lines().next() {
        Some(line) => line.unwrap(),
        None => process::exit(0),
    }
}

fn ask_until<T>(prompt: &str, parse: impl Fn(&str) -> Option<T>) -> T {
    loop {
        match parse(&ask(prompt)) {
            Some(answer) => return answer,
            None => println!("That will not do."),
        }
    }
}

fn parse_puzzle(line: &str) -> Option<String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    if words.is_empty() || !words.concat().chars().all(char::is_alphabetic) {
        return None;
    }
    Some(words.join(" ").to_uppercase())
}

fn parse_lives(line: &str) -> Option<u32> {
    line.parse().ok().filter(|&lives| lives > 0)
}

fn parse_letter(line: &str) -> Option<char> {
    let letter: char = line.to_uppercase().parse().ok()?;
    if letter.is_alphabetic() {
        Some(letter)
    } else {
        None
    }
}

fn hand_over() {
    if on("pauses") {
        print!("Clearing... ");
        io::stdout().flush().unwrap();
        thread::sleep(Duration::from_millis(30));
    }
    if on("cls") {
        process::Command::new("cls").status().unwrap();
    } else if on("form-feed") {
        print!("\x0c");
    } else if !on("no-clear") {
        print!("\x1b[2J\x1b[H");
    }
}

fn play(puzzle: &str, mut lives: u32) {
    let mut tried = vec![' '];
    loop {
        let shown = puzzle.replace(|letter| !tried.contains(&letter), "-");
        println!("\x1b[1;32m{shown}\x1b[0m\n{lives} left");
        if lives == 0 {
            println!("Hanged.");
            return;
        }
        if shown == puzzle {
            println!("Free!");
            return;
        }
        let letter = ask_until("Letter", parse_letter);
        if tried.contains(&letter) && !on("repeat-costs") {
            println!("You tried that.");
        } else if !puzzle.contains(letter) {
            lives -= 1;
        }
        tried.push(letter);
    }
}

fn misbehave() {
    assert!(!on("dies-at-end"));

    while on("floods-at-end") {
        println!("{}", "Game over! ".repeat(100));
    }
}
