//! The first board on which a program fails.

use std::time::{Duration, Instant};

use anyhow::Result;
use puyo_lab::generate::assorted_board;
use puyo_lab::suite;

use super::hunter::{End, Hunter};
use crate::trial::{Trial, Verdict};

/// Tries the suite, and then fresh boards. Returns how many it took, and the failure.
pub fn find(hunter: &mut Hunter, duration: Duration) -> Result<(usize, Option<Trial>)> {
    hunter.announce("looking for a board that fails");
    let (program, seed) = (hunter.program, hunter.seed);
    let judge = |index: usize| match suite::cases().get(index) {
        Some(case) => program.judge(&case.board),
        None => program.judge(&assorted_board(seed, index as u64)),
    };
    let (tried, end) = hunter.search(0.., Instant::now() + duration, judge, |trial| {
        Ok((trial.verdict() != Verdict::Accepted).then_some(trial))
    })?;
    Ok((tried, if let End::Hit(trial) = end { Some(trial) } else { None }))
}
