//! A fix is shown only after its very text has been built afresh, and judged.

use std::time::Duration;

use puyo_core::Board;
use puyo_lab::generate::assorted_board;
use puyo_lab::suite;

use super::{Fix, Quest, Revision};
use crate::check::checked_draft;
use crate::hunter::Hunter;
use crate::watch::Fault;
use crate::{Draft, Manner, Purpose, Stage};

/// The suite is no proof: one in five changes that pass it fails on fresh boards.
const FRESH: u64 = 5000;
/// More different faults than this in one program are not told apart.
const MOST_FAULTS: usize = 8;

impl Hunter {
    pub(super) async fn prove(&mut self, quest: &mut Quest<'_>, changed: &Revision) -> Option<Fix> {
        quest.proofs_left = quest.proofs_left.checked_sub(1)?;
        let source = changed.solution.text.clone();
        let plain = Draft { text: source.clone(), purpose: Purpose::Plain, is_checked: false };
        let drafts = [plain].into_iter().chain(checked_draft(&changed.solution)).collect();
        let mut programs = self.link.build(drafts).await.into_iter();
        let program = programs.next()?.ok()?;
        if let Some(checked) = programs.next()
            && self.has_new_fault(quest, changed, checked.ok()?).await
        {
            return None;
        }

        let (seed, warm) =
            (self.plan.seed, Manner::Warm(self.plan.time_limit.min(Duration::from_secs(2))));
        // Boards that the search has not seen, after the one that was shown.
        let fresh = (0..FRESH).map(move |index| assorted_board(!seed, index));
        self.link.ask(
            Stage::Prove,
            program,
            warm,
            [quest.failure.trial.board].into_iter().chain(fresh),
        );
        let mut refutation = self.link.next_failure().await;
        if refutation.is_none() {
            self.link.ask(Stage::Prove, program, Manner::Verdict, suite::boards());
            refutation = self.link.next_failure().await;
        }
        if let Some(trial) = refutation {
            quest.killers.insert(0, trial.board);
            return None;
        }
        Some(Fix {
            repairs: changed.repairs.clone(),
            source,
            boards: suite::cases().len() + FRESH as usize,
        })
    }

    /// Whether the changed program has a fault that the original had not, or still has the one that
    /// made the original crash.
    async fn has_new_fault(
        &mut self,
        quest: &Quest<'_>,
        changed: &Revision,
        checked: usize,
    ) -> bool {
        let boards: Vec<Board> =
            [quest.failure.trial.board].into_iter().chain(suite::boards()).collect();
        let faults = self.faults(checked, &changed.solution, &boards, MOST_FAULTS).await;
        if faults.is_empty() {
            return false;
        }
        let (Some(original), Some(program)) =
            (self.plan.solution.clone(), self.checked_program().await)
        else {
            return true;
        };
        let mut harmless = self.faults(program, &original, &boards, MOST_FAULTS).await;
        let cause = quest
            .failure
            .damage
            .as_ref()
            .and_then(|it| it.fault.as_ref())
            .filter(|_| quest.is_checked);
        harmless.retain(|fault| Some(fault) != cause);
        let in_the_original =
            |fault: Fault| Fault { line: fault.line.map(|it| changed.original_line(it)), ..fault };
        faults.into_iter().map(in_the_original).any(|fault| !harmless.contains(&fault))
    }
}
