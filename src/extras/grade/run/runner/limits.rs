//! How much a run may print, write and hold in memory.
//!
//! Memory is watched through /proc, which macOS lacks, and is not capped.
//! The only cap that needs no root is on address space, of which Java and Node reserve
//! gigabytes that they never use.

use super::processes::{self, ProcessState};

/// In reply to one answer.
pub const MOST_OUTPUT: usize = 1 << 20;
pub const FLOOD: &str = "The program printed more than 1 MiB without asking, and was stopped.";

/// Runs its arguments with no core dump, and no file above 100 MB, in blocks of 512 bytes.
pub const SHELL_SCRIPT: &str = "ulimit -f 204800 2>&-; ulimit -c 0; exec \"$@\"";
pub const LARGE_FILE: &str = "The program wrote a file of more than 100 MB, and was stopped.";

pub const MOST_MEMORY: u64 = 1 << 30;
pub const MUCH_MEMORY: &str = "The program took more than 1 GB of memory, and was stopped.";

/// What all the runs of one program hold between them.
#[derive(Default)]
pub struct Memory {
    bytes: u64,
    /// Whether they have once held too much, so that they must now take turns.
    pub is_scarce: bool,
}

impl Memory {
    /// Changes one run's `share`. Returns whether that has just made memory scarce.
    pub fn set_share(&mut self, share: &mut u64, bytes: u64) -> bool {
        self.bytes = self.bytes - *share + bytes;
        *share = bytes;
        if self.is_scarce {
            return false;
        }
        self.is_scarce = self.bytes > 2 * MOST_MEMORY;
        self.is_scarce
    }
}

/// In bytes, without the libraries that every run shares. Only /proc tells this.
pub fn memory_of(family: &[ProcessState]) -> u64 {
    let mut kilobytes = 0;
    for process in family {
        let status = processes::read_text(&processes::folder(process.id).join("status"));
        kilobytes += status.lines().filter_map(own_kilobytes).sum::<u64>();
    }
    kilobytes * 1024
}

/// From a line such as "RssAnon:  2048 kB".
fn own_kilobytes(line: &str) -> Option<u64> {
    match line.split_once(':')? {
        ("RssAnon" | "RssShmem" | "VmSwap", size) => size.split_whitespace().next()?.parse().ok(),
        _ => None,
    }
}
