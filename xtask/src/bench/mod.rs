//! `cargo xtask bench`: the figures of docs/performance.md that need no peer and no browser.

mod commands;
mod engine;
mod solutions;
mod workloads;

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use puyo_term::Exit;

use crate::cargo::{cargo, output_of, target_folder};

#[derive(clap::Args)]
pub struct Args {
    /// What to time [default: all]
    parts: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// puyo-core, at each instruction set
    Engine,
    /// puyo, on one board and on five million; and explain
    Solve,
    /// puyo-grade and regen, on 100,000 pairs
    Grade,
    /// puyo-grade on 1,000,000 pairs; needs 8 GB in the temporary folder
    Million,
    /// puyo-grade with a program
    Judge,
    /// hunt, warm against cold; needs Python and a JDK
    Hunt,
    /// The search for a fix; needs Python, a JDK and g++
    Fix,
    /// 30 submissions; needs Python, a JDK and g++
    Class,
}

pub fn run(args: &Args) -> Result<Exit> {
    ensure!(!cfg!(debug_assertions), "time a release build: cargo xtask bench");
    output_of(&mut cargo("build --release -p puyo-cli -p puyo-grade"))?;
    let target = target_folder()?;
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
    if wanted(Part::Hunt) {
        solutions::hunt(&place)?;
    }
    if wanted(Part::Fix) {
        solutions::fix(&place)?;
    }
    if wanted(Part::Class) {
        solutions::class(&place)?;
    }
    Ok(Exit::Success)
}

/// The median time of each contestant. They take turns, so that noise falls on all alike.
fn race<const N: usize>(
    laps: usize,
    mut contestants: [&mut dyn FnMut() -> Result<()>; N],
) -> Result<[Duration; N]> {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..laps {
        for (contestant, times) in contestants.iter_mut().zip(&mut times) {
            let start = Instant::now();
            contestant()?;
            times.push(start.elapsed());
        }
    }
    Ok(times.map(|mut times| *times.select_nth_unstable(laps / 2).1))
}
