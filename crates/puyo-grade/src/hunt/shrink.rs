//! The plainest board on which a program fails in the same way.

use std::time::{Duration, Instant};

use anyhow::Result;
use puyo_core::Board;
use puyo_lab::generate::{SMALL, small_board};
use puyo_lab::shrink::plainer_boards;
use puyo_lab::suite;

use super::hunter::{End, Hunter};
use crate::trial::{Trial, Verdict};

/// How many fresh small boards are worth a try when a large one will not shrink.
const SMALL_TRIES: u64 = 4000;

/// Returns the smallest failure, and whether it is known that no edit makes it plainer.
pub fn shrink(hunter: &mut Hunter, found: &Trial, time: Duration) -> Result<(Trial, bool)> {
    hunter.announce("shrinking");
    let (start, mut best) = (Instant::now(), found.clone());
    let mut done = descend(hunter, &mut best, start + time / 2)?;

    // No single edit may lead from a large board to the small ones that fail too.
    if best.verdict() == Verdict::WrongAnswer && best.board.puyos().len() > SMALL {
        let seed = hunter.seed;
        let mut known: Vec<_> = suite::boards().collect();
        known.retain(|board| board.puyos().len() < best.board.puyos().len());
        known.sort_by_key(|board| board.puyos().len());
        let (small, middling) = known.split_at(known.partition_point(|b| b.puyos().len() <= SMALL));
        let fresh = (0..SMALL_TRIES).map(|index| small_board(seed, index));
        let small = small.iter().copied().chain(fresh).chain(middling.iter().copied());
        if let (_, End::Hit(trial)) = first_alike(hunter, small, &best, start + time * 4 / 5)? {
            (best, done) = (trial, false);
        }
    }
    done = done || descend(hunter, &mut best, start + time)?;

    // A hasty timeout may have been mere slowness.
    if best.verdict() == Verdict::TimeLimit && best.board != found.board {
        best = hunter.program.judge_within(hunter.program.time_limit(), &best.board)?;
        if best.verdict() != Verdict::TimeLimit {
            return Ok((found.clone(), false));
        }
    }
    Ok((best, done))
}

/// Takes plainer boards for as long as one fails. Tells whether it got to the end in time.
fn descend(hunter: &mut Hunter, best: &mut Trial, deadline: Instant) -> Result<bool> {
    let mut resume = 0;
    while Instant::now() < deadline {
        // Edits that failed a moment ago will mostly fail again, so they go to the back.
        let mut edits = plainer_boards(&best.board);
        resume %= edits.len().max(1);
        edits.rotate_left(resume);
        match first_alike(hunter, edits.into_iter(), best, deadline)? {
            (tried, End::Hit(trial)) => (*best, resume) = (trial, resume + tried - 1),
            (_, End::Exhausted) => return Ok(true),
            (_, End::OutOfTime) => break,
        }
    }
    Ok(false)
}

/// How many boards were tried, and the first that gets the verdict of `model`.
fn first_alike(
    hunter: &mut Hunter,
    boards: impl Iterator<Item = Board> + Send,
    model: &Trial,
    deadline: Instant,
) -> Result<(usize, End<Trial>)> {
    hunter.search(boards, deadline, hunter.hasty_judge(), |trial| {
        Ok((trial.verdict() == model.verdict()).then_some(trial))
    })
}
