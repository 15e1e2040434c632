//! A student's hangman, for what only a real process can show. It shares no code with ours.
//!
//! Each argument switches on a habit or a fault. The students in tests/grader have many more.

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
        let puzzle = ask_until("Secret phrase", |line| {
            let is_letters = line.chars().all(|c| c.is_alphabetic() || c == ' ');
            let words = Vec::from_iter(line.split_whitespace());
            (is_letters && !words.is_empty()).then(|| words.join(" ").to_uppercase())
        });
        let lives = ask_until("Lives", |line| line.parse().ok().filter(|&lives| lives > 0));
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

fn hand_over() {
    for second in (1..=3).rev().filter(|_| on("countdown")) {
        println!("{second}...");
        thread::sleep(Duration::from_secs(1));
    }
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
        let face = |c: char| if tried.contains(&c) { c } else { '-' };
        let shown: String = puzzle.chars().map(face).collect();
        println!("\x1b[1;32m{shown}\x1b[0m\n{lives} left");
        if lives == 0 || shown == puzzle {
            return println!("{}", if lives == 0 { "Hanged." } else { "Free!" });
        }
        let letter = ask_until("Letter", |line| {
            let letter = line.to_uppercase().parse::<char>().ok();
            letter.filter(|it| it.is_alphabetic())
        });
        if tried.contains(&letter) && !on("repeat-costs") {
            println!("You tried that.");
        } else if !puzzle.contains(letter) {
            lives -= 1;
            thread::sleep(Duration::from_secs(on("countdown").into()));
        }
        tried.push(letter);
    }
}

fn misbehave() {
    assert!(!on("dies-at-end"));
    while on("hangs-at-end") {
        thread::sleep(Duration::from_secs(1));
    }
    while on("floods-at-end") {
        println!("{}", "Game over! ".repeat(100));
    }
}
