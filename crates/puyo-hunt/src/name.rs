//! The known mistake, if any, that explains a program's answers.

use super::hunter::Hunter;
use super::{Cause, Find, Naming, Stage};
use crate::diagnosis::{Diagnosis, Observation};
use puyo_lab::generate::assorted_board;
use puyo_lab::mistakes::Model;
use puyo_lab::suite;
use puyo_lab::trial::{Trial, Verdict};

/// Boards beyond the suite to compare on. Most are tall, so most mistakes show on several.
const FRESH: u64 = 100;

impl Hunter {
    pub(super) async fn name(&mut self, find: &Find) -> Naming {
        let shown = match (&find.cause, Observation::of(&find.trial)) {
            (Cause::Varies(_), _) => return Naming::NotCompared,
            // No model crashes, or prints anything but a number.
            (_, Some(shown)) if find.trial.verdict() != Verdict::RuntimeError => shown,
            _ => return Naming::NoneFits,
        };
        // Waiting for a program's hangs is dear, and in vain unless some model hangs on this board too.
        if find.trial.halt().is_some()
            && !Model::all().any(|it| it.answer(&find.trial.board).is_none())
        {
            return Naming::NoneFits;
        }
        self.begin(Stage::Name);
        let fresh = (0..FRESH).map(|index| assorted_board(self.plan.seed, index));
        let mut boards: Vec<_> = suite::boards().chain(fresh).collect();
        // Most hangs need a tall board, so the bound on them leaves out the least.
        boards.sort_by_cached_key(|board| board.puyos().len());
        let is_complete = self.first(&boards, |_: &Trial| false).await.is_ok();
        let trials = boards.iter().filter_map(|board| self.known.get(board));
        let seen: Vec<_> = trials.filter_map(Observation::of).collect();
        let diagnosis = match find.cause {
            Cause::IgnoredInput => Diagnosis::by_range(&seen),
            _ => Diagnosis::new(&shown, &seen, find.finding()),
        };
        match diagnosis {
            Some(it) if is_complete || it.is_exact() && !it.model.mistake.is_only_a_range() => {
                Naming::Known(it.into())
            }
            _ if is_complete => Naming::NoneFits,
            _ => Naming::NotCompared,
        }
    }
}
