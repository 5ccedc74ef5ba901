//! Judging a field's changes against the right chain.
//!
//! Right programs pass through odd states: a swap, a column emptied and refilled, cells marked with
//! another letter. So a round is judged by the field at rest, and the line to blame is the one
//! after the last moment at which a spoilt column was still on its way.

use puyo_core::{Board, COLUMNS, Cell, Cells, Color, ROWS};

use super::FindingKind;

/// A field, each time it changed.
pub(super) struct Film {
    pub(super) frames: Vec<Frame>,
    /// The steps at which the program began each of its rounds, if that is known.
    pub(super) scans: Option<Vec<usize>>,
}

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) step: usize,
    pub(super) line: usize,
    pub(super) board: Board,
}

pub(super) struct Course {
    /// The round in which the field parts, or else the last.
    pub(super) round: usize,
    /// `None` if the cause cannot be told with certainty.
    pub(super) parting: Option<Parting>,
}

#[derive(Clone, Copy)]
pub(super) struct Parting {
    pub(super) kind: FindingKind,
    pub(super) line: Option<usize>,
    pub(super) yours: Board,
    /// The program had gone on to its next round.
    pub(super) is_over: bool,
}

/// A round of the right chain. In the one after the last, nothing pops.
struct Goal {
    start: Board,
    popping: Cells,
    right: Board,
}

fn goals(board: &Board) -> impl Iterator<Item = Goal> {
    let end = board.final_board();
    let rounds = board.rounds().map(|it| Goal {
        start: it.before(),
        popping: it.popped(),
        right: it.after(),
    });
    rounds.chain([Goal { start: end, popping: Cells::EMPTY, right: end }])
}

impl Film {
    /// The field before the step at that place.
    pub(super) fn board_at(&self, step: usize) -> Option<Board> {
        Some(self.frames[self.index_at(step)?].board)
    }

    pub(super) fn round_at(&self, step: usize) -> Option<usize> {
        Some(self.scans.as_ref()?.partition_point(|&start| start < step))
    }

    pub(super) fn is_right_to_the_end(&self, board: &Board) -> bool {
        let mut boards = self.frames.iter().map(|frame| frame.board);
        goals(board).all(|goal| boards.any(|board| board == goal.start))
            && self.board_at(usize::MAX) == Some(board.final_board())
    }

    fn index_at(&self, step: usize) -> Option<usize> {
        self.frames.partition_point(|frame| frame.step <= step).checked_sub(1)
    }

    /// `None` if the variable was never seen.
    pub(super) fn follow(&self, board: &Board) -> Option<Course> {
        let last = self.frames.len().checked_sub(1)?;
        let parting = |kind, yours| Some(Parting { kind, line: None, yours, is_over: false });
        let Some(mut from) = self.frames.iter().position(|frame| frame.board == *board) else {
            let alike =
                |it: &&Frame| Cell::all().filter(|&c| it.board.get(c) == board.get(c)).count();
            let closest = self.frames.iter().max_by_key(alike)?.board;
            return Some(Course { round: 0, parting: parting(FindingKind::Misread, closest) });
        };
        let mut popping_lines = Vec::new();
        for (round, goal) in (1..).zip(goals(board)) {
            let next_scan = self.scans.as_ref().and_then(|scans| scans.get(round));
            let is_right = |&index: &usize| self.frames[index].board == goal.right;
            // Unless its rounds are known, a field can seem right in the midst of its fall.
            if self.scans.is_none() && (from..=last).any(|index| is_right(&index)) {
                return Some(Course { round, parting: None });
            }
            let to = next_scan.map_or(last, |&step| self.index_at(step).unwrap_or(from).max(from));
            let frames = &self.frames[from..=to];
            popping_lines.extend(goal.first_to_pop(frames));
            if !is_right(&to) {
                let parting = goal.judge(frames, &popping_lines, self.scans.is_some());
                let parting = parting.map(|it| Parting { is_over: next_scan.is_some(), ..it });
                return Some(Course { round, parting });
            }
            from = to;
        }
        let parting = parting(FindingKind::WrongCount, board.final_board());
        Some(Course { round: usize::from(board.chain_count()) + 1, parting })
    }
}

impl Goal {
    /// The lines that emptied popping cells before anything else changed.
    fn first_to_pop(&self, frames: &[Frame]) -> Vec<usize> {
        let has_only_popped =
            |frame: &&Frame| frame.board == self.start.without(self.popping - frame.board.puyos());
        frames[1..].iter().filter(has_only_popped).take(4).map(|frame| frame.line).collect()
    }

    /// Why the last of a round's frames is not the right board. Where the program's rounds are not
    /// known, the frames go on to its end, and later rounds may have spoilt the field further.
    fn judge(&self, frames: &[Frame], popping_lines: &[usize], at_rest: bool) -> Option<Parting> {
        let end = frames.last()?.board;
        let is_spoilt = |&column: &usize| !is_within(&self.start, column, self.popping, &end);
        let blame = |column| {
            // Once the popped puyos have gone, a copy of their colour must not pass for one of them.
            let popped = self.start.without(self.popping);
            let has_popped =
                |it: &Frame| cells_of(column).all(|c| it.board.get(c) == popped.get(c));
            let start = if frames.iter().any(has_popped) { popped } else { self.start };
            // Losing a puyo on the way to a copy or a swap is part of moving it.
            let in_order = is_within(&start, column, Cells::ALL, &end);
            let may_go = if in_order { self.popping } else { Cells::ALL };
            let good =
                frames.iter().rposition(|it| is_within(&start, column, may_go, &it.board))?;
            (good + 1 < frames.len()).then_some((good + 1, in_order))
        };
        let Some((index, in_order)) = (0..COLUMNS).filter(is_spoilt).filter_map(blame).min() else {
            let stands = end.puyos().len() > self.right.puyos().len();
            let kind = if stands { FindingKind::MissedPop } else { FindingKind::MissedFall };
            return Some(Parting { kind, line: None, yours: end, is_over: false });
        };

        let Frame { line, board, .. } = frames[index];
        let pops = popping_lines.is_empty() || popping_lines.contains(&line);
        let kind = if in_order && pops { FindingKind::WrongPop } else { FindingKind::WrongFall };
        let nothing_has_moved = board == self.start.without(!board.puyos());
        let by_that_line = frames[index..].iter().take_while(|frame| frame.line == line).last()?;
        let yours = if at_rest { end } else { by_that_line.board };
        (at_rest || !in_order || nothing_has_moved).then_some(Parting {
            kind,
            line: Some(line),
            yours,
            is_over: false,
        })
    }
}

fn cells_of(column: usize) -> impl Iterator<Item = Cell> {
    (0..ROWS).filter_map(move |height| Cell::at_height(column, height))
}

/// Whether a board's column holds the puyos that it has in `start`, in order, less some of `may_go`.
fn is_within(start: &Board, column: usize, may_go: Cells, board: &Board) -> bool {
    let held: Vec<Color> = cells_of(column).filter_map(|cell| board.get(cell)).collect();
    // Bit n is set if the cells so far can have left the first n puyos.
    let mut reachable = 1u16;
    for (cell, color) in cells_of(column).filter_map(|cell| Some((cell, start.get(cell)?))) {
        let matches = (0..held.len()).filter(|&n| held[n] == color).map(|n| 1 << n).sum::<u16>();
        reachable = (reachable & matches) << 1 | if may_go.contains(cell) { reachable } else { 0 };
    }
    reachable >> held.len() & 1 == 1
}
