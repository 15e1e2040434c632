//! The answers that a program's last lines offer.

use crate::extras::grade::text::tokens;

/// A menu is no longer than this.
const MENU_LINES: usize = 10;

/// The two sides of "(y/n)" or of "(S ou N)", in any language.
#[derive(Clone)]
pub struct Offer {
    pub first: String,
    pub second: String,
}

/// The last line with a letter in it, as there may be a bare "> " below a question.
pub fn last_line(reply: &str) -> &str {
    let has_letter = |line: &&str| line.contains(char::is_alphabetic);
    reply.lines().rfind(has_letter).unwrap_or_default()
}

/// What may be an offer. "Type y to play or n to stop" gives "play" and "n", so this is only
/// good for a try.
pub fn likely_offer(reply: &str) -> Option<Offer> {
    let (before, after) = ["/", " or ", " ou ", " oder ", " o "]
        .into_iter()
        .find_map(|parting| last_line(reply).rsplit_once(parting))?;
    let first = tokens(before).next_back()?;
    let second = tokens(after).next()?;
    if !is_short_word(first) || !is_short_word(second) {
        return None;
    }
    Some(Offer {
        first: first.to_owned(),
        second: second.to_owned(),
    })
}

/// What is beyond doubt an offer, since it stands alone as "(y/n)", "[Yes / No]" or "y/n:" do.
pub fn plain_offer(reply: &str) -> Option<Offer> {
    let offer = likely_offer(reply)?;
    let line = last_line(reply).replace(" / ", "/");
    let (before, after) = line.rsplit_once(&format!("{}/{}", offer.first, offer.second))?;
    let stands_alone = (before.is_empty() || before.ends_with(['(', '[', ' ', '?']))
        && !after.contains(char::is_alphanumeric)
        && !before.contains('/');
    if stands_alone { Some(offer) } else { None }
}

fn is_short_word(word: &str) -> bool {
    word.len() <= 4 && word.chars().all(char::is_alphabetic)
}

/// What the last lines set apart as a choice: "a. Play", "[q]uit", "type 'go'", "1 or 2 players".
pub fn choices(reply: &str) -> Vec<&str> {
    let lines: Vec<&str> = reply
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    let mut choices = Vec::new();
    for line in &lines[lines.len().saturating_sub(MENU_LINES)..] {
        for token in tokens(line) {
            if is_set_apart(token, line) && !choices.contains(&token) {
                choices.push(token);
            }
        }
    }
    choices
}

/// The choices, if there are several of one key each.
pub fn menu(reply: &str) -> Vec<&str> {
    let mut keys = choices(reply);
    keys.retain(|key| key.len() == 1);
    if keys.len() > 1 { keys } else { Vec::new() }
}

fn is_set_apart(token: &str, line: &str) -> bool {
    let is_one_key = token.len() == 1;
    let starts_item = is_one_key && tokens(line).next() == Some(token);
    let is_digit = is_one_key && token.contains(char::is_numeric);
    let starts_with_mark = |rest: &str| {
        rest.starts_with([')', ']', '\'', '"', '/', '=', '-']) || rest.starts_with(" =")
    };
    starts_item || is_digit || line.split(token).skip(1).any(starts_with_mark)
}

#[cfg(test)]
mod tests {
    use super::plain_offer;

    #[test]
    fn only_two_answers_that_stand_alone_are_a_plain_offer() {
        for prompt in ["Again? (y/n) ", "More [y / n]\n> ", "Again? y/n: "] {
            let offer = plain_offer(prompt).unwrap();
            assert_eq!([offer.first, offer.second], ["y", "n"]);
        }
        for prompt in [
            "Type y to play or n to stop: ",
            "(Y)es/(N)o? ",
            "Again? yes/no (type 1 or 2) ",
            "Again? (y/n/q) ",
        ] {
            assert!(plain_offer(prompt).is_none(), "{prompt}");
        }
    }
}
