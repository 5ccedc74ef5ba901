//! Trying every change of one revision, on as few boards as it takes.

use std::cmp::Reverse;
use std::time::Duration;

use puyo_core::Board;
use puyo_lab::generate::assorted_board;
use puyo_lab::suite;
use puyo_lab::trial::Trial;
use puyo_source::{Change, Language, Outline, Tier, refused_changes};

use super::{Fix, MOST_REPAIRS, Quest, Revision};
use crate::hunter::Hunter;
use crate::observe::spread;
use crate::{Draft, Input, Manner, Purpose, Stage};

/// A run that hangs is ended by its steps. This is for a loop that does not tick.
const PATIENCE: Manner = Manner::Warm(Duration::from_secs(1));
/// The variants of one build, in bytes. Java allows 64 KB of code in a method, about twice that as text.
const LARGEST_BUILD: [usize; 2] = [100_000, 300_000];
/// Changes that are tried together. The search ends with the first lot that holds a fix.
const LOT: usize = 150;
/// The boards on which changes are compared: so many that fail, and so many that pass.
const PANEL: usize = 12;
/// Fresh boards for a change that passes the panel and the suite, before it is worth a proof.
const REHEARSAL: u64 = 200;

pub(super) enum Outcome {
    Fixed(Fix),
    /// Revisions that are right more often, the best first.
    Improved(Vec<Revision>),
}

/// A change, and how to run it.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    change: &'a Change,
    program: usize,
    chosen: i32,
    /// Boards of the panel that it mends, and that it breaks.
    mended: usize,
    broken: usize,
}

/// Boards, each with whether the unchanged revision passes it. It fails the first.
type Panel = Vec<(Board, bool)>;

impl Hunter {
    pub(super) async fn screen(&mut self, quest: &mut Quest<'_>, revision: &Revision) -> Outcome {
        let Some(outline) = revision.solution.outline() else {
            return Outcome::Improved(Vec::new());
        };
        let mut changes = outline.changes();
        quest.rank(revision, &mut changes);
        // A build of its own is too dear for a guess that builds on another.
        changes.retain(|it| {
            revision.repairs.is_empty()
                || it.kind.tier != Tier::Blind
                || outline.switched_size(it).is_some()
        });
        let may_go_on = revision.repairs.len() + 1 < MOST_REPAIRS;
        let (mut panel, mut helpful) = (None, Vec::<Candidate>::new());
        for group in groups(&outline, revision.solution.language, &changes) {
            let Some((baseline, candidates)) =
                self.build_switched(quest, revision, &outline, group).await
            else {
                continue;
            };
            if panel.is_none() {
                panel = self.panel(quest, baseline, revision.repairs.is_empty()).await;
            }
            let Some(panel) = &panel else {
                // The failure comes of luck that this build lacks. With checks, it has no such luck.
                if !quest.is_checked && revision.solution.language.is_c_family() {
                    quest.is_checked = true;
                    return Outcome::Improved(vec![revision.clone()]);
                }
                break;
            };
            for lot in candidates
                .chunk_by(|a, b| a.change.kind.tier == b.change.kind.tier)
                .flat_map(|it| it.chunks(LOT))
            {
                let survivors = self.try_on_panel(quest, panel, lot, may_go_on).await;
                let failing = panel.iter().filter(|(_, passes)| !passes).count();
                for candidate in
                    survivors.iter().filter(|it| (it.mended, it.broken) == (failing, 0))
                {
                    let changed = revision.with(&outline, candidate.change);
                    if self.rehearse(quest, candidate).await
                        && let Some(fix) = self.prove(quest, &changed).await
                    {
                        return Outcome::Fixed(fix);
                    }
                }
                let is_helpful = |it: &Candidate| may_go_on && (it.gain() > 0 || it.is_evident());
                helpful.extend(survivors.into_iter().filter(is_helpful));
                let evident = helpful.iter().filter(|it| it.is_evident() && it.gain() > 0);
                if let Some(evident) = evident.min_by_key(|it| Reverse(it.gain())) {
                    return Outcome::Improved(vec![revision.with(&outline, evident.change)]);
                }
            }
        }
        // The sort is stable, so of equals the likelier comes first.
        helpful.sort_by_key(|it| Reverse((it.is_evident(), it.gain())));
        let width = if revision.repairs.is_empty() { 2 } else { 1 };
        Outcome::Improved(
            helpful.iter().take(width).map(|it| revision.with(&outline, it.change)).collect(),
        )
    }

