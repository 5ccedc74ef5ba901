//! Comparing one round of a program with the right one.
//!
//! Right programs pass through odd states: a swap, a column emptied and refilled, cells marked with
//! another letter. So a round is judged by the field at its end.

use puyo_core::{Board, COLUMNS, Cell, Cells, Color, ROWS};

use super::DamageKind;

/// The field just after a line has changed it.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// How many steps had begun.
    pub(super) step: usize,
    pub(super) line: usize,
    pub(super) board: Board,
    /// The cells that hold neither a puyo nor the empty cell's code.
    pub(super) marks: Cells,
}

/// The field from one search for groups up to the next that follows gravity.
pub(super) struct Round<'a> {
    /// The first is the field as the round found it.
    pub(super) frames: &'a [Frame],
    /// How many of them come before gravity begins.
    pub(super) popping: usize,
    /// The program went on to its next round, or ended well.
    pub(super) is_over: bool,
}

impl Round<'_> {
    pub(super) fn last(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }

    fn start(&self) -> Board {
        self.frames[0].board
    }

    fn due_to_pop(&self) -> Cells {
        self.start().rounds().next().map_or(Cells::EMPTY, |round| round.popped())
    }

    pub(super) fn needs_gravity(&self) -> bool {
        !self.start().without(self.due_to_pop()).floating().is_empty()
    }

    /// What is wrong with the field at the end of the round, and the line on which that showed.
    pub(super) fn deviation(&self, pops_by_moving: bool) -> Option<(DamageKind, Option<usize>)> {
        let (start, due, end) = (self.start(), self.due_to_pop(), self.last().board);
        let right = start.without(due).settled();
        if end == right {
            return None;
        }
        let popped = self.frames[self.popping.max(1) - 1].board;
        let too_many = start.puyos() - due - popped.puyos();
        if !too_many.is_empty() && end.settled() == popped.settled() {
            let last_whole = self.frames[..self.popping]
                .iter()
                .rposition(|it| too_many - it.board.puyos() == Cells::EMPTY)?;
            return Some((DamageKind::WrongPop, Some(self.frames[last_whole + 1].line)));
        } else if (0..COLUMNS).all(|column| is_within(&start, column, due, &end)) {
            let has_popped =
                end.puyos().len() == right.puyos().len() || popped == start.without(due);
            return Some((
                if has_popped { DamageKind::MissedFall } else { DamageKind::MissedPop },
                None,
            ));
        }
        // Where a program pops by moving puyos over others, too few puyos mean too many pops.
        let is_in_order = (0..COLUMNS).all(|column| is_within(&start, column, Cells::ALL, &end));
        let may_be_popping = pops_by_moving || popped != start.without(due);
        let lost_more = may_be_popping && is_in_order && end.puyos().len() < right.puyos().len();
        Some((
            if lost_more { DamageKind::WrongPop } else { DamageKind::WrongFall },
            self.line_that_spoilt_a_column(),
        ))
    }

    /// The line after the last moment at which a spoilt column could still have come out right.
    fn line_that_spoilt_a_column(&self) -> Option<usize> {
        let (due, end) = (self.due_to_pop(), self.last().board);
        let spoilt_at = |column: usize| {
            // Once the popped puyos have gone, a copy of their colour must not pass for one of them.
            let popped = self.start().without(due);
            let has_popped =
                |it: &Frame| cells_of(column).all(|cell| it.board.get(cell) == popped.get(cell));
            let start = if self.frames.iter().any(has_popped) { popped } else { self.start() };
            // If the column ends out of order, a puyo that was missing for a while was only on its way.
            let may_go = if is_within(&start, column, Cells::ALL, &end) { due } else { Cells::ALL };
            let last_good =
                self.frames.iter().rposition(|it| is_within(&start, column, may_go, &it.board))?;
            Some(last_good + 1)
        };
        let spoilt = (0..COLUMNS).filter(|&column| !is_within(&self.start(), column, due, &end));
        Some(self.frames.get(spoilt.filter_map(spoilt_at).min()?)?.line)
    }
}

fn cells_of(column: usize) -> impl Iterator<Item = Cell> {
    (0..ROWS).filter_map(move |height| Cell::at_height(column, height))
}

/// Whether a board's column holds the puyos that it has in `start`, in order, less some of `may_go`.
fn is_within(start: &Board, column: usize, may_go: Cells, board: &Board) -> bool {
    let held: Vec<Color> = cells_of(column).filter_map(|cell| board.get(cell)).collect();
    // Going up the column of `start`: the numbers of held puyos that its cells so far can account for.
    let mut counts = vec![0];
    for (cell, color) in cells_of(column).filter_map(|cell| Some((cell, start.get(cell)?))) {
        let kept =
            counts.iter().filter(|&&count| held.get(count) == Some(&color)).map(|count| count + 1);
        let gone = counts.iter().copied().filter(|_| may_go.contains(cell));
        counts = kept.chain(gone).collect();
        counts.sort_unstable();
        counts.dedup();
    }
    counts.contains(&held.len())
}
