//! What came of a check.

use std::thread;

/// Why a check did not pass. Each holds what a person is to be told.
#[derive(Clone, Debug)]
pub enum Stop {
    /// The grader saw the rule broken.
    Failed(String),
    /// The grader could not tell.
    Unsure(String),
    /// The command does not run at all, which says nothing of the program.
    CannotStart(String),
}

pub type Checked<T = ()> = Result<T, Stop>;

/// Does `job` for every item at once, so that a program's pauses overlap.
pub fn side_by_side<T: Sync, U: Send>(items: &[T], job: impl Fn(&T) -> U + Sync) -> Vec<U> {
    thread::scope(|scope| {
        let threads: Vec<_> = items.iter().map(|item| scope.spawn(|| job(item))).collect();
        let join =
            |thread: thread::ScopedJoinHandle<'_, U>| thread.join().expect("no check panics");
        threads.into_iter().map(join).collect()
    })
}

/// Checks every item at once. A failure that was seen outweighs a doubt.
pub fn all<T: Sync>(items: &[T], check: impl Fn(&T) -> Checked + Sync) -> Checked {
    let stops = side_by_side(items, check)
        .into_iter()
        .filter_map(Result::err);
    stops
        .min_by_key(|stop| !matches!(stop, Stop::Failed(_)))
        .map_or(Ok(()), Err)
}

/// The same for checks of different kinds.
pub fn each(checks: &[&(dyn Fn() -> Checked + Sync)]) -> Checked {
    all(checks, |check| check())
}
