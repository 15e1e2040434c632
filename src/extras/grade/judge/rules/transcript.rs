//! The probe of exact-wording: the dialogue must equal a transcript.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::extras::grade::finding::{Checked, Finding, clipped};
use crate::extras::grade::judge::playbook::{Instructions, Playbook};
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::judge::profile::Profile;
use crate::extras::grade::program::END_OF_INPUT;

pub const SAMPLE: &str = include_str!("../../../../../docs/sample-game.txt");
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

#[derive(Clone)]
struct NumberedLine {
    /// In the text that it came from.
    number: usize,
    text: String,
}

impl NumberedLine {
    fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

pub(super) fn exact_wording(profile: &Profile<'_>) -> Checked {
    let transcript = &profile.playbook.instructions.transcript;
    let transcript = transcript.as_deref().unwrap_or_default();
    let playbook = &Playbook {
        // A transcript has its own first answers.
        instructions: &Instructions::default(),
        // It may also end the input, and a crash at that breaks no rule.
        crashes: Arc::default(),
        ..profile.playbook.clone()
    };
    let mut expected = lines(transcript.trim_end(), false);
    let has_a_blank = |pair: &[NumberedLine]| pair.iter().any(NumberedLine::is_blank);
    let is_double_spaced = expected.len() > 2 && expected.windows(2).all(has_a_blank);
    if is_double_spaced {
        expected.retain(|line| !line.is_blank());
    }
    let verdict = follow(playbook, &expected, is_double_spaced);
    // The lines on top may be a heading or the program's own welcome, so both readings get a try.
    let heading = heading_length(&expected);
    if verdict.is_err() && heading > 0 {
        return follow(playbook, &expected[heading..], is_double_spaced);
    }
    verdict
}

/// The lines above the sample's first prompt, or else a title such as "Example run".
fn heading_length(lines: &[NumberedLine]) -> usize {
    let first_prompt = SAMPLE.split(':').next().unwrap_or_default();
    let is_title = |line: &NumberedLine| {
        let text = line.text.to_lowercase();
        let title_words = ["sample", "example", "transcript"];
        line.is_blank() || title_words.iter().any(|word| text.contains(word))
    };
    lines
        .iter()
        .position(|line| line.text.starts_with(first_prompt))
        .or_else(|| lines.iter().position(|line| !is_title(line)))
        .unwrap_or(0)
}

fn follow(playbook: &Playbook<'_>, expected: &[NumberedLine], skips_blanks: bool) -> Checked {
    let mut first = Recital::begin(playbook, expected, skips_blanks);
    let verdict = first.recite(None);
    // A prompt with nothing after it may also be where the recorded input ended.
    let typed = &first.play.dialogue.typed;
    if verdict.is_err() && typed.last().is_some_and(String::is_empty) {
        let mut second = Recital::begin(playbook, expected, skips_blanks);
        return second.recite(Some(typed.len() - 1)).or(verdict);
    }
    verdict
}

/// One run that is held against the transcript, line by line.
struct Recital<'a> {
    play: Playthrough<'a>,
    expected: &'a [NumberedLine],
    skips_blanks: bool,
    /// What the program has written, with our answers in their places.
    so_far: String,
}

impl<'a> Recital<'a> {
    fn begin(playbook: &'a Playbook<'a>, expected: &'a [NumberedLine], skips_blanks: bool) -> Self {
        let play = Playthrough::launch(playbook);
        Self {
            so_far: play.run.reply().to_owned(),
            play,
            expected,
            skips_blanks,
        }
    }

    /// `ends_after` is how many answers come before the end of input, if it is to end.
    fn recite(&mut self, ends_after: Option<usize>) -> Checked {
        while let Some(answer) = self.next_answer()? {
            self.so_far += &answer;
            if ends_after == Some(self.play.dialogue.typed.len()) {
                self.play.say(END_OF_INPUT);
            } else {
                self.play.say(&answer);
                self.so_far.push('\n');
            }
            self.so_far += self.play.run.reply();
        }
        // The whole transcript may have been our own typing.
        let replies = &self.play.dialogue.replies;
        if replies.iter().all(|reply| reply.trim().is_empty()) {
            return Err(self.play.fault("The program wrote nothing."));
        }
        Ok(())
    }

    /// The rest of the line that the program has begun, or `None` once all has matched.
    fn next_answer(&self) -> Checked<Option<String>> {
        let mut written = lines(&self.so_far, self.skips_blanks);
        let begun = written.pop().map(|line| line.text).unwrap_or_default();
        for (expected, written) in self.expected.iter().zip(&written) {
            if expected.text.trim_end() != written.text.trim_end() {
                return Err(self.difference(expected, &written.text));
            }
        }
        let Some(expected) = self.expected.get(written.len()) else {
            return Ok(None);
        };
        let is_last_line = written.len() + 1 == self.expected.len();
        if is_last_line && expected.text.trim_end() == begun.trim_end() {
            return Ok(None);
        }
        match rest_of(&expected.text, &begun) {
            Some(rest) if self.play.is_waiting() => Ok(Some(rest.to_owned())),
            _ => Err(self.difference(expected, &begun)),
        }
    }

    fn difference(&self, expected: &NumberedLine, written: &str) -> Finding {
        let cause = format!(
            "Line {} should read\n  {}\nbut it read\n  {}",
            expected.number,
            clipped(&expected.text),
            clipped(written)
        );
        let last_answer = self.play.dialogue.typed.len().saturating_sub(1);
        self.play.fault_since(last_answer, &cause)
    }
}

/// What follows `prompt` in `line`, if that begins with it.
fn rest_of<'a>(line: &'a str, prompt: &str) -> Option<&'a str> {
    let Some(rest) = line.strip_prefix(prompt) else {
        // An editor may have taken the space from the end of a prompt.
        return line.strip_prefix(prompt.trim_end()).map(str::trim_start);
    };
    // A space that the prompt lacks is not ours to type.
    if prompt.ends_with(|last: char| !last.is_whitespace()) {
        return Some(rest.trim_start());
    }
    Some(rest)
}

/// The last is the line still open, which may be empty.
fn lines(text: &str, skips_blanks: bool) -> Vec<NumberedLine> {
    let mut text: String = text.nfc().collect();
    for (from, to) in SAME {
        text = text.replace(from, to);
    }
    let mut all = Vec::new();
    for (number, line) in (1..).zip(text.split('\n')) {
        let text = single_spaced(line);
        all.push(NumberedLine { number, text });
    }
    let open = all.pop();
    let mut kept = Vec::new();
    for run in all.chunk_by(|line, next| line.is_blank() && next.is_blank()) {
        let is_skipped = run.len() >= CLEARING_LINES || (skips_blanks && run[0].is_blank());
        if !is_skipped {
            kept.extend_from_slice(run);
        }
    }
    kept.extend(open);
    kept
}

/// Some type two spaces after a sentence. More, or any at the end, may be part of an answer.
fn single_spaced(line: &str) -> String {
    let mut spaced = String::new();
    for (at, character) in line.char_indices() {
        let follows_sentence = line[..at].ends_with(['.', '!', '?', ':']);
        let after_two_spaces = line[at..].strip_prefix("  ").unwrap_or("");
        let is_extra = follows_sentence && after_two_spaces.starts_with(|next| next != ' ');
        if !is_extra {
            spaced.push(character);
        }
    }
    spaced
}
