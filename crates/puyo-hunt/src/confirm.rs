//! A process of its own has the last word.

use std::iter;

use puyo_core::Board;

use super::Stage;
use super::hunter::{Hunter, are_alike, is_endless, is_warm};
use puyo_lab::trial::Trial;

pub(super) enum Check {
    Fails(Trial),
    /// A run that failed, and one that did otherwise.
    Varies(Trial, Trial),
    Passes,
}

impl Hunter {
    /// Runs a failure's board again, so many times. A hang gets one run, since its host checks that
    /// the machine is not to blame.
    pub(super) async fn confirm(&mut self, failure: &Trial, times: usize) -> Check {
        let times = if is_endless(failure) { 1 } else { times };
        let trials = self.repeat(failure.board, times).await;

        // A cold run that ended by itself is evidence too. Any other was only a guess.
        let mut last = (!is_warm(failure) && !is_endless(failure)).then(|| failure.clone());
        for trial in trials {
            self.remember(&trial);
            match last {
                Some(last) if !are_alike(&last, &trial) && last.passed() => {
                    return Check::Varies(trial, last);
                }
                Some(last) if !are_alike(&last, &trial) => return Check::Varies(last, trial),
                _ => last = Some(trial),
            }
        }
        last.filter(|trial| !trial.passed()).map_or(Check::Passes, Check::Fails)
    }

    async fn repeat(&mut self, board: Board, times: usize) -> Vec<Trial> {
        self.ask_for_verdicts(iter::repeat_n(board, times), Stage::Confirm);
        let mut trials = Vec::new();
        while let Some(trial) = self.trial().await {
            trials.push(trial);
        }
        trials
    }
}
