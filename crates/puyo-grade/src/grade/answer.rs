//! From questions to cases: the one step in which the engine and a program differ.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use puyo_cases::Entry;
use puyo_lab::trial::{Trial, Verdict};

use super::case::{Case, Loaded, Outcome, Question};
use puyo_run::Program;
use puyo_run::in_order;

/// As many boards as the widest SIMD batch takes.
const LARGEST_BATCH: usize = 512;
/// Once so many runs have used up their time or memory, the verdict is known, and the rest would only
/// cost minutes.
const MOST_RUNAWAYS: usize = 5;

/// Reads and solves files in parallel, a batch at a time.
pub fn by_engine<'a>(
    entries: &'a [Entry],
    load: impl Fn(&'a Entry) -> Loaded<'a> + Sync,
    mut take: impl FnMut(Case<'a>) -> Result<ControlFlow<()>> + Send,
) -> Result<()> {
    // A few files may be large, so a batch is never more than a small share of them.
    let batch = (entries.len() / (32 * puyo_run::jobs())).clamp(1, LARGEST_BATCH);
    let solve = |entries: &'a [Entry]| {
        let files: Vec<_> = entries.iter().map(&load).collect();
        let boards: Vec<_> = files.iter().flat_map(Loaded::boards).copied().collect();
        let mut counts = vec![0; boards.len()];
        puyo_core::chain_counts(&boards, &mut counts);
        Ok((files, counts.into_iter()))
    };
    in_order(entries.chunks(batch), solve, |(files, mut counts)| {
        for (name, claim) in files.iter().flat_map(Loaded::claims) {
            let outcome = claim.map_or_else(Outcome::Invalid, |(board, expected, _)| {
                let got = counts.next().expect("each board has a count").into();
                Outcome::Judged(Trial { board, expected, got, run: None })
            });
            if take(Case { name, outcome })?.is_break() {
                return Ok(Break(()));
            }
        }
        Ok(Continue(()))
    })
    .map(drop)
}

/// Runs the program on each board that is fair to it.
pub fn by_program<'a>(
    questions: impl Iterator<Item = Question<'a>> + Send,
    program: &Program,
    mut take: impl FnMut(Case<'a>) -> Result<ControlFlow<()>> + Send,
) -> Result<()> {
    let runaways = AtomicUsize::new(0);
    let has_given_up = || runaways.load(Relaxed) >= MOST_RUNAWAYS;
    let run = |(name, board): Question<'a>| {
        let outcome = match board {
            Ok(_) if has_given_up() => Outcome::NotRun,
            Ok(board) => Outcome::Judged(program.trial(board)?),
            Err(objection) => Outcome::Invalid(objection),
        };
        Ok(Case { name, outcome })
    };
    in_order(questions, run, |mut case| {
        // A case that was already running must not count, or the report would depend on `--jobs`.
        if has_given_up() && case.trial().is_some() {
            case.outcome = Outcome::NotRun;
        }
        let is_runaway = matches!(case.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit);
        runaways.fetch_add(is_runaway.into(), Relaxed);
        take(case)
    })
    .map(drop)
}
