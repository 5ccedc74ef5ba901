//! The options that grading and hunting share: what to run, and how.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anstream::AutoStream;
use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;
use puyo_cases::{Entry, Pair};
use puyo_draw::Canvas;
use puyo_hunt::Goal;
use puyo_run::{Authors, GivenLimits, MEGABYTE, Program, Source, Workshop};
use puyo_source::Language;
use puyo_term::{canvas, lang, note, problem, spinner};
use puyo_words::{Lang, plain_path, say};
use rayon::prelude::*;

/// Where a report goes. Styles are written only where they are wanted, so none need stripping.
pub type Out = Box<dyn Write + Send>;

/// They may stand before a subcommand, or after it.
#[derive(clap::Args)]
pub struct Options {
    /// Build and judge this file (C, C++, Java, Kotlin, Python, Rust, Go or JavaScript), or a class:
    /// a folder or a zip of submissions
    #[arg(long, global = true, value_name = "FILE", value_hint = clap::ValueHint::AnyPath)]
    pub source: Option<PathBuf>,
    /// CPU time for one board; a program that waits gets three times as long [default: 1, and
    /// Baekjoon's allowance for the language]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// Memory for one board [default: 256, and Baekjoon's allowance for the language]
    #[arg(long, global = true, value_name = "MB", value_parser = parse_megabytes)]
    memory_limit: Option<u64>,
    /// How many cases to work on at once [default: one for each core]
    #[arg(short, long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// What to write
    #[arg(long, global = true, default_value = "text")]
    pub format: Format,
    /// Write the report to this file
    #[arg(long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Do not search for a change that fixes a program
    #[arg(long, global = true)]
    no_fix: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// A report for people
    Text,
    /// One object
    Json,
    /// JUnit XML, for CI systems
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    Junit,
    /// A table for Excel; for a class
    Csv,
}

impl Format {
    /// What programs read never changes with the language.
    pub fn lang(self) -> Lang {
        if matches!(self, Self::Text | Self::Csv) { lang() } else { Lang::English }
    }
}

impl Options {
    /// Sets the number of jobs, and of rayon's threads, which read folders. Call it before any parallel work.
    pub fn start_workers(&self) -> Result<()> {
        if let Some(jobs) = self.jobs {
            puyo_run::set_jobs(jobs.into());
        }
        Ok(rayon::ThreadPoolBuilder::new().num_threads(puyo_run::jobs()).build_global()?)
    }

    pub fn limits(&self) -> GivenLimits {
        GivenLimits { time: self.time_limit, memory: self.memory_limit }
    }

    pub fn goal(&self) -> Goal {
        if self.no_fix { Goal::Cause } else { Goal::Fix }
    }

    /// It never replaces a solution, or a file of those cases.
    pub fn open_output(&self, cases: &[Entry]) -> Result<Out> {
        let Some(path) = &self.output else {
            return Ok(Box::new(AutoStream::always(io::stdout())));
        };
        let (file, real) = (plain_path(path), path.canonicalize().ok());
        let is_needed = real.is_some_and(|real| {
            let is_it = |path: &Path| path.canonicalize().is_ok_and(|it| it == real);
            let has_it = |pair: &Pair| {
                pair.expected_files().iter().chain([pair.input()]).any(|file| is_it(&file.path()))
            };
            self.source.as_deref().is_some_and(is_it)
                || cases.par_iter().any(|case| case.pair(lang()).is_ok_and(has_it))
        });
        ensure!(
            !is_needed && Language::of(path).is_none(),
            problem!("misuse.output", file = &file)
        );
        Ok(Box::new(File::create(path).with_context(|| problem!("cannot-write", file = file))?))
    }

    /// What the report is drawn on.
    pub fn canvas(&self) -> Canvas {
        if self.output.is_some() { paper() } else { canvas() }
    }

    /// Whether a program was named, here or as a `command`.
    pub fn has_program(&self, command: &[OsString]) -> Result<bool> {
        ensure!(self.source.is_none() || command.is_empty(), problem!("misuse.two-programs"));
        let has_program = self.source.is_some() || !command.is_empty();
        let has_limit = self.time_limit.is_some() || self.memory_limit.is_some();
        ensure!(has_program || !has_limit, problem!("misuse.limit"));
        Ok(has_program)
    }

    /// Builds the user's program, and does some work with it.
    pub fn with_program<T>(
        &self,
        command: &[OsString],
        work: impl FnOnce(&Program) -> Result<T>,
    ) -> Result<T> {
        let path = match (&self.source, command) {
            (Some(path), _) => path,
            (None, [name, args @ ..]) => {
                return work(&Program::from_command(name, args, self.limits())?);
            }
            (None, []) => bail!(problem!("misuse.no-program")),
        };
        let building = spinner(say!(lang(), "building", file = plain_path(path)));
        let (source, workshop) = (Source::read(path)?, Workshop::new(Authors::User)?);
        let program = Program::from_source(&workshop, &source, self.limits())?;
        drop(building);
        program.notes(lang()).into_iter().for_each(note);
        work(&program)
    }

    /// The name under which trouble with the program is reported.
    pub fn program_name(&self, command: &[OsString]) -> String {
        let name = self.source.as_deref().or(command.first().map(AsRef::as_ref));
        name.map_or("puyo-grade".to_owned(), plain_path)
    }

    /// The limits that were given, as they would be typed.
    pub fn limit_arguments(&self) -> String {
        let time = self.time_limit.map(|it| format!(" --time-limit {}", it.as_secs_f64()));
        let memory = self.memory_limit.map(|it| format!(" --memory-limit {}", it / MEGABYTE));
        time.into_iter().chain(memory).collect()
    }
}

/// For text that is read in an editor.
pub fn paper() -> Canvas {
    Canvas { lang: lang(), width: 80, styled: false }
}

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    const DAY: f64 = 86_400.0;
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("", 1.0)];
    let seconds = units
        .into_iter()
        .find_map(|(unit, seconds)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * seconds));
    (seconds.filter(|seconds| (0.001..=DAY).contains(seconds)).map(Duration::from_secs_f64))
        .ok_or_else(|| say!(lang(), "misuse.seconds"))
}

fn parse_megabytes(text: &str) -> Result<u64, String> {
    let number = text.trim_end_matches(['B', 'b']).trim_end_matches(['M', 'm']);
    let megabytes = number.parse::<u32>().ok().filter(|&megabytes| megabytes > 0);
    megabytes
        .map(|megabytes| u64::from(megabytes) * MEGABYTE)
        .ok_or_else(|| say!(lang(), "misuse.megabytes"))
}
