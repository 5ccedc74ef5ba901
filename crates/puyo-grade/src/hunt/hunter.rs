//! What the steps of a hunt share: running the program on boards until one will do.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use puyo_core::Board;
use puyo_term::progress_bar;

use crate::ordered::in_order;
use crate::program::Program;
use crate::trial::{Trial, Verdict};

/// The least time after which a run is taken for a hang.
const LEAST_PATIENCE: Duration = Duration::from_millis(100);

pub struct Hunter<'a> {
    pub program: &'a Program,
    pub seed: u64,
    bar: ProgressBar,
    /// The longest run that was not a timeout.
    slowest: Duration,
}

/// How a series of runs ended.
pub enum End<T> {
    Hit(T),
    Exhausted,
    OutOfTime,
}

impl<'a> Hunter<'a> {
    pub fn new(program: &'a Program, seed: u64) -> Self {
        Self { program, seed, bar: progress_bar("runs", None), slowest: Duration::ZERO }
    }

    pub fn announce(&self, step: &str) {
        self.bar.set_message(format!("{step} (seed {})", self.seed));
    }

    /// A way to judge that gives up on a hang soon: at a few times the slowest run so far.
    pub fn hasty_judge(&self) -> impl Fn(Board) -> Result<Trial> + use<'a> {
        let program = self.program;
        let patience = (self.slowest * 3).max(LEAST_PATIENCE).min(program.time_limit());
        move |board| program.judge_within(patience, &board)
    }

    /// Judges items in parallel, and shows `pick` the trials in order until it picks something.
    /// The first item is always judged; no other starts after the deadline. Returns how many
    /// trials it showed, and how it ended.
    pub fn search<I, T: Send>(
        &mut self,
        items: impl Iterator<Item = I> + Send,
        deadline: Instant,
        judge: impl Fn(I) -> Result<Trial> + Sync,
        mut pick: impl FnMut(Trial) -> Result<Option<T>> + Send,
    ) -> Result<(usize, End<T>)> {
        let (mut shown, mut late) = (0, false);
        let in_time = items.enumerate().map_while(|(index, item)| {
            late = index > 0 && Instant::now() > deadline;
            (!late).then_some(item)
        });
        let hit = in_order(in_time, judge, |trial| {
            shown += 1;
            self.bar.inc(1);
            if let Some(run) = trial.run.as_ref().filter(|_| trial.verdict() != Verdict::TimeLimit)
            {
                self.slowest = self.slowest.max(run.cpu_time).max(run.wall_time);
            }
            Ok(pick(trial)?.map_or(ControlFlow::Continue(()), ControlFlow::Break))
        })?;
        Ok((shown, hit.map_or(if late { End::OutOfTime } else { End::Exhausted }, End::Hit)))
    }
}
