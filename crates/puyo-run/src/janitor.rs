//! A process that outlives the grader by a moment, however that ends, and clears up after it.
//!
//! It waits for the end of a pipe that only the grader holds. Then it kills whatever carries the
//! grader's tag in its environment or works in its folder, and removes that folder.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs, io, process};

use anyhow::Result;
use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

/// Comes first, and is followed by the tag and the folder.
pub(crate) const FLAG: &str = "--clear-up";
/// The variable that each of our processes gets, with [`TAG`] as its value.
pub(crate) const VARIABLE: &str = "PUYO_GRADER";
pub(crate) static TAG: LazyLock<String> =
    LazyLock::new(|| format!("{}-{}", process::id(), puyo_term::fresh_seed()));

/// Dropping it waits until all is cleared up. Windows needs none: there, a job ends with its owner.
pub(crate) struct Janitor(Option<Child>);

impl Janitor {
    pub(crate) fn start(folder: Option<&Path>) -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.args([FLAG, &format!("{VARIABLE}={}", *TAG)]).args(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // A signal to the grader's whole group must not reach it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(Self(cfg!(unix).then(|| command.spawn()).transpose()?))
    }
}

impl Drop for Janitor {
    fn drop(&mut self) {
        // Waiting closes the pipe.
        let _ = self.0.as_mut().map(Child::wait);
    }
}

pub(crate) fn work(tag: &OsStr, folder: Option<&OsString>) -> Result<()> {
    /// A process may start another while it is being killed.
    const MOST_SWEEPS: usize = 1000;
    let folder = folder.and_then(|it| fs::canonicalize(it).ok());
    io::copy(&mut io::stdin(), &mut io::sink())?;
    let details = ProcessRefreshKind::nothing().without_tasks().with_environ(UpdateKind::Always);
    let is_ours = |process: &&Process| {
        process.environ().iter().any(|it| it == tag)
            || process.cwd().zip(folder.as_ref()).is_some_and(|(cwd, ours)| cwd.starts_with(ours))
    };
    for _ in 0..MOST_SWEEPS {
        let mut system = System::new()?;
        system.refresh_processes_specifics(
            ProcessesToUpdate::All,
            true,
            details.with_cwd(UpdateKind::Always),
        );
        let ours: Vec<_> = system.processes().values().filter(is_ours).collect();
        if ours.is_empty() {
            break;
        }
        ours.into_iter().for_each(|process| _ = process.kill());
    }
    Ok(folder.map_or(Ok(()), |folder| remove(&folder))?)
}

/// A program may have taken away its own rights to a folder that it made.
fn remove(folder: &Path) -> io::Result<()> {
    let mut folders = vec![folder.to_owned()];
    while let Some(folder) = folders.pop() {
        #[cfg(unix)]
        fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700)).ok();
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        folders.extend(
            entries.filter(|it| it.file_type().is_ok_and(|it| it.is_dir())).map(|it| it.path()),
        );
    }
    fs::remove_dir_all(folder)
}
