//! A line-by-line dialogue over any reader and writer.

pub mod answers;
pub mod clear;
pub mod lines;

use std::io::{self, BufRead, Write};

use answers::Refusal;
use clear::{Clearing, Wipe};
use lines::{Line, LineReader};

/// Where a game reads its answers and writes its lines.
///
/// The reader `R` and the writer `W` are the keyboard and the screen in
/// [`Console::stdio`], which is in `stdio.rs`. A test gives [`Console::new`] some bytes and a buffer.
#[derive(Debug)]
pub struct Console<R, W> {
    input: LineReader<R>,
    output: W,
    /// Whether each answer is written after its prompt, as a terminal would show it.
    pub(crate) echo: bool,
    /// Whether a person is typing the answers, and not a script.
    pub(crate) is_terminal: bool,
    /// `None` where there is no screen to clear.
    pub(crate) clearing: Option<Clearing>,
}

// What a test can do with a console.
impl<R: BufRead, W: Write> Console<R, W> {
    /// A console that behaves as the program does when its answers come from a file:
    /// it never clears, and it echoes each answer, so that `output` reads as a transcript.
    pub fn new(input: R, output: W) -> Self {
        Self {
            input: LineReader::new(input),
            output,
            echo: true,
            is_terminal: false,
            clearing: None,
        }
    }

    /// The writer, so that a test can read what has been written so far.
    pub fn output(&self) -> &W {
        &self.output
    }

    /// Says whether to write each answer after its prompt.
    pub fn set_echo(&mut self, echo: bool) {
        self.echo = echo;
    }

    /// Makes the console write `marker` wherever the game clears the screen.
    pub fn mark_clearing_with(&mut self, marker: &str) {
        self.clearing = Some(Clearing {
            wipe: Wipe::ByWriting(marker.to_string()),
            terminal: None,
        });
    }
}

// What the game does with a console.
impl<R: BufRead, W: Write> Console<R, W> {
    /// Writes `text`, and ends the line.
    pub(crate) fn say(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.output, "{text}")
    }

    /// Says `text` to a person only. A script does not get it, because people compare
    /// a script's output with the course's sample.
    pub(crate) fn say_on_terminal(&mut self, text: &str) -> io::Result<()> {
        if self.is_terminal {
            self.say(text)?;
        }
        Ok(())
    }

    /// Asks `prompt` until it gets a good answer, and returns that answer.
    ///
    /// `parse` is a function, such as `parse_letter`, that decides what is good. It takes
    /// the line that was typed, and gives `Ok` with the answer or `Err` with a refusal.
    ///
    /// A refusal is only shown. `ask` itself fails when reading or writing does, or with
    /// `UnexpectedEof` when the input ends.
    pub(crate) fn ask<T>(
        &mut self,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> io::Result<T> {
        loop {
            let line = self.ask_once(prompt)?;
            // This calls `parse` on the line's text.
            match line.parse(&parse) {
                Ok(answer) => return Ok(answer),
                // We say what was wrong, and the loop asks again.
                Err(refusal) => self.say(&refusal)?,
            }
        }
    }

    /// Writes `prompt`, and reads whatever line is given.
    pub(crate) fn ask_once(&mut self, prompt: &str) -> io::Result<Line> {
        self.show_prompt(prompt)?;
        match self.input.read() {
            Ok(line) => {
                if self.echo {
                    self.say(&line.printable())?;
                }
                Ok(line)
            }
            Err(error) => {
                // Nobody will press Enter, so we end the prompt's line ourselves.
                self.say("")?;
                self.flush()?;
                Err(error)
            }
        }
    }

    /// Writes `prompt`, and leaves the cursor after it.
    pub(crate) fn show_prompt(&mut self, prompt: &str) -> io::Result<()> {
        write!(self.output, "{prompt}")?;
        // Nobody can answer a prompt that has not been sent.
        if self.input.may_wait() {
            self.flush()?;
        }
        Ok(())
    }

    /// Takes the puzzle off the screen, if there is a screen.
    pub(crate) fn clear(&mut self) -> io::Result<()> {
        if let Some(clearing) = &self.clearing {
            clearing.apply(&mut self.output)?;
        }
        Ok(())
    }

    /// A writer may hold text back, to send more at once. This sends it now.
    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
