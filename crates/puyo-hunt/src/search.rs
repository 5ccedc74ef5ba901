//! The boards on which a program fails, in order: the plan's own, the suite's, and fresh ones.

use std::time::Duration;

use puyo_lab::generate::assorted_board;
use puyo_lab::suite;
use puyo_lab::trial::Trial;

use crate::hunter::{Hunter, is_warm};
use crate::{Fresh, Stage};

/// A false hang here would be shrunk in vain, so the search is more patient than the later steps.
const LEAST_PATIENCE: Duration = Duration::from_secs(1);

/// How far the search has come. It goes on from there when a suspect turns out to pass.
#[derive(Default)]
pub(crate) struct Search {
    pub(crate) tried: usize,
    own: usize,
    /// Boards of the suite, and then fresh ones.
    guessed: usize,
    deadline: Option<Duration>,
    /// The suite's boards that have passed only warm. State left by earlier runs may have helped.
    unproven: Vec<usize>,
}

impl Search {
    /// The next run that fails.
    pub(crate) async fn next_suspect(&mut self, hunter: &mut Hunter) -> Option<Trial> {
        hunter.begin(Stage::Search);
        if let Some(suspect) = self.among_own_boards(hunter).await {
            return Some(suspect);
        } else if let Some(suspect) = self.by_guessing(hunter).await {
            return Some(suspect);
        }
        self.among_unproven(hunter).await
    }

    async fn among_own_boards(&mut self, hunter: &mut Hunter) -> Option<Trial> {
        let boards = hunter.plan.boards[self.own..].to_vec();
        hunter.ask_for_verdicts(boards.into_iter(), Stage::Search);
        while let Some(trial) = hunter.trial().await {
            self.own += 1;
            self.tried += 1;
            if !trial.passed() {
                hunter.remember(&trial);
                return Some(trial);
            }
        }
        None
    }

    async fn by_guessing(&mut self, hunter: &mut Hunter) -> Option<Trial> {
        let (cases, end, duration) = match hunter.plan.fresh {
            Fresh::None => return None,
            Fresh::Boards(count) => (&[][..], count, None),
            Fresh::SuiteAndFor(duration) => (suite::cases(), usize::MAX, Some(duration)),
        };
        let seed = hunter.plan.seed;
        let board = move |index: usize| match cases.get(index) {
            Some(case) => case.board,
            None => assorted_board(seed, index as u64),
        };
        let patience = hunter.patience.max(LEAST_PATIENCE).min(hunter.plan.time_limit);
        hunter.ask_for_guesses((self.guessed..end).map(board), patience);
        while let Some(trial) = hunter.trial().await {
            let in_suite = self.guessed < cases.len();
            self.unproven.extend((in_suite && is_warm(&trial)).then_some(self.guessed));
            self.guessed += 1;
            self.tried += 1;
            if in_suite || !trial.passed() {
                hunter.remember(&trial);
            }
            if !trial.passed() {
                return Some(trial);
            }
            let now = hunter.link.elapsed;
            if !in_suite && duration.is_some_and(|it| now >= *self.deadline.get_or_insert(now + it))
            {
                break;
            }
        }
        None
    }

    async fn among_unproven(&mut self, hunter: &mut Hunter) -> Option<Trial> {
        let boards: Vec<_> = self.unproven.iter().map(|&at| suite::cases()[at].board).collect();
        hunter.ask_for_verdicts(boards.into_iter(), Stage::Search);
        while let Some(trial) = hunter.trial().await {
            self.unproven.remove(0);
            hunter.remember(&trial);
            if !trial.passed() {
                return Some(trial);
            }
        }
        None
    }
}
