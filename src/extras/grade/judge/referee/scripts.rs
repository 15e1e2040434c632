//! The games that every program is played with. A script is the games of one run.
//!
//! The order matters. A fault that an early script finds is left out of the later ones, so
//! those that try one thing come before those that mix many. Wins come first of all, because
//! few games can be won once right guesses are known to cost.

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::plan::GamePlan;
use super::replies::REMARKED_ON;
use crate::extras::chance::Rng;
use crate::extras::grade::judge::playbook::{
    distinct_letters, in_other_case, puzzles_with_every_letter,
};
use crate::extras::grade::judge::profile::Profile;
use crate::extras::grade::judge::profile::phrase::PlayedPhrase;

/// A program need not offer more, as a match may be the best of a few games.
const MOST_GAMES_IN_A_RUN: usize = 4;
/// The runs of spaces that a puzzle is tried with.
const UNTIDY_GAPS: [usize; 8] = [2, 3, 4, 5, 6, 7, 8, 9];
/// "qr" is found in a string of the alphabet, where a careless test looks for a letter.
const NOT_ONE_CHARACTER: [&str; 4] = [" ", "", "xx", "qr"];
/// The sample's guesses, of which T and O are wrong.
const SAMPLE_GUESSES: &str = "staeo";
/// The long games are the same for every program.
const SEED: u64 = 1;

pub fn all(profile: &Profile<'_>) -> Vec<Vec<GamePlan>> {
    let mut rng = Rng::seed_from_u64(SEED);
    let mut long_losses = vec![after_bad_puzzles(profile)];
    for puzzle in puzzles_with_every_letter(profile.letters.longest_word) {
        long_losses.push(long_game(profile, &puzzle, &mut rng));
    }
    let mut free_guesses = vec![longest_plain_win(profile)];
    free_guesses.extend(with_free_guesses(profile));
    let mut last = vec![after_bad_counts(profile)];
    last.extend(sample_game(profile));
    last.push(long_win(profile, &mut rng));
    last.push(GamePlan::new(&profile.playbook.word(), 1, &[]));

    let mut scripts = Vec::new();
    for games in [
        quick_wins(profile),
        in_both_cases(profile),
        free_guesses,
        with_extra_spaces(profile),
        long_losses,
        last,
    ] {
        scripts.extend(games.chunks(MOST_GAMES_IN_A_RUN).map(<[GamePlan]>::to_vec));
    }
    scripts
}

/// The order of the letters and the number of turns differ from game to game. So a program is
/// found out if it ends on the puzzle's last letter, or counts a repeated hit towards the win.
/// The same puzzle comes three times, so that a letter which is carried over shows.
fn quick_wins(profile: &Profile<'_>) -> Vec<GamePlan> {
    let playbook = &profile.playbook;
    // With the most guesses, so that a guess which wrongly costs one does not lose the game.
    let longest = profile.losses.longest();
    let mut games = Vec::new();
    if profile.phrase.is_ok() {
        games.push(won_in_order(profile, &playbook.short_phrase()));
    }
    let word = playbook.quick_word();
    let letters = distinct_letters(&word);
    let first = letters[0];
    let commonest = letters[1];
    let last = letters[2];
    let miss = playbook.wrong_letters(&word)[0];
    let mut last_letter_first = vec![last, commonest, first];
    if longest.outlasts(1) {
        last_letter_first.insert(1, miss);
    }
    for guesses in [
        &[commonest, commonest, last, first][..],
        &last_letter_first,
        &[commonest],
    ] {
        games.push(GamePlan::new(&word, longest.count, guesses));
    }
    games
}

/// Each case is guessed in each case. A and Z are there because a range of codes may miss its
/// ends. Last come a phrase with words of one letter, and a puzzle of one letter.
fn in_both_cases(profile: &Profile<'_>) -> Vec<GamePlan> {
    let playbook = &profile.playbook;
    let word = playbook.playable(&"blazerwick"[..playbook.length]);
    let with_capitals_at = |places: &[usize]| {
        let mut letters: Vec<char> = word.chars().collect();
        for &at in places {
            letters[at] = in_other_case(letters[at]);
        }
        letters
    };
    let game = |in_puzzle: &[usize], in_guesses: &[usize], order: [usize; 3]| {
        let puzzle: String = with_capitals_at(in_puzzle).into_iter().collect();
        let letters = with_capitals_at(in_guesses);
        GamePlan::new(&puzzle, playbook.count, &order.map(|at| letters[at]))
    };
    let mut games = vec![
        // "blAzEr" with a, Z and E.
        game(&[2, 4], &[3, 4], [2, 3, 4]),
        // "blaZer" with z, A and e.
        game(&[3], &[2], [3, 2, 4]),
    ];
    if profile.phrase.is_ok() {
        games.push(won_in_order(profile, "i am a fox"));
    }
    games.push(won_in_order(profile, "i"));
    games
}

