//! A source with the changes that have been made to it so far.

use puyo_source::{Change, Outline};

use super::Repair;
use crate::Solution;

#[derive(Clone)]
pub(super) struct Revision {
    pub(super) solution: Solution,
    pub(super) repairs: Vec<Repair>,
    /// For each line, the line of the original that it was, or that it was put before.
    origins: Vec<usize>,
}

impl Revision {
    pub(super) fn of(solution: Solution) -> Self {
        let origins = (1..=solution.text.lines().count() + 1).collect();
        Self { solution, repairs: Vec::new(), origins }
    }

    /// With one more change, which is of this revision's outline.
    pub(super) fn with(&self, outline: &Outline, change: &Change) -> Self {
        let (mut changed, mut next) = (outline.changed(change), self.clone());
        for hunk in changed.hunks.iter_mut().rev() {
            let (start, line) = (hunk.line - 1, self.original_line(hunk.line));
            let kept = |offset: usize| {
                self.original_line(hunk.line + offset.min(hunk.old.len().saturating_sub(1)))
            };
            next.origins.splice(start..start + hunk.old.len(), (0..hunk.new.len()).map(kept));
            hunk.line = line;
        }
        next.solution.text = changed.text;
        next.repairs.push(Repair { kind: change.kind.id, hunks: changed.hunks });
        next
    }

    pub(super) fn original_line(&self, line: usize) -> usize {
        self.origins.get(line.saturating_sub(1)).copied().unwrap_or(line)
    }
}
