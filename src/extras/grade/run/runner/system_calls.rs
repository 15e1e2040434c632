//! Closing, on Linux, what Landlock leaves open.

use std::env::consts::ARCH;

use anyhow::Result;
use libc::{O_ACCMODE, O_RDONLY, O_TRUNC, c_long};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};
use seccompiler::SeccompCmpOp::{MaskedEq, Ne};
use seccompiler::{BpfProgram, SeccompAction, SeccompCmpArgLen::Dword, SeccompCmpOp};
use seccompiler::{SeccompCondition, SeccompFilter, SeccompRule};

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
pub fn restrict(is_build: bool, skips_sleeps: bool) -> Result<()> {
    // Root keeps only its way past files' modes, as its folder may be another user's.
    let mut powers = capabilities(None)?;
    powers.permitted &= CapabilitySet::DAC_OVERRIDE;
    powers.effective &= CapabilitySet::DAC_OVERRIDE;
    set_capabilities(None, powers)?;

    let mut refused = always(REFUSED);
    // A pair of datagram sockets can send to others. Any other pair is only a pipe.
    refused.push(only_if(libc::SYS_socketpair, 1, MaskedEq(0b1110), &[2])?);
    // To lower another process's limits is to kill it. The id 0 means the caller.
    refused.push(only_if(libc::SYS_prlimit64, 0, Ne, &[0])?);
    // Before Linux 6.2, to open a file with O_TRUNC empties it, even if not for writing.
    let flags = MaskedEq((O_TRUNC | O_ACCMODE) as u64);
    let not_for_writing = [O_TRUNC | O_RDONLY, O_TRUNC | O_ACCMODE];
    refused.push(only_if(
        libc::SYS_openat,
        2,
        flags.clone(),
        &not_for_writing,
    )?);
    #[cfg(target_arch = "x86_64")]
    refused.push(only_if(libc::SYS_open, 1, flags, &not_for_writing)?);
    answer(refused, libc::EACCES)?;

    // These seem to succeed, so that a program which copies its score file goes on.
    let mut ignored = Vec::new();
    if !is_build {
        ignored.extend(always(CHANGES_TO_FILES));
        #[cfg(target_arch = "x86_64")]
        ignored.extend(always(OLDER_CHANGES_TO_FILES));
    }
    if skips_sleeps {
        ignored.extend(always(SLEEPS));
    }
    answer(ignored, 0)
}

fn always(numbers: &[c_long]) -> Vec<Call> {
    numbers.iter().map(|&number| (number, Vec::new())).collect()
}

/// The call, when its `argument` passes the `test` against one of the `values`.
fn only_if(number: c_long, argument: u8, test: SeccompCmpOp, values: &[i32]) -> Result<Call> {
    let case = |&value: &i32| {
        let condition = SeccompCondition::new(argument, Dword, test.clone(), value as u64)?;
        Ok(SeccompRule::new(vec![condition])?)
    };
    Ok((number, values.iter().map(case).collect::<Result<_>>()?))
}

/// Makes `calls` do nothing, and return `error`.
fn answer(calls: Vec<Call>, error: i32) -> Result<()> {
    // Some x86 kernels also know each call by its number plus this.
    const X32: i64 = 1 << 30;
    #[allow(clippy::unnecessary_cast, reason = "a long may have 32 bits")]
    let both = |(number, cases): Call| [0, X32].map(|it| (it + number as i64, cases.clone()));
    let filter = SeccompFilter::new(
        calls.into_iter().flat_map(both).collect(),
        SeccompAction::Allow,
        SeccompAction::Errno(error.unsigned_abs()),
        ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
