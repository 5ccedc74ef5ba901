//! Long chains, built from their end: push in four puyos whose pop gives the previous board back.
//!
//! ```text
//!                  G.....
//!                  G.....
//!                  R.....
//! G.....           RG....
//! GGG...    ->     RRG...
//! ```

use std::sync::LazyLock;

use puyo_core::{Board, COLUMNS, Cell, Color, ROWS};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Rng;

/// The boards that one attempt may visit before a fresh start is the better bet.
const STEPS: usize = 60;
const ATTEMPTS: usize = 4000;

/// The cells that a shape takes in one column: how far above the shape's base, and how many.
type Slice = (usize, usize);

/// The 19 shapes of four, column by column.
static SHAPES: LazyLock<Vec<Vec<Slice>>> = LazyLock::new(|| {
    let mut shapes = Vec::new();
    let mut growing: Vec<Vec<Slice>> = vec![vec![]];
    while let Some(shape) = growing.pop() {
        let left = 4 - shape.iter().map(|slice| slice.1).sum::<usize>();
        for len in 1..=left {
            for start in 0..=4 - len {
                if shape.last().is_none_or(|&(from, n)| start < from + n && from < start + len) {
                    growing.push([&shape[..], &[(start, len)]].concat());
                }
            }
        }
        if left == 0 && shape.iter().any(|slice| slice.0 == 0) {
            shapes.push(shape);
        }
    }
    shapes
});

/// A settled board with exactly `chains` rounds, if a bounded search finds one.
pub(super) fn build(rng: &mut Rng, palette: &[Color], chains: u8) -> Option<Board> {
    let spare = ROWS * COLUMNS - 4 * usize::from(chains);
    (0..ATTEMPTS).find_map(|_| {
        let puyos = rng.random_range(0..=spare);
        let end = leftovers(rng, palette, puyos);
        Search { rng, palette, steps: STEPS }.extend(end, chains)
    })
}

/// A board on which nothing pops, from trying to drop that many puyos.
fn leftovers(rng: &mut Rng, palette: &[Color], puyos: usize) -> Board {
    let mut board = Board::EMPTY;
    for _ in 0..puyos {
        let column = rng.random_range(0..COLUMNS);
        let Some(cell) = Cell::at_height(column, board.heights()[column]) else { continue };
        board.set(cell, palette.choose(rng).copied());
        if board.chain_count() > 0 {
            board.set(cell, None);
        }
    }
    board
}

struct Search<'a> {
    rng: &'a mut Rng,
    palette: &'a [Color],
    steps: usize,
}

impl Search<'_> {
    /// Puts `rounds` more rounds in front of the chain of `board`.
    fn extend(&mut self, board: Board, rounds: u8) -> Option<Board> {
        if rounds == 0 {
            return Some(board);
        }
        self.steps = self.steps.checked_sub(1)?;
        let mut palette = self.palette.to_vec();
        for placement in self.placements(&board) {
            let mut earlier = placement.make_room(board);
            // The pushed-in puyos must break up what popped before, and make no other group.
            if earlier.rounds().next().is_some() {
                continue;
            }
            palette.shuffle(self.rng);
            for &color in &palette {
                placement.fill(&mut earlier, color);
                if earlier.rounds().next().is_some_and(|round| round.popped().len() == 4) {
                    match self.extend(earlier, rounds - 1) {
                        None if self.steps > 0 => break,
                        found => return found,
                    }
                }
            }
        }
        None
    }

    /// Every way to push in a shape, shuffled with a liking for low columns: a full column walls
    /// off the room behind it.
    fn placements(&mut self, board: &Board) -> Vec<Placement> {
        let heights = board.heights();
        let mut placements = Vec::new();
        for shape in SHAPES.iter() {
            for (column, heights) in heights.windows(shape.len()).enumerate() {
                let columns = || shape.iter().zip(heights);
                let tallest = columns().map(|((_, len), height)| height + len).max().unwrap_or(0);
                let fits = |base: &usize| columns().all(|((start, _), &top)| base + start <= top);
                for base in (0..ROWS).take_while(fits).filter(|_| tallest <= ROWS) {
                    let rank = tallest * 16 + self.rng.random_range(0..64);
                    placements.push(Placement { rank, shape, column, base });
                }
            }
        }
        placements.sort_by_key(|placement| placement.rank);
        placements
    }
}

struct Placement {
    rank: usize,
    shape: &'static [Slice],
    column: usize,
    base: usize,
}

impl Placement {
    /// Lifts the puyos in and above the shape's cells, and leaves those cells empty.
    fn make_room(&self, board: Board) -> Board {
        let mut lifted = board;
        for (column, &(start, len)) in (self.column..).zip(self.shape) {
            let bottom = self.base + start;
            for height in bottom..ROWS {
                let source =
                    (height >= bottom + len).then(|| Cell::at_height(column, height - len));
                let color = source.flatten().and_then(|cell| board.get(cell));
                if let Some(cell) = Cell::at_height(column, height) {
                    lifted.set(cell, color);
                }
            }
        }
        lifted
    }

    fn fill(&self, board: &mut Board, color: Color) {
        for (column, &(start, len)) in (self.column..).zip(self.shape) {
            let heights = self.base + start..self.base + start + len;
            for cell in heights.filter_map(|height| Cell::at_height(column, height)) {
                board.set(cell, Some(color));
            }
        }
    }
}
