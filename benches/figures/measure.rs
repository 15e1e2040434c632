//! Timing a program, and finding its peak memory.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

pub const HANGMAN: &str = env!("CARGO_BIN_EXE_hangman");

pub struct Measured {
    pub seconds: f64,
    pub megabytes: f64,
    pub stdout: String,
    pub stderr: String,
}

/// The run of middle speed among `runs` of our program.
pub fn median_run(runs: usize, arguments: &[&str], input: Option<&Path>) -> Result<Measured> {
    let mut all = (0..runs)
        .map(|_| run(arguments, input))
        .collect::<Result<Vec<_>>>()?;
    all.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    Ok(all.swap_remove(runs / 2))
}

fn run(arguments: &[&str], input: Option<&Path>) -> Result<Measured> {
    let (run, code) = run_to_any_end(arguments, input)?;
    ensure!(code == Some(0), "{arguments:?} failed: {}", run.stderr);
    Ok(run)
}

/// One run of our program, and its exit code.
pub fn run_to_any_end(arguments: &[&str], input: Option<&Path>) -> Result<(Measured, Option<i32>)> {
    let stdin = match input {
        Some(path) => Stdio::from(File::open(path)?),
        None => Stdio::null(),
    };
    let started = Instant::now();
    let output = Command::new("time")
        .args(["-f", "%M", HANGMAN])
        .args(arguments)
        .stdin(stdin)
        .output()
        .context("peak memory is read with GNU time, from Debian's package time")?;
    let seconds = started.elapsed().as_secs_f64();
    let stderr = String::from_utf8(output.stderr)?;
    let kibibytes: f64 = stderr.lines().last().unwrap_or_default().parse()?;
    let run = Measured {
        seconds,
        megabytes: kibibytes * 1024.0 / 1e6,
        stdout: String::from_utf8(output.stdout)?,
        stderr,
    };
    Ok((run, output.status.code()))
}

/// The time from starting `program` on a terminal until it has written `marker`.
#[cfg(unix)]
pub fn time_until(program: &str, arguments: &[&str], marker: &str) -> Result<Duration> {
    let (mut screen, terminal) = pty_process::blocking::open()?;
    screen.resize(pty_process::Size::new(24, 80))?;
    let command = pty_process::blocking::Command::new(program)
        .args(arguments)
        .env("TERM", "xterm-256color");
    let started = Instant::now();
    let mut child = command.spawn(terminal)?;
    let mut seen = Vec::new();
    let mut buffer = [0; 4096];
    while !String::from_utf8_lossy(&seen).contains(marker) {
        let length = screen.read(&mut buffer)?;
        ensure!(length > 0, "{program} ended before it wrote {marker:?}");
        seen.extend(&buffer[..length]);
    }
    let elapsed = started.elapsed();
    child.kill()?;
    child.wait()?;
    Ok(elapsed)
}

#[cfg(not(unix))]
pub fn time_until(_: &str, _: &[&str], _: &str) -> Result<Duration> {
    anyhow::bail!("this section needs a Unix terminal")
}

pub fn median_milliseconds(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e3
}

pub fn scratch_file(contents: impl AsRef<[u8]>) -> Result<NamedTempFile> {
    let file = NamedTempFile::new()?;
    fs::write(&file, contents)?;
    Ok(file)
}

/// Our program on pipes, answered a prompt at a time.
pub struct Dialogue {
    child: Child,
    /// What it has written since the last answer.
    pub said: String,
}

impl Dialogue {
    pub fn start(arguments: &[&str]) -> Result<Self> {
        let mut command = Command::new(HANGMAN);
        command
            .args(arguments)
            .arg("--no-echo")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut dialogue = Self {
            child: command.spawn()?,
            said: String::new(),
        };
        dialogue.listen()?;
        Ok(dialogue)
    }

    pub fn answer(&mut self, line: &str) -> Result<()> {
        writeln!(self.child.stdin.as_mut().context("no stdin")?, "{line}")?;
        self.listen()
    }

    pub fn word_after(&self, marker: &str) -> Option<&str> {
        self.said.split_once(marker)?.1.split_whitespace().next()
    }

    /// Output is flushed only at a prompt, and every prompt ends in a space.
    fn listen(&mut self) -> Result<()> {
        let stdout = self.child.stdout.as_mut().context("no stdout")?;
        let mut buffer = [0; 4096];
        self.said.clear();
        while !self.said.ends_with(' ') {
            let length = stdout.read(&mut buffer)?;
            ensure!(length > 0, "the program ended after {:?}", self.said);
            self.said += &String::from_utf8_lossy(&buffer[..length]);
        }
        Ok(())
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        // Waiting closes its stdin, which ends it.
        let _ = self.child.wait();
    }
}
