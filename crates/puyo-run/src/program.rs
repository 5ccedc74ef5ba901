//! A user's program, as a way from a board to a run.

use std::ffi::{OsStr, OsString};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use puyo_core::Board;
use puyo_lab::trial::{Halt, Run, Trial, Verdict};

use crate::{Build, GivenLimits, Launch, Limits, Source, missing, run, scheduler};

/// A user's program, ready to run.
///
/// Hold an [`InterruptGuard`](puyo_term::InterruptGuard) for as long as one exists, so that an
/// interrupt leaves no process or folder behind.
pub struct Program {
    launch: Launch,
    limits: Limits,
    /// For a program that was given as its source.
    build: Option<Build>,
    /// Some run has ended well.
    has_finished: AtomicBool,
    has_timed_out_alone: AtomicBool,
}

impl Program {
    /// A command, with the arguments that follow its name.
    pub fn from_command(name: &OsStr, args: &[OsString], limits: GivenLimits) -> Result<Self> {
        let executable =
            which::which(name).ok().with_context(|| missing::before_start(name.as_ref()))?;
        let (launch, limits) = (Launch::new(executable).args(args), limits.of(None));
        Ok(Self::new(launch, limits, None))
    }

    /// Fails with a [`CompileError`](crate::CompileError) or a [`MissingTool`](crate::MissingTool)
    /// if that is why.
    pub fn from_source(source: Source, limits: GivenLimits, confined: bool) -> Result<Self> {
        let limits = limits.of(Some(source.language));
        let build = Build::new(source, limits, confined)?;
        Ok(Self::new(build.launch(), limits, Some(build)))
    }

    fn new(launch: Launch, limits: Limits, build: Option<Build>) -> Self {
        Self {
            launch,
            limits,
            build,
            has_finished: false.into(),
            has_timed_out_alone: false.into(),
        }
    }

    pub(crate) fn limits(&self) -> Limits {
        self.limits
    }

    /// How it was built, if it was given as its source.
    pub fn build(&self) -> Option<&Build> {
        self.build.as_ref()
    }

    /// Judges the program on a settled board, in a process of its own and under the full limits.
    ///
    /// This is the one place that doubts a timeout. A cold start or another job could have caused
    /// it, so the board is run again, alone.
    pub fn trial(&self, board: Board) -> Result<Trial> {
        let run = || self.run(&board, self.limits.time).map(|run| Trial::new(board, run));
        let trial = scheduler::as_a_job(run)?;
        if !self.doubts(&trial) {
            return Ok(trial);
        }
        scheduler::alone(|| {
            // Another board may have settled the matter while this one waited.
            if !self.doubts(&trial) {
                return Ok(trial);
            }
            let second = run()?;
            self.has_timed_out_alone.fetch_or(second.verdict() == Verdict::TimeLimit, Relaxed);
            Ok(second)
        })
    }

    /// Once the program has timed out alone, its CPU time is believed. Time on the clock depends far
    /// more on the machine, so that is believed only if the program has also never finished.
    fn doubts(&self, trial: &Trial) -> bool {
        let is_proven = self.has_timed_out_alone.load(Relaxed);
        match trial.halt() {
            Some(Halt::CpuTime(_)) => !is_proven,
            Some(Halt::WallTime(_)) => !is_proven || self.has_finished.load(Relaxed),
            _ => false,
        }
    }

    /// Runs the program in a process of its own, with this limit of CPU time. The caller holds a job.
    pub(crate) fn run(&self, board: &Board, time: Duration) -> Result<Run> {
        let (input, limits) = (board.to_string(), Limits { time, ..self.limits });
        let mut run = match &self.build {
            Some(build) => build.run(&self.launch, &input, limits)?,
            None => run::run(self.launch.command(), &input, limits)?,
        };
        self.has_finished.fetch_or(run.halt.is_none(), Relaxed);
        if let Some(Halt::Exit(code)) = run.halt
            && self.build.is_none()
            && run.ignored_input
            && !self.has_finished.load(Relaxed)
            && let Some(cause) = missing::after_start(&self.launch, code, &run.stderr)
        {
            bail!(cause);
        }
        let source = self.build.as_ref().map(|build| &build.source);
        run.excuse_early_crash(source.is_some_and(|it| {
            puyo_source::line_that_opens_a_file(&it.text, it.language).is_some()
        }));
        Ok(run)
    }
}
