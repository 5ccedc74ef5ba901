//! The temporary folder of one source: its build, and a working folder for each run.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::{env, fs, io};

use tempfile::TempDir;

use super::confine::Confinement;
use super::launch::Launch;
use super::toolchain::Toolchain;

pub(crate) struct Workspace {
    root: TempDir,
    confinement: Option<Confinement>,
    /// Working folders that a run left empty. Making one costs a tenth of a quick run.
    spare: Mutex<Vec<TempDir>>,
}

impl Workspace {
    pub(crate) fn new(toolchain: &Toolchain, confined: bool) -> io::Result<Self> {
        let root = tempfile::Builder::new().prefix("puyo-grade-").tempdir_in(temp_folder())?;
        let confinement = confined.then(|| Confinement::new(root.path(), toolchain));
        Ok(Self { root, confinement, spare: Mutex::default() })
    }

    pub(crate) fn root(&self) -> &Path {
        self.root.path()
    }

    /// Writes a file, given its path from the root.
    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.root().join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, contents)
    }

    /// Temporary files go to the working folder too, so that none outlives the workspace.
    pub(crate) fn command(&self, launch: &Launch, folder: &Path) -> Command {
        let mut command = self
            .confinement
            .as_ref()
            .map_or_else(|| launch.command(), |it| it.command(launch, folder));
        command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        command
    }

    /// An empty folder that no other run has.
    pub(crate) fn take_folder(&self) -> io::Result<TempDir> {
        let spare = self.spare.lock().expect("no holder panics").pop();
        spare.map_or_else(|| TempDir::with_prefix_in("run-", self.root()), Ok)
    }

    pub(crate) fn return_folder(&self, folder: TempDir) {
        if folder.path().read_dir().is_ok_and(|mut files| files.next().is_none()) {
            self.spare.lock().expect("no holder panics").push(folder);
        }
    }
}

/// MinGW cannot write to a path with Korean letters, as `%TEMP%` has for a user of such a name.
fn temp_folder() -> PathBuf {
    let usual = env::temp_dir();
    let is_plain = !cfg!(windows) || usual.as_os_str().is_ascii();
    env::var_os("ProgramData").filter(|_| !is_plain).map_or(usual, PathBuf::from)
}
