//! A running program, held to its limits.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use puyo_lab::trial::{Halt, Peak, Run};
use puyo_term::{check_interrupt, problem};
use puyo_words::plain_path;

use super::crowding::crowding;
use super::process::{self, Input, Meter, Output, ProcessGroup, Usage};
use super::scheduler::cores;
use super::{Limits, janitor};

/// How often a running program is measured.
const TICK: Duration = Duration::from_millis(10);

/// A program that waits, and so uses no CPU time, is stopped after so many times its limit.
const WAITING_FACTOR: u32 = 3;

/// Gives a program its input, and returns what it printed and how it ran.
pub(crate) fn run(command: Command, input: &str, limits: Limits) -> Result<Run> {
    let input = Input::new(input.as_bytes())?;
    let mut child = Child::spawn(command, input.stdio()?, limits)?;
    let stopped = child.wait(limits.time, |_| false);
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
        ..Run::default()
    })
}

/// A process group, with what it has printed and used.
pub(crate) struct Child {
    pub(crate) group: ProcessGroup,
    pub(crate) output: Output,
    meter: Meter,
    started: Instant,
    measured: Instant,
    limits: Limits,
}

impl Child {
    pub(crate) fn spawn(mut command: Command, input: Stdio, limits: Limits) -> Result<Self> {
        check_interrupt()?;
        let (program, started) = (command.get_program().to_owned(), Instant::now());
        command.env(janitor::VARIABLE, &*janitor::TAG);
        let meter = Meter::new(command.get_current_dir());
        let group = ProcessGroup::spawn(command, input, limits)
            .with_context(|| problem!("trouble.start", name = plain_path(Path::new(&program))))?;
        let output = Output::new(limits.memory);
        Ok(Self { group, output, meter, started, measured: Instant::now(), limits })
    }

    /// Waits until the program exits or its output `is_complete`, or for a reason to stop it.
    /// From now on, it may use so much CPU `time`.
    pub(crate) fn wait(
        &mut self,
        time: Duration,
        is_complete: impl Fn(&Output) -> bool,
    ) -> Result<Option<Halt>> {
        let start = Instant::now();
        let used_before = self.meter.highest().time;
        let wall_limit = WAITING_FACTOR * time;
        // The clock counts only as far as the machine would have let the program run.
        let mut deadline = wall_limit;
        while !self.group.wait(TICK, &mut self.output)? {
            check_interrupt()?;
            if self.measured.elapsed() >= TICK {
                if let Some(halt) = self.meter.measure(&self.group, self.limits.memory)? {
                    return Ok(Some(halt));
                }
                self.measured = Instant::now();
            }
            let so_far = self.meter.highest();
            let usage = possible(Usage { time: so_far.time - used_before, ..so_far }, start);
            if let Some(halt) = passed_limit(Limits { time, ..self.limits }, usage, &self.output) {
                return Ok(Some(halt));
            } else if is_complete(&self.output) {
                break;
            } else if self.meter.sees_crash_reporter() {
                return Ok(Some(Halt::Exception("other")));
            } else if start.elapsed() > deadline {
                deadline = wall_limit.mul_f64(crowding());
                if start.elapsed() > deadline {
                    return Ok(Some(Halt::WallTime(wall_limit)));
                }
            }
        }
        Ok(None)
    }
}

/// No program can use more time than all cores had. Wine gives the grader's own as the child's.
fn possible(usage: Usage, started: Instant) -> Usage {
    Usage { time: usage.time.min(started.elapsed() * cores() as u32), ..usage }
}

fn passed_limit(limits: Limits, usage: Usage, output: &Output) -> Option<Halt> {
    (output.overflowed().then_some(Halt::Output(Output::LIMIT as u64)))
        .or((usage.memory > limits.memory).then_some(Halt::Memory(limits.memory)))
        .or((usage.time > limits.time).then_some(Halt::CpuTime(limits.time)))
}
