//! Small boards. Left to chance, nothing happens on them, so the odds are bent.

use std::iter;

use puyo_core::{Board, COLUMNS, Color};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Rng, SMALL};

/// A board of at most [`SMALL`] puyos: mostly with two rounds or two groups, sometimes with fewer.
pub(super) fn eventful(rng: &mut Rng) -> Board {
    let (rounds, groups) =
        [(0, 0), (1, 1), (1, 1), (1, 2), (2, 2), (2, 2), (2, 2), (2, 2)][rng.random_range(0..8)];
    let (width, tries) = (rng.random_range(1..=COLUMNS), 200);
    let fits = |board: &Board| {
        board.chain_count() >= rounds
            && board.rounds().flat_map(|round| round.groups()).count() >= groups
    };
    iter::repeat_with(|| heap(rng, width))
        .take(tries)
        .find(fits)
        .unwrap_or_else(|| heap(rng, width))
}

/// Puyos of two or three colours, dropped into a few neighbouring columns.
fn heap(rng: &mut Rng, width: usize) -> Board {
    let mut colors = Color::ALL;
    colors.shuffle(rng);
    let left = rng.random_range(0..=COLUMNS - width);
    let mut board = Board::EMPTY;
    for _ in 0..rng.random_range(SMALL - 4..=SMALL) {
        let color = colors[[0, 0, 0, 0, 1, 1, 1, 2][rng.random_range(0..8)]];
        board.drop_puyo(left + rng.random_range(0..width), color);
    }
    board
}
