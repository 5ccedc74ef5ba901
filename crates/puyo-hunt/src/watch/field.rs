//! Which variable is the field, which code changes it, and what it held in each round.

use std::collections::BTreeSet;

use puyo_core::{Board, Cell, Cells};
use puyo_source::{Outline, Region};

use super::layout::Layout;
use super::round::{Frame, Round};
use super::trace::Change;
use super::{Damage, DamageKind, FieldView, Recording, probes};

/// An array that has not held the input after so many changes never will.
const CHANGES_TO_READ: usize = 300;
/// A line that runs so often before the first pop belongs to the search for groups.
const OFTEN: usize = 6;

/// A variable that holds the field, and the code that works on it.
pub(super) struct Field {
    name: String,
    layout: Layout,
    /// The lines that fill it with the input.
    pub(super) reading: BTreeSet<usize>,
    /// The lines that look for groups, or take puyos out.
    pub(super) popping: BTreeSet<usize>,
    /// The code around the lines that move puyos.
    pub(super) gravity: Vec<Region>,
    /// When one of these runs after gravity, a new round has begun.
    searching: BTreeSet<usize>,
    /// It takes puyos out only by moving others over them, as a stack does.
    pops_by_moving: bool,
}

/// How the field fared on one board.
#[derive(Default)]
pub(super) struct Followed {
    /// It held the input.
    pub(super) was_read: bool,
    /// How many rounds were right.
    pub(super) right_rounds: usize,
    /// In one of those, a puyo had to fall.
    pub(super) has_fallen: bool,
    /// The first thing that was wrong.
    pub(super) damage: Option<Damage>,
}

impl Field {
    /// Of the variables that hold a probe, the one that behaves most like a field.
    pub(super) fn find(outline: &Outline, recordings: &[Recording]) -> Option<Self> {
        let mut candidates = Vec::<(&str, Layout)>::new();
        for probe in recordings.iter().filter(|it| probes().contains(&it.trial.board)) {
            for (&name, changes) in &probe.trace.changes {
                for layout in layouts(changes, &probe.trial.board) {
                    let is_new =
                        candidates.iter().all(|(other, known)| (*other, known) != (name, &layout));
                    candidates.extend(is_new.then_some((name, layout)));
                }
            }
        }
        let fields = candidates
            .into_iter()
            .map(|(name, layout)| Self::new(name, layout, outline, recordings));
        fields.max_by_key(|field| field.merit(recordings))
    }

