//! Running a real program, each time on a terminal of its own.

mod activity;
mod gate;
mod launch;
mod limits;
mod pace;
mod processes;
mod pty;
mod session;

use super::program::{Program, Run, Status};
pub use launch::{Folder, RealProgram, raise_open_file_limit};
use session::Session;

impl Program for RealProgram {
    fn start(&self) -> Box<dyn Run + '_> {
        match Session::start(self) {
            Ok(session) => Box::new(session),
            Err(error) => Box::new(NeverStarted(Status::Unknown(format!(
                "The grader could not start the program: {error:#}."
            )))),
        }
    }

    fn runs_side_by_side(&self) -> bool {
        !self.memory.is_scarce()
    }
}

impl RealProgram {
    /// For a program that asks nothing, such as a compiler. Gives how it ended, and what it wrote.
    pub fn run_to_the_end(mut self) -> (Status, String) {
        self.asks_questions = false;
        let run = self.start();
        (run.status().clone(), run.reply().to_owned())
    }
}

struct NeverStarted(Status);

impl Run for NeverStarted {
    fn type_line(&mut self, _line: &str) {}

    fn reply(&self) -> &str {
        ""
    }

    fn screen(&self) -> String {
        String::new()
    }

    fn status(&self) -> &Status {
        &self.0
    }
}
