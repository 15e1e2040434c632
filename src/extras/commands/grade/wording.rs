//! The rule exact-wording: the dialogue equals a transcript.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use unicode_normalization::UnicodeNormalization;

use super::report::evidence;
use super::session::{Program, Session};
use super::{Checked, Stop, holds};
use crate::extras::file;

pub const SAMPLE: &str = include_str!("sample-game.txt");
const LARGEST_TRANSCRIPT_MIB: u64 = 1;
/// So many blank lines are a way to clear the screen, which a transcript does not show.
const CLEARING_LINES: usize = 10;

pub fn read_transcript(path: &Path, encoding: Option<&'static Encoding>) -> Result<String> {
    let read = || {
        let text = file::decode(&file::read(path, LARGEST_TRANSCRIPT_MIB)?, encoding)?.text;
        ensure!(!text.trim().is_empty(), "the transcript is empty");
        Ok(text)
    };
    read().with_context(|| path.display().to_string())
}

pub fn check(program: &Program, transcript: &str) -> Checked {
    let expected = lines(transcript.trim_end());
    let mut replay = Replay::start(program, &expected, None)?;
    let verdict = replay.play();
    // A prompt with nothing after it may also be where the recorded input ended.
    let typed = &replay.session.typed;
    let ending = typed
        .len()
        .checked_sub(1)
        .filter(|&last| typed[last].is_empty());
    if verdict.is_err()
        && ending.is_some()
        && holds(Replay::start(program, &expected, ending)?.play())?
    {
        return Ok(());
    }
    verdict
}

struct Replay<'a> {
    session: Session<'a>,
    expected: &'a [String],
    /// How many answers come before the end of input, if it is to end.
    ends_after: Option<usize>,
    dialogue: String,
}

impl<'a> Replay<'a> {
    fn start(
        program: &'a Program,
        expected: &'a [String],
        ends_after: Option<usize>,
    ) -> Checked<Self> {
        let session = Session::start(program)?;
        Ok(Self {
            dialogue: session.reply(),
            session,
            expected,
            ends_after,
        })
    }

    fn play(&mut self) -> Checked {
        let mut has_spoken = !self.dialogue.trim().is_empty();
        while let Some(answer) = self.next_answer()? {
            if self.ends_after == Some(self.session.typed.len()) {
                self.session.end_input();
            } else {
                self.session.answer(&answer);
            }
            has_spoken |= !self.session.reply().trim().is_empty();
            self.dialogue += &format!("{answer}\n{}", self.session.reply());
        }
        // Otherwise the whole transcript would be our own typing.
        if has_spoken {
            Ok(())
        } else {
            Err(Stop::Failed(evidence(
                &self.session,
                "the program to write something",
            )))
        }
    }

    /// The rest of the line that the program has begun, or `None` once all has matched.
    fn next_answer(&self) -> Checked<Option<String>> {
        let mut written = lines(&self.dialogue);
        let begun = written.pop().unwrap_or_default();
        let mut pairs = self.expected.iter().zip(&written);
        if let Some(at) =
            pairs.position(|(expected, written)| expected.trim_end() != written.trim_end())
        {
            return Err(self.difference(at, &written[at]));
        }
        let Some(line) = self.expected.get(written.len()) else {
            return Ok(None);
        };
        if written.len() + 1 == self.expected.len() && line.trim_end() == begun.trim_end() {
            return Ok(None);
        }
        // An editor may have taken the space from the end of a prompt.
        let rest = line
            .strip_prefix(&begun)
            .or((line == begun.trim_end()).then_some(""));
        match rest.filter(|_| self.session.is_waiting()) {
            // A space that the prompt lacks is not ours to type.
            Some(rest) if begun.ends_with(|c: char| !c.is_whitespace()) => {
                Ok(Some(rest.trim_start().to_owned()))
            }
            Some(rest) => Ok(Some(rest.to_owned())),
            None => Err(self.difference(written.len(), &begun)),
        }
    }

    fn difference(&self, at: usize, written: &str) -> Stop {
        let expected = format!(
            "line {} to read\n  {}\nbut it read\n  {}",
            at + 1,
            self.expected[at],
            super::report::clipped(written)
        );
        Stop::Failed(evidence(&self.session, &expected))
    }
}

/// The last is the line still open, which may be empty.
fn lines(text: &str) -> Vec<String> {
    let text: String = text
        .nfc()
        .map(|c| if c == '\u{a0}' { ' ' } else { c })
        .collect();
    let lines: Vec<&str> = text.split('\n').collect();
    let (closed, open) = lines.split_at(lines.len() - 1);
    let runs = closed.chunk_by(|a, b| a.trim().is_empty() && b.trim().is_empty());
    runs.filter(|run| run.len() < CLEARING_LINES)
        .flatten()
        .chain(open)
        .map(|&line| line.to_owned())
        .collect()
}
