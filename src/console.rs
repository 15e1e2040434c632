//! A line-by-line dialogue over any reader and writer.

mod clear;
mod lines;

use std::io::{self, BufRead, ErrorKind, Write};

use crate::letter;
use crate::view::View;
pub(crate) use clear::{Clearing, Wipe};
use lines::{Line, LineReader};

/// One line that tells the player what was wrong with an answer.
pub(crate) type Refusal = String;

/// Where a game reads its answers and writes its lines.
#[derive(Debug)]
pub struct Console<R, W> {
    input: LineReader<R>,
    output: W,
    pub(crate) echo: bool,
    pub(crate) secrets: Secrets,
    pub(crate) clearing: Option<Clearing>,
    pub(crate) view: View,
}

/// How a secret answer is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Secrets {
    /// Like any other answer.
    Shown,
    /// From the input, but echoed as stars.
    StarredEcho,
    /// From the terminal itself, which shows stars.
    StarredTyping,
}

impl<R: BufRead, W: Write> Console<R, W> {
    /// A console that behaves as the program does on a pipe: it never clears,
    /// and it echoes each answer, so that `output` reads as a transcript.
    pub fn new(input: R, output: W) -> Self {
        Self {
            input: LineReader::new(input),
            output,
            echo: true,
            secrets: Secrets::Shown,
            clearing: None,
            view: View::Plain,
        }
    }

    pub(crate) fn say(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }

    pub(crate) fn say_goodbye(&mut self) -> io::Result<()> {
        self.say("Thanks for playing!")?;
        self.output.flush()
    }

    pub(crate) fn clear(&mut self) -> io::Result<()> {
        match &mut self.clearing {
            Some(clearing) => clearing.apply(&mut self.output),
            None => Ok(()),
        }
    }

    /// Asks until `parse` accepts an answer.
    pub(crate) fn ask<T>(
        &mut self,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> io::Result<T> {
        self.ask_as(Secrets::Shown, prompt, parse)
    }

    /// Like `ask`, for an answer that onlookers should not see.
    pub(crate) fn ask_secret<T>(
        &mut self,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> io::Result<T> {
        self.ask_as(self.secrets, prompt, parse)
    }

    /// Plays `game` until the answer to `prompt` is no, or the input ends.
    pub(crate) fn replay(
        &mut self,
        prompt: &str,
        mut game: impl FnMut(&mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        loop {
            match game(self).and_then(|()| self.ask(prompt, parse_yes_or_no)) {
                Ok(true) => {}
                Ok(false) => return Ok(()),
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(()),
                Err(error) => return Err(error),
            }
        }
    }

    fn ask_as<T>(
        &mut self,
        secrets: Secrets,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> io::Result<T> {
        loop {
            self.output.write_all(prompt.as_bytes())?;
            match self
                .read_answer(secrets)?
                .into_text()
                .and_then(|text| parse(&text))
            {
                Ok(answer) => return Ok(answer),
                Err(refusal) => self.say(&refusal)?,
            }
        }
    }

    fn read_answer(&mut self, secrets: Secrets) -> io::Result<Line> {
        let read = match secrets {
            Secrets::StarredTyping => self.output.flush().and_then(|()| lines::read_starred()),
            _ => self.input.read(|| self.output.flush()),
        };
        match &read {
            Ok(line) if self.echo => self.say(&echo_of(line, secrets))?,
            Ok(_) => {}
            // No answer is coming to end the prompt's line.
            Err(_) => self.say("").and_then(|()| self.output.flush())?,
        }
        read
    }
}

/// Parses an answer, where `?` asks for help and gives `None`.
pub(crate) fn unless_help<T>(
    line: &str,
    parse: impl FnOnce(&str) -> Result<T, Refusal>,
) -> Result<Option<T>, Refusal> {
    if line.trim() == "?" {
        Ok(None)
    } else {
        parse(line).map(Some)
    }
}

fn echo_of(line: &Line, secrets: Secrets) -> String {
    match line {
        Line::TooLong => String::new(),
        Line::Text(text) | Line::NotUtf8(text) if secrets == Secrets::Shown => {
            letter::printable(text)
        }
        Line::Text(text) | Line::NotUtf8(text) => "*".repeat(text.chars().count()),
    }
}

fn parse_yes_or_no(line: &str) -> Result<bool, Refusal> {
    let answer = line.trim();
    match answer.to_ascii_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        "" => Err("The line was empty. Type y or n.".to_owned()),
        _ => Err(format!(
            "'{}' is neither yes nor no. Type y or n.",
            letter::printable(answer)
        )),
    }
}
