//! The system calls that reach past Landlock, in some of its versions or in all.

use std::collections::BTreeMap;
use std::{env, process};

use anyhow::Result;
use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

// Newer than the `libc` crate's tables. Such calls have one number on every architecture.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;
const FS_IOC_FSSETXATTR: u64 = 0x401c_5820;
const FIOSETOWN: u64 = 0x8901;
const SIOCSPGRP: u64 = 0x8902;
const F_SETOWN_EX: u64 = 15;

/// These fail.
const REFUSED: &[&[c_long]] = &[
    // The network, and named sockets. A ring would make calls that no filter sees.
    &[SYS_socket, SYS_io_uring_setup],
    // Leaving the process group, by which a run is measured and ended.
    &[SYS_setsid, SYS_setpgid],
    // Changing a file without opening it to write. No filter can read the flags of `openat2`.
    &[SYS_truncate, SYS_openat2, SYS_fchown, SYS_fchownat, FILE_SETATTR],
    &[SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SETXATTRAT],
    &[SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr, REMOVEXATTRAT],
    #[cfg(target_arch = "x86_64")]
    &[SYS_chown, SYS_lchown],
    // What the user's other programs share, and what would outlive the run.
    &[SYS_shmget, SYS_shmat, SYS_shmctl, SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl],
    &[SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_mq_open, SYS_mq_unlink],
    &[SYS_add_key, SYS_request_key, SYS_keyctl],
    // Slowing other processes down.
    &[SYS_setpriority, SYS_ioprio_set, SYS_sched_setaffinity],
    &[SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr],
];

/// These do nothing, and report success: a linker gives up if it cannot change its own file's mode.
const IGNORED: &[&[c_long]] = &[
    &[SYS_fchmod, SYS_fchmodat, FCHMODAT2, SYS_utimensat],
    #[cfg(target_arch = "x86_64")]
    &[SYS_chmod, SYS_utime, SYS_utimes, SYS_futimesat],
];

/// A call matches if it meets every condition of one of its rules, or if it has no rules.
type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

/// The filters for this process. From version 6 on, Landlock itself `scopes_signals`.
pub(super) fn compile(scopes_signals: bool) -> Result<[BpfProgram; 2]> {
    let always = |calls: &[&[c_long]]| {
        Rules::from_iter(calls.concat().into_iter().map(|call| (call, vec![])))
    };
    let mut refused = always(REFUSED);
    let mut refuse = |call, argument, conditions: &[(SeccompCmpOp, u64)]| {
        let condition = |(test, value): &(SeccompCmpOp, u64)| {
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test.clone(), *value)
        };
        let rule = SeccompRule::new(conditions.iter().map(condition).collect::<Result<_, _>>()?)?;
        refused.entry(call).or_default().push(rule);
        anyhow::Ok(())
    };
    // Of a pair of sockets, only a stream cannot send to a named one.
    for kind in [SOCK_DGRAM, SOCK_RAW] {
        refuse(SYS_socketpair, 1, &[(MaskedEq(0xf), kind as u64)])?;
    }
    // Before version 3, a file that may be read can be emptied by opening it so.
    for mode in [O_RDONLY, O_ACCMODE] {
        let empties = [(MaskedEq((O_ACCMODE | O_TRUNC) as u64), (mode | O_TRUNC) as u64)];
        refuse(SYS_openat, 2, &empties)?;
        #[cfg(target_arch = "x86_64")]
        refuse(SYS_open, 1, &empties)?;
    }
    for request in [FS_IOC_SETFLAGS as u32 as u64, FS_IOC_FSSETXATTR, FIOSETOWN, SIOCSPGRP] {
        refuse(SYS_ioctl, 1, &[(Eq, request)])?;
    }
    let own = u64::from(process::id());
    refuse(SYS_prlimit64, 0, &[(Ne, 0), (Ne, own)])?;
    if !scopes_signals {
        for call in [SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo] {
            refuse(call, 0, &[(Ne, 0), (Ne, own)])?;
        }
        for command in [F_SETOWN as u64, F_SETOWN_EX] {
            refuse(SYS_fcntl, 1, &[(Eq, command)])?;
        }
        refused.insert(SYS_pidfd_send_signal, Vec::new());
    }
    Ok([filter(refused, EPERM)?, filter(always(IGNORED), 0)?])
}

fn filter(mut rules: Rules, error: c_int) -> Result<BpfProgram> {
    /// With this bit, x86-64 may offer the same call to programs with short pointers.
    const X32: c_long = 0x4000_0000;
    if cfg!(target_arch = "x86_64") {
        rules.extend(rules.clone().into_keys().map(|call| (call | X32, Vec::new())));
    }
    let (matched, architecture) =
        (SeccompAction::Errno(error as u32), env::consts::ARCH.try_into()?);
    Ok(SeccompFilter::new(rules, SeccompAction::Allow, matched, architecture)?.try_into()?)
}
