//! A running program, held to its limits.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use puyo_lab::trial::{Halt, Peak, Run};
use puyo_term::check_interrupt;
use puyo_words::plain_path;

use super::Limits;
use super::process::{self, Input, Meter, Output, ProcessGroup, Usage};

/// How often a running program is measured.
const TICK: Duration = Duration::from_millis(10);

static CORES: LazyLock<u32> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from) as u32);

/// How many jobs share a core.
pub(super) static CROWDING: LazyLock<u32> =
    LazyLock::new(|| (rayon::current_num_threads() as u32).div_ceil(*CORES));

/// Gives a program its input, and returns what it printed and how it ran.
pub(super) fn run(command: Command, input: &str, limits: Limits) -> Result<Run> {
    let input = Input::new(input.as_bytes())?;
    let mut child = Child::spawn(command, input.stdio()?, limits)?;
    let stopped = child.wait(3 * *CROWDING * limits.time, |_| false);
    // Whatever went wrong, the group ends first.
    let Child { group, mut output, meter, started, .. } = child;
    let (status, last) = group.finish(&mut output)?;
    let (stopped, seen) = (stopped?, meter.highest());

    let exact = last.memory <= seen.memory || !process::could_be_the_graders(last.memory);
    let peak = Peak { bytes: last.memory.max(seen.memory), exact };
    let memory = if exact { peak.bytes } else { 0 };
    let usage = possible(Usage { time: last.time.max(seen.time), memory }, started);
    let halt = (stopped.or_else(|| passed_limit(limits, usage, &output)))
        .or_else(|| (!status.success()).then(|| process::describe(status)));
    Ok(Run {
        stdout: output.take_stdout(),
        stderr: output.take_stderr(),
        halt,
        cpu_time: usage.time,
        wall_time: started.elapsed(),
        peak,
        ignored_input: !input.was_read()?,
        warm: false,
    })
}

/// A process group, with what it has printed and used.
pub(super) struct Child {
    pub(super) group: ProcessGroup,
    pub(super) output: Output,
    meter: Meter,
    started: Instant,
    measured: Instant,
    limits: Limits,
}

impl Child {
    pub(super) fn spawn(command: Command, input: Stdio, limits: Limits) -> Result<Self> {
        check_interrupt()?;
        let (program, started) = (command.get_program().to_owned(), Instant::now());
        let group = ProcessGroup::spawn(command, input, limits)
            .with_context(|| format!("cannot run {}", plain_path(Path::new(&program))))?;
        let (output, meter) = Default::default();
        Ok(Self { group, output, meter, started, measured: Instant::now(), limits })
    }

    /// Waits until the program exits or its output `is_complete`, or for a reason to stop it.
    pub(super) fn wait(
        &mut self,
        wall_limit: Duration,
        is_complete: impl Fn(&Output) -> bool,
    ) -> Result<Option<Halt>> {
        let start = Instant::now();
        while !self.group.wait(TICK, &mut self.output)? {
            check_interrupt()?;
            if self.measured.elapsed() >= TICK {
                self.meter.measure(&self.group)?;
                self.measured = Instant::now();
            }
            let usage = possible(self.meter.highest(), self.started);
            if let Some(halt) = passed_limit(self.limits, usage, &self.output) {
                return Ok(Some(halt));
            } else if is_complete(&self.output) {
                break;
            } else if self.meter.sees_crash_reporter() {
                return Ok(Some(Halt::Crash("an exception".to_owned())));
            } else if start.elapsed() > wall_limit {
                return Ok(Some(Halt::WallTime(wall_limit)));
            }
        }
        Ok(None)
    }
}

/// No program can use more time than all cores had. Wine gives the grader's own as the child's.
fn possible(usage: Usage, started: Instant) -> Usage {
    Usage { time: usage.time.min(started.elapsed() * *CORES), ..usage }
}

fn passed_limit(limits: Limits, usage: Usage, output: &Output) -> Option<Halt> {
    (output.overflowed().then_some(Halt::Output(Output::LIMIT as u64)))
        .or((usage.memory > limits.memory).then_some(Halt::Memory(limits.memory)))
        .or((usage.time > limits.time).then_some(Halt::CpuTime(limits.time)))
}
