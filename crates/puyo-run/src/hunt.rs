//! The hunt, given real processes.

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use puyo_core::Board;
use puyo_draw::tell;
use puyo_hunt::{Batch, Hunt, Plan, Report, Request, Stage};
use puyo_lab::trial::Trial;
use puyo_term::{check_interrupt, lang};

use crate::Program;
use crate::ordered::in_order;
use crate::scheduler::as_a_job;
use crate::warm::Warm;
use crate::watch::Watched;

/// Tries `boards`, and then searches for so long.
pub fn hunt(
    program: &Program,
    seed: u64,
    boards: Vec<Board>,
    search: Option<Duration>,
    bar: &ProgressBar,
) -> Result<Report> {
    let warm = program.build().map(Warm::new);
    let watched = program.build().filter(|it| it.source.language.has_outline()).map(Watched::new);
    let plan =
        Plan { seed, time_limit: program.limits().time, boards, search, watch: watched.is_some() };
    let (mut hunt, start) = (Hunt::new(plan), Instant::now());
    loop {
        check_interrupt()?;
        match hunt.request() {
            Request::Run(Batch { stage, boards, patience, may_be_warm }) => {
                bar.set_message(tell::stage(lang(), stage));
                let run = |board| {
                    if !may_be_warm && patience == program.limits().time {
                        return program.trial(board);
                    }
                    let guess = match warm.as_ref().filter(|_| may_be_warm) {
                        Some(warm) => warm.run(&board, patience)?,
                        None => None,
                    };
                    let run =
                        guess.map_or_else(|| as_a_job(|| program.run(&board, patience)), Ok)?;
                    Ok(Trial::new(board, run))
                };
                in_order(boards, run, |trial| {
                    bar.inc(1);
                    Ok(hunt.tell(trial, start.elapsed()))
                })?;
            }
            Request::Watch(take) => {
                bar.set_message(tell::stage(lang(), Stage::Watch));
                if let Some(watched) = &watched
                    && let Some(recording) = watched.record(take)?
                {
                    hunt.recorded(recording);
                }
            }
            Request::Done(report) => return Ok(*report),
        }
    }
}
