//! Runs a student's program in memory. Its code is `async` only so that it can stop at each question.

use std::pin::Pin;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::task::{Context, Poll, Waker};

use super::faults::Fault;
use super::student::{Desk, Homework};
use crate::extras::grade::program::{Program, Run, Status};

const ROWS: usize = 24;

pub struct HomeworkInMemory<'a> {
    homework: &'a Homework,
    /// It goes up with each run, and is that run's seed and its time of day.
    luck: AtomicU64,
    keeps_pauses: AtomicBool,
    pub starts: AtomicUsize,
}

impl<'a> HomeworkInMemory<'a> {
    pub fn new(homework: &'a Homework, luck: u64) -> Self {
        Self {
            homework,
            luck: AtomicU64::new(luck * 7_919),
            keeps_pauses: AtomicBool::new(false),
            starts: AtomicUsize::new(0),
        }
    }
}

impl Program for HomeworkInMemory<'_> {
    fn start(&self) -> Box<dyn Run + '_> {
        self.starts.fetch_add(1, Ordering::Relaxed);
        let desk = Rc::new(Desk {
            keeps_pauses: self.keeps_pauses.load(Ordering::Relaxed),
            ..Desk::default()
        });
        let luck = self.luck.fetch_add(1, Ordering::Relaxed);
        let mut run = RunInMemory {
            code: Box::pin(self.homework.run(Rc::clone(&desk), luck)),
            desk,
            reply: String::new(),
            status: Status::Waiting,
        };
        run.go_on();
        Box::new(run)
    }

    fn runs_side_by_side(&self) -> bool {
        false
    }

    fn has_skipped_a_pause(&self) -> bool {
        let pauses = self
            .homework
            .has_any(&[Fault::NeedsItsPauses, Fault::NeedsALastPause]);
        pauses && !self.keeps_pauses.load(Ordering::Relaxed)
    }

    fn keep_pauses(&self) {
        self.keeps_pauses.store(true, Ordering::Relaxed);
    }
}

struct RunInMemory<'a> {
    desk: Rc<Desk>,
    code: Pin<Box<dyn Future<Output = Status> + 'a>>,
    reply: String,
    status: Status,
}

impl RunInMemory<'_> {
    fn go_on(&mut self) {
        let mut context = Context::from_waker(Waker::noop());
        if let Poll::Ready(status) = self.code.as_mut().poll(&mut context) {
            self.status = status;
        }
        self.reply = self.desk.reply.take();
    }
}

impl Run for RunInMemory<'_> {
    fn type_line(&mut self, line: &str) {
        self.desk.screen.borrow_mut().extend([line, "\n"]);
        self.desk.typed.replace(Some(line.to_owned()));
        self.go_on();
    }

    fn reply(&self) -> &str {
        &self.reply
    }

    fn screen(&self) -> String {
        let screen = self.desk.screen.borrow();
        match screen.rmatch_indices('\n').nth(ROWS - 1) {
            Some((at, _)) => screen[at + 1..].to_owned(),
            None => screen.clone(),
        }
    }

    fn status(&self) -> &Status {
        &self.status
    }
}
