//! A student's hangman, in any style and with any faults. It shares no code with ours.
//!
//! This file has the program's memory and its way of talking. `games` leads from game to game,
//! `settings` asks G-Masta, `turns` plays, and `drawing` shows the puzzle and the count.

mod drawing;
mod games;
mod phrases;
mod settings;
mod turns;

use std::cell::RefCell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::faults::{Degrees, Fault};
use super::style::{Habits, Pause, Quirk, Voice};
use crate::extras::chance::Rng;
use crate::extras::grade::program::Status;
use phrases::{ENTER, REFUSAL, Saying};

/// An error ends the program.
type Flow<T = ()> = Result<T, Status>;

#[derive(Debug)]
pub struct Homework {
    pub style: Habits,
    pub faults: Vec<Fault>,
    pub degrees: Degrees,
}

impl Homework {
    pub fn has(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    pub fn has_any(&self, faults: &[Fault]) -> bool {
        faults.iter().any(|&fault| self.has(fault))
    }

    /// `luck` seeds its random words, and sets its clock.
    pub async fn run(&self, desk: Rc<Desk>, luck: u64) -> Status {
        let mut hangman = Hangman {
            homework: self,
            style: &self.style,
            desk,
            rng: Rng::seed_from_u64(luck),
            seconds: luck / 3,
            puzzle: String::new(),
            tried: Vec::new(),
            allowed: 0,
            lives: 0,
            counted_as_found: 0,
            has_read_long_line: false,
        };
        hangman.main().await.err().unwrap_or(Status::Exited(0))
    }
}

/// The keyboard and the screen, as the student's code has them.
#[derive(Default)]
pub struct Desk {
    pub typed: RefCell<Option<String>>,
    pub reply: RefCell<String>,
    pub screen: RefCell<String>,
    pub keeps_pauses: bool,
}

impl Desk {
    fn print(&self, text: &str) {
        self.reply.borrow_mut().push_str(text);
        self.screen.borrow_mut().push_str(text);
    }

    fn clear(&self) {
        self.screen.borrow_mut().clear();
    }

    async fn read_line(&self) -> String {
        poll_fn(|_| self.typed.take().map_or(Poll::Pending, Poll::Ready)).await
    }
}

/// One run of the program.
struct Hangman<'a> {
    homework: &'a Homework,
    style: &'a Habits,
    desk: Rc<Desk>,
    rng: Rng,
    seconds: u64,
    puzzle: String,
    tried: Vec<char>,
    allowed: i64,
    lives: i64,
    counted_as_found: usize,
    has_read_long_line: bool,
}

impl Hangman<'_> {
    fn has(&self, fault: Fault) -> bool {
        self.homework.has(fault)
    }

    fn has_quirk(&self, quirk: Quirk) -> bool {
        self.style.quirk == Some(quirk)
    }

    fn die_if(&self, fault: Fault, happens: bool) -> Flow {
        if !(self.has(fault) && happens) {
            return Ok(());
        }
        let trace = "Traceback:\n  File \"game.py\", line 9\nValueError: oops\n";
        self.desk.print(trace);
        Err(Status::Crashed(None))
    }

    fn pick(&mut self, saying: Saying, is_random: bool) -> &'static str {
        let [english, german] = saying;
        let language = if self.style.voice == Voice::German {
            german
        } else {
            english
        };
        let choices: Vec<&str> = language.split('|').collect();
        if is_random {
            choices.choose(&mut self.rng).unwrap()
        } else {
            choices[0]
        }
    }

    fn say(&mut self, saying: Saying) {
        let line = self.pick(saying, self.style.random_replies);
        self.desk.print(&format!("{line}\n"));
    }

    async fn ask(&mut self, saying: Saying, hint: &str) -> Flow<String> {
        let prompt = self.pick(saying, self.style.random_prompts);
        if self.style.clock {
            self.show_clock();
        }
        self.desk.print(&match self.style.voice {
            Voice::Terse => format!("{hint}> "),
            Voice::OwnLine => format!("{prompt}{hint}\n> "),
            _ => format!("{prompt}{hint}: "),
        });
        let line = self.desk.read_line().await;
        self.die_if(Fault::DiesOnLongAnswer, line.len() > 255)?;
        self.has_read_long_line |= line.len() > 255;
        self.die_if(Fault::DiesOnAccent, !line.is_ascii())?;
        Ok(line)
    }

    fn show_clock(&mut self) {
        self.seconds += 1;
        let hours = self.seconds / 3600 % 24;
        let minutes = self.seconds / 60 % 60;
        let seconds = self.seconds % 60;
        self.desk
            .print(&format!("[{hours}:{minutes:02}:{seconds:02}] "));
    }

    async fn pause(&mut self, when: Pause) -> Flow {
        if self.style.pause == when {
            self.ask(ENTER, "").await?;
        }
        Ok(())
    }

    async fn refuse(&mut self) -> Flow {
        self.say(REFUSAL);
        self.pause(Pause::AfterRefusal).await
    }

    fn in_its_case(&self, text: &str) -> String {
        if self.style.small_letters {
            text.to_lowercase()
        } else {
            text.to_uppercase()
        }
    }
}
