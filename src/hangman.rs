//! The assignment: six helpers, then `one_game`, then `game_loop`.
//!
//! Two people play. G-Masta sets a puzzle, and Playa guesses its letters.
//!
//! A `Console` is a reader `R` and a writer `W`: the keyboard and the screen, or
//! in a test some bytes and a buffer. `console.say` writes a line. `console.ask`
//! writes a prompt, reads a line and hands it to a function, which returns `Ok`
//! with the answer or `Err` with a refusal. A refusal is shown, and the question
//! is asked again. So `ask` itself fails only when a stream does, or with
//! `UnexpectedEof` when the input ends.
//!
//! A `Round` holds the puzzle and the guesses so far. It knows that only a new
//! wrong letter costs a guess. `letter` knows what a letter is, in any script.

use std::io::{self, BufRead, ErrorKind, Write};

use crate::console::answers::{Refusal, parse_number, parse_yes_or_no, why_not_alpha};
use crate::console::{Console, counted};
use crate::letter;
use crate::round::{Outcome, Reply, Round};

pub(crate) const GUESS_PROMPT: &str = "Playa, make a guess: ";
pub(crate) const AGAIN_PROMPT: &str = "Playa, play again? (y/n) ";

/// Drops the spaces at both ends, and turns each run of spaces into one.
pub fn space_cull(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether `text` is only letters and spaces, with at least one letter.
pub fn is_alpha(text: &str) -> bool {
    letter::first_stray(text).is_none() && text.chars().any(letter::is_letter)
}

/// The puzzle in capitals, with a dash for each letter not yet guessed.
/// Where the puzzle has a hyphen of its own, the dashes are underscores.
///
/// ```
/// assert_eq!(hangman::show_puzzle("Spam and eggs", &['S', 'a']), "S-A- A-- ---S");
/// ```
pub fn show_puzzle(puzzle: &str, guessed: &[char]) -> String {
    let guessed: Vec<char> = guessed.iter().copied().map(letter::capital).collect();
    let blank = letter::blank_for(puzzle);
    letter::cells(&letter::capitals(puzzle))
        .map(|cell| {
            if cell.is_hidden(&guessed) {
                blank
            } else {
                cell.text
            }
        })
        .collect()
}

/// Asks G-Masta for a puzzle, and returns it in capitals with its spaces culled.
pub fn get_puzzle<R: BufRead, W: Write>(console: &mut Console<R, W>) -> io::Result<String> {
    console.ask_secret("G-Masta, give me a puzzle string: ", |line| {
        if is_alpha(line) {
            Ok(letter::capitals(&space_cull(line)))
        } else {
            Err(format!("{}. Use letters and spaces.", why_not_alpha(line)))
        }
    })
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
    let puzzle = get_puzzle(console)?;
    // "given" is how the course's sample has it, and teachers diff against that.
    let prompt = "G-Masta, how many guesses should I given the player? ";
    let allowance = get_pos_int(console, prompt)?;
    console.clear()?;

    let mut round = Round::new(puzzle, allowance, console.accents);
    announce_start(console, &round)?;
    loop {
        let letter = get_letter(console)?;
        answer_guess(console, &mut round, letter)?;
        if let Some(outcome) = round.outcome() {
            announce_end(console, &round, outcome)?;
            return Ok(outcome);
        }
    }
}

/// Plays games until Playa says no or the input ends.
pub fn game_loop<R: BufRead, W: Write>(console: &mut Console<R, W>) -> io::Result<()> {
    loop {
        let again = one_game(console).and_then(|_| console.ask(AGAIN_PROMPT, parse_yes_or_no));
        match again {
            Ok(true) => continue,
            Ok(false) => break,
            // The input may end at any question, and that is no error.
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => break,
            Err(error) => return Err(error),
        }
    }
    console.say_goodbye()
}

/// Tells Playa the number of guesses, and shows the puzzle as all dashes.
pub(crate) fn announce_start<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    round: &Round,
) -> io::Result<()> {
    console.say("Playa, get ready!")?;
    console.say(&format!("Playa, you have {}.", guesses_left(round)))?;
    console.show(round, "", &show_puzzle(round.puzzle(), round.found()))
}

/// Applies one guess, and tells Playa what came of it.
pub(crate) fn answer_guess<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    round: &mut Round,
    letter: char,
) -> io::Result<()> {
    let reply = round.guess(letter);
    let left = format!("{} left.", guesses_left(round));
    let news = match reply {
        Reply::Hit(count) => format!("Correct! The puzzle contains {}: ", tally(count, letter)),
        Reply::Repeat => format!("You already guessed {letter}: "),
        Reply::Miss => return console.show(round, &format!("Wrong! {left}"), ""),
    };
    console.show(round, &news, &show_puzzle(round.puzzle(), round.found()))?;
    console.say(&left)
}

/// Tells Playa who won.
pub(crate) fn announce_end<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    round: &Round,
    outcome: Outcome,
) -> io::Result<()> {
    match outcome {
        Outcome::Won => console.say("You win, Playa!"),
        Outcome::Lost => console.say(&format!(
            "You lose, Playa. The puzzle was {}.",
            round.puzzle()
        )),
    }
}

/// The capital of the one letter in `line`, or why `line` is no guess.
pub(crate) fn parse_letter(line: &str) -> Result<char, Refusal> {
    if !is_alpha(line) {
        return Err(format!("{}. Guess one letter.", why_not_alpha(line)));
    }
    match letter::letters(&letter::capitals(line)).collect::<Vec<_>>()[..] {
        [letter] => Ok(letter),
        ref several => Err(format!(
            "That was {} letters. Guess one letter.",
            several.len()
        )),
    }
}

/// "1 guess", "5 guesses".
fn guesses_left(round: &Round) -> String {
    counted(round.left(), "guess", "guesses")
}

/// "one E", "two S's", "11 A's".
fn tally(count: usize, letter: char) -> String {
    const WORDS: [&str; 11] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    let plural = if count == 1 { "" } else { "'s" };
    match WORDS.get(count) {
        Some(word) => format!("{word} {letter}{plural}"),
        None => format!("{count} {letter}{plural}"),
    }
}
