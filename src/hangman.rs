//! The assignment: six helpers, `one_game`, `game_loop`, and what the game says.
//!
//! Two people play. G-Masta sets a puzzle, and Playa guesses its letters.
//!
//! Whatever asks a question takes a `Console<R, W>`, which reads from any reader `R` and
//! writes to any writer `W`. So the same code serves a keyboard and a test.
//!
//! `io::Result<T>` is short for `Result<T, io::Error>`. Here an `Err` means that the input
//! has ended, or that reading or writing failed. What is `pub(crate)` can be used by the
//! other files of this project, but not from outside.

use std::io::{self, BufRead, ErrorKind, Write};

use crate::console::Console;
use crate::console::answers::{Refusal, parse_number, parse_yes_or_no, why_not_alpha};
use crate::letter;
use crate::round::{Outcome, Reply, Round};

pub(crate) const PUZZLE_PROMPT: &str = "G-Masta, give me a puzzle string: ";
// "given" is how the course's sample has it, and teachers diff against that.
pub(crate) const ALLOWANCE_PROMPT: &str = "G-Masta, how many guesses should I given the player? ";
pub(crate) const GET_READY: &str = "Playa, get ready!";
pub(crate) const GUESS_PROMPT: &str = "Playa, make a guess: ";
pub(crate) const AGAIN_PROMPT: &str = "Playa, play again? (y/n) ";

// The six helpers.

/// Drops the spaces at both ends, and turns each run of spaces into one.
pub fn space_cull(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ")
}

/// Whether `text` is nothing but spaces and letters. An empty text holds nothing else,
/// so it passes too.
pub fn is_alpha(text: &str) -> bool {
    // A stray is any other character, such as a digit or a comma.
    letter::first_stray(text).is_none()
}

/// Asks G-Masta for a puzzle, and returns it in capitals with its spaces culled.
pub fn get_puzzle<R: BufRead, W: Write>(console: &mut Console<R, W>) -> io::Result<String> {
    // We hand over the function `parse_puzzle` itself, and `ask` calls it on each line.
    console.ask(PUZZLE_PROMPT, parse_puzzle)
}

/// Asks `prompt` until the answer is a positive integer.
pub fn get_pos_int<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    prompt: &str,
) -> io::Result<u32> {
    console.ask(prompt, parse_pos_int)
}

/// Asks Playa for one letter, and returns its capital.
pub fn get_letter<R: BufRead, W: Write>(console: &mut Console<R, W>) -> io::Result<char> {
    console.ask(GUESS_PROMPT, parse_letter)
}

/// The puzzle in capitals, with a dash for each letter not yet guessed.
///
/// ```
/// assert_eq!(hangman::show_puzzle("Spam and eggs", &['S', 'a']), "S-A- A-- ---S");
/// ```
pub fn show_puzzle(puzzle: &str, guessed: &[char]) -> String {
    let mut found = Vec::new();
    for guess in guessed {
        found.push(letter::capital(*guess));
    }
    let mut shown = String::new();
    // A cell is what takes one place: a space, or a letter with its accents.
    for cell in letter::cells(&letter::capitals(puzzle)) {
        let is_visible = match cell.letter {
            Some(capital) => found.contains(&capital),
            None => true,
        };
        if is_visible {
            shown.push_str(cell.text);
        } else {
            shown.push('-');
        }
    }
    shown
}

// The game.

/// Plays one game: G-Masta sets it, the screen clears, Playa guesses.
pub fn one_game<R: BufRead, W: Write>(console: &mut Console<R, W>) -> io::Result<Outcome> {
    // 1. G-Masta types a puzzle.
    let puzzle = get_puzzle(console)?;

    // 2. G-Masta says how many misses lose the game.
    let allowance = get_pos_int(console, ALLOWANCE_PROMPT)?;

    // 3. The screen clears, and Playa sees a dash for each letter.
    console.clear()?;
    console.say(&opening(allowance, &show_puzzle(&puzzle, &[])))?;

    // 4. Playa guesses, until the letters are all found or the guesses run out.
    let mut round = Round::new(&puzzle, allowance);
    let outcome = guess_until_over(console, &mut round)?;

    // 5. Playa is told who won.
    console.say(&verdict(outcome, &puzzle))?;
    Ok(outcome)
}

/// Plays games until Playa says no or the input ends.
pub fn game_loop<R: BufRead, W: Write>(console: &mut Console<R, W>) -> io::Result<()> {
    loop {
        let played = one_game(console);
        let input_has_ended = unless_input_ends(played)?.is_none();
        if input_has_ended || !wants_another_game(console)? {
            break;
        }
    }
    say_goodbye(console)
}

fn guess_until_over<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    round: &mut Round,
) -> io::Result<Outcome> {
    loop {
        take_turn(console, round)?;
        if let Some(outcome) = round.outcome() {
            return Ok(outcome);
        }
    }
}

