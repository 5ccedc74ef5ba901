//! A settled board as six stacks, which is the easy form for editing one.

use puyo_core::{Board, COLUMNS, Cell, Color};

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
        Board::from_fn(|cell| self.0[cell.column()].get(cell.height()).copied())
    }

    /// The board after an edit to a copy of the stacks.
    pub(crate) fn edited(&self, edit: impl FnOnce(&mut [Vec<Color>; COLUMNS])) -> Board {
        let mut copy = self.clone();
        edit(&mut copy.0);
        copy.board()
    }

    /// The column and height of each puyo, from the top of each column down.
    pub(crate) fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..COLUMNS)
            .flat_map(|column| (0..self.0[column].len()).rev().map(move |height| (column, height)))
    }
}
