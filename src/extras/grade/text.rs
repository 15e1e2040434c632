//! Comparing what a program writes, without understanding its language.

/// Two to eight in the languages most often met, the counts that the grader's games reach.
const NUMBER_WORDS: [&str; 7] = [
    "two dos deux zwei dois duas due twee",
    "three tres trois drei três tre drie",
    "four cuatro quatre vier quatro quattro",
    "five cinco cinq fünf cinque vijf",
    "six seis sechs sei zes",
    "seven siete sept sieben sete sette zeven",
    "eight ocho huit acht oito otto",
];

/// The runs of letters and digits.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|token| !token.is_empty())
}

/// The numbers in `text`, in digits or in words.
pub fn numbers(text: &str) -> Vec<usize> {
    let digits = text
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok());
    digits
        .chain(tokens(&text.to_lowercase()).filter_map(number_word))
        .collect()
}

fn number_word(word: &str) -> Option<usize> {
    let place = NUMBER_WORDS
        .iter()
        .position(|words| words.split(' ').any(|known| known == word));
    place.map(|place| place + 2)
}

/// The words of `text`, less the counts and single letters, which change from turn to turn.
pub fn gist(text: &str) -> String {
    gist_without(text, |_| false)
}

/// The same, and less any word that `is_of_this_turn`.
pub fn gist_without(text: &str, is_of_this_turn: impl Fn(&str) -> bool) -> String {
    let changes = |token: &&str| {
        token.len() == 1
            || token.contains(char::is_numeric)
            || number_word(token).is_some()
            || is_of_this_turn(token)
    };
    let text = text.to_lowercase();
    tokens(&text)
        .filter(|token| !changes(token))
        .map(|word| format!("<{word}>"))
        .collect()
}

/// The end of a reply: its last line, and the one before if that is a bare "> ".
pub fn question(reply: &str) -> String {
    let mut lines = reply.lines().rev().filter(|line| !line.trim().is_empty());
    match (lines.next().unwrap_or_default(), lines.next()) {
        (last, Some(before)) if gist(last).is_empty() => format!("{before}\n{last}"),
        (last, _) => last.to_owned(),
    }
}

/// The last line of a reply, such that a prompt is the same on every turn.
pub fn outline(reply: &str) -> String {
    let last = reply
        .lines()
        .rfind(|line| !line.trim().is_empty())
        .unwrap_or_default();
    gist(last) + &signs(last)
}

/// The characters that are no letter, digit or space, with each run of one cut short.
pub fn signs(line: &str) -> String {
    let mut signs: Vec<char> = line
        .chars()
        .filter(|c| !c.is_alphanumeric() && !c.is_whitespace())
        .collect();
    signs.dedup();
    signs.into_iter().collect()
}

/// Whether `text` has "line 12" or "Main.java:12", as the report of a crash does in every language.
pub fn cites_source_line(text: &str) -> bool {
    let has_number = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
    let ends_a_file_name = |before: &str| {
        let stem = before.trim_end_matches(|c: char| c.is_ascii_lowercase());
        (1..=5).contains(&(before.len() - stem.len())) && stem.ends_with('.')
    };
    text.match_indices(" line ")
        .any(|(at, line)| has_number(&text[at + line.len()..]))
        || text
            .match_indices(':')
            .any(|(at, _)| has_number(&text[at + 1..]) && ends_a_file_name(&text[..at]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gist_is_the_same_on_every_turn() {
        for prompt in [
            "B L _ _ (3rd try, five left) Guess:",
            "BL-- (4th try, 4 left) guess:",
        ] {
            assert_eq!(
                gist_without(prompt, |word| word == "bl"),
                "<try><left><guess>"
            );
        }
    }

    #[test]
    fn a_crash_cites_its_source_and_a_goodbye_does_not() {
        for trace in [
            "File \"a.py\", line 3, in f",
            "at Main.main(Main.java:12)",
            "panicked at src/main.rs:3:5",
        ] {
            assert!(cites_source_line(trace), "{trace}");
        }
        for goodbye in [
            "Score:3",
            "Bye. Wins:2",
            "Time 10:30",
            "Game over...wins: 2",
        ] {
            assert!(!cites_source_line(goodbye), "{goodbye}");
        }
    }
}
