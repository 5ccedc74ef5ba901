//! `puyo-grade hunt`: find a board that breaks a program, shrink it, and name the mistake.

mod find;
mod hunter;
mod name;
mod report;
mod shrink;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use puyo_cases::PairWriter;
use puyo_draw::plain_path;
use puyo_lab::generate::fresh_seed;
use puyo_lab::reference;
use puyo_term::{Exit, unless_closed_pipe};

use crate::options::{RunOptions, parse_seconds};
use crate::trial::Trial;
use hunter::Hunter;
use name::Naming;

const EXAMPLES: &str = "\
Examples:
  puyo-grade hunt --source sol.cpp
  puyo-grade hunt --duration 60 --save tests -- python3 sol.py";

/// From the find to the end of naming. Shrinking takes at most half of it.
const AFTER_FIND: Duration = Duration::from_secs(21);

#[derive(clap::Args)]
#[command(override_usage = "puyo-grade hunt [OPTIONS] <--source <FILE> | -- <COMMAND>...>")]
#[command(after_help = EXAMPLES, mut_group("program", |group| group.required(true)))]
pub struct Args {
    #[command(flatten)]
    options: RunOptions,
    /// How long to look for a board that fails
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    duration: Duration,
    /// Fixes the order of boards [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Add the board and its answer to this folder, as a new pair
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// What to write
    #[arg(long, default_value = "text")]
    format: report::Format,
}

struct Hunt {
    seed: u64,
    /// Boards up to and including the first that failed.
    tried: usize,
    catch: Option<Catch>,
}

struct Catch {
    smallest: Trial,
    /// If not, time ran out first.
    fully_shrunk: bool,
    naming: Naming,
}

pub fn run(args: &Args) -> Result<Exit> {
    args.options.start_workers()?;
    let program = args.options.program()?.context("name a program to hunt in")?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let mut hunter = Hunter::new(&program, seed);
    let (tried, found) = find::find(&mut hunter, args.duration)?;
    let catch = found.map(|found| examine(&mut hunter, &found)).transpose()?;
    drop(hunter);

    let hunt = Hunt { seed, tried, catch };
    unless_closed_pipe(report::write(&hunt, args.format))?;
    let Some(catch) = &hunt.catch else { return Ok(Exit::Success) };
    if let Some(folder) = &args.save {
        let (board, pairs) = (&catch.smallest.board, PairWriter::new(folder, "hunt-"));
        let saved = (pairs.and_then(|mut pairs| pairs.add(board, reference::chain_count(board))))
            .with_context(|| format!("cannot save to {}", plain_path(folder)))?;
        puyo_term::note(format_args!("saved as {}", plain_path(&saved)));
    }
    Ok(Exit::Failure)
}

fn examine(hunter: &mut Hunter, found: &Trial) -> Result<Catch> {
    let start = Instant::now();
    let (smallest, fully_shrunk) = shrink::shrink(hunter, found, AFTER_FIND / 2)?;
    let naming = name::name(hunter, [found, &smallest], start + AFTER_FIND)?;
    Ok(Catch { smallest, fully_shrunk, naming })
}