/// Asks for one guess, and tells Playa what it did.
fn take_turn<R: BufRead, W: Write>(
    console: &mut Console<R, W>,
    round: &mut Round,
) -> io::Result<()> {
    let guess = get_letter(console)?;
    let reply = round.guess(guess);
    let shown = show_puzzle(round.puzzle(), round.guessed());
    console.say(&news(reply, guess, &shown, round.guesses_left()))?;
    if needs_reminder(reply, round.misses_in_a_row()) {
        console.say_on_terminal(&reminder(&shown, &round.misses()))?;
    }
    Ok(())
}

fn wants_another_game<R: BufRead, W: Write>(console: &mut Console<R, W>) -> io::Result<bool> {
    let answer = unless_input_ends(console.ask(AGAIN_PROMPT, parse_yes_or_no))?;
    Ok(answer == Some(true))
}

/// The input may end at any question, as when Playa presses Ctrl-D. That is no failure,
/// so this turns that one kind of error, the "end of file", into `None`.
pub(crate) fn unless_input_ends<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) => match error.kind() {
            ErrorKind::UnexpectedEof => Ok(None),
            _ => Err(error),
        },
    }
}

pub(crate) fn say_goodbye<R: BufRead, W: Write>(console: &mut Console<R, W>) -> io::Result<()> {
    console.say("Thanks for playing!")?;
    console.flush()
}

// Reading the answers. Each function gives the answer, or a `Refusal`, which is a
// `String` that says what was wrong.

pub(crate) fn parse_puzzle(line: &str) -> Result<String, Refusal> {
    let puzzle = space_cull(line);
    if puzzle.is_empty() || !is_alpha(line) {
        let cause = why_not_alpha(line);
        return Err(format!("{cause}. Use letters and spaces."));
    }
    Ok(letter::capitals(&puzzle))
}

fn parse_pos_int(line: &str) -> Result<u32, Refusal> {
    let advice = "Type a whole number, 1 or more.";
    match parse_number(line) {
        Ok(0) => Err(format!("Zero is too few. {advice}")),
        Ok(number) => Ok(number),
        Err(cause) => Err(format!("{cause}. {advice}")),
    }
}

pub(crate) fn parse_letter(line: &str) -> Result<char, Refusal> {
    let advice = "Guess one letter.";
    let capitals = letter::capitals(line);
    let letters: Vec<char> = letter::letters(&capitals).collect();
    if letters.is_empty() || !is_alpha(line) {
        let cause = why_not_alpha(line);
        return Err(format!("{cause}. {advice}"));
    }
    if letters.len() > 1 {
        return Err(format!("That was {} letters. {advice}", letters.len()));
    }
    Ok(letters[0])
}

// What the game says. In each function, `shown` is the puzzle as Playa sees it.

pub(crate) fn opening(allowance: u32, shown: &str) -> String {
    let so_many_guesses = guesses(allowance);
    format!("{GET_READY}\nPlaya, you have {so_many_guesses}.\n{shown}")
}

/// All that Playa is told after a guess.
pub(crate) fn news(reply: Reply, guess: char, shown: &str, guesses_left: u32) -> String {
    let headline = headline(reply, guess, guesses_left);
    if reply == Reply::Miss {
        format!("{headline}.")
    } else {
        format!("{headline}: {shown}\n{}.", what_is_left(guesses_left))
    }
}

/// The first words of the news, which say whether the guess was right.
pub(crate) fn headline(reply: Reply, guess: char, guesses_left: u32) -> String {
    match reply {
        Reply::Hit(count) => format!("Correct! The puzzle contains {}", tally(count, guess)),
        Reply::Miss => format!("Wrong! {}", what_is_left(guesses_left)),
        Reply::Repeat => format!("You already guessed {guess}"),
    }
}

/// The course's sample shows no puzzle after a miss. After several misses the puzzle
/// would scroll off the screen, so from the second in a row it is shown again.
pub(crate) fn needs_reminder(reply: Reply, misses_in_a_row: usize) -> bool {
    reply == Reply::Miss && misses_in_a_row >= 2
}

/// The puzzle, and under it the letters that it lacks.
pub(crate) fn reminder(shown: &str, misses: &[char]) -> String {
    let mut letters = Vec::new();
    for miss in misses {
        letters.push(miss.to_string());
    }
    format!("{shown}\nLetters missed: {}.", letters.join(", "))
}

pub(crate) fn verdict(outcome: Outcome, puzzle: &str) -> String {
    match outcome {
        Outcome::Won => "You win, Playa!".to_string(),
        Outcome::Lost => format!("You lose, Playa. The puzzle was {puzzle}."),
    }
}

/// "5 guesses left".
pub(crate) fn what_is_left(guesses_left: u32) -> String {
    format!("{} left", guesses(guesses_left))
}

/// "1 guess", "5 guesses".
pub(crate) fn guesses(count: u32) -> String {
    if count == 1 {
        "1 guess".to_string()
    } else {
        format!("{count} guesses")
    }
}

/// "one E", "two S's", "11 A's".
fn tally(count: usize, letter: char) -> String {
    const NUMBERS: [&str; 11] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    let plural = if count == 1 { "" } else { "'s" };
    match NUMBERS.get(count) {
        Some(number) => format!("{number} {letter}{plural}"),
        None => format!("{count} {letter}{plural}"),
    }
}
