//! A user's program as a judge of boards.

mod missing;
mod process;
mod run;
mod source;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use puyo_core::Board;
use puyo_draw::plain_path;
use puyo_term::InterruptGuard;
use tempfile::TempDir;

use crate::trial::{Trial, Verdict};
pub use run::{Fault, Limits, MEGABYTE, Peak, Run};
pub use source::is_code;

pub struct Program {
    launch: Launch,
    limits: Limits,
    /// Runs share it; a run that is to be alone takes it whole.
    machine: RwLock<()>,
    has_finished: AtomicBool,
    has_timed_out_alone: AtomicBool,
    /// Last, so that the build folder is gone before an interrupt ends the process.
    guard: InterruptGuard,
}

/// How to start a program.
struct Launch {
    executable: PathBuf,
    args: Vec<OsString>,
    env: &'static [(&'static str, &'static str)],
    /// Where it was built, and runs.
    folder: Option<TempDir>,
}

impl Launch {
    fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.args).envs(self.env.iter().copied());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

impl Program {
    pub fn from_command(name: &OsStr, args: &[OsString], limits: Limits) -> Result<Self> {
        let executable =
            which::which(name).ok().with_context(|| missing::before_start(name.as_ref()))?;
        let launch = Launch { executable, args: args.to_vec(), env: &[], folder: None };
        Ok(Self::new(InterruptGuard::new()?, launch, limits))
    }

    pub fn from_source(path: &Path, limits: Limits) -> Result<Self> {
        Ok(Self::new(InterruptGuard::new()?, source::build(path)?, limits))
    }

    fn new(guard: InterruptGuard, launch: Launch, limits: Limits) -> Self {
        let (machine, has_finished, has_timed_out_alone) = Default::default();
        Self { launch, limits, machine, has_finished, has_timed_out_alone, guard }
    }

    pub fn time_limit(&self) -> Duration {
        self.limits.time
    }

    /// Runs the program on a settled board. A timeout that load or a cold start could have caused
    /// gets a second run, alone.
    pub fn judge(&self, board: &Board) -> Result<Trial> {
        let trial = self.judge_within(self.limits.time, board)?;
        if !self.doubts(&trial) {
            return Ok(trial);
        }
        let _alone = self.machine.write();
        // Another case may have settled the matter while this one waited.
        if !self.doubts(&trial) {
            return Ok(trial);
        }
        let second = self.run(self.limits, board)?;
        self.has_timed_out_alone.fetch_or(second.verdict() == Verdict::TimeLimit, Relaxed);
        Ok(second)
    }

    /// Runs the program once, with another time limit.
    pub fn judge_within(&self, time: Duration, board: &Board) -> Result<Trial> {
        let _shared = self.machine.read();
        self.run(Limits { time, ..self.limits }, board)
    }

    /// Once a timeout is proven, CPU time is believed. Time on the clock swells far more under
    /// load, so it is believed only of a program that has never finished.
    fn doubts(&self, trial: &Trial) -> bool {
        let proven = self.has_timed_out_alone.load(Relaxed);
        match trial.fault() {
            Some(Fault::CpuTime(_)) => !proven,
            Some(Fault::WallTime(_)) => !proven || self.has_finished.load(Relaxed),
            _ => false,
        }
    }

    fn run(&self, limits: Limits, board: &Board) -> Result<Trial> {
        let (got, run) = run::run(self.launch.command(), board, limits, &self.guard)
            .with_context(|| format!("cannot run {}", plain_path(&self.launch.executable)))?;
        self.has_finished.fetch_or(run.fault.is_none(), Relaxed);
        if let Some(Fault::Exit(status)) = run.fault
            && self.launch.folder.is_none()
            && !self.has_finished.load(Relaxed)
            && let Some(cause) = missing::after_start(&self.launch.args, status, &run.stderr)
        {
            bail!(cause);
        }
        let expected = board.chain_count().into();
        Ok(Trial { board: *board, expected, got, run: Some(run.into()) })
    }
}
