//! What the steps of a hunt share: asking for runs, and remembering them.

use std::collections::HashMap;
use std::time::Duration;
use std::{iter, mem};

use puyo_core::Board;

use crate::machine::Inputs;
use crate::{Link, Manner, Plan, Stage};
use puyo_lab::trial::{Answer, Halt, Trial, Verdict};

/// The least time after which a run is taken for a hang.
const LEAST_PATIENCE: Duration = Duration::from_millis(100);
/// How long one stage may wait for runs that hang. Nothing else cuts a stage short.
const WAIT_FOR_HANGS: Duration = Duration::from_secs(5);

pub(super) struct Hunter {
    pub(super) plan: Plan,
    pub(super) link: Link,
    stage: Stage,
    /// The latest trial of each board that is worth remembering.
    pub(super) known: HashMap<Board, Trial>,
    /// After how long a guess takes a run for a hang.
    pub(super) patience: Duration,
    /// The numbers of the watched and the checked build, once they were asked for.
    pub(super) watched: Option<Option<usize>>,
    pub(super) checked: Option<Option<usize>>,
    pub(super) recordings: Vec<Trial>,
    trusts_warm: bool,
    false_hangs: usize,
    waited: Duration,
}

/// A stage has waited for hangs as long as it may.
pub(super) struct TooManyHangs;

impl Hunter {
    pub(super) fn new(plan: Plan, link: Link) -> Self {
        Self {
            patience: LEAST_PATIENCE.min(plan.time_limit),
            plan,
            link,
            stage: Stage::Search,
            known: HashMap::new(),
            watched: None,
            checked: None,
            recordings: Vec::new(),
            trusts_warm: true,
            false_hangs: 0,
            waited: Duration::ZERO,
        }
    }

    pub(super) fn begin(&mut self, stage: Stage) {
        (self.stage, self.waited) = (stage, Duration::ZERO);
    }

    /// Asks for runs that may be warm, and are stopped after `patience`.
    pub(super) fn ask_for_guesses(&mut self, boards: impl Inputs, patience: Duration) {
        let manner = if self.trusts_warm { Manner::Warm(patience) } else { Manner::Cold(patience) };
        self.link.ask(self.stage, 0, manner, boards);
    }

    /// Asks for runs that each have a process of their own, and the full limits.
    pub(super) fn ask_for_verdicts(&mut self, boards: impl Inputs, stage: Stage) {
        self.link.ask(stage, 0, Manner::Verdict, boards);
    }

    /// The next trial of those that were asked for.
    pub(super) async fn trial(&mut self) -> Option<Trial> {
        let trial = self.link.trial().await?;
        if let Some(run) = trial.run.as_ref().filter(|_| !is_endless(&trial)) {
            self.be_patient(run.wall_time.max(3 * run.cpu_time));
        }
        Some(trial)
    }

    /// Remembers a trial, and learns from a guess that it disproves.
    pub(super) fn remember(&mut self, trial: &Trial) {
        let Some(guess) = self.known.insert(trial.board, trial.clone()) else { return };
        if is_endless(&guess) && trial.halt().is_none() {
            // Once may be load, or a slow board.
            self.false_hangs += 1;
            self.be_patient(4 * self.patience);
            self.trusts_warm &= self.false_hangs < 2;
            self.known.retain(|_, known| !is_endless(known));
        } else if is_warm(&guess) && !is_endless(&guess) && !are_alike(&guess, trial) {
            self.trusts_warm = false;
        }
        if !self.trusts_warm {
            self.known.retain(|_, known| !is_warm(known));
        }
    }

    /// Guesses at boards in order until one is `wanted`, and returns its index and its trial. A
    /// board that is known is not run again.
    pub(super) async fn first(
        &mut self,
        boards: &[Board],
        wanted: impl Fn(&Trial) -> bool,
    ) -> Result<Option<(usize, Trial)>, TooManyHangs> {
        let is_wanted = |board| self.known.get(board).is_some_and(&wanted);
        let boards = &boards[..boards.iter().position(is_wanted).map_or(boards.len(), |at| at + 1)];
        let is_new: Vec<_> = boards.iter().map(|board| !self.known.contains_key(board)).collect();
        let mut has_asked = false;
        for (index, board) in boards.iter().enumerate() {
            if is_new[index] && !mem::replace(&mut has_asked, true) {
                let new = boards.iter().zip(&is_new).skip(index).filter(|it| *it.1);
                self.ask_for_guesses(
                    Vec::from_iter(new.map(|it| *it.0)).into_iter(),
                    self.patience,
                );
            }
            if is_new[index]
                && let Some(mut trial) = self.trial().await
            {
                if is_endless(&trial) && !self.known.values().any(is_endless) {
                    trial = self.second_guess(trial).await;
                    has_asked = false;
                }
                self.waited += match trial.halt() {
                    Some(Halt::CpuTime(limit) | Halt::WallTime(limit)) => *limit,
                    // By the patience, not the clock, so that a seed gives one result.
                    _ if is_endless(&trial) => self.patience,
                    _ => Duration::ZERO,
                };
                self.known.insert(*board, trial);
            }
            if let Some(trial) = self.known.get(board).filter(|trial| wanted(trial)) {
                return Ok(Some((index, trial.clone())));
            } else if self.waited > WAIT_FOR_HANGS {
                return Err(TooManyHangs);
            }
        }
        Ok(None)
    }

    /// Runs the board of a program's first hang again, with no other run beside it and far more
    /// time. A machine that has become busy can make every guess look like a hang.
    async fn second_guess(&mut self, hang: Trial) -> Trial {
        self.ask_for_guesses(iter::once(hang.board), (8 * self.patience).min(self.plan.time_limit));
        let trial = self.trial().await.unwrap_or(hang);
        if !is_endless(&trial) {
            self.be_patient(2 * self.patience);
        }
        trial
    }

    fn be_patient(&mut self, patience: Duration) {
        self.patience = self.patience.max(patience).min(self.plan.time_limit);
    }
}

pub(super) fn is_warm(trial: &Trial) -> bool {
    trial.run.as_ref().is_some_and(|run| run.warm)
}

/// An endless loop may fill memory or its output before its time is up.
pub(super) fn is_endless(trial: &Trial) -> bool {
    matches!(trial.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
}

/// Whether two runs fail in the same kind of way, or both pass.
pub(super) fn are_of_a_kind(a: &Trial, b: &Trial) -> bool {
    a.verdict() == b.verdict() || is_endless(a) && is_endless(b)
}

/// Whether two runs on one board came to the same. Debug prints may differ, as times do.
pub(super) fn are_alike(a: &Trial, b: &Trial) -> bool {
    let both_text = matches!((&a.got, &b.got), (Answer::Text(_), Answer::Text(_)));
    are_of_a_kind(a, b) && (a.halt().is_some() || a.got == b.got || both_text)
}
