//! Reading the kinds of answer that many questions share.

use crate::letter;

/// One line that tells the player what was wrong with an answer.
pub type Refusal = String;

const EMPTY_LINE: &str = "The line was empty";

/// Reads a whole number, or names what is wrong with the line.
pub fn parse_number(line: &str) -> Result<u32, String> {
    let digits = line.trim();
    if digits.is_empty() {
        return Err(EMPTY_LINE.to_string());
    }
    for character in digits.chars() {
        if !character.is_ascii_digit() {
            return Err(format!("{} is not a digit", letter::describe(character)));
        }
    }
    match digits.parse() {
        Ok(number) => Ok(number),
        Err(_) => Err("That number is too large".to_string()),
    }
}

/// Names what is wrong with a line that is blank, or that holds more than letters and spaces.
pub fn why_not_alpha(line: &str) -> String {
    match letter::first_stray(line) {
        Some(stray) => format!("{} is not a letter", letter::describe(stray)),
        None => EMPTY_LINE.to_string(),
    }
}

/// `true` for yes.
pub fn parse_yes_or_no(line: &str) -> Result<bool, Refusal> {
    let answer = line.trim();
    match answer.to_ascii_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        "" => Err(format!("{EMPTY_LINE}. Type y or n.")),
        _ => Err(format!(
            "'{}' is neither yes nor no. Type y or n.",
            letter::printable(answer)
        )),
    }
}
