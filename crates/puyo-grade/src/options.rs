//! The options that grading and hunting share: what to run, and how.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::value_parser;
use puyo_term::{lang, note, spinner};
use puyo_words::{Lang, plain_path, say};

use puyo_run::{GivenLimits, MEGABYTE, Program, Source};

/// They may stand before a subcommand, or after it.
#[derive(clap::Args)]
pub struct Options {
    /// Build and judge this file (C, C++, Java, Kotlin, Python, Rust, Go or JavaScript), or each in
    /// this folder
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
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// A report for people
    Text,
    /// One object
    Json,
    /// JUnit XML, for CI systems; not for hunt
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    Junit,
    /// A table for Excel; for a folder of submissions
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

    /// Whether a program was named, here or as a `command`.
    pub fn has_program(&self, command: &[OsString]) -> Result<bool> {
        ensure!(
            self.source.is_none() || command.is_empty(),
            "give --source or a command, not both"
        );
        let has_program = self.source.is_some() || !command.is_empty();
        let has_limit = self.time_limit.is_some() || self.memory_limit.is_some();
        ensure!(has_program || !has_limit, "a limit needs a program: --source FILE, or -- COMMAND");
        Ok(has_program)
    }

    /// The user's program, built and ready to run.
    pub fn program(&self, command: &[OsString]) -> Result<Program> {
        let path = match (&self.source, command) {
            (Some(path), _) => path,
            (None, [name, args @ ..]) => return Program::from_command(name, args, self.limits()),
            (None, []) => bail!("name a program: --source FILE, or -- COMMAND"),
        };
        let building = spinner(say!(lang(), "building", file = plain_path(path)));
        let program = Program::from_source(Source::read(path, path)?, self.limits(), false)?;
        drop(building);
        if let Some(line) = program.build().and_then(|build| build.note(lang())) {
            note(line);
        }
        Ok(program)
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

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    const DAY: f64 = 86_400.0;
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("", 1.0)];
    let seconds = units
        .into_iter()
        .find_map(|(unit, seconds)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * seconds));
    (seconds.filter(|seconds| (0.001..=DAY).contains(seconds)).map(Duration::from_secs_f64))
        .ok_or("give a time from 1ms to a day, such as 2, 0.5, 500ms or 3m")
}

fn parse_megabytes(text: &str) -> Result<u64, &'static str> {
    let number = text.trim_end_matches(['B', 'b']).trim_end_matches(['M', 'm']);
    let megabytes = number.parse::<u32>().ok().filter(|&megabytes| megabytes > 0);
    megabytes.map(|megabytes| u64::from(megabytes) * MEGABYTE).ok_or("give megabytes, such as 512")
}
