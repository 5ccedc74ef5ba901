//! One run of a program, held to its limits.

use std::process::Command;
use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use puyo_core::Board;
use puyo_term::InterruptGuard;

use super::process::{self, Group, Meter, Output, Usage};
use puyo_lab::trial::{Halt, Peak, Run};

pub const MEGABYTE: u64 = 1 << 20;

/// How often a running program is measured.
const TICK: Duration = Duration::from_millis(10);

/// The clock's limit over the CPU's: three, and more when jobs must share cores.
static WALL_FACTOR: LazyLock<u32> = LazyLock::new(|| {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    3 * rayon::current_num_threads().div_ceil(cores) as u32
});

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

/// Gives the program a board, and returns what it printed and how it ran.
pub fn run(command: Command, board: &Board, limits: Limits, guard: &InterruptGuard) -> Result<Run> {
    guard.check()?;
    let input = process::input_file(board.to_string().as_bytes())?;
    let mut group = Group::spawn(command, input, limits.time)?;
    let (start, mut output, mut meter) = (Instant::now(), Output::default(), Meter::default());
    let stopped = watch(&mut group, &mut output, &mut meter, limits, guard);
    // Whatever went wrong, the group ends first.
    let (status, last) = group.finish(&mut output)?;
    let (stopped, seen) = (stopped?, meter.highest());

    let exact = last.memory <= seen.memory || !process::could_be_the_graders(last.memory);
    let peak = Peak { bytes: last.memory.max(seen.memory), exact };
    let usage =
        Usage { time: last.time.max(seen.time), memory: if exact { peak.bytes } else { 0 } };
    let halt = (stopped.or_else(|| limits.passed_by(usage, &output)))
        .or_else(|| (!status.success()).then_some(process::describe(status)));
    let (stdout, stderr) = (output.stdout().into(), output.stderr().into());
    let (cpu_time, wall_time) = (usage.time, start.elapsed());
    Ok(Run { stdout, stderr, halt, cpu_time, wall_time, peak, ..Run::default() })
}

/// Waits for the program to exit, or for a reason to stop it.
fn watch(
    group: &mut Group,
    output: &mut Output,
    meter: &mut Meter,
    limits: Limits,
    guard: &InterruptGuard,
) -> Result<Option<Halt>> {
    let (start, wall_limit) = (Instant::now(), limits.time * *WALL_FACTOR);
    let mut measured = start;
    while !group.wait(TICK, output)? {
        guard.check()?;
        if measured.elapsed() >= TICK {
            meter.measure(group)?;
            measured = Instant::now();
        }
        let late = (start.elapsed() > wall_limit).then_some(Halt::WallTime(wall_limit));
        if let Some(fault) = limits.passed_by(meter.highest(), output).or(late) {
            return Ok(Some(fault));
        }
    }
    Ok(None)
}

impl Limits {
    fn passed_by(self, usage: Usage, output: &Output) -> Option<Halt> {
        (output.overflowed().then_some(Halt::Output(Output::LIMIT as u64)))
            .or((usage.memory > self.memory).then_some(Halt::Memory(self.memory)))
            .or((usage.time > self.time).then_some(Halt::CpuTime(self.time)))
    }
}
