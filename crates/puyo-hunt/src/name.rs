//! Gathering a program's answers, to compare them with those of known mistakes.

use puyo_lab::generate::assorted_board;
use puyo_lab::mistakes::Model;
use puyo_lab::suite;
use puyo_lab::trial::{Trial, Verdict};

use crate::diagnosis::{Diagnosis, Observation};
use crate::hunter::Hunter;
use crate::{Cause, Failure, Naming, Stage};

/// Boards beyond the suite to compare on. Most are tall, so most mistakes show on several.
const FRESH: u64 = 100;

/// What a program answered on many boards.
#[derive(Default)]
pub(crate) struct Answers {
    seen: Vec<Observation>,
    /// Too many boards made it hang.
    is_cut_short: bool,
}

impl Hunter {
    /// None are gathered if no model could give the failure's own.
    pub(crate) async fn gather_answers(&mut self, failure: &Failure) -> Answers {
        let trial = &failure.trial;
        // No model crashes, or prints anything but a number.
        let could_be_a_model = Observation::of(trial).is_some()
            && trial.verdict() != Verdict::RuntimeError
            && (trial.halt().is_none() || Model::all().any(|it| it.answer(&trial.board).is_none()));
        if !could_be_a_model || matches!(failure.cause, Cause::Varies(_)) {
            return Answers::default();
        }
        self.begin(Stage::Name);
        let fresh = (0..FRESH).map(|index| assorted_board(self.plan.seed, index));
        let mut boards: Vec<_> = suite::boards().chain(fresh).collect();
        // Most hangs need a tall board, so the bound on them leaves out the least.
        boards.sort_by_cached_key(|board| board.puyos().len());
        let is_cut_short = self.first(&boards, |_: &Trial| false).await.is_err();
        let trials = boards.iter().filter_map(|board| self.known.get(board));
        Answers { seen: trials.filter_map(Observation::of).collect(), is_cut_short }
    }
}

impl Answers {
    pub(crate) fn name(&self, failure: &Failure) -> Naming {
        let diagnosis = match (&failure.cause, Observation::of(&failure.trial)) {
            (Cause::Varies(_), _) => return Naming::NotCompared,
            (Cause::IgnoredInput, _) => Diagnosis::by_range(&self.seen),
            (_, Some(shown)) if !self.seen.is_empty() => {
                Diagnosis::new(&shown, &self.seen, failure.damage.as_ref())
            }
            _ => None,
        };
        match diagnosis {
            // A range says something only if the long chains were tried.
            Some(it) if !self.is_cut_short || !it.model.mistake.is_only_a_range() => {
                Naming::Known(it.into())
            }
            _ if self.is_cut_short => Naming::NotCompared,
            _ => Naming::NoneFits,
        }
    }
}
