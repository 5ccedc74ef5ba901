//! Runs that record the program's lines and arrays. What they mean is for `puyo_hunt::watch`.

use std::cell::OnceCell;
use std::env::consts::EXE_SUFFIX;
use std::fs::File;
use std::io::Read;
use std::time::Duration;

use anyhow::Result;
use puyo_hunt::watch::{Recording, Take};
use puyo_lab::trial::Trial;
use puyo_source::{Language, Outline, c};

use super::launch::Launch;
use super::runtime::javac;
use super::scheduler::as_a_job;
use super::{Build, Limits, MEGABYTE, run};

/// Watching makes a program slower and larger; its steps are counted, so this is seldom reached.
const LEAST_LIMITS: Limits = Limits { time: Duration::from_secs(5), memory: 1024 * MEGABYTE };
const LONGEST_TRACE: u64 = 64 * MEGABYTE;

const SANITIZERS: &str = "-DPUYO_SANITIZED -fsanitize=address";

pub struct Watched<'a> {
    build: &'a Build,
    launch: OnceCell<Option<Launch>>,
}

impl<'a> Watched<'a> {
    pub fn new(build: &'a Build) -> Self {
        Self { build, launch: OnceCell::new() }
    }

    /// `None` if the program cannot be watched. The first take decides how it is built.
    pub fn record(&self, take: Take) -> Result<Option<Recording>> {
        let Some(launch) = self.launch.get_or_init(|| self.prepare(take)) else { return Ok(None) };
        let (workspace, own) = (&self.build.workspace, self.build.limits);
        let launch = launch.clone().env("PUYO_STEPS", take.steps.to_string());
        let limits = Limits {
            time: own.time.max(LEAST_LIMITS.time),
            memory: own.memory.max(LEAST_LIMITS.memory),
        };
        let folder = workspace.take_folder()?;
        let command = workspace.command(&launch, folder.path());
        let run = as_a_job(|| run::run(command, &take.board.to_string(), limits))?;
        let (path, mut trace) = (folder.path().join("puyo-trace"), Vec::new());
        // A confined program could leave a link or a pipe under that name.
        if path.symlink_metadata().is_ok_and(|file| file.is_file()) {
            File::open(path)?.take(LONGEST_TRACE).read_to_end(&mut trace)?;
        }
        let trace = String::from_utf8_lossy_owned(trace);
        Ok(Some(Recording { trace, trial: Trial::new(take.board, run) }))
    }

    fn prepare(&self, take: Take) -> Option<Launch> {
        let build = self.build;
        let language = build.source.language;
        if language == Language::Python {
            return Some(build.python_driver("watch"));
        }
        let copy = Outline::new(&build.source.text, language)?.instrumented();
        let compiles = |tool: Launch| build.run_tool(&tool).is_ok_and(|run| run.halt.is_none());
        let write =
            |name: &str, text: &str| build.workspace.write(&format!("watched/{name}"), text).ok();
        if language == Language::Java {
            write(&build.file, &copy)?;
            write("Watch.java", puyo_source::java::WATCHER)?;
            let compiler = javac(&build.toolchain.compiler).flags("-d watched watched/Watch.java");
            // The watcher takes the depth of a call from a stack trace, and must see recursion run away.
            let java = build.java(&["watched"]).arg("-XX:MaxJavaStackTraceDepth=1024");
            return compiles(compiler.arg(format!("watched/{}", build.file)))
                .then(|| java.arg(build.java_entry()));
        }

        let file = format!("Watched.{}", build.source.language.extension());
        write(&file, &copy)?;
        write("puyo_watch.h", c::WATCH_HEADER)?;
        write("puyo_watch.c", c::WATCH_SOURCE)?;
        let plain = if take.crashes { c::TRAPS } else { "" };
        // MinGW has no sanitizers, and its programs need their libraries built in.
        let attempts: &[_] = if cfg!(windows) {
            &[("-static", plain)]
        } else if !take.crashes {
            &[("", "")]
        } else {
            &[("", SANITIZERS), ("", plain)]
        };
        let compiler = |(linking, checks): &(&str, &str)| {
            (build.c_compiler(build.standard).flags(&format!("-O0 -w {linking} {checks}")))
                .flags(&format!(
                    "-include watched/puyo_watch.h watched/{file} watched/puyo_watch.c"
                ))
                .flags(&format!("-o Watched{EXE_SUFFIX} -lm"))
        };
        let binary = build.binary("Watched");
        (attempts.iter().map(compiler).any(compiles) && build.reserve_stack(&binary).is_ok())
            .then(|| Launch::new(binary))
    }
}
