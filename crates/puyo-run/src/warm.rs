//! Runs that share a process: a driver keeps Python or the JVM going from board to board, or makes
//! copies of a native program that has started.

use std::io::{self, PipeWriter, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use puyo_core::Board;
use puyo_hunt::{Input, Purpose};
use puyo_lab::trial::{Halt, Run};
use tempfile::TempDir;

use crate::process::Output;
use crate::run::Child;
use crate::scheduler::as_a_job;
use crate::{Build, Launch, Limits};

/// A worker is replaced after this long, so that the system can hold it to a limit of CPU time.
const LIFETIME: Duration = Duration::from_secs(30);
/// For the driver to start, and to finish a first run.
const START_LIMIT: Duration = Duration::from_secs(3);

/// The workers of one build.
#[derive(Default)]
pub(crate) struct Warm {
    idle: Mutex<Vec<Worker>>,
    cannot_host: AtomicBool,
}

impl Warm {
    /// `None` if the language has no driver, or the driver cannot host this program.
    pub(crate) fn run(
        &self,
        build: &Build,
        input: Input,
        patience: Duration,
    ) -> Result<Option<Run>> {
        let Some(server) = build.server().filter(|_| !self.cannot_host.load(Relaxed)) else {
            return Ok(None);
        };
        let run = as_a_job(|| self.run_on_a_worker(build, &server, input, patience))?;
        if build.recipe.purpose == Purpose::Switched {
            // It was the change that ended the worker, and the next may not.
            let failed = || Run { halt: Some(Halt::Exit(1)), warm: true, ..Run::default() };
            return Ok(Some(run.unwrap_or_else(failed)));
        }
        self.cannot_host.fetch_or(run.is_none(), Relaxed);
        Ok(run)
    }

    /// Ends the workers, which hold much memory.
    pub(crate) fn rest(&self) {
        self.idle.lock().expect("no holder panics").clear();
    }

    fn run_on_a_worker(
        &self,
        build: &Build,
        server: &Launch,
        input: Input,
        patience: Duration,
    ) -> Result<Option<Run>> {
        let idle = self.idle.lock().expect("no holder panics").pop();
        let worker = match idle.filter(|worker| worker.started.elapsed() < LIFETIME) {
            Some(worker) => Some(worker),
            None => Worker::start(build, server)?,
        };
        let Some(mut worker) = worker else { return Ok(None) };
        let Some(mut run) = worker.run(input, patience)? else { return Ok(None) };
        run.trace = build.take_trace(worker.folder.path())?;
        if leaves_it_alive(&run) {
            self.idle.lock().expect("no holder panics").push(worker);
        }
        Ok(Some(run))
    }
}

fn leaves_it_alive(run: &Run) -> bool {
    matches!(run.halt, None | Some(Halt::Exit(_)))
}

struct Worker {
    /// `None` only while it is dropped.
    child: Option<Child>,
    requests: PipeWriter,
    started: Instant,
    folder: TempDir,
}

impl Worker {
    fn start(build: &Build, server: &Launch) -> Result<Option<Self>> {
        let (folder, (reader, requests)) = (build.workspace.take_folder()?, io::pipe()?);
        let command = build.workspace.command(server, folder.path());
        let limits = Limits { time: 4 * LIFETIME, ..build.limits };
        let child = Some(Child::spawn(command, reader.into(), limits)?);
        let mut worker = Self { child, requests, started: Instant::now(), folder };
        // A runtime gets a board first, so that its start is never taken for a hang.
        let has_started = build.source.language.is_c_family()
            || worker
                .run(Board::EMPTY.into(), START_LIMIT)?
                .is_some_and(|run| leaves_it_alive(&run));
        Ok(has_started.then_some(worker))
    }

    /// `None` if the process ended by itself.
    fn run(
        &mut self,
        Input { board, chosen, steps }: Input,
        patience: Duration,
    ) -> Result<Option<Run>> {
        let (Some(child), start) = (&mut self.child, Instant::now()) else { return Ok(None) };
        if self.requests.write_all(format!("{chosen} {steps}\n{board}").as_bytes()).is_err() {
            return Ok(None);
        }
        let stopped = child.wait(patience, Output::ends_in_exit_code)?;
        let is_complete = child.output.ends_in_exit_code();
        let (mut stdout, stderr) = (child.output.take_stdout(), child.output.take_stderr());
        let halt = match stopped {
            Some(halt) => Some(halt),
            None if is_complete => {
                (stdout.split_off(stdout.len() - 2) != "\x000").then_some(Halt::Exit(1))
            }
            None => return Ok(None),
        };
        Ok(Some(Run {
            stdout,
            stderr,
            halt,
            wall_time: start.elapsed(),
            warm: true,
            ..Run::default()
        }))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some(mut child) = self.child.take() {
            let _ = child.group.finish(&mut child.output);
        }
    }
}