    fn new(name: &str, layout: Layout, outline: &Outline, recordings: &[Recording]) -> Self {
        let (reading, popping, searching) = Default::default();
        let mut field = Self {
            name: name.to_owned(),
            layout,
            reading,
            popping,
            gravity: Vec::new(),
            searching,
            pops_by_moving: false,
        };
        let (mut moving, mut first_to_change, mut changing) =
            (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for recording in recordings {
            let frames = field.frames(recording);
            let Some(read) = frames.iter().position(|it| it.board == recording.trial.board) else {
                continue;
            };
            field.reading.extend(frames[..=read].iter().map(|frame| frame.line));
            changing.extend(frames[read + 1..].iter().map(|frame| frame.line));
            moving.extend(lines_that_move(&frames[read..]));
            if let Some(first) = frames.get(read + 1) {
                first_to_change.insert(first.line);
                field.searching.extend(
                    recording.trace.lines_that_repeat(frames[read].step..first.step, OFTEN),
                );
            }
        }
        // Gravity reaches as far as it can without taking in the popping. Where puyos are popped by
        // moving others over them, only the search is left to tell it from.
        let removing = &first_to_change - &moving;
        field.pops_by_moving = removing.is_empty();
        let foreign = if field.pops_by_moving { &field.searching - &moving } else { removing };
        field.gravity = outline.regions(&moving, &foreign);
        let is_of_gravity =
            |line: &usize| field.gravity.iter().any(|region| region.contains(*line));
        field.searching.retain(|line| !is_of_gravity(line));
        changing.retain(|line| !is_of_gravity(line));
        field.popping = &field.searching | &changing;
        field
    }

    /// A copy of the input never changes, and a copy to search in becomes the input again and again.
    fn merit(&self, recordings: &[Recording]) -> impl Ord + use<> {
        let right_rounds: usize = recordings.iter().map(|it| self.follow(it).right_rounds).sum();
        let frames: Vec<_> =
            recordings.iter().map(|it| (it.trial.board, self.frames(it))).collect();
        let is_reset = |(input, frames): &(Board, Vec<Frame>)| {
            frames.iter().filter(|it| it.board == *input).count() > 1
        };
        let changes: usize = frames.iter().map(|(_, frames)| frames.len()).sum();
        (
            right_rounds,
            !self.popping.is_empty(),
            usize::MAX - self.layout.flaws,
            !frames.iter().any(is_reset),
            changes,
        )
    }

    /// What it held, each time that changed.
    fn frames(&self, recording: &Recording) -> Vec<Frame> {
        let frame = |change: &Change| {
            let (board, marks) = self.layout.read(&change.rows());
            Frame { step: change.step, line: change.line, board, marks }
        };
        let mut frames: Vec<_> =
            recording.trace.changes.get(&*self.name).into_iter().flatten().map(frame).collect();
        frames.dedup_by_key(|frame| (frame.board, frame.marks));
        frames
    }

    /// The program's rounds in which the field changed, from the frame that holds the input on.
    fn rounds<'a>(&self, recording: &Recording, frames: &'a [Frame]) -> Vec<Round<'a>> {
        let frames_until = |step: usize| frames.partition_point(|frame| frame.step <= step);
        let (mut rounds, mut start, mut gravity_began) = (Vec::new(), 0, None);
        for (step, line) in recording.trace.lines().enumerate().skip(frames[0].step) {
            if self.gravity.iter().any(|region| region.contains(line)) {
                gravity_began.get_or_insert(step);
            } else if self.searching.contains(&line)
                && let Some(began) = gravity_began.take()
            {
                let end = frames_until(step);
                if end > start + 1 {
                    rounds.push(Round {
                        frames: &frames[start..end],
                        popping: frames_until(began) - start,
                        is_over: true,
                    });
                    start = end - 1;
                }
            }
        }
        if frames.len() > start + 1 {
            let popping = gravity_began.map_or(frames.len(), frames_until) - start;
            rounds.push(Round {
                frames: &frames[start..],
                popping,
                is_over: recording.trial.halt().is_none(),
            });
        }
        rounds
    }

    pub(super) fn follow(&self, recording: &Recording) -> Followed {
        let (trial, frames) = (recording.trial, self.frames(recording));
        let damage = |kind, line, round, frame: &Frame| {
            let field = Some(self.view(&trial.board, round, frame));
            Some(Damage { kind, line, recurses: false, fault: None, field })
        };
        let Some(read) =
            frames.iter().position(|it| it.board == trial.board && it.marks.is_empty())
        else {
            let likeness = |it: &&Frame| {
                Cell::all().filter(|&cell| it.board.get(cell) == trial.board.get(cell)).count()
            };
            // If the probes were read rightly, this run may only have been cut short, or not seen.
            let is_whole = |it: &&Frame| {
                trial.halt().is_none() && it.marks.is_empty() && it.board != Board::EMPTY
            };
            // A misread cell is no closer to the input once it has popped.
            let closest = frames.iter().max_by_key(|it| (likeness(it), it.board.puyos().len()));
            let closest = closest.filter(|it| self.layout.flaws > 0 || is_whole(it));
            return Followed {
                damage: closest.and_then(|it| damage(DamageKind::Misread, None, 0, it)),
                ..Followed::default()
            };
        };
        let mut followed = Followed { was_read: true, ..Followed::default() };
        // A variable that never changes on any board may be only a copy of the input.
        if self.searching.is_empty() {
            return followed;
        }
        for round in self.rounds(recording, &frames[read..]).iter().take_while(|it| it.is_over) {
            if let Some((kind, line)) = round.deviation(self.pops_by_moving) {
                let is_last = followed.right_rounds + 1 == usize::from(trial.board.chain_count());
                if !(is_last && kind == DamageKind::MissedFall && counted_every_round(recording)) {
                    followed.damage = damage(kind, line, followed.right_rounds + 1, round.last());
                    return followed;
                }
            }
            followed.right_rounds += usize::from(round.last().board != round.frames[0].board);
            followed.has_fallen |= round.needs_gravity();
        }
        let (end, left) = (
            &frames[frames.len() - 1],
            usize::from(trial.board.chain_count()).saturating_sub(followed.right_rounds),
        );
        followed.damage = match left {
            _ if trial.halt().is_some() => None,
            // A program may stop once it has seen that its last round will pop.
            0 | 1 if left == 0 || counted_every_round(recording) => {
                let is_clear = !trial.passed() && end.marks.is_empty();
                damage(DamageKind::WrongCount, None, followed.right_rounds + 1, end)
                    .filter(|_| is_clear)
            }
            _ => damage(DamageKind::MissedPop, None, followed.right_rounds + 1, end),
        };
        followed
    }

    /// The field as a run left it.
    pub(super) fn last_view(&self, recording: &Recording) -> Option<FieldView> {
        let (board, followed) = (&recording.trial.board, self.follow(recording));
        let round = (followed.right_rounds + 1).min(usize::from(board.chain_count()) + 1);
        Some(self.view(board, round, self.frames(recording).last().filter(|_| followed.was_read)?))
    }

    fn view(&self, board: &Board, round: usize, frame: &Frame) -> FieldView {
        let after =
            |rounds: usize| board.rounds().take(rounds).last().map_or(*board, |it| it.after());
        FieldView {
            variable: self.name.rsplit('.').next().unwrap_or_default().to_owned(),
            round,
            start: after(round.saturating_sub(1)),
            right: after(round),
            yours: frame.board,
            marks: frame.marks,
        }
    }
}

fn counted_every_round(recording: &Recording) -> bool {
    use puyo_lab::trial::Answer::Number;
    matches!((&recording.trial.got, &recording.trial.expected), (Number(got), Number(expected)) if got >= expected)
}

/// The layouts in which a variable comes closest to the input. A program may read its field by rows,
/// and then turn it.
fn layouts(changes: &[Change], board: &Board) -> Vec<Layout> {
    let changes = changes.iter().take(CHANGES_TO_READ);
    let mut layouts: Vec<_> =
        changes.filter_map(|change| Layout::find(&change.rows(), board)).collect();
    let fewest_flaws = layouts.iter().map(|layout| layout.flaws).min();
    layouts.retain(|layout| Some(layout.flaws) == fewest_flaws);
    layouts
}

/// The lines that give a cell another colour than it last had. Taking a puyo out and putting it
/// back, as some searches do, is no move.
fn lines_that_move(frames: &[Frame]) -> BTreeSet<usize> {
    let (mut last_colours, mut lines) = (frames[0].board, BTreeSet::new());
    for frame in frames {
        let moved: Cells = frame
            .board
            .puyos()
            .iter()
            .filter(|&cell| frame.board.get(cell) != last_colours.get(cell))
            .collect();
        moved.iter().for_each(|cell| last_colours.set(cell, frame.board.get(cell)));
        lines.extend((!moved.is_empty()).then_some(frame.line));
    }
    lines
}