fn won_in_order(profile: &Profile<'_>, puzzle: &str) -> GamePlan {
    let puzzle = profile.playbook.playable(puzzle);
    let count = profile.losses.longest().count;
    GamePlan::new(&puzzle, count, &distinct_letters(&puzzle))
}

/// As many new letters as a game can have, and nothing else. A limit on the turns shows here,
/// before it could be blamed on the repeats and refused guesses of other long games.
fn longest_plain_win(profile: &Profile<'_>) -> GamePlan {
    let mut length = profile.letters.longest_word;
    if let Ok(phrase) = &profile.phrase {
        length = length.max(phrase.puzzle.len());
    }
    let puzzle = profile
        .playbook
        .playable(&puzzles_with_every_letter(length)[0]);
    let letters = misses_and_then_hits(profile, &puzzle);
    GamePlan::new(&puzzle, profile.losses.longest().count, &letters)
}

/// The letters that win `puzzle` with one guess left.
fn misses_and_then_hits(profile: &Profile<'_>, puzzle: &str) -> Vec<char> {
    let longest = profile.losses.longest();
    let spare_misses = longest.replies.len().min(longest.count as usize - 1);
    let mut letters = profile.playbook.wrong_letters(puzzle);
    letters.truncate(spare_misses);
    letters.extend(distinct_letters(puzzle));
    letters
}

/// All that is no letter, and then every kind of repeat, in three lost games of one puzzle.
fn with_free_guesses(profile: &Profile<'_>) -> Vec<GamePlan> {
    let playbook = &profile.playbook;
    let word = playbook.word();
    let [hit, other_hit, _] = playbook.hits();
    let misses = playbook.wrong_letters(&word);
    let miss = misses[0];
    let mut non_letters = GamePlan::new(&word, playbook.count, &[hit]);
    non_letters.guesses.extend(all_non_letters(profile));
    // Some programs remember only the last guess.
    let repeats = [hit, hit, miss, miss, hit, misses[1], miss];
    let in_the_other_case = [
        hit,
        miss,
        other_hit,
        miss,
        in_other_case(hit),
        in_other_case(miss),
    ];
    vec![
        non_letters,
        GamePlan::new(&word, playbook.count, &repeats),
        GamePlan::new(&word, playbook.count, &in_the_other_case),
    ]
}

fn all_non_letters(profile: &Profile<'_>) -> Vec<String> {
    let mut guesses = REMARKED_ON.map(String::from).to_vec();
    for sign in digits_and_signs() {
        // A prompt such as "Letter, or ? for a hint:" has made a command of its sign.
        let is_offered = profile.wording.guess_prompt.contains(&format!(" {sign} "));
        let is_command = is_offered && !sign.is_numeric();
        if !is_command && !guesses.contains(&sign.to_string()) {
            guesses.push(sign.to_string());
        }
    }
    guesses.extend(NOT_ONE_CHARACTER.map(String::from));
    guesses
}

/// Every digit and sign that ASCII can print.
fn digits_and_signs() -> impl Iterator<Item = char> {
    ('0'..='9').chain(('!'..='~').filter(char::is_ascii_punctuation))
}

fn with_extra_spaces(profile: &Profile<'_>) -> Vec<GamePlan> {
    let Ok(phrase) = &profile.phrase else {
        return Vec::new();
    };
    let gaps = phrase.puzzle.matches(' ').count();
    UNTIDY_GAPS
        .chunks(gaps)
        .map(|runs| untidy_game(phrase, runs))
        .collect()
}

