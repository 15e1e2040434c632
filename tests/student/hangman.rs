//! A student's hangman for the grader to grade. It shares no code with ours.
//!
//! Each argument switches on a style or a fault; tests/suite/extras/grade/verdicts.rs lists them.

use std::io::{self, Write};
use std::time::Duration;
use std::{env, process, thread};

/// The switches of a copy that is handed in as a source file, and so gets no arguments.
const BUILT_IN: &str = "";

fn main() {
    if on("slow") {
        thread::sleep(Duration::from_millis(300));
    }
    if on("welcome") {
        ask("Press Enter to begin");
    }
    while on("password") && ask("Who goes there") != "open sesame" {}
    if (on("asks-first") && !again()) || (on("menu") && !menu()) {
        return;
    }
    if on("names") {
        let names = [ask("Wer stellt die Aufgabe"), ask("Wer soll raten")];
        println!("{} gegen {}", names[0], names[1]);
    }
    play_games();
    if on("enter-to-exit") {
        ask("Press Enter to exit");
    }
}

fn play_games() {
    let mut tried = Vec::new();
    for game in 0.. {
        if !on("keeps-letters") {
            tried.clear();
        }
        let early_lives = on("count-first").then(ask_lives);
        let puzzle = ask_confirmed_puzzle();
        let lives = early_lives.unwrap_or_else(ask_lives);
        hand_over();
        if game == 0 || !on("clears-once") {
            clear();
        }
        play(&puzzle, lives, &mut tried);
        while on("hangs-at-end") {
            thread::sleep(Duration::from_secs(1));
        }
        if on("enter-after-game") {
            ask("Press Enter to go on");
        }
        if on("one-game") || !(on("restarts-unasked") || again()) {
            return;
        }
    }
}

fn on(switch: &str) -> bool {
    env::args().any(|argument| argument == switch) || BUILT_IN.split(' ').any(|word| word == switch)
}

