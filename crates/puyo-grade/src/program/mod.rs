//! A user's program as a way from boards to runs.

mod missing;
mod process;
mod run;
mod source;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use puyo_core::Board;
use puyo_draw::plain_path;
use puyo_term::InterruptGuard;
use tempfile::TempDir;

use puyo_lab::trial::{Halt, Run};
pub use run::{Limits, MEGABYTE};
pub use source::is_code;

pub struct Program {
    launch: Launch,
    limits: Limits,
    has_finished: AtomicBool,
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
        Self { launch, limits, has_finished: AtomicBool::default(), guard }
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    pub fn has_finished(&self) -> bool {
        self.has_finished.load(Relaxed)
    }

    pub fn run(&self, board: &Board, time: Duration) -> Result<Run> {
        let run =
            run::run(self.launch.command(), board, Limits { time, ..self.limits }, &self.guard)
                .with_context(|| format!("cannot run {}", plain_path(&self.launch.executable)))?;
        self.has_finished.fetch_or(run.halt.is_none(), Relaxed);
        if let Some(Halt::Exit(code)) = run.halt
            && self.launch.folder.is_none()
            && !self.has_finished()
            && let Some(cause) = missing::after_start(&self.launch.args, code, &run.stderr)
        {
            bail!(cause);
        }
        Ok(run)
    }
}
