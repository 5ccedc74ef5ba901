//! The watched runs of a hunt: the board that fails, probes that show where the field is, and others.

use std::time::Duration;

use puyo_core::Board;
use puyo_lab::suite;
use puyo_lab::trial::{Answer, Trial};

use crate::check::checked_draft;
use crate::hunter::{Hunter, is_endless};
use crate::watch::{self, Damage};
use crate::{Cause, Draft, Failure, Input, Manner, Purpose, Stage};

/// A watched run is bounded by its steps. This is for a loop that the watcher cannot see.
const PATIENCE: Manner = Manner::Cold(Duration::from_secs(5));

impl Hunter {
    /// Watches the program on the failure's board and so many others, and notes what that shows.
    pub(crate) async fn watch(&mut self, failure: &mut Failure, others: usize) {
        if matches!(failure.cause, Cause::IgnoredInput) {
            return;
        }
        let Some(program) = self.watched_program().await else { return };
        if failure.board().is_some() {
            let mut boards = vec![failure.trial.board];
            boards.extend(watch::probes().into_iter().chain(self.boards_to_watch(others)));
            self.record(program, boards, failure.trial.halt().is_some()).await;
        }
        let fault = self.first_fault(&[failure.trial.board]).await;
        let Some(outline) = self.plan.solution.as_ref().and_then(|it| it.outline()) else { return };
        let (damage, steps) = watch::judge(&outline, &failure.trial, &self.recordings);
        (failure.damage, failure.steps) = (Damage::with_fault(damage, fault), steps);
    }

    /// It is built when it is first wanted, side by side with the checked build.
    async fn watched_program(&mut self) -> Option<usize> {
        if self.watched.is_none() {
            let solution = self.plan.solution.as_ref()?;
            let watched = Draft {
                text: solution.outline()?.instrumented(),
                purpose: Purpose::Watched,
                is_checked: false,
            };
            let drafts = [watched].into_iter().chain(checked_draft(solution)).collect();
            let mut programs = self.link.build(drafts).await.into_iter().map(Result::ok);
            (self.watched, self.checked) = (programs.next(), programs.next());
        }
        self.watched?
    }

    /// Records the program on those of the boards that it has no recording of.
    async fn record(&mut self, program: usize, boards: Vec<Board>, may_not_end: bool) {
        // Each run that uses up its steps costs as much as fifty that end.
        let (most_endless, mut endless) = (2 + boards.len() / 10, 0);
        let mut inputs = Vec::<Input>::new();
        for board in boards {
            let is_known = self
                .recordings
                .iter()
                .map(|it| it.board)
                .chain(inputs.iter().map(|it| it.board))
                .any(|it| it == board);
            // Enough for its chain, and some rounds more.
            let steps =
                if may_not_end { 20_000 + 1500 * board.puyos().len() as u32 } else { 400_000 };
            inputs.extend((!is_known).then_some(Input { board, chosen: 0, steps }));
        }
        self.link.ask(Stage::Watch, program, PATIENCE, inputs.into_iter());
        while let Some(mut recording) = self.link.trial().await {
            // Among debug prints, the last word is taken for the answer.
            if let Answer::Text(text) = &recording.got {
                recording.got =
                    Answer::new(text.rsplit([' ', '\n', ':', '=']).next().unwrap_or_default());
            }
            endless += usize::from(watch::ran_out(&recording) || is_endless(&recording));
            // A run that ends in truth may be cut short here, as on a busy machine. That shows nothing.
            let halts_in_truth =
                self.known.get(&recording.board).map_or(may_not_end, |it| it.halt().is_some());
            if recording.halt().is_none() || halts_in_truth {
                self.recordings.push(recording);
            }
            if endless >= most_endless {
                break;
            }
        }
    }

    /// Boards of the suite on which something pops, as many that fail as that pass. A few are small,
    /// and many are of every size.
    fn boards_to_watch(&self, count: usize) -> Vec<Board> {
        let fails = |board: &Board| self.known.get(board).is_some_and(|it: &Trial| !it.passed());
        let ends = |board: &Board| !self.known.get(board).is_some_and(is_endless);
        let mut boards: Vec<_> =
            suite::boards().filter(|it| it.chain_count() > 0 && ends(it)).collect();
        boards.sort_by_cached_key(|board| board.puyos().len());
        boards.truncate(4 * count + 40);
        let (failing, passing): (Vec<_>, Vec<_>) = boards.into_iter().partition(fails);
        let failing = spread(&failing, count / 2);
        let passing = spread(&passing, count - failing.len());
        [failing, passing].concat()
    }
}

/// Up to so many items, evenly spaced from the first on.
pub(crate) fn spread<T: Copy>(items: &[T], count: usize) -> Vec<T> {
    let count = count.min(items.len());
    (0..count).map(|index| items[index * items.len() / count]).collect()
}
