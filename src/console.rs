//! A line-by-line dialogue over any reader and writer.

pub mod answers;
pub mod clear;
pub mod lines;
pub mod view;

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use crate::letter::{self, Accents};
use crate::round::Round;
use answers::Refusal;
use clear::Clearing;
use lines::{Line, LineReader};
use view::{Plain, View};

/// Where a game reads its answers and writes its lines.
#[derive(Debug)]
pub struct Console<R, W> {
    input: LineReader<R>,
    output: W,
    pub(crate) echo: bool,
    pub(crate) accents: Accents,
    pub(crate) secrets: Secrets,
    pub(crate) clearing: Option<Clearing>,
    pub(crate) view: Box<dyn View>,
}

/// How a secret answer is taken.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "extras"), expect(dead_code))]
pub(crate) enum Secrets {
    /// Like any other answer.
    Shown,
    /// From the input, but echoed as stars.
    StarredEcho,
    /// By this function, which reads a line from the terminal and shows stars.
    StarredTyping(fn() -> io::Result<String>),
}

impl<R: BufRead, W: Write> Console<R, W> {
    /// A console that behaves as the program does on a pipe: it never clears,
    /// and it echoes each answer, so that `output` reads as a transcript.
    pub fn new(input: R, output: W) -> Self {
        Self {
            input: LineReader::new(input),
            output,
            echo: true,
            accents: Accents::Matter,
            secrets: Secrets::Shown,
            clearing: None,
            view: Box::new(Plain),
        }
    }

    pub(crate) fn say(&mut self, line: &str) -> io::Result<()> {
        self.output.write_all(self.view.line(line).as_bytes())
    }

    /// Says `news` of a round, and then its `dashes`.
    pub(crate) fn show(&mut self, round: &Round, news: &str, dashes: &str) -> io::Result<()> {
        let text = self.view.round(round, news, dashes);
        self.output.write_all(text.as_bytes())
    }

    pub(crate) fn say_goodbye(&mut self) -> io::Result<()> {
        self.say("Thanks for playing!")?;
        self.output.write_all(self.view.finish().as_bytes())?;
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

    fn ask_as<T>(
        &mut self,
        secrets: Secrets,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> io::Result<T> {
        loop {
            self.output.write_all(self.view.prompt(prompt).as_bytes())?;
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
            Secrets::StarredTyping(read_line) => self
                .output
                .flush()
                .and_then(|()| read_line())
                .map(|text| Line::new(text.into_bytes())),
            _ => self.input.read(|| self.output.flush()),
        };
        match &read {
            Ok(line) if self.echo => writeln!(self.output, "{}", echo_of(line, secrets))?,
            Ok(_) => {}
            // No answer is coming to end the prompt's line.
            Err(_) => writeln!(self.output).and_then(|()| self.output.flush())?,
        }
        read
    }
}

fn echo_of(line: &Line, secrets: Secrets) -> String {
    match line {
        Line::TooLong => String::new(),
        Line::Text(text) | Line::NotUtf8(text) if matches!(secrets, Secrets::Shown) => {
            letter::printable(text)
        }
        Line::Text(text) | Line::NotUtf8(text) => "*".repeat(text.chars().count()),
    }
}

/// "1 guess", "5 guesses".
pub(crate) fn counted(count: impl Display, one: &str, many: &str) -> String {
    match count.to_string().as_str() {
        "1" => format!("1 {one}"),
        count => format!("{count} {many}"),
    }
}
