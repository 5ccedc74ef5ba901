//! The temporary folder of one build, with a working folder for each run.

use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::{fs, io};

use tempfile::TempDir;

use crate::confine::Confinement;
use crate::toolchain::Toolchain;
use crate::{Authors, Launch, Workshop};

pub(crate) struct Workspace {
    confinement: Option<Confinement>,
    /// Working folders that a run left empty. Making one costs a tenth of a quick run.
    spare: Mutex<Vec<TempDir>>,
    root: TempDir,
}

impl Workspace {
    pub(crate) fn new(workshop: &Workshop, toolchain: &Toolchain) -> io::Result<Self> {
        let root = TempDir::with_prefix_in("build-", workshop.root())?;
        let confinement = (workshop.authors == Authors::Class)
            .then(|| Confinement::new([root.path().to_owned(), workshop.drivers()], toolchain));
        Ok(Self { root, confinement, spare: Mutex::default() })
    }

    pub(crate) fn root(&self) -> &Path {
        self.root.path()
    }

    pub(crate) fn is_confined(&self) -> bool {
        self.confinement.is_some()
    }

    /// Temporary files go to the working folder too, so that none outlives the workspace.
    pub(crate) fn command(&self, launch: &Launch, folder: &Path) -> Command {
        let mut command = match &self.confinement {
            Some(confinement) => confinement.command(launch, folder),
            None => launch.command(),
        };
        command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        // A judge has none of these, and each changes what a program prints or loads.
        for name in ["FORCE_COLOR", "NODE_OPTIONS", "PYTHONINSPECT", "PYTHONSAFEPATH"] {
            command.env_remove(name);
        }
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

/// Writes a file, and the folders that it lies in.
pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    fs::write(path, contents)
}
