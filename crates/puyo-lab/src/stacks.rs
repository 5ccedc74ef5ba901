//! A settled board as six stacks, which is the easy form for editing one.

use puyo_core::{Board, COLUMNS, Cell, Color, ROWS};

/// The puyos of each column, from the floor up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stacks(pub(crate) [Vec<Color>; COLUMNS]);

impl Stacks {
    pub(crate) fn of(board: &Board) -> Self {
        let mut stacks = Self::default();
        for cell in Cell::all().rev() {
            stacks.0[cell.column()].extend(board.get(cell));
        }
        stacks
    }

    /// The board, less any puyos above the top row.
    pub(crate) fn board(&self) -> Board {
        Board::from_fn(|cell| self.0[cell.column()].get(ROWS - 1 - cell.row()).copied())
    }
}

/// The cell that has `height` cells beneath it.
pub(crate) fn cell_at(column: usize, height: usize) -> Option<Cell> {
    Cell::new((ROWS - 1).checked_sub(height)?, column)
}
