//! The hunt: find a board that breaks a program, shrink it, watch the program on it, name the
//! mistake, and search for the change that fixes it.
//!
//! Nothing here runs a program. A [`Hunt`] asks its host for builds and runs.

mod check;
mod confirm;
mod diagnosis;
mod failure;
mod fix;
mod hunter;
mod machine;
mod name;
mod observe;
mod plan;
mod search;
mod shrink;
pub mod watch;

use confirm::Check;
pub use diagnosis::Diagnosis;
pub use failure::{Cause, Failure, Naming};
pub use fix::{Fix, Repair};
use hunter::{Hunter, is_endless};
use machine::Link;
pub use machine::{Batch, Draft, Hunt, Input, Manner, Purpose, Request, Stage};
pub use plan::{Fresh, Goal, Plan, Solution};
use puyo_lab::suite;
use puyo_lab::trial::Trial;
use search::Search;
pub use shrink::plainer_boards;
use watch::Fault;

/// What a hunt has found.
#[derive(Debug)]
pub struct Report {
    /// The plan's seed.
    pub seed: u64,
    /// Boards up to and including the first that failed.
    pub tried: usize,
    /// The failure, if there was one.
    pub failure: Option<Failure>,
    /// If there was none, what a checked build found. The program may have passed by luck.
    pub caution: Option<Fault>,
}

async fn hunt(plan: Plan, link: Link) -> Report {
    let (seed, mut search) = (plan.seed, Search::default());
    let mut hunter = Hunter::new(plan, link);
    while let Some(suspect) = search.next_suspect(&mut hunter).await {
        if let Some(mut failure) = hunter.establish(suspect).await {
            hunter.explain(&mut failure, search.tried).await;
            return Report { seed, tried: search.tried, failure: Some(failure), caution: None };
        }
    }
    let mut boards = hunter.plan.boards.clone();
    boards.extend(suite::boards().filter(|_| hunter.plan.fresh != Fresh::None));
    let caution = hunter.first_fault(&boards).await;
    Report { seed, tried: search.tried, failure: None, caution }
}

impl Hunter {
    /// Confirms and shrinks a run that failed. That run may have been warm, or stopped early, so the
    /// program may turn out to pass its board after all; then this gives `None`.
    async fn establish(&mut self, mut suspect: Trial) -> Option<Failure> {
        let shrinks = self.plan.shrinks && self.plan.goal != Goal::Verdict;
        // A hang is dear to confirm, so that waits until it is shrunk.
        if !is_endless(&suspect) || !shrinks {
            suspect = match self.confirm(&suspect, 1).await {
                Check::Fails(trial) if trial.ignored_input() => {
                    return Some(Failure::new(trial, Cause::IgnoredInput));
                }
                Check::Fails(trial) => trial,
                Check::Varies(trial, other) => {
                    return Some(Failure::new(trial, Cause::Varies(other)));
                }
                Check::Passes => return None,
            };
        }
        let (trial, cause) = match shrinks {
            true => self.shrink(suspect).await?,
            false => (suspect, Cause::Board { fully_shrunk: false }),
        };
        Some(Failure::new(trial, cause))
    }

    /// Adds all that the plan wants to know. The host hears of each gain, in case it is stopped.
    async fn explain(&mut self, failure: &mut Failure, tried: usize) {
        /// How many other boards to watch the program on, at first and if no fix is found.
        const FEW: usize = 4;
        const MANY: usize = 40;
        if self.plan.goal == Goal::Verdict {
            return;
        }
        let seed = self.plan.seed;
        let so_far = |failure: &Failure| Report {
            seed,
            tried,
            failure: Some(failure.clone()),
            caution: None,
        };
        self.link.announce(so_far(failure)).await;
        let answers = self.gather_answers(failure).await;
        self.watch(failure, FEW).await;
        failure.naming = answers.name(failure);
        if self.plan.goal == Goal::Fix {
            self.link.announce(so_far(failure)).await;
            failure.fix = self.fix(failure).await;
        }
        if failure.fix.is_none() {
            self.watch(failure, MANY).await;
        }
    }
}
