//! Unix: a process group, watched with `poll`.

use std::fs;
use std::io::{self, PipeReader, Read};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::RwLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use puyo_lab::trial::Halt;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use wait4::Wait4;

use super::Usage;
use super::output::{Output, Stream};
use crate::Limits;

/// How long to sleep where nothing will wake us.
const NAP: Duration = Duration::from_millis(1);
const PIPE_READ: usize = 16 * 1024;

pub struct ProcessGroup {
    child: Child,
    /// Readable once the leader has exited. Only Linux has it.
    exit: Option<OwnedFd>,
    pipes: [(Stream, PipeReader); 2],
    /// It holds the pipes' other ends, so they never close and a read never means "the end".
    _command: Command,
    /// A quick program prints little, and waking for that would cost a tenth of its run.
    listening: bool,
}

impl ProcessGroup {
    pub fn spawn(mut command: Command, input: Stdio, limits: Limits) -> io::Result<Self> {
        let (stdout, stderr) = (io::pipe()?, io::pipe()?);
        command.stdin(input).stdout(stdout.1).stderr(stderr.1).process_group(0);
        let child = with_stack(limits.stack(), || command.spawn())?;
        let exit = supervise(&child, limits.time);
        let pipes = [(Stream::Stdout, stdout.0), (Stream::Stderr, stderr.0)];
        Ok(Self { child, exit, pipes, _command: command, listening: false })
    }

    pub fn leader(&self) -> sysinfo::Pid {
        sysinfo::Pid::from_u32(self.child.id())
    }

    pub fn contains(&self, pid: sysinfo::Pid, _: &sysinfo::System) -> bool {
        // Kernel threads are in group 0, which rustix's `getpgid` cannot return.
        let id = |pid: u32| nix::unistd::Pid::from_raw(pid as i32);
        nix::unistd::getpgid(Some(id(pid.as_u32()))) == Ok(id(self.child.id()))
    }

    /// Collects output for at most `timeout`, and tells whether the leader has exited.
    pub fn wait(&mut self, timeout: Duration, output: &mut Output) -> io::Result<bool> {
        let timeout = if self.exit.is_some() { timeout } else { NAP };
        self.read(timeout, output)?;
        self.listening = true;
        // The leader is left unreaped, so that its id cannot go to another group.
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?.is_some())
    }

    /// Kills what is left of the group, and collects the last output.
    pub fn finish(mut self, output: &mut Output) -> io::Result<(ExitStatus, Usage)> {
        // Both fail if there is nobody left to kill. The leader may have changed its group.
        let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        // A process that escaped could write for ever, so read no more than a pipe can hold.
        for _ in 0..=Output::LIMIT / PIPE_READ {
            if !self.read(Duration::ZERO, output)? {
                break;
            }
        }
        let end = self.child.wait4()?;
        Ok((end.status, end.rusage.into()))
    }

    /// Waits for output or the leader's exit, and tells whether a pipe may hold more.
    fn read(&self, timeout: Duration, output: &mut Output) -> io::Result<bool> {
        let pipes = if self.listening { &self.pipes[..] } else { &[] };
        let mut sources: Vec<_> = (pipes.iter().map(|(_, pipe)| PollFd::new(pipe, PollFlags::IN)))
            .chain(self.exit.iter().map(|exit| PollFd::new(exit, PollFlags::IN)))
            .collect();
        match poll(&mut sources, Timespec::try_from(timeout).ok().as_ref()) {
            Err(rustix::io::Errno::INTR) => return Ok(true),
            ready => ready?,
        };
        let (mut buffer, mut more) = ([0; PIPE_READ], false);
        for ((stream, pipe), source) in pipes.iter().zip(sources) {
            if source.revents().contains(PollFlags::IN) {
                let read = (&*pipe).read(&mut buffer)?;
                output.add(*stream, &buffer[..read]);
                more |= read == buffer.len();
            }
        }
        Ok(more)
    }
}

/// Returns a descriptor for the child's exit. If the grader is killed outright, the kernel still
/// ends a child that spins.
#[cfg(target_os = "linux")]
fn supervise(child: &Child, cpu_limit: Duration) -> Option<OwnedFd> {
    let (pid, seconds) = (Pid::from_child(child), Some(cpu_limit.as_secs() + 3));
    let backstop = Rlimit { current: seconds, maximum: seconds };
    let _ = process::prlimit(Some(pid), Resource::Cpu, backstop);
    process::pidfd_open(pid, process::PidfdFlags::empty()).ok()
}

#[cfg(not(target_os = "linux"))]
fn supervise(_: &Child, _: Duration) -> Option<OwnedFd> {
    None
}

/// A child inherits its limit on the stack, so ours is set to that for as long as it is starting.
fn with_stack<T>(bytes: u64, spawn: impl FnOnce() -> T) -> T {
    static STACK: RwLock<u64> = RwLock::new(0);
    let shared = STACK.read().expect("no spawn panics");
    if *shared == bytes {
        return spawn();
    }
    drop(shared);
    let mut stack = STACK.write().expect("no spawn panics");
    let maximum = process::getrlimit(Resource::Stack).maximum;
    // If this is refused, the program gets the usual stack.
    let _ = process::setrlimit(
        Resource::Stack,
        Rlimit { current: Some(bytes.min(largest_stack())), maximum },
    );
    *stack = bytes;
    spawn()
}

pub fn largest_stack() -> u64 {
    process::getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX)
}

/// On Linux, a child starts with its parent's memory, and keeps that peak through `exec`.
pub fn could_be_the_graders(peak: u64) -> bool {
    /// The kernel's counts are approximate, so two readings of one peak can differ.
    const SLACK: u64 = 1 << 20;
    static OURS: AtomicU64 = AtomicU64::new(0);
    if cfg!(target_os = "linux") && peak > OURS.load(Relaxed) {
        OURS.fetch_max(own_peak().map_or(u64::MAX, |ours| ours + SLACK), Relaxed);
    }
    peak <= OURS.load(Relaxed)
}

fn own_peak() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes * 1024)
}

pub fn describe(status: ExitStatus) -> Halt {
    match (status.code(), status.signal().map(nix::sys::signal::Signal::try_from)) {
        (Some(code), _) => Halt::Exit(code),
        (_, Some(Ok(signal))) => Halt::Crash(signal.to_string()),
        _ => Halt::Crash(status.to_string()),
    }
}
