//! The ways in which the solver can be varied: flaws, and harmless styles.

use puyo_core::{COLUMNS, ROWS};

/// A row, from the top, and a column.
pub(super) type Place = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    TopRefills,
    TopRefillsEvenIfPopped,
    TopStaysAloft,
    FallsAfterEachGroup,
    DeletesOneByOne,
    DeletesAfterEachGroup,
    CountsGroups,
    DepthAsSize,
    NeverMoves(Direction),
    ResumesAfter(Resume),
    StopsAtFour,
    StopsAtFourWithQueueMarked,
    RemovesOnlyFour,
    FallsOneCell,
    SkipsLastColumn,
    SkipsTopRow,
    StopsAt(EmptyRow),
    CountsFalls,
    KeepsAllMarks,
    KeepsPoppedMarks,
}

/// Where a pop leaves the scan's loop variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Resume {
    EndOfLine,
    LastPoppedCell,
    LastPoppedStep,
    GroupSize,
}

/// Wrong reasons to take a row for empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EmptyRow {
    FirstCellEmpty,
    LastCellWasEmpty,
    SixEmptyCellsSoFar,
    AllPopped,
    AllVisited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(super) fn step(self, (row, column): Place) -> Option<Place> {
        let (row, column) = match self {
            Self::Up => (row.checked_sub(1)?, column),
            Self::Down => (row + 1, column),
            Self::Left => (row, column.checked_sub(1)?),
            Self::Right => (row, column + 1),
        };
        (row < ROWS && column < COLUMNS).then_some((row, column))
    }
}

/// Choices that are all right in themselves, but change what a flaw does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) from_floor: bool,
    pub(super) by_columns: bool,
    /// Visited marks start clear for each search, not just for each round.
    pub(super) marks_per_search: bool,
    pub(super) depth_first: bool,
    pub(super) directions: [Direction; 4],
}

impl Style {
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
