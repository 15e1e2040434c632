//! How much a run may print, write and hold in memory.
//!
//! Memory is watched, and not capped. The only cap that needs no root is on address
//! space, of which Java and Node reserve gigabytes that they never use.

use std::{fs, mem};

use super::processes;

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
        self.bytes = self.bytes - mem::replace(share, bytes) + bytes;
        self.bytes > 2 * MOST_MEMORY && !mem::replace(&mut self.is_scarce, true)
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
