//! A student's hangman for the grader to grade. It shares no code with ours.
//!
//! Each argument switches on a style or a fault; tests/suite/grade.rs lists them.

use std::io::{self, Write};
use std::time::Duration;
use std::{env, process, thread};

fn main() {
    if on("slow") {
        thread::sleep(Duration::from_millis(300));
    }
    if on("welcome") {
        ask("Press Enter to begin");
    }
    if on("asks-first") && !again() {
        return;
    }
    play_games();
    if on("enter-to-exit") {
        ask("Press Enter to exit");
    }
}

fn play_games() {
    let mut tried = Vec::new();
    loop {
        if !on("keeps-letters") {
            tried.clear();
        }
        let puzzle = ask_puzzle();
        let lives = ask_lives();
        clear();
        play(&puzzle, lives, &mut tried);
        if on("enter-after-game") {
            ask("Press Enter to go on");
        }
        if on("one-game") || !(on("restarts-unasked") || again()) {
            return;
        }
    }
}

fn on(switch: &str) -> bool {
    env::args().any(|argument| argument == switch)
}

fn ask(prompt: &str) -> String {
    match prompt {
        _ if on("mute") => {}
        _ if on("terse") => print!("> "),
        _ if on("own-line") => println!("{prompt}"),
        _ => print!("{prompt}: "),
    }
    io::stdout().flush().unwrap();
    let mut line = String::new();
    if io::stdin().read_line(&mut line).unwrap() == 0 {
        process::exit(0);
    }
    assert!(!on("dies-on-long") || line.len() < 256);
    assert!(!on("dies-on-accent") || line.is_ascii());
    line.trim_end_matches('\n').to_owned()
}

fn say(line: &str) {
    if !on("terse") && !on("mute") {
        println!("{line}");
    }
}

fn fold(text: &str) -> String {
    if on("lower") {
        text.to_lowercase()
    } else {
        text.to_uppercase()
    }
}

fn ask_puzzle() -> String {
    loop {
        let line = ask("Secret phrase");
        let allowed = |c: char| {
            c.is_alphabetic()
                || c == ' '
                || on("any-puzzle")
                || (on("digit-puzzle") && c.is_numeric())
        };
        if line.chars().all(allowed) && !line.trim().is_empty() {
            let line = if on("case-matters") {
                line
            } else {
                fold(&line)
            };
            return match () {
                () if on("keeps-spaces") => line,
                () if on("only-trims") => line.trim().to_owned(),
                () => line.split_whitespace().collect::<Vec<_>>().join(" "),
            };
        }
        say("Letters only, please.");
    }
}

fn ask_lives() -> i64 {
    loop {
        match ask("Lives").trim().parse::<i64>() {
            Ok(1..) if on("six-lives") => return 6,
            Ok(lives @ 1..) => {
                return lives + i64::from(on("extra-life")) - i64::from(on("short-life"));
            }
            Ok(0) if on("takes-zero") => return 0,
            Ok(lives @ ..0) if on("takes-negative") => return lives,
            Err(_) if on("text-is-ten") => return 10,
            _ => say("That will not do."),
        }
    }
}

fn clear() {
    if on("slow") {
        print!("Look away... ");
        io::stdout().flush().unwrap();
        thread::sleep(Duration::from_millis(300));
    }
    if on("press-enter") {
        ask("Press Enter when ready");
    }
    match () {
        () if on("no-clear") => {}
        () if on("few-blanks") => print!("{}", "\n".repeat(8)),
        () if on("blanks") => print!("{}", "\n".repeat(50)),
        () => print!("\x1b[2J\x1b[H"),
    }
}

fn play(puzzle: &str, mut lives: i64, tried: &mut Vec<String>) {
    let is_known = |c: char, tried: &[String]| {
        (c == ' ' && !on("space-blocks-win")) || tried.contains(&c.to_string())
    };
    let mut changed = true;
    while lives != 0 || on("never-loses") {
        if changed || on("art") {
            show(puzzle, tried, lives);
        }
        if puzzle.chars().all(|c| is_known(c, tried)) && !on("never-wins") {
            while on("wins-late") && ask_guess().is_none() {}
            return say("Well played!");
        }
        let Some(guess) = ask_guess() else { continue };
        let is_repeat = tried.contains(&guess);
        changed = guess.chars().count() == 1 && puzzle.contains(&guess);
        let costs = if changed {
            on("hit-costs") && !is_repeat
        } else {
            !is_repeat || on("repeat-costs")
        };
        lives -= i64::from(costs);
        say(if changed { "Yes!" } else { "Nope." });
        tried.push(guess);
    }
    while on("asks-once-more") && ask_guess().is_none() {}
    say(&format!("Out of lives. It was {puzzle}."));
}

fn ask_guess() -> Option<String> {
    let line = ask("Letter");
    assert!(!on("dies-on-empty") || !line.is_empty());
    let guess = if on("case-matters") || on("raw-guess") {
        line
    } else {
        fold(&line)
    };
    let is_single = guess.chars().count() == 1 || (on("words-cost") && !guess.is_empty());
    let is_alphabetic = guess.chars().all(char::is_alphabetic) || on("signs-cost");
    if !(is_single && is_alphabetic) {
        say("One letter, please.");
    }
    (is_single && is_alphabetic).then_some(guess)
}

fn show(puzzle: &str, tried: &[String], lives: i64) {
    let blank = if on("spaced") {
        '_'
    } else if on("stars") {
        '*'
    } else {
        '-'
    };
    let face = |(at, c): (usize, char)| match c {
        ' ' if !on("hides-spaces") => c.to_string(),
        _ if tried.contains(&c.to_string())
            && (!on("first-only") || puzzle.find(c) == Some(at)) =>
        {
            c.to_string()
        }
        _ => blank.to_string(),
    };
    let faces: Vec<String> = puzzle.char_indices().map(face).collect();
    let state = faces.join(if on("spaced") { " " } else { "" });
    if on("art") {
        println!(
            "\x1b[H\x1b[2J  _____\n |/    |\n |     O    \x1b[1;32m{state}\x1b[0m\n_|_   lives: {lives}\n-----------"
        );
    } else if on("list") {
        println!("{faces:?}");
    } else {
        println!("{state}");
    }
}

fn again() -> bool {
    loop {
        match ask("Another").to_lowercase().as_str() {
            "y" if !on("long-answers") => return !on("yes-quits"),
            "yes" if !on("short-answers") => return !on("yes-quits"),
            _ if on("else-no") => return false,
            "n" if !on("long-answers") => return on("no-restarts"),
            "no" if !on("short-answers") => return on("no-restarts"),
            _ => say("Pardon?"),
        }
    }
}
