//! `cargo xtask bench`: our side of every figure in docs/performance.md.

mod commands;
mod engine;
mod workloads;

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Result, ensure};
use puyo_term::Exit;

#[derive(clap::Args)]
pub struct Args {
    /// What to time [default: all]
    parts: Vec<Part>,
    /// Set by the release build that this task starts
    #[arg(long, hide = true)]
    built: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// puyo-core, at each instruction set
    Engine,
    /// puyo, on one board and on five million
    Solve,
    /// puyo-grade and regen, on 100,000 pairs
    Grade,
    /// puyo-grade on 1,000,000 pairs; needs 8 GB in the temporary folder
    Million,
    /// puyo-grade with a program
    Judge,
}

pub fn run(args: &Args) -> Result<Exit> {
    let target = env::current_exe()?.ancestors().nth(2).expect("cargo built this").to_owned();
    if !args.built {
        let mut build = Command::new(env!("CARGO"));
        build.args(["build", "--release", "--workspace"]).current_dir(crate::root());
        ensure!(build.status()?.success(), "the release build failed");
        let mut bench = Command::new(target.join("release/xtask"));
        ensure!(bench.args(env::args_os().skip(1)).arg("--built").status()?.success(), "failed");
        return Ok(Exit::Success);
    }

    let place = commands::Place { programs: target.join("release"), data: target.join("bench") };
    fs::create_dir_all(&place.data)?;
    let wanted = |part| args.parts.is_empty() || args.parts.contains(&part);
    if wanted(Part::Engine) {
        engine::run(&place.data)?;
    }
    if wanted(Part::Solve) {
        place.solve()?;
    }
    if wanted(Part::Grade) {
        place.grade(100_000)?;
    }
    if wanted(Part::Million) {
        place.grade(1_000_000)?;
    }
    if wanted(Part::Judge) {
        place.judge()?;
    }
    Ok(Exit::Success)
}

/// The best time of each contestant. They take turns, so that noise falls on all alike.
fn race<const N: usize>(
    laps: usize,
    mut contestants: [&mut dyn FnMut() -> Result<()>; N],
) -> Result<[Duration; N]> {
    let mut best = [Duration::MAX; N];
    for _ in 0..laps {
        for (contestant, best) in contestants.iter_mut().zip(&mut best) {
            let start = Instant::now();
            contestant()?;
            *best = start.elapsed().min(*best);
        }
    }
    Ok(best)
}
