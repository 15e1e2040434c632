//! A real pseudo-terminal with its echo on, and the screen that a person would see.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::support::{HANGMAN, PATIENCE};

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    first_settings: String,
    /// Every byte that has reached the terminal.
    pub raw: Vec<u8>,
}

impl Pty {
    /// Runs a shell line on an 80x24 terminal, with `$HANGMAN` set to the program.
    pub fn shell(line: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_settings = settings(&*pair.master);
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", line]);
        command.cwd(env!("CARGO_MANIFEST_DIR"));
        command.env("HANGMAN", HANGMAN);
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        command.env_remove("COLORTERM");
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            keys: pair.master.take_writer().unwrap(),
            chunks: read_in_background(pair.master.try_clone_reader().unwrap()),
            master: pair.master,
            parser: vt100::Parser::new(nonzero(24), nonzero(80), 0),
            first_settings,
            raw: Vec::new(),
        }
    }

    pub fn hangman(arguments: &str) -> Self {
        Self::shell(&format!("exec \"$HANGMAN\" {arguments}"))
    }

    pub fn send(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.parser.set_size(nonzero(rows), nonzero(columns));
        self.master
            .resize(PtySize {
                rows,
                cols: columns,
                ..PtySize::default()
            })
            .unwrap();
    }

    pub fn has_received(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.raw).contains(text)
    }

    /// Whether echo, line editing and the rest are as they were at the start.
    pub fn has_first_settings(&self) -> bool {
        settings(&*self.master) == self.first_settings
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|pty| pty.text().contains(text));
    }

    #[track_caller]
    pub fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(
                Instant::now() < deadline,
                "still waiting at:\n{}",
                self.text()
            );
            if let Ok(chunk) = self.chunks.recv_timeout(Duration::from_millis(10)) {
                self.receive(&chunk);
            }
        }
    }

    /// Reads the rest of the output, and returns how the program ended.
    pub fn finish(&mut self) -> ExitStatus {
        while let Ok(chunk) = self.chunks.recv_timeout(PATIENCE) {
            self.receive(&chunk);
        }
        self.child.wait().unwrap()
    }

    fn receive(&mut self, chunk: &[u8]) {
        self.parser.process(chunk);
        self.raw.extend(chunk);
    }
}

fn settings(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap().local_flags)
}

fn nonzero(size: u16) -> NonZeroU16 {
    NonZeroU16::new(size).unwrap()
}

fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, chunks) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = reader.read(&mut buffer) {
            // A test that has seen enough has dropped the receiver.
            let _ = sender.send(buffer[..length].to_vec());
        }
    });
    chunks
}
