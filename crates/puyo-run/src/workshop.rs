//! What all the builds of one command share: a temporary folder, the toolchains and the drivers.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{env, io};

use anyhow::{Context, Result};
use puyo_lab::suite;
use puyo_source::{c, java, javascript, python};
use puyo_term::problem;
use puyo_words::plain_path;
use tempfile::TempDir;

use crate::janitor::Janitor;
use crate::scheduler::as_a_job;
use crate::toolchain::Toolchain;
use crate::workspace::write;
use crate::{Build, CompileError, GivenLimits, Source, confine};

/// Each by its path within the folder of drivers.
const DRIVERS: [(&str, &str); 9] = [
    ("Serve.java", java::SERVER),
    ("Watch.java", java::WATCHER),
    ("include/bits/stdc++.h", c::ALL_HEADERS),
    ("judge.cjs", javascript::DRIVER),
    ("puyo_driver.py", python::DRIVER),
    ("puyo_serve.c", c::SERVER),
    ("puyo_watch.c", c::WATCH_SOURCE),
    ("puyo_watch.h", c::WATCH_HEADER),
    ("site/sitecustomize.py", python::SITE),
];

/// Whose programs are built.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Authors {
    /// The user's own.
    User,
    /// A class's, to run with the user's rights.
    TrustedClass,
    /// A class's, to run confined.
    Class,
}

/// Builds sources. When it is dropped, none of its files or processes is left.
pub struct Workshop {
    pub(crate) authors: Authors,
    toolchains: Mutex<HashMap<Vec<&'static str>, Arc<Toolchain>>>,
    _janitor: Janitor,
    root: TempDir,
}

impl Workshop {
    /// Fails if the temporary folder is of no use, or a class cannot be confined.
    pub fn new(authors: Authors) -> Result<Self> {
        if authors == Authors::Class {
            confine::check()?;
        }
        let temp = temp_folder();
        Self::open(authors, &temp)
            .with_context(|| problem!("trouble.temp", folder = plain_path(&temp)))
    }

    fn open(authors: Authors, temp: &Path) -> io::Result<Self> {
        let root = tempfile::Builder::new().prefix("puyo-grade-").tempdir_in(temp)?;
        let _janitor = Janitor::start(Some(root.path()))?;
        let workshop = Self { authors, toolchains: Mutex::default(), _janitor, root };
        for (name, text) in DRIVERS {
            write(&workshop.drivers().join(name), text)?;
        }
        Ok(workshop)
    }

    pub(crate) fn root(&self) -> &Path {
        self.root.path()
    }

    /// Every build may read this folder.
    pub(crate) fn drivers(&self) -> PathBuf {
        self.root().join("drivers")
    }

    pub(crate) fn toolchain(&self, source: &Source) -> Result<Arc<Toolchain>> {
        let names = Toolchain::names(source);
        let mut toolchains = self.toolchains.lock().expect("no holder panics");
        if !toolchains.contains_key(&names) {
            toolchains.insert(names.clone(), Toolchain::find(source)?.into());
        }
        Ok(toolchains[&names].clone())
    }

    /// Fails unless the toolchain of a source builds and runs a program of our own. Only then can
    /// the source be blamed.
    pub(crate) fn prove_toolchain(&self, source: &Source) -> Result<()> {
        let toolchain = self.toolchain(source)?;
        let (touchstone, limits) = (Source::touchstone(source.language), GivenLimits::default());
        let words = match Build::new(self, touchstone, toolchain.clone(), limits) {
            Ok(build) => {
                let run =
                    as_a_job(|| build.run(suite::cases()[0].board.into(), build.limits.time))?;
                match &run.halt {
                    None if run.stdout.trim() == "3" => return Ok(()),
                    None => run.stdout + &run.stderr,
                    Some(halt) => {
                        run.stderr + &puyo_draw::tell::halt(puyo_term::error_lang(), halt)
                    }
                }
            }
            Err(error) => error.downcast::<CompileError>()?.0,
        };
        Err(crate::toolchain::broken(&toolchain.compiler, &words))
    }
}

/// MinGW cannot write to a path with Korean letters, as `%TEMP%` has for a user of such a name.
fn temp_folder() -> PathBuf {
    let usual = env::temp_dir();
    let is_plain = !cfg!(windows) || usual.as_os_str().is_ascii();
    env::var_os("ProgramData").filter(|_| !is_plain).map_or(usual, PathBuf::from)
}
