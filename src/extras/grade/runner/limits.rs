//! How much a run may print, write and hold in memory.
//!
//! Memory is watched, and not capped. The only cap that needs no root is on address
//! space, of which Java and Node reserve gigabytes that they never use.

use std::fs;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::processes;

/// In reply to one answer.
pub const MOST_OUTPUT: usize = 1 << 20;
pub const FLOOD: &str = "The program printed more than 1 MiB without asking, and was stopped.";

const LARGEST_FILE: u64 = 100 << 20;
/// Runs its arguments with no core dump, and with `LARGEST_FILE`, in blocks of 512 bytes, as a limit.
pub const SHELL_SCRIPT: &str = "ulimit -f 204800 2>&-; ulimit -c 0; exec \"$@\"";
pub const LARGE_FILE: &str = "The program wrote a file of more than 100 MB, and was stopped.";

const MOST_MEMORY: u64 = 1 << 30;
pub const MUCH_MEMORY: &str = "The program took more than 1 GB of memory, and was stopped.";

/// What all the runs of one program hold between them.
#[derive(Default)]
pub struct Memory {
    bytes: AtomicU64,
    is_scarce: AtomicBool,
}

impl Memory {
    /// Whether its runs have once held too much, so that they must now take turns.
    pub fn is_scarce(&self) -> bool {
        self.is_scarce.load(Ordering::Relaxed)
    }

    /// Changes one run's `share`. Returns whether that has just made memory scarce.
    pub fn set_share(&self, share: &mut u64, bytes: u64) -> bool {
        let change = bytes.wrapping_sub(*share);
        *share = bytes;
        let total = self
            .bytes
            .fetch_add(change, Ordering::Relaxed)
            .wrapping_add(change);
        total > 2 * MOST_MEMORY && !self.is_scarce.swap(true, Ordering::Relaxed)
    }
}

/// In bytes, without the libraries that every run shares. Only /proc tells this.
pub fn memory_of(family: &[i32]) -> u64 {
    let own_kilobytes = |&pid: &i32| -> u64 {
        let status = fs::read_to_string(processes::folder(pid).join("status")).unwrap_or_default();
        let is_own = |line: &&str| {
            ["RssAnon:", "RssShmem:", "VmSwap:"]
                .iter()
                .any(|it| line.starts_with(it))
        };
        let size = |line: &str| line.split_whitespace().nth(1)?.parse::<u64>().ok();
        status.lines().filter(is_own).filter_map(size).sum()
    };
    family.iter().map(own_kilobytes).sum::<u64>() << 10
}

/// The limit that a living program has passed, if any. It may have ignored the error of a full file.
pub fn exceeded_by(family: &[i32], memory: u64) -> Option<&'static str> {
    let mut open_files = family
        .iter()
        .flat_map(|&pid| processes::entries(&processes::folder(pid).join("fd")));
    if memory > MOST_MEMORY {
        Some(MUCH_MEMORY)
    } else {
        open_files
            .any(|file| file.metadata().is_ok_and(|it| it.len() == LARGEST_FILE))
            .then_some(LARGE_FILE)
    }
}
