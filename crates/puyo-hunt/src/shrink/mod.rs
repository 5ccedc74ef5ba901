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
    /// The smallest failure that fails again in processes of its own. `None` if not even the first does.
    pub(super) async fn shrink(&mut self, failure: Trial) -> Option<(Trial, Cause)> {
        self.begin(Stage::Shrink);
        // Shrinking goes by guesses. Each step is kept, so that a wrong one costs only those after it.
        let mut trail = vec![failure];
        loop {
            let fully_shrunk = self.descend_and_jump(&mut trail).await.is_ok();
            let length = trail.len();
            let confirmed = loop {
                match self.confirm(&trail.pop()?, REPEATS).await {
                    Check::Fails(trial) => break trial,
                    Check::Varies(trial, other) => return Some((trial, Cause::Varies(other))),
                    Check::Passes => {}
                }
            };
            if trail.len() + 1 == length {
                return Some((confirmed, Cause::Board { fully_shrunk }));
            }
            // The hunter now knows the boards that pass, so another descent takes another way.
            trail.push(confirmed);
        }
    }

    /// Descends, and if that ends on a large board, starts again from a smaller one that fails too.
    async fn descend_and_jump(&mut self, trail: &mut Vec<Trial>) -> Result<(), TooManyHangs> {
        let best = self.descend(trail).await?;
        let size = |board: &Board| board.puyos().len();
        if best.verdict() != Verdict::WrongAnswer || size(&best.board) <= SMALL {
            return Ok(());
        }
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
