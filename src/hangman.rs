//! The assignment: six helpers, then `one_game`, then `game_loop`.
//!
//! Two people play. G-Masta sets a puzzle, and Playa guesses its letters.

use std::io::{self, BufRead, ErrorKind, Write};

use crate::console::answers::{Refusal, parse_number, parse_yes_or_no, why_not_alpha};
use crate::console::{Console, counted};
use crate::letter;
use crate::round::{Outcome, Reply, Round};

pub(crate) const PUZZLE_PROMPT: &str = "G-Masta, give me a puzzle string: ";
// "given" is how the course's sample has it, and teachers diff against that.
pub(crate) const ALLOWANCE_PROMPT: &str = "G-Masta, how many guesses should I given the player? ";
pub(crate) const GUESS_PROMPT: &str = "Playa, make a guess: ";
pub(crate) const AGAIN_PROMPT: &str = "Playa, play again? (y/n) ";

/// Drops the spaces at both ends, and turns each run of spaces into one.
pub fn space_cull(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether `text` is only letters and spaces, with at least one letter.
pub fn is_alpha(text: &str) -> bool {
    // A stray is any other character, such as a digit or a comma.
    letter::first_stray(text).is_none() && text.chars().any(letter::is_letter)
}

/// The puzzle in capitals, with a dash for each letter not yet guessed.
///
/// ```
/// assert_eq!(hangman::show_puzzle("Spam and eggs", &['S', 'a']), "S-A- A-- ---S");
/// ```
pub fn show_puzzle(puzzle: &str, guessed: &[char]) -> String {
    let guessed: Vec<char> = guessed.iter().copied().map(letter::capital).collect();
    let dash: &str = letter::blank_for(puzzle);
    let mut shown = String::new();
    // A cell is what takes one place: a space, or a letter with its accents.
    for cell in letter::cells(&letter::capitals(puzzle)) {
        match cell.letter {
            Some(letter) if !guessed.contains(&letter) => shown.push_str(dash),
            _ => shown.push_str(cell.text),
        }
    }
    shown
}

/// Asks G-Masta for a puzzle, and returns it in capitals with its spaces culled.
pub fn get_puzzle<R: BufRead, W: Write>(console: &mut Console<R, W>) -> io::Result<String> {
    console.ask(PUZZLE_PROMPT, parse_puzzle)
}

/// Asks `prompt` until the answer is a positive integer.
pub fn get_pos_int<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    prompt: &str,
) -> io::Result<u32> {
    console.ask(prompt, |line| match parse_number(line) {
        Ok(0) => Err("Zero is too few. Type a whole number, 1 or more.".to_owned()),
        Ok(number) => Ok(number),
        Err(cause) => Err(format!("{cause}. Type a whole number, 1 or more.")),
    })
}

/// Asks Playa for one letter, and returns its capital.
pub fn get_letter<R: BufRead, W: Write>(console: &mut Console<R, W>) -> io::Result<char> {
    console.ask(GUESS_PROMPT, parse_letter)
}

/// Plays one game: G-Masta sets it, the screen clears, Playa guesses.
pub fn one_game<R: BufRead, W: Write>(console: &mut Console<R, W>) -> io::Result<Outcome> {
    // 1. G-Masta types a puzzle.
    let puzzle = get_puzzle(console)?;

    // 2. G-Masta says how many misses lose the game.
    let allowance = get_pos_int(console, ALLOWANCE_PROMPT)?;

    // 3. The screen clears, and Playa sees a dash for each letter.
    console.clear()?;
    console.say("Playa, get ready!")?;
    console.say(&format!("Playa, you have {}.", guesses(allowance)))?;
    console.say(&show_puzzle(&puzzle, &[]))?;

    // 4. Playa guesses, until the letters are all found or the guesses run out.
    let mut round = Round::new(&puzzle, allowance);
    let outcome = loop {
        let letter = get_letter(console)?;
        let reply = round.guess(letter);
        let shown = show_puzzle(&puzzle, round.guessed());
        let left = guesses(round.left());
        console.say(&match reply {
            Reply::Hit(count) => {
                let hits = tally(count, letter);
                format!("Correct! The puzzle contains {hits}: {shown}\n{left} left.")
            }
            Reply::Repeat => format!("You already guessed {letter}: {shown}\n{left} left."),
            Reply::Miss => format!("Wrong! {left} left."),
        })?;
        if let Some(outcome) = round.outcome() {
            break outcome;
        }
    };

    // 5. Playa is told who won.
    match outcome {
        Outcome::Won => console.say("You win, Playa!")?,
        Outcome::Lost => console.say(&format!("You lose, Playa. The puzzle was {puzzle}."))?,
    }
    Ok(outcome)
}

/// Plays games until Playa says no or the input ends.
pub fn game_loop<R: BufRead, W: Write>(console: &mut Console<R, W>) -> io::Result<()> {
    loop {
        let again = match one_game(console) {
            Ok(_won_or_lost) => console.ask(AGAIN_PROMPT, parse_yes_or_no),
            Err(error) => Err(error),
        };
        match again {
            Ok(true) => continue,
            Ok(false) => break,
            // The input may end at any question, and that is no error.
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => break,
            Err(error) => return Err(error),
        }
    }
    say_goodbye(console)
}

/// Writes the last line, and sees that it has gone out.
pub(crate) fn say_goodbye<R: BufRead, W: Write>(console: &mut Console<R, W>) -> io::Result<()> {
    console.say("Thanks for playing!")?;
    console.output.flush()
}

/// The puzzle that `line` gives, or why it gives none.
pub(crate) fn parse_puzzle(line: &str) -> Result<String, Refusal> {
    if !is_alpha(line) {
        return Err(format!("{}. Use letters and spaces.", why_not_alpha(line)));
    }
    Ok(letter::capitals(&space_cull(line)))
}

/// The capital of the one letter in `line`, or why `line` is no guess.
pub(crate) fn parse_letter(line: &str) -> Result<char, Refusal> {
    if !is_alpha(line) {
        return Err(format!("{}. Guess one letter.", why_not_alpha(line)));
    }
    let letters: Vec<char> = letter::letters(&letter::capitals(line)).collect();
    match letters.len() {
        1 => Ok(letters[0]),
        count => Err(format!("That was {count} letters. Guess one letter.")),
    }
}

/// "1 guess", "5 guesses".
pub(crate) fn guesses(count: u32) -> String {
    counted(count, "guess", "guesses")
}

/// "one E", "two S's", "11 A's".
pub(crate) fn tally(count: usize, letter: char) -> String {
    const WORDS: [&str; 11] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    let plural = if count == 1 { "" } else { "'s" };
    match WORDS.get(count) {
        Some(word) => format!("{word} {letter}{plural}"),
        None => format!("{count} {letter}{plural}"),
    }
}
