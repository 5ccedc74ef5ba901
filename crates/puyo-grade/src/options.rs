//! The options that grading and hunting share: what to run, and how.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::value_parser;

use crate::program::{Limits, MEGABYTE, Program};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("program").args(["source", "command"]))]
pub struct RunOptions {
    /// Build and judge this file: C, C++, Java, Kotlin, Python, Rust, Go or JavaScript
    #[arg(long, value_name = "FILE")]
    source: Option<PathBuf>,
    /// CPU time for one board; a program that waits gets three times as long
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    #[arg(requires = "program")]
    time_limit: Duration,
    /// Memory for one board
    #[arg(long, value_name = "MB", default_value = "256", value_parser = parse_megabytes)]
    #[arg(requires = "program")]
    memory_limit: u64,
    /// How many cases to work on at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Judge this command, which reads a board and prints its answer
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

impl RunOptions {
    /// Sets the size of rayon's pool. Call it before any parallel work.
    pub fn start_workers(&self) -> Result<()> {
        let threads = self.jobs.map_or(0, usize::from);
        Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?)
    }

    /// The user's program, built and ready to run, if one was named.
    pub fn program(&self) -> Result<Option<Program>> {
        let limits = Limits { time: self.time_limit, memory: self.memory_limit };
        match (&self.source, &self.command[..]) {
            (Some(source), _) => Program::from_source(source, limits).map(Some),
            (None, [name, args @ ..]) => Program::from_command(name, args, limits).map(Some),
            (None, []) => Ok(None),
        }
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
