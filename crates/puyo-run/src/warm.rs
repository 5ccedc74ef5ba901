//! Runs that share a process: a driver keeps Python or the JVM going from board to board.

use std::io::{self, PipeWriter, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use anyhow::Result;
use puyo_core::Board;
use puyo_lab::suite;
use puyo_lab::trial::{Halt, Run};
use tempfile::TempDir;

use super::launch::Launch;
use super::process::Output;
use super::run::Child;
use super::runtime::javac;
use super::scheduler::as_a_job;
use super::{Build, Language, Limits};

/// A worker is replaced after this long, so that the system can hold it to a limit of CPU time.
const LIFETIME: Duration = Duration::from_secs(30);
/// For the driver to start, and to finish a first run.
const START_LIMIT: Duration = Duration::from_secs(3);

pub struct Warm<'a> {
    build: &'a Build,
    driver: OnceLock<Option<Launch>>,
    idle: Mutex<Vec<Worker>>,
    cannot_host: AtomicBool,
}

impl<'a> Warm<'a> {
    pub fn new(build: &'a Build) -> Self {
        let (driver, idle, cannot_host) = Default::default();
        Self { build, driver, idle, cannot_host }
    }

    /// `None` if the language has no driver, or the driver cannot host this program.
    pub fn run(&self, board: &Board, patience: Duration) -> Result<Option<Run>> {
        let driver = self.driver.get_or_init(|| driver(self.build));
        match driver {
            Some(driver) if !self.cannot_host.load(Relaxed) => {
                as_a_job(|| self.run_on_a_worker(driver, board, patience))
            }
            _ => Ok(None),
        }
    }

    fn run_on_a_worker(
        &self,
        driver: &Launch,
        board: &Board,
        patience: Duration,
    ) -> Result<Option<Run>> {
        let idle = self.idle.lock().expect("no holder panics").pop();
        let worker = match idle.filter(|worker| worker.started.elapsed() < LIFETIME) {
            Some(worker) => Some(worker),
            None => self.start(driver)?,
        };
        let run = match worker {
            Some(mut worker) => {
                let run = worker.run(board, patience)?;
                let is_alive = |run: &Run| matches!(run.halt, None | Some(Halt::Exit(_)));
                if run.as_ref().is_some_and(is_alive) {
                    self.idle.lock().expect("no holder panics").push(worker);
                }
                run
            }
            None => None,
        };
        self.cannot_host.fetch_or(run.is_none(), Relaxed);
        Ok(run)
    }

    /// A new worker gets the sample first, so that its start is never taken for a hang.
    fn start(&self, driver: &Launch) -> Result<Option<Worker>> {
        let (folder, (boards, input)) = (self.build.workspace.take_folder()?, io::pipe()?);
        let command = self.build.workspace.command(driver, folder.path());
        let limits = Limits { time: 4 * LIFETIME, ..self.build.limits };
        let child = Some(Child::spawn(command, boards.into(), limits)?);
        let mut worker = Worker { child, input, started: Instant::now(), _folder: folder };
        let first = worker.run(&suite::cases()[0].board, START_LIMIT)?;
        Ok(first.filter(|run| matches!(run.halt, None | Some(Halt::Exit(_)))).map(|_| worker))
    }
}

fn driver(build: &Build) -> Option<Launch> {
    if build.source.language == Language::Python {
        return Some(build.python_driver("serve"));
    }
    let compiler = javac(build.toolchain.javac.as_ref()?).flags("-d driver driver/Serve.java");
    build.workspace.write("driver/Serve.java", puyo_source::java::SERVER).ok()?;
    build.run_tool(&compiler).ok().filter(|run| run.halt.is_none())?;
    // Each run has new classes, so the optimising compiler would only take a core from them.
    let java = build.java(&["driver"]).flags("-XX:TieredStopAtLevel=1 puyo_driver.Serve");
    Some(java.arg(build.java_entry()))
}

struct Worker {
    /// `None` only while it is dropped.
    child: Option<Child>,
    input: PipeWriter,
    started: Instant,
    _folder: TempDir,
}

impl Worker {
    /// `None` if the process ended by itself.
    fn run(&mut self, board: &Board, patience: Duration) -> Result<Option<Run>> {
        let (Some(child), start) = (&mut self.child, Instant::now()) else { return Ok(None) };
        if self.input.write_all(format!("0 0\n{board}").as_bytes()).is_err() {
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
