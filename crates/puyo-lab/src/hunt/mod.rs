//! The hunt: find a board that breaks a program, shrink it, and name the mistake.

mod machine;

use std::time::Duration;

use puyo_core::Board;

use crate::generate::{SMALL, assorted_board, small_board};
use crate::mistakes::{Diagnosis, Mistake};
use crate::shrink::plainer_boards;
use crate::suite;
use crate::trial::{Answer, Trial, Verdict};
use machine::Link;
pub use machine::{Batch, Hunt, Request};

/// From the find to the end of naming. Shrinking takes at most half of it.
const AFTER_FIND: Duration = Duration::from_secs(21);
const LEAST_PATIENCE: Duration = Duration::from_millis(100);

/// What to hunt with.
pub struct Plan {
    /// Fixes the fresh boards.
    pub seed: u64,
    /// How long to look for a failure.
    pub duration: Duration,
    /// The program's limit for one board.
    pub time_limit: Duration,
}

impl Plan {
    /// A search of the usual length.
    pub fn new(seed: u64, time_limit: Duration) -> Self {
        Self { seed, duration: Duration::from_secs(10), time_limit }
    }
}

/// What a hunt is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Looking for a board that fails.
    Search,
    /// Making it plainer.
    Shrink,
    /// Comparing with known mistakes.
    Name,
}

/// The end of a hunt.
pub struct Report {
    /// The plan's seed.
    pub seed: u64,
    /// Boards up to and including the first that failed.
    pub tried: usize,
    /// The failure, if there was one.
    pub find: Option<Find>,
}

/// A failure.
pub struct Find {
    /// On the smallest board.
    pub trial: Trial,
    /// If not, time ran out first.
    pub fully_shrunk: bool,
    /// The mistake.
    pub naming: Naming,
}

/// What comparing with known mistakes gave.
pub enum Naming {
    /// One alone fits.
    Known(&'static Mistake),
    /// None does.
    NoneFits,
    /// It was not finished.
    NotCompared,
}

enum End {
    Hit(Trial),
    Exhausted,
    OutOfTime,
}

struct Hunter {
    plan: Plan,
    link: Link,
    stage: Stage,
    slowest: Duration,
}

async fn hunt(plan: Plan, link: Link) -> Report {
    let (seed, duration) = (plan.seed, plan.duration);
    let mut hunter = Hunter { plan, link, stage: Stage::Search, slowest: Duration::ZERO };
    let fresh = (suite::cases().len() as u64..).map(move |index| assorted_board(seed, index));
    let (tried, end) =
        hunter.search(suite::boards().chain(fresh), false, duration, |it| !it.passed()).await;
    let End::Hit(found) = end else { return Report { seed, tried, find: None } };
    let deadline = hunter.link.elapsed + AFTER_FIND;
    let (trial, fully_shrunk) = hunter.shrink(&found).await;
    let naming = hunter.name([&found, &trial], deadline).await;
    Report { seed, tried, find: Some(Find { trial, fully_shrunk, naming }) }
}

impl Hunter {
    async fn search(
        &mut self,
        boards: impl Iterator<Item = Board> + Send + 'static,
        hasty: bool,
        deadline: Duration,
        mut wanted: impl FnMut(&Trial) -> bool,
    ) -> (usize, End) {
        let patience =
            hasty.then(|| (self.slowest * 3).max(LEAST_PATIENCE).min(self.plan.time_limit));
        self.link.ask(Batch { stage: self.stage, boards: Box::new(boards), patience });
        let mut tried = 0;
        while let Some(trial) = self.link.trial().await {
            tried += 1;
            if let Some(run) = trial.run.as_ref().filter(|_| trial.verdict() != Verdict::TimeLimit)
            {
                self.slowest = self.slowest.max(run.cpu_time).max(run.wall_time);
            }
            if wanted(&trial) {
                return (tried, End::Hit(trial));
            } else if self.link.elapsed > deadline {
                return (tried, End::OutOfTime);
            }
        }
        (tried, End::Exhausted)
    }

    async fn shrink(&mut self, found: &Trial) -> (Trial, bool) {
        self.stage = Stage::Shrink;
        let (start, time, mut best) = (self.link.elapsed, AFTER_FIND / 2, found.clone());
        let alike = |trial: &Trial| trial.verdict() == found.verdict();
        let mut done = self.descend(&mut best, start + time / 2).await;
        if best.verdict() == Verdict::WrongAnswer && best.board.puyos().len() > SMALL {
            let (seed, mut small) = (self.plan.seed, Vec::from_iter(suite::boards()));
            small.retain(|board| board.puyos().len() < best.board.puyos().len());
            small.sort_by_key(|board| board.puyos().len());
            let middling = small.split_off(small.partition_point(|b| b.puyos().len() <= SMALL));
            let fresh = (0..4000).map(move |index| small_board(seed, index));
            let boards = small.into_iter().chain(fresh).chain(middling);
            if let (_, End::Hit(trial)) =
                self.search(boards, true, start + time * 4 / 5, alike).await
            {
                (best, done) = (trial, false);
            }
        }
        done = done || self.descend(&mut best, start + time).await;
        if best.verdict() == Verdict::TimeLimit && best.board != found.board {
            return match self.search([best.board].into_iter(), false, Duration::MAX, alike).await {
                (_, End::Hit(trial)) => (trial, done),
                _ => (found.clone(), false),
            };
        }
        (best, done)
    }

    async fn descend(&mut self, best: &mut Trial, deadline: Duration) -> bool {
        let (mut resume, verdict) = (0, best.verdict());
        while self.link.elapsed < deadline {
            let mut edits = plainer_boards(&best.board);
            resume %= edits.len().max(1);
            edits.rotate_left(resume);
            match self.search(edits.into_iter(), true, deadline, |it| it.verdict() == verdict).await
            {
                (tried, End::Hit(trial)) => (*best, resume) = (trial, resume + tried - 1),
                (_, End::Exhausted) => return true,
                (_, End::OutOfTime) => break,
            }
        }
        false
    }

    async fn name(&mut self, failures: [&Trial; 2], deadline: Duration) -> Naming {
        self.stage = Stage::Name;
        let mut diagnosis = Diagnosis::default();
        let mut rules_out = |trial: &Trial| match (trial.verdict(), &trial.got) {
            (Verdict::Accepted | Verdict::WrongAnswer, &Answer::Number(count)) => {
                !diagnosis.observe(&trial.board, Some(count as usize))
            }
            (Verdict::TimeLimit | Verdict::MemoryLimit, _) => {
                !diagnosis.observe(&trial.board, None)
            }
            _ => true,
        };
        if failures.into_iter().any(&mut rules_out) {
            return Naming::NoneFits;
        }
        match self.search(suite::boards(), true, deadline, rules_out).await.1 {
            End::Exhausted => diagnosis.mistake().map_or(Naming::NoneFits, Naming::Known),
            End::Hit(_) => Naming::NoneFits,
            End::OutOfTime => Naming::NotCompared,
        }
    }
}
