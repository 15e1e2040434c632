//! A line-by-line dialogue over any reader and writer.

pub mod answers;
pub mod clear;
pub mod lines;

use std::fmt::Display;
use std::io::{self, BufRead, ErrorKind, Write};

use answers::Refusal;
use clear::Clearing;
use lines::Line;

/// Where a game reads its answers and writes its lines.
///
/// The reader `R` and the writer `W` are the keyboard and the screen in
/// [`Console::stdio`]. A test gives [`Console::new`] some bytes and a buffer.
#[derive(Debug)]
pub struct Console<R, W> {
    input: R,
    /// Whether the next answer is already in the buffer of `input`.
    is_answer_waiting: bool,
    pub(crate) output: W,
    /// Whether each answer is written after its prompt, as a terminal would show it.
    pub(crate) echo: bool,
    /// `None` where there is no screen to clear.
    pub(crate) clearing: Option<Clearing>,
}

impl<R: BufRead, W: Write> Console<R, W> {
    /// A console that behaves as the program does on a pipe: it never clears,
    /// and it echoes each answer, so that `output` reads as a transcript.
    pub fn new(input: R, output: W) -> Self {
        Self {
            input,
            is_answer_waiting: false,
            output,
            echo: true,
            clearing: None,
        }
    }

    /// Writes one line.
    pub(crate) fn say(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.output, "{line}")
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
        loop {
            match self.ask_once(prompt)?.parse(&parse) {
                Ok(answer) => return Ok(answer),
                Err(refusal) => self.say(&refusal)?,
            }
        }
    }

    /// Writes `prompt`, and reads whatever line is given.
    pub(crate) fn ask_once(&mut self, prompt: &str) -> io::Result<Line> {
        write!(self.output, "{prompt}")?;
        let answer = self.read_line();
        match &answer {
            Ok(line) if self.echo => self.say(&line.printable())?,
            Ok(_) => {}
            // No answer is coming to end the prompt's line.
            Err(_) => self.say("").and_then(|()| self.output.flush())?,
        }
        answer
    }

    /// Takes the puzzle off the screen, if there is one.
    pub(crate) fn clear(&mut self) -> io::Result<()> {
        match &mut self.clearing {
            Some(clearing) => clearing.apply(&mut self.output),
            None => Ok(()),
        }
    }

    fn read_line(&mut self) -> io::Result<Line> {
        // A prompt that stayed in a buffer would never be answered. But a script gives
        // many answers at once, and a flush for each would double its time.
        if !self.is_answer_waiting {
            self.output.flush()?;
        }
        self.is_answer_waiting = match self.input.fill_buf() {
            Ok([]) => return Err(ErrorKind::UnexpectedEof.into()),
            Ok(bytes) => holds_two_lines(bytes),
            Err(error) if error.kind() == ErrorKind::Interrupted => false,
            Err(error) => return Err(error),
        };
        Line::read(&mut self.input)
    }
}

fn holds_two_lines(bytes: &[u8]) -> bool {
    bytes.splitn(3, |&byte| byte == b'\n').count() == 3
}

/// "1 guess", "5 guesses".
pub(crate) fn counted(count: impl Display, one: &str, many: &str) -> String {
    match count.to_string().as_str() {
        "1" => format!("1 {one}"),
        count => format!("{count} {many}"),
    }
}
