//! The assignment: six helpers, then `one_game`, then `game_loop`.
//!
//! Whatever reads an answer asks until it gets a good one. It fails only when
//! a stream does, or with `UnexpectedEof` when the input ends.

use std::io::{self, BufRead, Write};

use crate::console::{Console, Refusal};
use crate::letter;
use crate::round::{Outcome, Reply, Round};

pub(crate) const GUESS_PROMPT: &str = "Playa, make a guess: ";
pub(crate) const AGAIN_PROMPT: &str = "Playa, play again? (y/n) ";
const EMPTY_LINE: &str = "The line was empty";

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
    play_round(console, Round::new(puzzle, allowance), |console, _| {
        get_letter(console)
    })
}

/// Plays games until Playa says no or the input ends.
pub fn game_loop<R: BufRead, W: Write>(console: &mut Console<R, W>) -> io::Result<()> {
    console.replay(AGAIN_PROMPT, |console| one_game(console).map(drop))?;
    console.say_goodbye()
}

/// Playa's half of a game, with each guess taken from `next_letter`.
pub(crate) fn play_round<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    mut round: Round,
    mut next_letter: impl FnMut(&mut Console<R, W>, &mut Round) -> io::Result<char>,
) -> io::Result<Outcome> {
    console.say("Playa, get ready!")?;
    console.say(&format!("Playa, you have {}.", guesses(round.left())))?;
    show(console, "", &round)?;
    loop {
        let letter = next_letter(console, &mut round)?;
        take_guess(console, &mut round, letter)?;
        if let Some(outcome) = round.outcome() {
            console.say(&match outcome {
                Outcome::Won => "You win, Playa!".to_owned(),
                Outcome::Lost => format!("You lose, Playa. The puzzle was {}.", round.puzzle()),
            })?;
            return Ok(outcome);
        }
    }
}

/// Applies one guess, and tells Playa what came of it.
fn take_guess<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    round: &mut Round,
    letter: char,
) -> io::Result<()> {
    let news = match round.guess(letter) {
        Reply::Hit(count) => format!("Correct! The puzzle contains {}: ", tally(count, letter)),
        Reply::Repeat => format!("You already guessed {letter}: "),
        Reply::Miss => {
            let news = format!("Wrong! {} left.", guesses(round.left()));
            return console.say(&console.view.miss(news, round));
        }
    };
    show(console, &news, round)?;
    console.say(&format!("{} left.", guesses(round.left())))
}

/// Says `news`, then the puzzle as Playa knows it.
fn show<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    news: &str,
    round: &Round,
) -> io::Result<()> {
    let dashes = show_puzzle(round.puzzle(), round.found());
    console.say(&console.view.puzzle(news, round, &dashes))
}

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

/// Reads a whole number, or names what is wrong with the line.
pub(crate) fn parse_number(line: &str) -> Result<u32, String> {
    let digits = line.trim();
    match digits.chars().find(|c| !c.is_ascii_digit()) {
        Some(stray) => Err(format!("{} is not a digit", letter::describe(stray))),
        None if digits.is_empty() => Err(EMPTY_LINE.to_owned()),
        None => digits
            .parse()
            .map_err(|_| "That number is too large".to_owned()),
    }
}

pub(crate) fn why_not_alpha(line: &str) -> String {
    match letter::first_stray(line) {
        Some(stray) => format!("{} is not a letter", letter::describe(stray)),
        None => EMPTY_LINE.to_owned(),
    }
}

/// "1 guess", "5 guesses".
pub(crate) fn guesses(count: u32) -> String {
    format!("{count} {}", if count == 1 { "guess" } else { "guesses" })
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
