//! The problem statement, written as plainly as possible.
//!
//! Expected outputs come from here. It shares no logic with the engine, so each checks the other.

use puyo_core::{Board, COLUMNS, Cell, Color, ROWS};

/// Cells by row, from the top, and column.
pub(crate) type Grid = [[Option<Color>; COLUMNS]; ROWS];

/// The number of rounds that go off.
pub fn chain_count(board: &Board) -> u8 {
    let mut grid = to_grid(board);
    let mut rounds = 0;
    while pop(&mut grid) {
        fall(&mut grid);
        rounds += 1;
    }
    rounds
}

/// The board after one round, or `None` if nothing pops.
pub fn round(board: &Board) -> Option<Board> {
    let mut grid = to_grid(board);
    pop(&mut grid).then(|| {
        fall(&mut grid);
        Board::from_fn(|cell| grid[cell.row()][cell.column()])
    })
}

pub(crate) fn to_grid(board: &Board) -> Grid {
    let mut grid = Grid::default();
    for cell in Cell::all() {
        grid[cell.row()][cell.column()] = board.get(cell);
    }
    grid
}

/// Empties every group of four or more, and tells whether there was one.
fn pop(grid: &mut Grid) -> bool {
    let mut seen = [[false; COLUMNS]; ROWS];
    let mut group = Vec::new();
    let mut popped = false;
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            let Some(color) = grid[row][column] else { continue };
            group.clear();
            flood(grid, color, (row, column), &mut seen, &mut group);
            if group.len() >= 4 {
                popped = true;
                for &(row, column) in &group {
                    grid[row][column] = None;
                }
            }
        }
    }
    popped
}

/// Adds to `group` the unseen puyos of `color` that are joined to a cell.
fn flood(
    grid: &Grid,
    color: Color,
    (row, column): (usize, usize),
    seen: &mut [[bool; COLUMNS]; ROWS],
    group: &mut Vec<(usize, usize)>,
) {
    if row >= ROWS || column >= COLUMNS || seen[row][column] || grid[row][column] != Some(color) {
        return;
    }
    seen[row][column] = true;
    group.push((row, column));
    // Stepping back from 0 wraps to a huge index, which the test above turns away.
    flood(grid, color, (row.wrapping_sub(1), column), seen, group);
    flood(grid, color, (row + 1, column), seen, group);
    flood(grid, color, (row, column.wrapping_sub(1)), seen, group);
    flood(grid, color, (row, column + 1), seen, group);
}

/// Drops every puyo as far as it goes.
pub(crate) fn fall(grid: &mut Grid) {
    (0..COLUMNS).for_each(|column| {
        let mut top = ROWS;
        for row in (0..ROWS).rev() {
            if let Some(color) = grid[row][column].take() {
                top -= 1;
                grid[top][column] = Some(color);
            }
        }
    });
}