    /// Builds a group of changes, without those that do not compile. Returns them, and the program
    /// whose change 0 is the unchanged revision.
    async fn build_switched<'a>(
        &mut self,
        quest: &mut Quest<'_>,
        revision: &Revision,
        outline: &Outline<'_>,
        group: Group<'a>,
    ) -> Option<(usize, Vec<Candidate<'a>>)> {
        let Group { mut switched, alone } = group;
        let is_checked = quest.is_checked;
        let draft = |text| Draft { text, purpose: Purpose::Switched, is_checked };
        let candidate =
            |change, program, chosen| Candidate { change, program, chosen, mended: 0, broken: 0 };
        let own_text =
            |change| Some(revision.with(outline, change).solution.outline()?.switched(&[]));
        let mut own_drafts: Vec<_> =
            alone.iter().map(|change| draft(own_text(change).unwrap_or_default())).collect();
        let mut candidates = Vec::new();
        loop {
            quest.builds_left = quest
                .builds_left
                .checked_sub(1 + own_drafts.len())
                .filter(|_| quest.runs_left > 0)?;
            let text = outline.switched(&switched);
            let mut programs = self
                .link
                .build([vec![draft(text.clone())], std::mem::take(&mut own_drafts)].concat())
                .await
                .into_iter();
            let outcome = programs.next()?;
            candidates.extend(
                alone
                    .iter()
                    .zip(programs)
                    .filter_map(|(change, it)| Some(candidate(change, it.ok()?, 0))),
            );
            let complaint = match outcome {
                Ok(program) => {
                    candidates.extend(
                        switched
                            .into_iter()
                            .zip(1..)
                            .map(|(change, chosen)| candidate(change, program, chosen)),
                    );
                    candidates.sort_by_key(|it| it.change.kind.tier);
                    return Some((program, candidates));
                }
                Err(complaint) => complaint,
            };
            let (refused, count) = (refused_changes(&text, &complaint), switched.len());
            let kept = (1..).zip(switched).filter(|(number, _)| !refused.contains(number));
            switched = kept.map(|(_, change)| change).collect();
            if refused.is_empty() {
                // A complaint about a line of the original: some change has cut off a way to it.
                switched.retain(|change| {
                    !matches!(change.kind.id, "jump" | "move" | "delete" | "if-or-while")
                });
            }
            if switched.len() == count {
                return None;
            }
        }
    }

    /// Runs the unchanged revision, and picks the boards to compare its changes on. `None` if it
    /// passes them all.
    async fn panel(
        &mut self,
        quest: &mut Quest<'_>,
        program: usize,
        is_the_original: bool,
    ) -> Option<Panel> {
        /// So many times, a program that ends in truth but not here is given more steps.
        const MOST_RAISES: usize = 4;
        let mut boards: Vec<_> = suite::boards().collect();
        boards.sort_by_cached_key(|board| board.puyos().len());
        let boards = [quest.killers.clone(), spread(&boards, 100)].concat();
        let mut trials = Vec::new();
        for _ in 0..=MOST_RAISES {
            self.ask_switched(quest, program, boards.iter().map(|&board| (board, 0)).collect());
            trials = self.link.trials().await;
            let is_cut_off = |it: &Trial| {
                it.halt().is_some()
                    && self.known.get(&it.board).is_some_and(|known| known.halt().is_none())
            };
            // With checks, it may halt on a bad index that does no harm in truth.
            if quest.is_checked || !is_the_original || !trials.iter().any(is_cut_off) {
                break;
            }
            quest.slowness *= 3;
        }
        // A changed program may need more.
        quest.slowness *= match is_the_original {
            true if quest.is_checked => 8,
            true => 2,
            false => 1,
        };
        let (passing, failing): (Vec<_>, Vec<_>) =
            trials.iter().map(|it| (it.board, it.passed())).partition(|(_, passes)| *passes);
        let (failing, mut passing) = (spread(&failing, PANEL), spread(&passing, PANEL));
        // A board with a chain refutes the most, and one of middling size is still quick.
        passing.sort_by_key(|(board, _)| (board.chain_count() < 2, board.puyos().len()));
        let alternating = (0..PANEL).flat_map(|index| [failing.get(index), passing.get(index)]);
        (!failing.is_empty()).then(|| alternating.flatten().copied().collect())
    }

    /// The changes that mend the panel's first board, and break few others.
    async fn try_on_panel<'a>(
        &mut self,
        quest: &mut Quest<'_>,
        panel: &Panel,
        lot: &[Candidate<'a>],
        may_be_partial: bool,
    ) -> Vec<Candidate<'a>> {
        let mut survivors = lot.to_vec();
        for (index, &(board, passed_before)) in panel.iter().enumerate() {
            let mut outcomes = Vec::new();
            for same in survivors.chunk_by(|a, b| a.program == b.program) {
                self.ask_switched(
                    quest,
                    same[0].program,
                    same.iter().map(|it| (board, it.chosen)).collect(),
                );
                outcomes.extend(self.link.trials().await.iter().map(Trial::passed));
            }
            let mut outcomes = outcomes.into_iter();
            survivors.retain_mut(|candidate| {
                let Some(passes) = outcomes.next() else { return false };
                candidate.mended += usize::from(passes && !passed_before);
                candidate.broken += usize::from(!passes && passed_before);
                passes || may_be_partial && index > 0 && candidate.broken <= candidate.most_broken()
            });
        }
        survivors
    }

    /// Whether a change also passes the boards that have refuted others, the suite, and some more.
    async fn rehearse(&mut self, quest: &mut Quest<'_>, candidate: &Candidate<'_>) -> bool {
        let fresh = (0..REHEARSAL).map(|index| assorted_board(self.plan.seed, index));
        let boards = quest.killers.iter().copied().chain(suite::boards()).chain(fresh);
        let inputs: Vec<_> = boards.map(|board| quest.input(board, candidate.chosen)).collect();
        self.link.ask(Stage::Fix, candidate.program, PATIENCE, inputs.into_iter());
        let Some(refutation) = self.link.next_failure().await else { return true };
        if !quest.killers.contains(&refutation.board) {
            quest.killers.push(refutation.board);
        }
        false
    }

    /// Asks for a run of each board with its change, as far as the search has runs left.
    fn ask_switched(&mut self, quest: &mut Quest<'_>, program: usize, runs: Vec<(Board, i32)>) {
        let inputs: Vec<_> = runs
            .into_iter()
            .take(quest.runs_left)
            .map(|(board, chosen)| quest.input(board, chosen))
            .collect();
        quest.runs_left -= inputs.len();
        self.link.ask(Stage::Fix, program, PATIENCE, inputs.into_iter());
    }
}

