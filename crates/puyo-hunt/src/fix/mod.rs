//! The search for the smallest change that makes a program right.
//!
//! Changes are tried, the likeliest first (`screen.rs`). One that passes is built afresh and judged
//! (`prove.rs`). If none passes, the search goes on from the one that mends the most boards. Every
//! bound is a count, so that a seed gives one result.

mod prove;
mod revision;
mod screen;

use puyo_core::Board;
use puyo_source::{Change, Hunk, Language, Tier, stays_within_its_streams};

use crate::hunter::Hunter;
use crate::watch::State;
use crate::{Cause, Failure, Solution};
use revision::Revision;
use screen::Outcome;

/// The most changes in a fix.
const MOST_REPAIRS: usize = 3;

/// Changes that make a program right, as far as running it can show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// In the order in which they were found.
    pub repairs: Vec<Repair>,
    /// The whole changed text.
    pub source: String,
    /// How many boards that very text has passed.
    pub boards: usize,
}

/// One change of a fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// The id of its [kind](puyo_source::CHANGE_KINDS).
    pub kind: &'static str,
    /// The lines that it changes, by their numbers in the original.
    pub hunks: Vec<Hunk>,
}

impl Repair {
    /// The lines of the original that it changes, or puts something before.
    pub fn lines(&self) -> impl Iterator<Item = usize> {
        let hunks = self.hunks.iter().filter(|hunk| !hunk.is_import());
        hunks.flat_map(|hunk| hunk.line..hunk.line + hunk.old.len().max(1))
    }

    /// Whether it is the kind of change that mends a known mistake.
    pub fn mends(&self, mistake: &str) -> bool {
        mends(self.kind, mistake)
    }
}

impl Fix {
    /// The lines of all its repairs, each once.
    pub fn lines(&self) -> Vec<usize> {
        let mut lines = Vec::new();
        for line in self.repairs.iter().flat_map(Repair::lines) {
            lines.extend((!lines.contains(&line)).then_some(line));
        }
        lines
    }
}

fn mends(kind: &str, mistake: &str) -> bool {
    match mistake {
        "stale-coordinates" => kind == "sort",
        "scan-skips-after-pop" => matches!(kind, "own-variable" | "delete"),
        "scan-skips-after-empty" => kind == "delete",
        "falls-too-early" => kind == "move",
        "counts-groups" => matches!(kind, "move" | "number" | "count-rounds"),
        "colour-never-pops" => kind == "missing-colour",
        "groups-in-a-round" => kind == "short-circuit",
        "missing-direction" => kind == "directions",
        "top-cell-stays" => kind == "clear-cell",
        "group-not-reset" | "stale-visited" => kind == "reset",
        "shared-visited-rows" => kind == "shared-rows",
        _ => false,
    }
}

/// What one search keeps from change to change.
struct Quest<'a> {
    failure: &'a Failure,
    /// Boards that have refuted a program, the latest first. Most changes fail on the first of them.
    killers: Vec<Board>,
    /// Whether the changed programs stop at a bad index.
    is_checked: bool,
    /// By how much a program's steps may exceed the usual.
    slowness: u32,
    runs_left: usize,
    builds_left: usize,
    proofs_left: usize,
}

impl Hunter {
    pub(crate) async fn fix(&mut self, failure: &Failure) -> Option<Fix> {
        let solution = self
            .plan
            .solution
            .clone()
            .filter(|it| it.has_safe_helpers && it.language.has_outline())?;
        let has_fault = failure.damage.as_ref().is_some_and(|it| it.fault.is_some());
        let is_erratic =
            failure.trial.halt().is_some() || matches!(failure.cause, Cause::Varies(_));
        let mut quest = Quest {
            failure,
            killers: vec![failure.trial.board],
            is_checked: solution.language.is_c_family() && has_fault && is_erratic,
            slowness: 1,
            runs_left: 14_000,
            builds_left: if solution.language == Language::Python { usize::MAX } else { 10 },
            proofs_left: 4,
        };
        let original = Revision::of(solution);
        if !stays_within_its_streams(&original.solution.text, original.solution.language) {
            return self.fix_by_staying_inside(&mut quest, &original).await;
        }
        let mut starts = vec![original];
        while let Some(start) = starts.pop() {
            match self.screen(&mut quest, &start).await {
                Outcome::Fixed(fix) => return Some(fix),
                Outcome::Improved(better) => starts.extend(better.into_iter().rev()),
            }
        }
        None
    }

    /// A change could make such a program do what its author never meant, so only one is tried:
    /// taking out the lines that reach outside.
    async fn fix_by_staying_inside(
        &mut self,
        quest: &mut Quest<'_>,
        original: &Revision,
    ) -> Option<Fix> {
        let outline = original.solution.outline()?;
        let change = outline.changes().into_iter().find(|change| change.kind.id == "outside")?;
        let changed = original.with(&outline, &change);
        let Solution { text, language, .. } = &changed.solution;
        if stays_within_its_streams(text, *language) {
            self.prove(quest, &changed).await
        } else {
            None
        }
    }
}

impl Quest<'_> {
    /// Puts first the changes that agree with the mistake that was named, and those in a wrong step.
    fn rank(&self, revision: &Revision, changes: &mut Vec<Change>) {
        let failure = self.failure;
        let has_fault = failure
            .damage
            .as_ref()
            .is_some_and(|it| it.fault.is_some() || it.kind == crate::watch::DamageKind::Crash);
        changes.retain(|change| change.kind.tier != Tier::LastResort || has_fault);
        let is_in = |state, line| {
            failure
                .steps
                .in_state(state)
                .flat_map(|(_, it)| &it.regions)
                .any(|it| it.contains(line))
        };
        changes.sort_by_cached_key(|change| {
            let line = revision.original_line(change.line);
            let agrees =
                failure.diagnosis().is_some_and(|it| mends(change.kind.id, it.model.mistake.id));
            let is_cleared = revision.repairs.is_empty()
                && is_in(State::Right, line)
                && !is_in(State::Wrong, line);
            (change.kind.tier, !agrees, change.doubt + u8::from(is_cleared))
        });
    }
}