/// The phrase with a run of each length between its words, and some spaces at each end.
fn untidy_game(phrase: &PlayedPhrase, runs: &[usize]) -> GamePlan {
    let margin = " ".repeat(runs[0] - 1);
    let mut words = phrase.puzzle.split(' ');
    let mut puzzle = margin.clone() + words.next().unwrap_or_default();
    for (word, &run) in words.zip(runs.iter().cycle()) {
        puzzle += &" ".repeat(run);
        puzzle += word;
    }
    puzzle += &margin;
    GamePlan {
        guesses: vec![phrase.hit.clone()],
        ..GamePlan::new(&puzzle, phrase.count, &[])
    }
}

/// Each bad puzzle has a length that the program takes, so that it has no other reason to refuse.
/// The good one is untidy and in both cases, since code that asks again may forget to tidy.
fn after_bad_puzzles(profile: &Profile<'_>) -> GamePlan {
    let playbook = &profile.playbook;
    let mut plan = match &profile.phrase {
        Ok(phrase) => untidy_game(phrase, &UNTIDY_GAPS[..1]),
        Err(_) => GamePlan::new(&playbook.word(), playbook.count, &playbook.hits()[..1]),
    };
    let hit = plan.guesses[0].clone();
    plan.puzzle = plan.puzzle.replace(&hit, &hit.to_uppercase());

    let word = playbook.quick_word();
    for stray in digits_and_signs() {
        for at in [3, 0, word.len() - 1] {
            let bad = format!("{}{stray}{}", &word[..at], &word[at + 1..]);
            plan.bad_puzzles.push(bad);
        }
    }
    for filling in ["4", " ", ""] {
        plan.bad_puzzles.push(filling.repeat(word.len()));
    }
    plan
}

fn after_bad_counts(profile: &Profile<'_>) -> GamePlan {
    let playbook = &profile.playbook;
    let count = playbook.count;
    let mut plan = GamePlan::new(&playbook.word(), count, &playbook.hits()[..1]);
    if !playbook.asks_for_count() {
        return plan;
    }
    let fraction = format!("{count}.5");
    let with_a_letter = format!("{count}x");
    for bad in ["0", "-2", &fraction, "many", &with_a_letter, "00"] {
        plan.bad_counts.push(bad.to_owned());
    }
    // If 10 began no game, the program must have refused it, as it may if it has a limit.
    if !profile.losses.take(10) {
        plan.bad_counts.push("10".to_owned());
    }
    plan
}

/// The sample's guesses, and then the letters that win.
fn sample_game(profile: &Profile<'_>) -> Option<GamePlan> {
    let phrase = profile.phrase.as_ref().ok()?;
    let mut letters = distinct_letters(&format!("{SAMPLE_GUESSES}{}", phrase.puzzle));
    letters.retain(|letter| !profile.playbook.untaken_letters.contains(*letter));
    Some(GamePlan::new(&phrase.puzzle, phrase.count, &letters))
}

/// All but the last two letters of `puzzle`, shuffled with misses, repeats and other guesses.
fn long_game(profile: &Profile<'_>, puzzle: &str, rng: &mut Rng) -> GamePlan {
    let playbook = &profile.playbook;
    let puzzle = playbook.playable(puzzle);
    let longest = profile.losses.longest();
    let mut letters: Vec<char> = puzzle.chars().take(puzzle.len() - 2).collect();
    if longest.outlasts(3) {
        letters.extend(&playbook.wrong_letters(&puzzle)[..2]);
    }
    let repeats: Vec<char> = letters.sample(rng, 2).copied().collect();
    letters.extend(repeats);
    letters.shuffle(rng);
    for letter in letters.iter_mut().skip(1).step_by(3) {
        *letter = in_other_case(*letter);
    }
    let mut plan = GamePlan::new(&puzzle, longest.count, &letters);
    // The guess after a refused one is read by other code, so each case gets a turn there.
    plan.guesses.insert(3, REMARKED_ON[0].to_owned());
    plan.guesses.insert(1, REMARKED_ON[1].to_owned());
    plan
}

/// A game of more than twenty turns, which is won with one guess left.
fn long_win(profile: &Profile<'_>, rng: &mut Rng) -> GamePlan {
    let first_puzzle = &puzzles_with_every_letter(profile.letters.longest_word)[0];
    let mut plan = long_game(profile, first_puzzle, rng);
    for letter in misses_and_then_hits(profile, &plan.puzzle) {
        let is_letter = |guess: &String| guess.eq_ignore_ascii_case(&letter.to_string());
        if !plan.guesses.iter().any(is_letter) {
            plan.guesses.push(letter.to_string());
        }
    }
    plan
}
