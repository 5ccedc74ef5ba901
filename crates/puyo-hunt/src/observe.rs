//! The watched runs of a hunt: the board that fails, and probes that show where the field is.

use super::hunter::{Hunter, is_endless};
use super::{Cause, Find};
use crate::watch::{Finding, Lost, Take, Watcher};

impl Hunter {
    pub(super) async fn watch(&mut self, find: &Find) -> Option<Result<Finding, Lost>> {
        let varies = match find.cause {
            _ if !self.plan.watch => return None,
            Cause::IgnoredInput => return None,
            Cause::Varies(_) => true,
            Cause::Board { .. } => false,
        };
        let crashes = varies || find.trial.halt().is_some() && !is_endless(&find.trial);
        let take = Take::new(find.trial.board, find.trial.halt().is_some(), crashes);
        let Some(recording) = self.link.record(take).await else {
            return (!varies).then_some(Err(Lost::NotBuilt));
        };
        let mut watcher = Watcher::default();
        if varies {
            return watcher.fault(&recording).map(Ok);
        }
        while let Some(board) = watcher.next_probe() {
            watcher.learn(self.link.record(Take { board, ..take }).await.as_ref());
            // A program that hangs where nothing pops would use up its steps on every probe.
            if is_endless(&find.trial) && find.trial.board.chain_count() == 0 {
                break;
            }
        }
        Some(watcher.judge(&find.trial, &recording))
    }
}
