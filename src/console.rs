//! A line-by-line dialogue over any reader and writer.

pub mod answers;
pub mod clear;
pub mod lines;
pub mod view;

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use crate::letter::{self, Matching};
use crate::round::{Event, Round};
use answers::Refusal;
use clear::Clearing;
use lines::{Line, LineReader};
use view::{Plain, Role, View};

/// Where a game reads its answers and writes its lines.
///
/// The reader `R` and the writer `W` are the keyboard and the screen in
/// [`Console::stdio`]. A test gives [`Console::new`] some bytes and a buffer.
#[derive(Debug)]
pub struct Console<R, W> {
    input: LineReader<R>,
    output: W,
    pub(crate) echo: bool,
    pub(crate) matching: Matching,
    pub(crate) clearing: Option<Clearing>,
    pub(crate) view: Box<dyn View>,
}

impl<R: BufRead, W: Write> Console<R, W> {
    /// A console that behaves as the program does on a pipe: it never clears,
    /// and it echoes each answer, so that `output` reads as a transcript.
    pub fn new(input: R, output: W) -> Self {
        Self {
            input: LineReader::new(input),
            output,
            echo: true,
            matching: letter::exactly,
            clearing: None,
            view: Box::new(Plain),
        }
    }

    /// A round of `puzzle` that is lost after `allowance` misses. It is made here
    /// because the console knows which letters its player can type.
    pub(crate) fn new_round(&self, puzzle: String, allowance: u32) -> Round {
        let mut round = Round::new(puzzle, allowance);
        round.matching = self.matching;
        round
    }

    /// Writes `text`, which tells of `event`.
    pub(crate) fn tell(&mut self, event: Event<'_>, text: String) -> io::Result<()> {
        let shown = self.view.event(event, text);
        self.output.write_all(shown.as_bytes())
    }

    /// Writes `text`, which plays `role` in the dialogue.
    pub(crate) fn write(&mut self, role: Role, text: String) -> io::Result<()> {
        let shown = self.view.dialogue(role, text);
        self.output.write_all(shown.as_bytes())
    }

    /// Writes one line.
    pub(crate) fn say(&mut self, line: &str) -> io::Result<()> {
        self.write(Role::Remark, format!("{line}\n"))
    }

    /// Writes the last line, and sees that it has gone out.
    pub(crate) fn say_goodbye(&mut self) -> io::Result<()> {
        self.say("Thanks for playing!")?;
        self.write(Role::End, String::new())?;
        self.output.flush()
    }

    /// Takes the puzzle off the screen, if there is one.
    pub(crate) fn clear(&mut self) -> io::Result<()> {
        match &mut self.clearing {
            Some(clearing) => clearing.apply(&mut self.output),
            None => Ok(()),
        }
    }

    /// Writes `prompt`, reads a line and hands it to `parse`, which returns `Ok`
    /// with the answer or `Err` with a refusal. A refusal is shown, and the
    /// question is asked again. So `ask` itself fails only when a stream does, or
    /// with `UnexpectedEof` when the input ends.
    pub(crate) fn ask<T>(
        &mut self,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> io::Result<T> {
        self.ask_as(Role::Prompt, prompt, parse)
    }

    /// Like `ask`, for an answer that Playa must not see.
    pub(crate) fn ask_secret<T>(
        &mut self,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> io::Result<T> {
        self.ask_as(Role::SecretPrompt, prompt, parse)
    }

    fn ask_as<T>(
        &mut self,
        role: Role,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> io::Result<T> {
        loop {
            self.write(role, prompt.to_owned())?;
            let line = self.read_answer()?;
            match line.into_text().and_then(|text| parse(&text)) {
                Ok(answer) => return Ok(answer),
                Err(refusal) => self.write(Role::Refusal, refusal + "\n")?,
            }
        }
    }

    fn read_answer(&mut self) -> io::Result<Line> {
        let read = self.input.read(|| self.output.flush());
        match &read {
            Ok(line) => {
                let shown = self.view.dialogue(Role::Answer, line.printable());
                if self.echo {
                    writeln!(self.output, "{shown}")?;
                }
            }
            // No answer is coming to end the prompt's line.
            Err(_) => writeln!(self.output).and_then(|()| self.output.flush())?,
        }
        read
    }
}

/// "1 guess", "5 guesses".
pub(crate) fn counted(count: impl Display, one: &str, many: &str) -> String {
    match count.to_string().as_str() {
        "1" => format!("1 {one}"),
        count => format!("{count} {many}"),
    }
}
