//! The hunt: find a board that breaks a program, shrink it, watch the program on it, and name the
//! mistake.

mod confirm;
mod diagnosis;
mod hunter;
mod machine;
mod name;
mod nearest;
mod observe;
mod search;
mod shrink;
pub mod watch;

use std::time::Duration;

use puyo_core::Board;

use confirm::Check;
pub use diagnosis::Diagnosis;
use hunter::{Hunter, is_endless};
use machine::Link;
pub use machine::{Batch, Hunt, Request};
pub use nearest::{Difference, Nearest};
use puyo_lab::trial::Trial;
use search::Search;
pub use shrink::plainer_boards;
use watch::{Finding, FindingKind, Lost};

/// What to hunt with.
pub struct Plan {
    /// Fixes the fresh boards.
    pub seed: u64,
    /// The program's limit for one board.
    pub time_limit: Duration,
    /// Settled boards to try before any other.
    pub boards: Vec<Board>,
    /// How long to try fresh boards after the suite; `None` to try neither.
    pub search: Option<Duration>,
    /// Whether the program is in a language that has a watcher.
    pub watch: bool,
}

impl Plan {
    /// The suite and ten seconds of fresh boards, with no watching.
    pub fn new(seed: u64, time_limit: Duration) -> Self {
        let search = Some(Duration::from_secs(10));
        Self { seed, time_limit, boards: Vec::new(), search, watch: false }
    }
}

/// What a hunt is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Looking for a board that fails.
    Search,
    /// Running it again, in a process of its own.
    Confirm,
    /// Making it plainer.
    Shrink,
    /// Following the program's own field.
    Watch,
    /// Comparing with known mistakes.
    Name,
}

/// The end of a hunt.
#[derive(Debug)]
pub struct Report {
    /// The plan's seed.
    pub seed: u64,
    /// Boards up to and including the first that failed.
    pub tried: usize,
    /// The failure, if there was one.
    pub find: Option<Find>,
}

/// A failure, and what is known of its cause.
#[derive(Debug)]
pub struct Find {
    /// A run that failed, in a process of its own and under the full limits.
    pub trial: Trial,
    /// Whether its board is to blame.
    pub cause: Cause,
    /// What the program's own field shows; `None` if it was not watched.
    pub watch: Option<Result<Finding, Lost>>,
    /// The mistake.
    pub naming: Naming,
    /// A board that passes, if there is nothing better to say.
    pub nearest: Option<Nearest>,
}

/// What a failure depends on.
#[derive(Debug)]
pub enum Cause {
    /// The board: the program fails on it every time.
    Board {
        /// If not, too many plainer boards made the program hang.
        fully_shrunk: bool,
    },
    /// Chance: this is another run on the same board.
    Varies(Trial),
    /// No board: the program never read it.
    IgnoredInput,
}

/// What comparing with known mistakes gave.
#[derive(Debug)]
pub enum Naming {
    /// A mistake explains all or most of the wrong answers.
    Known(Box<Diagnosis>),
    /// None does.
    NoneFits,
    /// The answers vary, or too many boards made the program hang.
    NotCompared,
}

impl Find {
    /// The board that breaks the program, if one is to blame.
    pub fn board(&self) -> Option<Board> {
        matches!(self.cause, Cause::Board { .. }).then_some(self.trial.board)
    }

    /// Where the program's own field parts from the right chain.
    pub fn finding(&self) -> Option<&Finding> {
        self.watch.as_ref()?.as_ref().ok()
    }

    /// The mistake, if one was named.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        if let Naming::Known(diagnosis) = &self.naming { Some(diagnosis) } else { None }
    }
}

async fn hunt(plan: Plan, link: Link) -> Report {
    let (seed, mut search) = (plan.seed, Search::default());
    let (mut hunter, mut find) = (Hunter::new(plan, link), None);
    while find.is_none()
        && let Some(failure) = search.next_failure(&mut hunter).await
    {
        find = examine(&mut hunter, failure).await;
    }
    Report { seed, tried: search.tried, find }
}

/// `None` if the failure was only a guess, and a wrong one.
async fn examine(hunter: &mut Hunter, mut failure: Trial) -> Option<Find> {
    // A hang is dear to confirm, so that waits until it is shrunk.
    if !is_endless(&failure) {
        failure = match hunter.confirm(&failure, 1).await {
            Check::Fails(trial) if trial.ignored_input() => {
                return Some(explain(hunter, trial, Cause::IgnoredInput).await);
            }
            Check::Fails(trial) => trial,
            Check::Varies(trial, other) => {
                return Some(explain(hunter, trial, Cause::Varies(other)).await);
            }
            Check::Passes => return None,
        };
    }
    let (trial, cause) = hunter.shrink(failure).await?;
    Some(explain(hunter, trial, cause).await)
}

async fn explain(hunter: &mut Hunter, trial: Trial, cause: Cause) -> Find {
    let mut find = Find { trial, cause, watch: None, naming: Naming::NoneFits, nearest: None };
    if find.trial.answer_is_buried() {
        return find;
    }
    find.watch = hunter.watch(&find).await;
    find.naming = hunter.name(&find).await;
    let is_vague =
        |it: &Finding| matches!(it.kind, FindingKind::MissedPop | FindingKind::MissedFall);
    if find.board().is_some() && find.finding().is_none_or(is_vague) && find.diagnosis().is_none() {
        // That the smallest failure passes with a puyo fewer adds nothing to a finding.
        let adds = |it: &Nearest| {
            find.finding().is_none() || !matches!(it.difference, Difference::Without(_))
        };
        find.nearest = hunter.nearest(&find.trial.board).await.filter(adds);
    }
    find
}
