//! `puyo-grade hunt`: find a board that breaks a program, shrink it, and name the mistake.

mod report;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use puyo_cases::PairWriter;
use puyo_draw::plain_path;
use puyo_lab::hunt::{Batch, Hunt, Plan, Report, Request};
use puyo_lab::reference;
use puyo_term::{Exit, fresh_seed, progress_bar, unless_closed_pipe};

use crate::options::{RunOptions, parse_seconds};
use crate::{judge::Judge, ordered::in_order, program::Program};

const EXAMPLES: &str = "\
Examples:
  puyo-grade hunt --source sol.cpp
  puyo-grade hunt --duration 60 --save tests -- python3 sol.py";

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

pub fn run(args: &Args) -> Result<Exit> {
    args.options.start_workers()?;
    let program = args.options.program()?.context("name a program to hunt in")?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let plan = Plan { duration: args.duration, ..Plan::new(seed, program.limits().time) };
    let hunt = drive(&program, plan)?;
    unless_closed_pipe(report::write(&hunt, args.format))?;
    let Some(catch) = &hunt.find else { return Ok(Exit::Success) };
    if let Some(folder) = &args.save {
        let (board, pairs) = (&catch.trial.board, PairWriter::new(folder, "hunt-"));
        let saved = (pairs.and_then(|mut pairs| pairs.add(board, reference::chain_count(board))))
            .with_context(|| format!("cannot save to {}", plain_path(folder)))?;
        puyo_term::note(format_args!("saved as {}", plain_path(&saved)));
    }
    Ok(Exit::Failure)
}

fn drive(program: &Program, plan: Plan) -> Result<Report> {
    let (judge, bar, start) = (Judge::new(program), progress_bar("runs", None), Instant::now());
    let mut hunt = Hunt::new(plan);
    loop {
        let Batch { boards, patience, .. } = match hunt.request() {
            Request::Run(batch) => batch,
            Request::Done(report) => return Ok(*report),
        };
        let run = |board| match patience {
            Some(patience) => judge.hasty_trial(board, patience),
            None => judge.trial(board),
        };
        in_order(boards, run, |trial| {
            bar.inc(1);
            Ok(hunt.tell(trial, start.elapsed()))
        })?;
    }
}
