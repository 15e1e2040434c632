//! Hearing Ctrl-C and the other requests to stop, for commands that must tidy up first.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{io, thread};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::low_level::emulate_default_handler;

/// How often a waiting thread looks for a signal.
pub const GLANCE: Duration = Duration::from_millis(50);

/// Once this exists, the signals no longer end the process, so its owner must ask often.
#[derive(Clone, Debug)]
pub struct Interrupt {
    /// The last signal's number, or 0.
    signal: Arc<AtomicUsize>,
}

impl Interrupt {
    pub fn watch() -> io::Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        for number in stop_signals() {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Self { signal })
    }

    pub fn has_come(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }
}

/// Lets a signal end the process as usual, but runs `tidy_up` first, on a thread of its own.
pub fn before_ending(tidy_up: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let interrupt = Interrupt::watch()?;
    thread::spawn(move || {
        while !interrupt.has_come() {
            thread::sleep(GLANCE);
        }
        tidy_up();
        emulate_default_handler(interrupt.signal.load(Ordering::Relaxed) as c_int)
    });
    Ok(())
}

pub fn end_as_by_ctrl_c() {
    // This fails only for a signal that the crate does not know.
    let _ = emulate_default_handler(SIGINT);
}

#[cfg(windows)]
fn stop_signals() -> Vec<c_int> {
    vec![SIGINT, SIGTERM]
}

#[cfg(unix)]
fn stop_signals() -> Vec<c_int> {
    use signal_hook::consts::{SIGHUP, SIGQUIT};

    // Under nohup, a hang-up must stay ignored. Safe Rust cannot ask whether it
    // is, but a child inherits that, and survives the signal only if so.
    let mut child = std::process::Command::new("/bin/sh");
    let survives = child.args(["-c", "kill -HUP $$"]).status();
    let hang_up = (!survives.is_ok_and(|status| status.success())).then_some(SIGHUP);
    [SIGINT, SIGTERM, SIGQUIT]
        .into_iter()
        .chain(hang_up)
        .collect()
}
