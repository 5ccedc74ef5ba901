//! A user's program, as a way from a board to a run.

mod build;
pub mod confine;
mod launch;
mod limits;
mod missing;
mod process;
mod run;
mod runtime;
mod source;
mod toolchain;
mod warm;
mod watch;
mod workspace;

use std::ffi::{OsStr, OsString};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use puyo_core::Board;
use puyo_lab::trial::{Halt, Run};

pub use build::{Build, CompileError};
use launch::Launch;
pub use limits::{GivenLimits, Limits, MEGABYTE};
pub use missing::command_for;
pub use puyo_source::Language;
pub use source::Source;
pub use toolchain::MissingTool;
pub use warm::Warm;
pub use watch::Watched;

/// Hold an [`InterruptGuard`](puyo_term::InterruptGuard) for as long as one exists, so that an
/// interrupt leaves no process or folder behind.
pub struct Program {
    launch: Launch,
    limits: Limits,
    /// For a program that was given as its source.
    build: Option<Build>,
    has_finished: AtomicBool,
}

impl Program {
    pub fn from_command(name: &OsStr, args: &[OsString], limits: GivenLimits) -> Result<Self> {
        let executable =
            which::which(name).ok().with_context(|| missing::before_start(name.as_ref()))?;
        let (launch, limits) = (Launch::new(executable).args(args), limits.of(None));
        Ok(Self { launch, limits, build: None, has_finished: AtomicBool::default() })
    }

    /// Fails with a [`CompileError`] or a [`MissingTool`] if that is why.
    pub fn from_source(source: Source, limits: GivenLimits, confined: bool) -> Result<Self> {
        let limits = limits.of(Some(source.language));
        let build = Build::new(source, limits, confined)?;
        let launch = build.launch();
        Ok(Self { launch, limits, build: Some(build), has_finished: AtomicBool::default() })
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    pub fn build(&self) -> Option<&Build> {
        self.build.as_ref()
    }

    /// Whether any run has ended well.
    pub fn has_finished(&self) -> bool {
        self.has_finished.load(Relaxed)
    }

    /// Runs the program in a process of its own, with this limit of CPU time.
    pub fn run(&self, board: &Board, time: Duration) -> Result<Run> {
        let (input, limits) = (board.to_string(), Limits { time, ..self.limits });
        let mut run = match &self.build {
            Some(build) => build.run(&self.launch, &input, limits)?,
            None => run::run(self.launch.command(), &input, limits)?,
        };
        self.has_finished.fetch_or(run.halt.is_none(), Relaxed);
        if let Some(Halt::Exit(code)) = run.halt
            && self.build.is_none()
            && run.ignored_input
            && !self.has_finished()
            && let Some(cause) = missing::after_start(&self.launch, code, &run.stderr)
        {
            bail!(cause);
        }
        let source = self.build.as_ref().map(|build| &*build.source.text);
        run.excuse_early_crash(source.and_then(puyo_source::line_that_opens_a_file).is_some());
        Ok(run)
    }
}
