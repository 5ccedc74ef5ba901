//! Choices that are all right in themselves, but change what a flaw does.

use puyo_core::{COLUMNS, ROWS};

/// A row, from the top, and a column.
pub(super) type Place = (usize, usize);
/// A move, in rows down and columns to the right.
pub(super) type Step = (isize, isize);

pub(super) const UP: Step = (-1, 0);
pub(super) const DOWN: Step = (1, 0);
pub(super) const LEFT: Step = (0, -1);
pub(super) const RIGHT: Step = (0, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) from_floor: bool,
    pub(super) by_columns: bool,
    /// Visited marks start clear for each search, not just for each round.
    pub(super) marks_per_search: bool,
    pub(super) depth_first: bool,
    pub(super) directions: [Step; 4],
}

impl Style {
    /// Top row first, breadth first.
    pub(super) const USUAL: Self = Self {
        from_floor: false,
        by_columns: false,
        marks_per_search: false,
        depth_first: false,
        directions: [UP, DOWN, LEFT, RIGHT],
    };

    /// Every order of the scan, with each way to keep marks.
    pub(super) fn scans() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            from_floor: bits & 1 != 0,
            by_columns: bits & 2 != 0,
            marks_per_search: bits & 4 != 0,
            ..Self::USUAL
        })
    }

    /// This scan with each of the 24 orders of directions, breadth first and depth first.
    pub(super) fn searches(self) -> impl Iterator<Item = Self> {
        (0..48).map(move |number| {
            let (order, mut directions) = (number / 2, self.directions);
            // The digits of `order` in the factorial base pick one of the orders.
            for (last, pick) in [(3, order % 4), (2, order / 4 % 3), (1, order / 12)] {
                directions.swap(last, pick);
            }
            Self { depth_first: number % 2 == 1, directions, ..self }
        })
    }

    /// Whether the table of directions is one of the few that most people write.
    pub(super) fn has_common_directions(self) -> bool {
        const COMMON: [[Step; 4]; 4] = [
            [UP, DOWN, LEFT, RIGHT],
            [RIGHT, LEFT, DOWN, UP],
            [UP, RIGHT, DOWN, LEFT],
            [DOWN, RIGHT, UP, LEFT],
        ];
        COMMON.contains(&self.directions)
    }

    /// The number of lines in the scan, and of steps in each.
    pub(super) fn extent(self) -> (usize, usize) {
        if self.by_columns { (COLUMNS, ROWS) } else { (ROWS, COLUMNS) }
    }

    /// The cell that the scan reaches at a step of a line.
    pub(super) fn place(self, line: usize, step: usize) -> Place {
        let (row, column) = if self.by_columns { (step, line) } else { (line, step) };
        (if self.from_floor { ROWS - 1 - row } else { row }, column)
    }

    /// The line and step at which the scan reaches a cell.
    pub(super) fn position(self, (row, column): Place) -> (usize, usize) {
        let row = if self.from_floor { ROWS - 1 - row } else { row };
        if self.by_columns { (column, row) } else { (row, column) }
    }
}
