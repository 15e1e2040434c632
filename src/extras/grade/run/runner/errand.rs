//! Running a command that asks nothing, such as a compiler, as confined as a student's program.

use std::time::Duration;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::launch::{Launch, Runner};
use super::runs::Runs;
use super::session::Session;
use crate::extras::grade::program::{Run, Status};

const TIMEOUT: Duration = Duration::from_secs(300);

/// Gives how the command ended, and what it wrote.
pub fn run_to_the_end(runner: &Runner, mut launch: Launch) -> Result<(Status, String)> {
    launch.asks_questions = false;
    let runs = Runs::new(runner, launch, TIMEOUT)?;
    runs.pauses.keep();
    let run = Session::start(&runs)?;
    Ok((run.status().clone(), run.reply().to_owned()))
}

/// Fails unless a confined program runs, and can write only in its own folder.
/// Returns whether its signals are confined too, which takes a newer kernel.
pub fn prove_confinement(runner: &Runner) -> Result<bool> {
    const SCRIPT: &str = r#"echo > "$HOME/file" || exit; echo > "$0"
        kill -0 $PPID && echo signalled; exit 0"#;
    let outside = TempDir::new()?;
    let file = outside.path().join("file");
    let command = vec!["/bin/sh".into(), "-c".into(), SCRIPT.into(), (&file).into()];
    let (status, said) = run_to_the_end(runner, Launch::new(command))?;
    ensure!(
        status == Status::Exited(0),
        "a shell said {:?}",
        said.trim()
    );
    ensure!(!file.exists(), "a program could write outside its folder");
    Ok(!said.contains("signalled"))
}

/// Python compiles the modules that we supply at every start, unless it finds them compiled,
/// and a student's program may not write beside them. So `python`, which must run none of
/// a student's code, is once allowed to.
pub fn compile_supplied_modules(runner: &Runner, mut python: Launch) {
    runner.supplied_are_compiled.call_once(|| {
        python.rights.writable.push(runner.supplied.path().into());
        // If this fails, each start is only a little slower.
        let _ = run_to_the_end(runner, python);
    });
}