impl Candidate<'_> {
    fn gain(&self) -> isize {
        self.mended.cast_signed() - self.broken.cast_signed()
    }

    fn is_evident(&self) -> bool {
        self.change.kind.tier == Tier::Evident
    }

    /// Two faults can cancel out, so mending one may break some boards.
    fn most_broken(&self) -> usize {
        if self.is_evident() { PANEL } else { (self.mended - 1).min(2) }
    }
}

impl Quest<'_> {
    /// A right program ticks some hundred times for each puyo in each round, at the most.
    fn input(&self, board: Board, chosen: i32) -> Input {
        let rounds = u32::from(board.chain_count()) + 1;
        Input {
            board,
            chosen,
            steps: self.slowness.saturating_mul(rounds * (800 + 150 * board.puyos().len() as u32)),
        }
    }
}

/// Changes that are built at one time.
#[derive(Default)]
struct Group<'a> {
    /// Those that share one build.
    switched: Vec<&'a Change>,
    /// Those that need one each.
    alone: Vec<&'a Change>,
}

/// A build of its own is dear, so few changes get one, and unless they are evident they come last.
fn groups<'a>(outline: &Outline, language: Language, changes: &'a [Change]) -> Vec<Group<'a>> {
    const MOST_ALONE: usize = 3;
    let largest = LARGEST_BUILD[usize::from(language != Language::Java)];
    let (mut groups, mut last, mut size) = (vec![Group::default()], Group::default(), 0);
    for change in changes {
        match outline.switched_size(change) {
            Some(bytes) => {
                size += bytes;
                if size > largest {
                    groups.push(Group::default());
                    size = bytes;
                }
                groups.last_mut().into_iter().for_each(|group| group.switched.push(change));
            }
            None if change.kind.tier == Tier::Evident => groups[0].alone.push(change),
            None => last.alone.push(change),
        }
    }
    last.alone.sort_by_key(|change| change.kind.tier != Tier::LastResort);
    groups.extend((!last.alone.is_empty()).then_some(last));
    groups.iter_mut().for_each(|group| group.alone.truncate(MOST_ALONE));
    groups
}
