//! Taking over the terminal, and giving it back however the program ends.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{panic, thread};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event, MouseEventKind};
use crossterm::execute;
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};

use super::signals::{GLANCE, Interrupt};
use crate::stdio::is_typed;

/// Holds the terminal in raw mode, on its alternate screen, until it is dropped.
pub struct RawMode {
    interrupt: Interrupt,
    events: Receiver<io::Result<Event>>,
}

impl RawMode {
    pub fn enter() -> io::Result<Self> {
        // A panic prints its message before anything is dropped. On the alternate screen
        // that message would be lost, so the terminal is given back first.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
        }));
        let (sender, events) = mpsc::channel();
        let raw_mode = Self {
            interrupt: Interrupt::watch()?,
            events,
        };
        terminal::enable_raw_mode()?;
        // Starts the event reader, so that a resize during the first frame is not missed.
        event::poll(Duration::ZERO)?;
        // On a thread, because crossterm never returns from reading a terminal that has hung up.
        thread::spawn(move || while sender.send(event::read()).is_ok() {});
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, Hide)?;
        Ok(raw_mode)
    }

    /// Replaces every row, in one write so that it does not flicker.
    pub fn show(&mut self, lines: Vec<String>) -> io::Result<()> {
        let erase = Clear(ClearType::CurrentLine);
        let mut frame = String::new();
        for (y, line) in (0..).zip(lines) {
            frame += &format!("{}{erase}{line}", MoveTo(0, y));
        }
        execute!(io::stdout(), Print(frame))
    }

    /// The next key, click or resize. `None` after a signal to stop, or a hang-up.
    pub fn next_event(&mut self) -> io::Result<Option<Event>> {
        while !self.interrupt.has_come() && is_typed() {
            let Ok(event) = self.events.recv_timeout(GLANCE) else {
                continue;
            };
            match event? {
                Event::Mouse(mouse) if !matches!(mouse.kind, MouseEventKind::Down(_)) => {}
                event => return Ok(Some(event)),
            }
        }
        Ok(None)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        // If these fail, the terminal is gone.
        let _ = execute!(
            io::stdout(),
            ResetColor,
            Show,
            DisableMouseCapture,
            LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}
