//! The process's real streams: a console on stdin and stdout, and notes on stderr.

use std::env;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Write};

use crate::console::Console;
use crate::console::clear::{Clearing, Wipe};
use crate::letter;

/// Not locked, so that another thread can write a last line after Ctrl-C.
pub type Stdout = BufWriter<io::Stdout>;

impl Console<BufReader<io::Stdin>, io::Stdout> {
    /// A console on the real stdin and stdout. On a terminal it clears the puzzle
    /// away. On a pipe it echoes each answer, so that the run reads as a transcript.
    ///
    /// Your program can still read stdin and print between its calls.
    pub fn stdio() -> Self {
        // Stdin has a buffer of its own. A second one would keep lines from the
        // caller, and locking stdin would make the caller's own reads hang.
        console(BufReader::with_capacity(1, io::stdin()), io::stdout())
    }
}

/// Writes to stderr, and never as control codes, whatever `message` quotes.
pub fn note(message: &str) {
    let lines: Vec<String> = message.lines().map(letter::printable).collect();
    // With stderr gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

/// A script's answers are echoed, as a terminal would echo them, and only a
/// person's puzzle is cleared away.
pub fn console<R: BufRead, W: Write>(stdin: R, stdout: W) -> Console<R, W> {
    let mut console = Console::new(stdin, stdout);
    if is_typed() {
        console.echo = false;
        console.is_terminal = true;
        console.clearing = Some(clearing());
    }
    console
}

/// Stdout with a buffer, which the console empties before it waits for an answer.
pub fn stdout() -> Stdout {
    BufWriter::new(io::stdout())
}

/// Whether a person is typing the input.
pub(crate) fn is_typed() -> bool {
    io::stdin().is_terminal()
}

/// Whether the terminal says that it knows no escape codes.
pub(crate) fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// How to clear the screen that the puzzle was typed on.
pub(crate) fn clearing() -> Clearing {
    let wipe = if is_dumb() {
        Wipe::blank_lines()
    } else {
        Wipe::ScreenAndScrollback
    };
    // Under `hangman | tee log`, the puzzle is on the terminal, but stdout is a pipe.
    let is_redirected = is_typed() && !io::stdout().is_terminal();
    let terminal = if is_redirected { open_terminal() } else { None };
    Clearing { wipe, terminal }
}

fn open_terminal() -> Option<File> {
    let mut options = File::options();
    options.write(true);
    if cfg!(windows) {
        return options.read(true).open("CONOUT$").ok();
    }
    // A process with no controlling terminal still reaches this one through stdin.
    let terminal = options.open("/dev/tty");
    terminal.or_else(|_| options.open("/dev/stdin")).ok()
}
