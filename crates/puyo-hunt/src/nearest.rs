//! The nearest board that a program gets right. It is a fact where no name is to be had.

use puyo_core::{Board, COLUMNS, Cell, Color};

use super::hunter::Hunter;
use super::{Check, Stage};
use puyo_lab::trial::Trial;

/// A board that passes, and is all but one that fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nearest {
    /// The board that passes.
    pub board: Board,
    /// What was done to the one that fails.
    pub difference: Difference,
}

/// One small change to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// Everything is moved sideways.
    Moved,
    /// Left and right are swapped.
    Mirrored,
    /// The same groups have other colours.
    Recolored,
    /// The puyo of this cell is gone.
    Without(Cell),
}

impl Hunter {
    pub(super) async fn nearest(&mut self, board: &Board) -> Option<Nearest> {
        self.begin(Stage::Name);
        let near = neighbours(board);
        let boards: Vec<_> = near.iter().map(|it| it.board).collect();
        let (index, trial) = self.first(&boards, Trial::passed).await.ok()??;
        matches!(self.confirm(&trial, 1).await, Check::Passes).then_some(near[index])
    }
}

/// Those that keep the chain come first.
fn neighbours(board: &Board) -> Vec<Nearest> {
    let used = || board.puyos().iter().map(Cell::column);
    let (Some(left), Some(right)) = (used().min(), used().max()) else { return Vec::new() };
    let from_columns = |source: &dyn Fn(usize) -> Option<usize>| {
        Board::from_fn(|cell| board.get(Cell::new(cell.row(), source(cell.column())?)?))
    };
    let mut starts: Vec<_> = (0..COLUMNS - (right - left)).collect();
    starts.sort_by_cached_key(|start| start.abs_diff(left));
    let moved = starts.into_iter().map(|start| {
        (from_columns(&|column| (column + left).checked_sub(start)), Difference::Moved)
    });
    let mirrored = from_columns(&|column| (left + right).checked_sub(column));
    let recolored = (1..Color::ALL.len()).map(|by| {
        let next = |color| Color::ALL.into_iter().cycle().skip_while(|&it| it != color).nth(by);
        (Board::from_fn(|cell| next(board.get(cell)?)), Difference::Recolored)
    });
    let fewer = (board.puyos().iter())
        .map(|cell| (board.without(cell.into()).settled(), Difference::Without(cell)));
    let mut near: Vec<_> = (moved.chain([(mirrored, Difference::Mirrored)]).chain(recolored))
        .chain(fewer)
        .filter(|(near, _)| near != board)
        .map(|(board, difference)| Nearest { board, difference })
        .collect();
    near.sort_by_key(|near| near.board.chain_count() != board.chain_count());
    near
}
