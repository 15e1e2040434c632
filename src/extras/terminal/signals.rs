//! Hearing Ctrl-C and the other requests to stop, for commands that must tidy up first.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::Duration;
use std::{io, process, thread};

#[cfg(unix)]
use rustix::process::{Signal, kill_current_process_group};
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

type Tidying = Box<dyn FnOnce() + Send>;

/// What to do before a signal ends the process, in the order in which it was asked for.
static TIDYINGS: Mutex<Vec<Tidying>> = Mutex::new(Vec::new());

/// Lets a signal end the process as usual, but runs `tidy_up` first, perhaps on another thread.
pub fn before_ending(tidy_up: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut tidyings = TIDYINGS.lock().unwrap_or_else(PoisonError::into_inner);
    // One thread does them all. With two, the first to finish would end the process.
    if tidyings.is_empty() {
        let interrupt = Interrupt::watch()?;
        thread::spawn(move || end_after(&interrupt));
    }
    tidyings.push(Box::new(tidy_up));
    Ok(())
}

fn end_after(interrupt: &Interrupt) -> ! {
    while !interrupt.has_come() {
        thread::sleep(GLANCE);
    }
    end_by(interrupt.signal.load(Ordering::Relaxed) as c_int)
}

/// Tidies up, and then ends the process as `signal` would have.
fn end_by(signal: c_int) -> ! {
    // The lock is held to the end, so that a second caller cannot cut the tidying short.
    let mut tidyings = TIDYINGS.lock().unwrap_or_else(PoisonError::into_inner);
    while let Some(tidy_up) = tidyings.pop() {
        tidy_up();
    }
    // This returns only for a signal that the crate does not know.
    let _ = emulate_default_handler(signal);
    process::abort()
}

/// For a program that has read Ctrl-C as a key, and so got no signal from the terminal.
pub fn end_as_by_ctrl_c() -> ! {
    #[cfg(unix)]
    tell_whole_job(Signal::INT);
    end_by(SIGINT)
}

#[cfg(unix)]
pub fn end_as_by_ctrl_backslash() -> ! {
    tell_whole_job(Signal::QUIT);
    end_by(Signal::QUIT.as_raw())
}

/// Returns once the job is continued. Windows cannot stop a job.
pub fn stop_as_by_ctrl_z() {
    #[cfg(unix)]
    tell_whole_job(Signal::TSTP);
}

/// A terminal signals the whole job, so that a script that ran us hears of the key too.
#[cfg(unix)]
fn tell_whole_job(signal: Signal) {
    // This cannot fail, since a process may always signal itself.
    let _ = kill_current_process_group(signal);
}

/// Whether the process was stopped and has been continued, since the last call.
pub fn take_news_of_resuming() -> bool {
    static HAS_RESUMED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
        let flag = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&flag))
            .expect("a program may always listen for SIGCONT");
        flag
    });
    HAS_RESUMED.swap(false, Ordering::Relaxed)
}

#[cfg(windows)]
fn stop_signals() -> Vec<c_int> {
    vec![SIGINT, SIGTERM]
}

#[cfg(unix)]
fn stop_signals() -> Vec<c_int> {
    use signal_hook::consts::{SIGHUP, SIGQUIT};

    let mut signals = vec![SIGINT, SIGTERM, SIGQUIT];
    if !is_hang_up_ignored() {
        signals.push(SIGHUP);
    }
    signals
}

/// Under nohup, a hang-up must stay ignored. Safe Rust cannot ask whether it is. But a
/// child inherits the setting, so we see whether one survives the signal.
#[cfg(unix)]
fn is_hang_up_ignored() -> bool {
    let mut child = process::Command::new("/bin/sh");
    let ending = child.args(["-c", "kill -HUP $$"]).status();
    ending.is_ok_and(|status| status.success())
}
