//! The rule exact-wording: the dialogue equals a transcript.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use unicode_normalization::UnicodeNormalization;

use crate::extras::file;
use crate::extras::grade::finding::{Checked, Finding, clipped};
use crate::extras::grade::judge::game::Game;
use crate::extras::grade::judge::playbook::{Instructions, Playbook};
use crate::extras::grade::judge::profile::Profile;
use crate::extras::grade::program::END_OF_INPUT;

pub const SAMPLE: &str = include_str!("../../../../../docs/sample-game.txt");
const LARGEST_TRANSCRIPT_MIB: u64 = 1;
/// So many blank lines are a way to clear the screen, which a transcript does not show.
const CLEARING_LINES: usize = 10;
/// What a page or a word processor does to text, and the sample's "given" for "give".
const SAME: [(&str, &str); 6] = [
    ("\u{a0}", " "),
    ("‘", "'"),
    ("’", "'"),
    ("“", "\""),
    ("”", "\""),
    ("should I give the", "should I given the"),
];

/// A line, and its number in the text that it came from.
type Line = (usize, String);

pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<String> {
    let read = || {
        let text = file::decode(&file::read(path, LARGEST_TRANSCRIPT_MIB)?, encoding)?.text;
        ensure!(!text.trim().is_empty(), "the transcript is empty");
        Ok(text)
    };
    read().with_context(|| path.display().to_string())
}

pub(super) fn exact_wording(profile: &Profile<'_>) -> Checked {
    let transcript = profile
        .playbook
        .instructions
        .transcript
        .as_deref()
        .unwrap_or_default();
    // A transcript has its own first answers.
    let playbook = &Playbook {
        instructions: &Instructions::default(),
        // It may also end the input, and a crash at that breaks no rule.
        crashes: Arc::default(),
        ..profile.playbook.clone()
    };
    let mut expected = lines(transcript.trim_end(), false);
    let is_double_spaced =
        expected.len() > 2 && expected.windows(2).all(|pair| pair.iter().any(is_blank));
    expected.retain(|line| !(is_double_spaced && is_blank(line)));
    let verdict = follow(playbook, &expected, is_double_spaced);
    // The lines on top may be the program's own welcome, so both readings get a try.
    match heading_length(&expected) {
        length @ 1.. if verdict.is_err() => follow(playbook, &expected[length..], is_double_spaced),
        _ => verdict,
    }
}

fn is_blank((_, line): &Line) -> bool {
    line.trim().is_empty()
}

/// The lines above the sample's first prompt, or else a title such as "Example run".
fn heading_length(lines: &[Line]) -> usize {
    let first_prompt = SAMPLE.split(':').next().unwrap_or_default();
    let is_title = |line: &Line| {
        is_blank(line)
            || ["sample", "example", "transcript"]
                .iter()
                .any(|word| line.1.to_lowercase().contains(word))
    };
    let sample_start = lines
        .iter()
        .position(|(_, line)| line.starts_with(first_prompt));
    sample_start
        .or_else(|| lines.iter().position(|line| !is_title(line)))
        .unwrap_or(0)
}

fn follow(playbook: &Playbook<'_>, expected: &[Line], skips_blanks: bool) -> Checked {
    let replay = || {
        let game = Game::launch(playbook);
        Replay {
            dialogue: game.run.reply().to_owned(),
            game,
            expected,
            skips_blanks,
        }
    };
    let mut first = replay();
    let verdict = first.play(None);
    // A prompt with nothing after it may also be where the recorded input ended.
    match first.game.typed.split_last() {
        Some((last, before)) if verdict.is_err() && last.is_empty() => {
            replay().play(Some(before.len())).or(verdict)
        }
        _ => verdict,
    }
}

struct Replay<'a> {
    game: Game<'a>,
    expected: &'a [Line],
    skips_blanks: bool,
    dialogue: String,
}

impl Replay<'_> {
    /// `ends_after` is how many answers come before the end of input, if it is to end.
    fn play(&mut self, ends_after: Option<usize>) -> Checked {
        let mut has_spoken = !self.dialogue.trim().is_empty();
        while let Some(answer) = self.next_answer()? {
            let is_end = ends_after == Some(self.game.typed.len());
            self.game.say(if is_end { END_OF_INPUT } else { &answer });
            has_spoken |= !self.game.run.reply().trim().is_empty();
            let enter = if is_end { "" } else { "\n" };
            self.dialogue
                .extend([&answer, enter, self.game.run.reply()]);
        }
        // Otherwise the whole transcript would be our own typing.
        self.game.expect(has_spoken, "The program wrote nothing.")
    }

    /// The rest of the line that the program has begun, or `None` once all has matched.
    fn next_answer(&self) -> Checked<Option<String>> {
        let mut written = lines(&self.dialogue, self.skips_blanks);
        let (_, begun) = written.pop().unwrap_or_default();
        let mut pairs = self.expected.iter().zip(&written);
        if let Some(at) =
            pairs.position(|(expected, written)| expected.1.trim_end() != written.1.trim_end())
        {
            return Err(self.difference(at, &written[at].1));
        }
        let Some((_, line)) = self.expected.get(written.len()) else {
            return Ok(None);
        };
        if written.len() + 1 == self.expected.len() && line.trim_end() == begun.trim_end() {
            return Ok(None);
        }
        // An editor may have taken the space from the end of a prompt.
        let rest = line
            .strip_prefix(&begun)
            .or(line.strip_prefix(begun.trim_end()).map(str::trim_start));
        match rest.filter(|_| self.game.is_waiting()) {
            // A space that the prompt lacks is not ours to type.
            Some(rest) if begun.ends_with(|c: char| !c.is_whitespace()) => {
                Ok(Some(rest.trim_start().to_owned()))
            }
            Some(rest) => Ok(Some(rest.to_owned())),
            None => Err(self.difference(written.len(), &begun)),
        }
    }

    fn difference(&self, at: usize, written: &str) -> Finding {
        let (number, expected) = &self.expected[at];
        let (expected, written) = (clipped(expected), clipped(written));
        let finding = format!("Line {number} should read\n  {expected}\nbut it read\n  {written}");
        self.game.fault(&finding)
    }
}

/// The last is the line still open, which may be empty.
fn lines(text: &str, skips_blanks: bool) -> Vec<Line> {
    let text = SAME
        .iter()
        .fold(text.nfc().collect(), |text: String, (from, to)| {
            text.replace(from, to)
        });
    let lines: Vec<Line> = (1..).zip(text.split('\n').map(single_spaced)).collect();
    let (closed, open) = lines.split_at(lines.len() - 1);
    let runs = closed.chunk_by(|a, b| is_blank(a) && is_blank(b));
    let kept =
        runs.filter(|run| run.len() < CLEARING_LINES && !(skips_blanks && is_blank(&run[0])));
    kept.flatten().chain(open).cloned().collect()
}

/// Some type two spaces after a sentence. More, or any at the end, may be part of an answer.
fn single_spaced(line: &str) -> String {
    let is_second_space = |at: usize| {
        line[..at].ends_with(['.', '!', '?', ':'])
            && line[at..]
                .strip_prefix("  ")
                .is_some_and(|rest| rest.starts_with(|c| c != ' '))
    };
    let kept = line.char_indices().filter(|&(at, _)| !is_second_space(at));
    kept.map(|(_, c)| c).collect()
}
