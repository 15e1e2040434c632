//! Runs a student in memory. Its code is `async` only so that it can stop at each question.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::{Context, Poll, Waker};

use rand::SeedableRng;

use super::student::Student;
use crate::extras::chance::Rng;
use crate::extras::grade::program::{Program, Run, Status};

const ROWS: usize = 24;

pub struct InMemory<'a> {
    student: &'a Student,
    /// It goes up with each run, and is that run's seed and its time of day.
    luck: AtomicU64,
}

impl<'a> InMemory<'a> {
    pub fn new(student: &'a Student, luck: u64) -> Self {
        Self {
            student,
            luck: AtomicU64::new(luck * 7_919),
        }
    }
}

/// The keyboard and the screen, as the student's code has them.
#[derive(Default)]
pub struct Io {
    typed: RefCell<Option<String>>,
    reply: RefCell<String>,
    screen: RefCell<String>,
}

impl Io {
    pub fn print(&self, text: &str) {
        self.reply.borrow_mut().push_str(text);
        self.screen.borrow_mut().push_str(text);
    }

    pub fn clear(&self) {
        self.screen.borrow_mut().clear();
    }

    pub async fn read_line(&self) -> String {
        poll_fn(|_| self.typed.take().map_or(Poll::Pending, Poll::Ready)).await
    }
}

struct Running<'a> {
    io: Rc<Io>,
    code: Pin<Box<dyn Future<Output = Status> + 'a>>,
    reply: String,
    status: Status,
}

impl Program for InMemory<'_> {
    fn start(&self) -> Box<dyn Run + '_> {
        let (io, luck) = (
            Rc::new(Io::default()),
            self.luck.fetch_add(1, Ordering::Relaxed),
        );
        let code = Box::pin(
            self.student
                .run(Rc::clone(&io), Rng::seed_from_u64(luck), luck / 3),
        );
        let mut run = Running {
            io,
            code,
            reply: String::new(),
            status: Status::Waiting,
        };
        run.go_on();
        Box::new(run)
    }

    fn runs_side_by_side(&self) -> bool {
        false
    }
}

impl Running<'_> {
    fn go_on(&mut self) {
        if let Poll::Ready(status) = self
            .code
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            self.status = status;
        }
        self.reply = self.io.reply.take();
    }
}

impl Run for Running<'_> {
    fn type_line(&mut self, line: &str) {
        self.io.screen.borrow_mut().extend([line, "\n"]);
        self.io.typed.replace(Some(line.to_owned()));
        self.go_on();
    }

    fn reply(&self) -> &str {
        &self.reply
    }

    fn screen(&self) -> String {
        let screen = self.io.screen.borrow();
        let top = screen.rmatch_indices('\n').nth(ROWS - 1);
        screen[top.map_or(0, |(at, _)| at + 1)..].to_owned()
    }

    fn status(&self) -> &Status {
        &self.status
    }
}
