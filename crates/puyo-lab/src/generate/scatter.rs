//! Random boards of many shapes.

use std::array;

use puyo_core::{Board, COLUMNS, Color, ROWS};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::Rng;

/// A board with a random skyline, number of colours and size of clumps.
pub(super) fn any(rng: &mut Rng, palette: &[Color]) -> Board {
    let mut colors = Color::ALL;
    let colors = &mut colors[..palette.len()];
    colors.copy_from_slice(palette);
    colors.shuffle(rng);
    let unused = [0, 0, 0, 0, 0, 1, 1, 2][rng.random_range(0..8)];
    let colors = &colors[..colors.len().saturating_sub(unused).max(colors.len().min(2))];
    let clumping = [0, 0, 1, 2][rng.random_range(0..4)];
    let heights = skyline(rng);

    let mut cells = [[None; COLUMNS]; ROWS];
    Board::from_fn(|cell| {
        let (row, column) = (cell.row(), cell.column());
        if row + heights[column] < ROWS {
            return None;
        }
        let neighbour = match rng.random_range(0..8u32) {
            roll if roll < clumping && row > 0 => cells[row - 1][column],
            roll if roll < 2 * clumping && column > 0 => cells[row][column - 1],
            _ => None,
        };
        cells[row][column] = neighbour.or_else(|| Some(colors[rng.random_range(0..colors.len())]));
        cells[row][column]
    })
}

/// Column heights. Most are tall, since low boards expose almost no faults.
fn skyline(rng: &mut Rng) -> [usize; COLUMNS] {
    let (shape, level) = (rng.random_range(0..8u32), rng.random_range(2..=ROWS));
    array::from_fn(|_| match shape {
        0 | 1 => ROWS,
        2 | 3 => rng.random_range(ROWS - 3..=ROWS),
        4 => [0, 1, ROWS, ROWS][rng.random_range(0..4)],
        5 => rng.random_range(level - 2..=level),
        _ => rng.random_range(0..=ROWS),
    })
}
