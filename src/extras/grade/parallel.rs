//! Doing several things at once.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

/// Does `job` for every item, each on a thread of its own.
pub fn side_by_side<T: Sync, U: Send>(items: &[T], job: impl Fn(&T) -> U + Sync) -> Vec<U> {
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for item in items {
            threads.push(scope.spawn(|| job(item)));
        }
        threads
            .into_iter()
            .map(|thread| thread.join().expect("no job panics"))
            .collect()
    })
}

/// A panic on another thread ends the program anyway, so it is no reason to refuse the lock.
pub fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