/// True only for the first puzzle in mixed case, of all the runs that share the file `$FLUKE`.
fn is_fluke(puzzle: &str) -> bool {
    let is_first = |path| std::fs::File::create_new(path).is_ok();
    puzzle.contains('B') && puzzle.contains('l') && env::var_os("FLUKE").is_some_and(is_first)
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

fn menu() -> bool {
    loop {
        match ask("1) Regeln\n2) Spielen\n3) Ende\nWahl").as_str() {
            "1" => drop(ask("Rate die Buchstaben. Weiter")),
            "2" => return true,
            "3" => return false,
            _ => {}
        }
    }
}

fn fold(text: &str) -> String {
    if on("lower") {
        text.to_lowercase()
    } else {
        text.to_uppercase()
    }
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() || (on("backtick-guess") && c == '`')
}

fn ask_confirmed_puzzle() -> String {
    loop {
        let puzzle = ask_puzzle();
        let is_refused = (on("confirms") && ask("Is that right? (y/n)") != "y")
            || (on("retypes") && fold(&ask_puzzle()) != puzzle);
        if !is_refused {
            return puzzle;
        }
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
                || (on("underscore-puzzle") && c == '_')
                || (on("backtick-puzzle") && c == '`')
        };
        let is_long_enough = line.len() >= 5 || !on("five-letters");
        if is_long_enough
            && line.chars().all(allowed)
            && (!line.trim().is_empty() || on("empty-puzzle"))
        {
            let line = if on("case-matters") || on("mixed-case") || is_fluke(&line) {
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
        if on("enter-after-refusal") {
            ask("Hit return");
        }
    }
}

fn ask_lives() -> i64 {
    if on("asks-no-count") {
        return 6;
    }
    loop {
        let line = ask("Lives");
        let digits = match line.as_str() {
            "1.5" if on("takes-fraction") => "1",
            "10" if on("first-digit") => "1",
            digits => digits,
        };
        match digits.trim().parse::<i64>() {
            Ok(1..) if on("six-lives") => return 6,
            Ok(11..) if on("at-most-ten") => say("Ten at most."),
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

fn hand_over() {
    if on("slow") {
        print!("Clearing... ");
        io::stdout().flush().unwrap();
        thread::sleep(Duration::from_millis(500));
    }
    for second in (1..=3).rev().filter(|_| on("countdown")) {
        println!("{second}...");
        thread::sleep(Duration::from_secs(1));
    }
    if on("press-enter") {
        ask("Press Enter when ready");
    }
    while on("ready") && ask("Ready? (y/n)") != "y" {}
}

fn clear() {
    match () {
        () if on("no-clear") => {}
        () if on("few-blanks") => print!("{}", "\n".repeat(8)),
        () if on("blanks") => print!("{}", "\n".repeat(50)),
        () if on("cls") => drop(process::Command::new("sh").args(["-c", "cls"]).status()),
        () => print!("\x1b[2J\x1b[H"),
    }
}

fn play(puzzle: &str, all_lives: i64, tried: &mut Vec<String>) {
    let is_known =
        |c: char, tried: &[String]| (c == ' ' && !on("space-blocks-win")) || has(tried, c);
    let (mut lives, mut changed) = (all_lives, true);
    while lives != 0 || on("never-loses") {
        if changed || on("art") {
            show(puzzle, tried);
        }
        let hidden = puzzle.chars().filter(|&c| !is_known(c, tried)).count();
        if hidden <= usize::from(on("wins-early")) && !on("never-wins") {
            while on("wins-late") && ask_guess(lives, all_lives).is_none() {}
            assert!(!on("dies-on-win"));
            return say("Well played!");
        }
        changed = false;
        if let Some(guess) = ask_guess(lives, all_lives) {
            changed = puzzle.chars().any(|c| has(std::slice::from_ref(&guess), c));
            lives -= answer(puzzle, &guess, changed, tried);
            tried.retain(|_| !on("forgets"));
            tried.push(guess);
        }
        if on("enter-after-guess") {
            ask("Onward we go");
        }
    }
    while on("asks-once-more") && ask_guess(lives, all_lives).is_none() {}
    assert!(!on("dies-on-loss"));
    say(&format!("Out of lives. It was {puzzle}."));
}

fn has(tried: &[String], c: char) -> bool {
    let letter = if on("mixed-case") {
        fold(&c.to_string())
    } else {
        c.to_string()
    };
    tried
        .iter()
        .any(|guess| *guess == letter || (on("repeat-by-case") && fold(guess) == letter))
}

/// Replies to a guess, and returns what it costs.
fn answer(puzzle: &str, guess: &str, is_hit: bool, tried: &[String]) -> i64 {
    if tried.iter().any(|earlier| earlier == guess) {
        assert!(!on("dies-on-repeat"));
        if on("silent-repeat") {
            say(if is_hit { "Yes!" } else { "Nope." });
        } else {
            println!("You tried that.");
        }
        let costs = if is_hit {
            on("repeated-hit-costs")
        } else {
            on("repeat-costs")
        };
        return i64::from(costs) + 2 * i64::from(on("repeat-costs-two") && !is_hit);
    }
    say(if is_hit { "Yes!" } else { "Nope." });
    if !is_hit && on("tells-secret") {
        println!("That is not in {puzzle}.");
    }
    if !is_hit && on("countdown") {
        thread::sleep(Duration::from_secs(1));
    }
    i64::from(!is_hit || on("hit-costs") || (on("first-letter-costs") && puzzle.starts_with(guess)))
}

fn ask_guess(lives: i64, all_lives: i64) -> Option<String> {
    let count = count(lives, all_lives);
    let line = if on("count-in-prompt") {
        ask(&format!("Letter ({count})"))
    } else {
        println!("{count}");
        ask("Letter of the word")
    };
    assert!(!on("dies-on-empty") || !line.is_empty());
    assert!(!on("dies-on-space") || line != " ");
    let guess = if on("case-matters") || on("raw-guess") || on("repeat-by-case") {
        line
    } else {
        fold(&line)
    };
    let is_single = guess.chars().count() == 1
        || (on("words-cost") && guess.len() > 1)
        || (on("runs-cost") && guess.len() > 1 && "OPQRSTopqrst".contains(&guess));
    let is_alphabetic =
        guess.chars().all(is_letter) || on("signs-cost") || (on("space-costs") && guess == " ");
    if !(is_single && is_alphabetic || on("silent-refusal")) {
        println!("One letter, please.");
    }
    (is_single && is_alphabetic).then_some(guess)
}

fn count(lives: i64, all_lives: i64) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven"];
    match usize::try_from(lives.min(20)).unwrap_or(0) {
        _ if on("no-count") => format!(
            "Misses: {}",
            "x".repeat((all_lives - lives).clamp(0, 20) as usize)
        ),
        _ if on("count-too-high") => format!("{} left", lives + 1),
        _ if on("count-stuck") => format!("{all_lives} left"),
        _ if on("fraction") => format!("{lives}/{all_lives}"),
        _ if on("misses-made") => format!("Misses: {} of {all_lives}", all_lives - lives),
        _ if on("percent") => format!("Health: {}%", 100 * lives / all_lives.max(1)),
        lives if on("hearts") => "♥ ".repeat(lives),
        lives if on("count-in-words") => format!("{} left", words.get(lives).unwrap_or(&"many")),
        _ => format!("{lives} left"),
    }
}

fn show(puzzle: &str, tried: &[String]) {
    let blank = match () {
        () if on("spaced") => '_',
        () if on("stars") => '*',
        () => '-',
    };
    let face = |(at, c): (usize, char)| match c {
        ' ' if !on("hides-spaces") => c.to_string(),
        _ if has(tried, c) && (!on("first-only") || puzzle.find(c) == Some(at)) => c.to_string(),
        _ => blank.to_string(),
    };
    let faces: Vec<String> = puzzle.char_indices().map(face).collect();
    let state = faces.join(if on("spaced") { " " } else { "" });
    if on("boxes") {
        println!(
            "[{}]",
            faces.join("][").replace("[ ]", "/").replace('-', " ")
        );
    } else if on("art") {
        println!(
            "\x1b[H\x1b[2J  _____\n |/    |\n |     O    \x1b[1;32m{state}\x1b[0m\n_|_\n-----------"
        );
    } else if on("list") {
        println!("{faces:?}");
    } else {
        println!("{state}");
    }
}

fn again() -> bool {
    let (prompt, yes, no): (&str, &[&str], &[&str]) = match () {
        () if on("menu") => return menu(),
        () if on("short-answers") => ("Another", &["y"], &["n"]),
        () if on("long-answers") => ("Another", &["yes"], &["no"]),
        () if on("capital-answers") => ("Another", &["Yes"], &["No"]),
        () if on("number-answers") => ("1 for another, 2 to stop", &["1"], &["2"]),
        () if on("enter-or-q") => ("Return for another, q to stop", &[""], &["q"]),
        () if on("asks-to-stop") => ("Stop? (y/n)", &["n"], &["y"]),
        () => ("Another", &["y", "yes"], &["n", "no"]),
    };
    loop {
        match ask(prompt).as_str() {
            answer if yes.contains(&answer) => return !on("yes-quits"),
            _ if on("else-no") => return false,
            answer if no.contains(&answer) => return on("no-restarts"),
            _ => say("Pardon?"),
        }
    }
}
