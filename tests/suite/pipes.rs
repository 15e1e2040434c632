//! The program as scripts meet it.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;

use crate::support::{HANGMAN, PATIENCE, assert_contains, has_control_codes, output, run};

fn start() -> Child {
    Command::new(HANGMAN)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn a_piped_run_begins_with_the_sample() {
    let transcript = output(&[], "SPAM AND EGGS\n5\nS\nT\nA\nE\nO\n");
    let sample = include_str!("../../docs/sample-game.txt");
    assert_eq!(
        transcript,
        format!("{sample}Playa, make a guess: \nThanks for playing!\n")
    );
}

#[test]
fn each_prompt_arrives_before_its_answer_is_awaited() {
    let mut game = start();
    let mut stdin = game.stdin.take().unwrap();
    let mut stdout = game.stdout.take().unwrap();
    let (sender, bytes) = mpsc::channel();
    thread::spawn(move || {
        let mut byte = [0];
        while stdout.read_exact(&mut byte).is_ok() && sender.send(byte[0]).is_ok() {}
    });
    let mut seen = Vec::new();
    // The second answer stops in the middle of the third.
    for (prompt, answer) in [
        ("string: ", "a\n"),
        ("player? ", "1\na"),
        ("guess: ", "\n"),
        ("(y/n) ", "n\n"),
    ] {
        while !seen.ends_with(prompt.as_bytes()) {
            seen.push(bytes.recv_timeout(PATIENCE).unwrap());
        }
        stdin.write_all(answer.as_bytes()).unwrap();
    }
    assert!(game.wait().unwrap().success());
}

#[test]
fn a_closed_stdout_is_a_quiet_exit() {
    let mut game = start();
    drop(game.stdout.take());
    // The game may already have gone.
    let _ = game.stdin.take().unwrap().write_all(b"a\n1\na\nn\n");
    let ended = game.wait_with_output().unwrap();
    assert_eq!(
        (ended.status.code(), &ended.stderr[..]),
        (Some(0), &b""[..])
    );
}

#[test]
fn a_line_past_64_mib_ends_the_run() {
    let run = run(&[], vec![0; (64 << 20) + 1]);
    assert_eq!(run.code, 1);
    assert_eq!(
        run.stderr,
        "hangman: a line of input is longer than 64 MiB\n"
    );
}

#[test]
fn a_pipe_is_not_cleared() {
    assert!(!has_control_codes(&output(&[], "a\n1\n")));
}

#[test]
fn an_unknown_argument_is_wrong_usage() {
    let run = run(&["--dance"], "");
    assert_eq!((run.code, run.stdout.as_str()), (2, ""));
    assert_contains(&run.stderr, "argument");
}
