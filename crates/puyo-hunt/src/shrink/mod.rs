//! The plainest board on which a program fails in the same way.

mod plainer;
mod stacks;

use puyo_core::Board;

use crate::confirm::Check;
use crate::hunter::{Hunter, TooManyHangs, are_of_a_kind};
use crate::{Cause, Stage};
pub use plainer::plainer_boards;
use puyo_lab::generate::{SMALL, small_board};
use puyo_lab::suite;
use puyo_lab::trial::{Trial, Verdict};

/// How many fresh small boards are worth a try when a large one will not shrink.
const SMALL_TRIES: u64 = 500;
/// How often a board must fail again before it is shown.
const REPEATS: usize = 6;

impl Hunter {
    /// The smallest confirmed failure, or `None` if not even the first is one.
    pub(super) async fn shrink(&mut self, failure: Trial) -> Option<(Trial, Cause)> {
        self.begin(Stage::Shrink);
        // Each step is kept, so that a guess that proves wrong costs only the steps after it.
        let mut trail = vec![failure];
        let mut confirmed: Option<Trial> = None;
        loop {
            let fully_shrunk = self.descend_and_jump(&mut trail).await.is_ok();
            let mut is_last = true;
            confirmed = loop {
                let guess = trail.pop()?;
                let check = match confirmed.take_if(|trial| trial.board == guess.board) {
                    Some(trial) => Check::Fails(trial),
                    None => self.confirm(&guess, REPEATS).await,
                };
                match check {
                    Check::Fails(trial) if is_last => {
                        return Some((trial, Cause::Board { fully_shrunk }));
                    }
                    Check::Fails(trial) => break Some(trial),
                    Check::Varies(trial, other) => return Some((trial, Cause::Varies(other))),
                    Check::Passes => is_last = false,
                }
            };
            trail.extend(confirmed.clone());
        }
    }

    async fn descend_and_jump(&mut self, trail: &mut Vec<Trial>) -> Result<(), TooManyHangs> {
        let best = self.descend(trail).await?;
        let size = |board: &Board| board.puyos().len();
        if best.verdict() != Verdict::WrongAnswer || size(&best.board) <= SMALL {
            return Ok(());
        }
        // No single edit may lead from a large board to the small ones that fail too.
        let mut smaller: Vec<_> =
            suite::boards().filter(|it| size(it) < size(&best.board)).collect();
        smaller.sort_by_cached_key(size);
        let middling = smaller.split_off(smaller.partition_point(|it| size(it) <= SMALL));
        let alike = |trial: &Trial| are_of_a_kind(trial, &best);
        let mut jump = self.first(&smaller, alike).await?;
        if jump.is_none() {
            let fresh = (0..SMALL_TRIES).map(|index| small_board(self.plan.seed, index));
            let boards: Vec<_> = fresh.chain(middling).collect();
            jump = self.first(&boards, alike).await?;
        }
        if let Some((_, trial)) = jump {
            trail.push(trial);
            self.descend(trail).await?;
        }
        Ok(())
    }

    /// Takes plainer boards for as long as one fails, and returns the last.
    async fn descend(&mut self, trail: &mut Vec<Trial>) -> Result<Trial, TooManyHangs> {
        let (mut best, mut resume) = (trail[trail.len() - 1].clone(), 0);
        loop {
            // Edits that did not help a moment ago will mostly not help now, so they go to the back.
            let mut edits = plainer_boards(&best.board);
            resume %= edits.len().max(1);
            edits.rotate_left(resume);
            let found = self.first(&edits, |trial| are_of_a_kind(trial, &best)).await?;
            let Some((index, trial)) = found else { return Ok(best) };
            trail.push(trial.clone());
            (best, resume) = (trial, resume + index);
        }
    }
}
