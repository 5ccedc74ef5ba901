//! Windows: a job object, and a thread for each pipe.

use std::any::Any;
use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{iter, thread};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};
use puyo_lab::trial::Halt;
use sysinfo::{Pid, System};
use wait4::Wait4;

use super::Usage;
use super::output::{Output, Stream};
use crate::Limits;

/// How long to sleep where nothing will wake us.
const NAP: Duration = Duration::from_millis(1);

type Chunk = (Stream, Vec<u8>);

pub struct ProcessGroup {
    job: Box<dyn ChildWrapper>,
    chunks: Receiver<Chunk>,
}

impl ProcessGroup {
    pub fn spawn(mut command: Command, input: Stdio, _: Limits) -> io::Result<Self> {
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut job = CommandWrap::from(command).wrap(JobObject).wrap(KillOnDrop).spawn()?;
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(Stream::Stdout, job.stdout().take(), sender.clone());
        forward(Stream::Stderr, job.stderr().take(), sender);
        Ok(Self { job, chunks })
    }

    pub fn leader(&self) -> Pid {
        Pid::from_u32(self.job.id())
    }

    /// Windows reuses ids, so a parent that is younger than its child is a stranger.
    pub fn contains(&self, pid: Pid, system: &System) -> bool {
        let line = iter::successors(system.process(pid), |child| {
            let parent = system.process(child.parent()?)?;
            (1..=child.start_time()).contains(&parent.start_time()).then_some(parent)
        });
        line.take(system.processes().len()).any(|process| process.pid() == self.leader())
    }

    /// Collects output for at most `timeout`, and tells whether the leader has exited.
    pub fn wait(&mut self, timeout: Duration, output: &mut Output) -> io::Result<bool> {
        match self.chunks.recv_timeout(timeout) {
            Ok((stream, bytes)) => output.add(stream, &bytes),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => thread::sleep(NAP),
        }
        Ok(self.child().try_wait()?.is_some())
    }

    /// Kills what is left of the job, and collects the last output.
    pub fn finish(mut self, output: &mut Output) -> io::Result<(ExitStatus, Usage)> {
        self.job.start_kill()?;
        self.job.wait()?;
        // The pipes close with the job, unless a process outside it was handed one.
        let deadline = Instant::now() + Duration::from_secs(5);
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok((stream, bytes)) = self.chunks.recv_timeout(left)
        {
            output.add(stream, &bytes);
        }
        let end = self.child().try_wait4()?.expect("the leader was waited for");
        Ok((end.status, end.rusage.into()))
    }

    /// The leader alone, under its two wrappers. They would wait for its children too.
    fn child(&mut self) -> &mut Child {
        let child: &mut dyn Any = self.job.inner_mut().inner_mut();
        child.downcast_mut().expect("KillOnDrop wraps JobObject, which wraps the child")
    }
}

fn forward(stream: Stream, pipe: Option<impl Read + Send + 'static>, chunks: SyncSender<Chunk>) {
    let mut pipe = pipe.expect("both streams are piped");
    thread::spawn(move || {
        let mut buffer = [0; 16 * 1024];
        while let Ok(read @ 1..) = pipe.read(&mut buffer)
            && chunks.send((stream, buffer[..read].to_vec())).is_ok()
        {}
    });
}

/// A program's own file sets its stack.
pub fn largest_stack() -> u64 {
    0
}

/// A new process shares no memory with its parent.
pub fn could_be_the_graders(_peak: u64) -> bool {
    false
}

pub fn describe(status: ExitStatus) -> Halt {
    let code = status.code().unwrap_or_default();
    Halt::Exception(match code as u32 {
        0x8000_0003 => "breakpoint",
        0xC000_0005 => "access",
        0xC000_0017 => "memory",
        0xC000_001D => "instruction",
        0xC000_0094 => "division",
        0xC000_00FD => "stack",
        0xC000_0135 | 0xC000_0139 => "dll",
        0xC000_0374 => "heap",
        0xC000_0409 => "abort",
        0xE06D_7363 => "thrown",
        // The rest of the range of errors. Above it lie codes such as `exit(-1)`.
        0xC000_0000..0xD000_0000 => "other",
        _ => return Halt::Exit(code),
    })
}
