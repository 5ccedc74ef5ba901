//! One run of a program, held to its limits.

use std::process::{Command, ExitStatus};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{fmt, thread};

use anyhow::Result;
use puyo_core::Board;
use puyo_term::InterruptGuard;

use super::process::{self, Group, Meter, Output, Usage};
use crate::trial::{Answer, Verdict, last_lines};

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

#[derive(Clone, Debug)]
pub struct Run {
    pub fault: Option<Fault>,
    pub cpu_time: Duration,
    pub wall_time: Duration,
    pub peak: Peak,
    /// Its last lines, as plain text.
    pub stderr: String,
    /// Stdout has the right answer, with more before or after it.
    pub answer_is_buried: bool,
}

/// The most memory that a program held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Peak {
    pub bytes: u64,
    /// If not, the program held at most that much: the figure may be the grader's own.
    pub exact: bool,
}

/// A failure other than a wrong answer, with the limit that was passed.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    CpuTime(Duration),
    WallTime(Duration),
    Memory(u64),
    Output,
    Exit(ExitStatus),
}

/// Gives the program a board, and returns what it printed and how it ran.
pub fn run(
    command: Command,
    board: &Board,
    limits: Limits,
    guard: &InterruptGuard,
) -> Result<(Answer, Run)> {
    guard.check()?;
    let input = process::input_file(board.to_string().as_bytes())?;
    let mut group = Group::spawn(command, input, limits.time)?;
    let (start, mut output, mut meter) = (Instant::now(), Output::default(), Meter::default());
    let stopped = watch(&mut group, &mut output, &mut meter, limits, guard);
    // Whatever went wrong, the group ends first.
    let (status, last) = group.finish(&mut output)?;
    let (stopped, seen) = (stopped?, meter.highest());

    let exact = last.memory <= seen.memory || !process::may_be_ours(last.memory);
    let peak = Peak { bytes: last.memory.max(seen.memory), exact };
    let usage =
        Usage { time: last.time.max(seen.time), memory: if exact { peak.bytes } else { 0 } };
    let fault = (stopped.or_else(|| limits.passed_by(usage, &output)))
        .or_else(|| (!status.success()).then_some(Fault::Exit(status)));
    let stderr = last_lines(&output.stderr());
    let (stdout, wall_time) = (output.stdout(), start.elapsed());
    let answer_is_buried = buries(&stdout, &board.chain_count().to_string());
    let run = Run { fault, cpu_time: usage.time, wall_time, peak, stderr, answer_is_buried };
    Ok((Answer::new(&stdout), run))
}

/// Whether output of several words starts or ends with the answer, as `debug 3` and `ans=3` do.
fn buries(output: &str, answer: &str) -> bool {
    let mut words = output.split_whitespace().flat_map(|word| word.split([':', '=']));
    match (words.next(), words.next_back()) {
        (Some(first), Some(last)) => first == answer || last == answer,
        _ => false,
    }
}

/// Waits for the program to exit, or for a reason to stop it.
fn watch(
    group: &mut Group,
    output: &mut Output,
    meter: &mut Meter,
    limits: Limits,
    guard: &InterruptGuard,
) -> Result<Option<Fault>> {
    let (start, wall_limit) = (Instant::now(), limits.time * *WALL_FACTOR);
    let mut measured = start;
    while !group.wait(TICK, output)? {
        guard.check()?;
        if measured.elapsed() >= TICK {
            meter.measure(group)?;
            measured = Instant::now();
        }
        let late = (start.elapsed() > wall_limit).then_some(Fault::WallTime(wall_limit));
        if let Some(fault) = limits.passed_by(meter.highest(), output).or(late) {
            return Ok(Some(fault));
        }
    }
    Ok(None)
}

impl Limits {
    fn passed_by(self, usage: Usage, output: &Output) -> Option<Fault> {
        (output.overflowed().then_some(Fault::Output))
            .or((usage.memory > self.memory).then_some(Fault::Memory(self.memory)))
            .or((usage.time > self.time).then_some(Fault::CpuTime(self.time)))
    }
}

impl Fault {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::CpuTime(_) | Self::WallTime(_) => Verdict::TimeLimit,
            Self::Memory(_) => Verdict::MemoryLimit,
            Self::Output => Verdict::OutputLimit,
            Self::Exit(_) => Verdict::RuntimeError,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::CpuTime(limit) => write!(f, "more than {limit:?} of CPU time"),
            Self::WallTime(limit) => write!(f, "still running after {limit:?}"),
            Self::Memory(limit) => write!(f, "more than {} MB of memory", limit / MEGABYTE),
            Self::Output => write!(f, "more than {} MB of output", Output::LIMIT as u64 / MEGABYTE),
            Self::Exit(status) => f.write_str(&process::describe(status)),
        }
    }
}

impl fmt::Display for Peak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let megabytes = self.bytes as f64 / MEGABYTE as f64;
        write!(f, "{}{megabytes:.1} MB", if self.exact { "" } else { "at most " })
    }
}
