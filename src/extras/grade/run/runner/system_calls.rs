//! Closing, on Linux, what Landlock leaves open.

use std::collections::BTreeMap;
use std::env::consts::ARCH;

use anyhow::Result;
use libc::{O_ACCMODE, O_RDONLY, O_TRUNC, SOCK_DGRAM, c_long};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};
use seccompiler::SeccompCmpOp::{MaskedEq, Ne};
use seccompiler::{BpfProgram, SeccompAction, SeccompCmpArgLen::Dword, SeccompCmpOp};
use seccompiler::{SeccompCondition, SeccompFilter, SeccompRule, apply_filter};

const REFUSED: &[c_long] = &[
    // The network, and the sockets of other programs. io_uring can open a socket too.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // The user's keyring, and what her other programs share.
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_shmat,
    libc::SYS_ptrace,
    // These can empty any file before Linux 6.2.
    libc::SYS_truncate,
    libc::SYS_openat2,
];
/// Landlock lets a program change the mode, owner, dates and attributes of any file.
const CHANGES_TO_FILES: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // fchmodat2, setxattrat and removexattrat, which are too new for libc to name.
    452,
    463,
    466,
];
/// Older forms of those, which other processors lack.
#[cfg(target_arch = "x86_64")]
const OLDER_CHANGES_TO_FILES: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
const SLEEPS: &[c_long] = &[libc::SYS_nanosleep, libc::SYS_clock_nanosleep];

/// A call's number, and the cases in which it is meant. No cases means always.
type Call = (c_long, Vec<SeccompRule>);

/// Binds this thread, and the processes that it starts.
pub fn restrict(skips_sleeps: bool) -> Result<()> {
    // Root keeps only its way past files' modes, as its folder may be another user's.
    let mut powers = capabilities(None)?;
    powers.permitted &= CapabilitySet::DAC_OVERRIDE;
    powers.effective &= CapabilitySet::DAC_OVERRIDE;
    set_capabilities(None, powers)?;

    apply_filter(&filter(refused_calls()?, libc::EACCES)?)?;
    apply_filter(&filter(ignored_calls(skips_sleeps), 0)?)?;
    Ok(())
}

fn refused_calls() -> Result<Vec<Call>> {
    let mut calls = always(REFUSED);
    // A pair of datagram sockets can send to others. Any other pair is only a pipe.
    let kind_of_socket = MaskedEq(0b1110);
    calls.push(only_if(
        libc::SYS_socketpair,
        1,
        &kind_of_socket,
        &[SOCK_DGRAM],
    )?);
    // To lower another process's limits is to kill it. The id 0 means the caller.
    calls.push(only_if(libc::SYS_prlimit64, 0, &Ne, &[0])?);
    // Before Linux 6.2, to open a file with O_TRUNC empties it, even if not for writing.
    let flags = MaskedEq((O_TRUNC | O_ACCMODE) as u64);
    let not_for_writing = [O_TRUNC | O_RDONLY, O_TRUNC | O_ACCMODE];
    calls.push(only_if(libc::SYS_openat, 2, &flags, &not_for_writing)?);
    #[cfg(target_arch = "x86_64")]
    calls.push(only_if(libc::SYS_open, 1, &flags, &not_for_writing)?);
    Ok(calls)
}

/// These seem to succeed, so that a program which copies its score file goes on.
fn ignored_calls(skips_sleeps: bool) -> Vec<Call> {
    let mut calls = always(CHANGES_TO_FILES);
    #[cfg(target_arch = "x86_64")]
    calls.extend(always(OLDER_CHANGES_TO_FILES));
    if skips_sleeps {
        calls.extend(always(SLEEPS));
    }
    calls
}

fn always(numbers: &[c_long]) -> Vec<Call> {
    numbers.iter().map(|&number| (number, Vec::new())).collect()
}

/// The call, when its `argument` passes the `test` against one of the `values`.
fn only_if(number: c_long, argument: u8, test: &SeccompCmpOp, values: &[i32]) -> Result<Call> {
    let mut cases = Vec::new();
    for &value in values {
        let condition = SeccompCondition::new(argument, Dword, test.clone(), value as u64)?;
        cases.push(SeccompRule::new(vec![condition])?);
    }
    Ok((number, cases))
}

/// A filter that makes `calls` do nothing, and return `error`.
fn filter(calls: Vec<Call>, error: i32) -> Result<BpfProgram> {
    // Some x86 kernels also know each call by its number plus this.
    const X32: i64 = 1 << 30;
    let mut rules = BTreeMap::new();
    for (number, cases) in calls {
        #[allow(clippy::unnecessary_cast, reason = "a long may have 32 bits")]
        let number = number as i64;
        rules.insert(number, cases.clone());
        rules.insert(number + X32, cases);
    }
    let answer = SeccompAction::Errno(error.unsigned_abs());
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, answer, ARCH.try_into()?)?;
    Ok(filter.try_into()?)
}
