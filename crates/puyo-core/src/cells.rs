//! A set of cells in two machine words.
//!
//! ```text
//! bit     59..48     47..36   35..24     23..12   11..0
//! even   [column 4] [ spare ] [column 2] [ spare ] [column 0]     the floor is the low bit
//! odd    [column 5] [ spare ] [column 3] [ spare ] [column 1]
//! ```
//!
//! Neighbouring columns lie in different words, so no shift ever carries between the words. The
//! spare bits stay clear; `gravity` borrows them.

use core::fmt;

use crate::rule::{Layer, Side};
use crate::{COLUMNS, Cell, ROWS};

/// The distance between two columns of one word.
pub(crate) const STRIDE: usize = 2 * ROWS;
/// The bottom cell of each column of a word.
pub(crate) const FLOOR: u64 = 1 | 1 << STRIDE | 1 << (2 * STRIDE);
/// The cells of a word's first column.
pub(crate) const COLUMN: u64 = (1 << ROWS) - 1;
/// All cells of a word.
pub(crate) const FIELD: u64 = FLOOR * COLUMN;

/// A set of cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells(pub(crate) [u64; 2]);

impl Cells {
    /// The number of cells.
    #[inline(always)]
    pub fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    /// Whether the set has no cell.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    /// Whether the set has that cell.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0[cell.column() % 2] >> (cell.column() / 2 * STRIDE + cell.height()) & 1 == 1
    }

    /// The cells, in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self.contains(cell))
    }

    /// Applies a bit operation to the matching words of two sets.
    #[inline(always)]
    pub(crate) fn zip(self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        Self([op(self.0[0], other.0[0]), op(self.0[1], other.0[1])])
    }

    /// Removes one connected part from the set, and returns it.
    #[inline(always)]
    pub(crate) fn take_connected(&mut self) -> Option<Self> {
        let mut part = match self.0 {
            [0, 0] => return None,
            [0, odd] => Self([0, odd & odd.wrapping_neg()]),
            [even, _] => Self([even & even.wrapping_neg(), 0]),
        };
        loop {
            let mut grown = part;
            grown.fill(|word| {
                let near = Side::ALL.iter().fold(0, |near, &side| near | part.beside(word, side));
                (part.at(word) | near) & self.at(word)
            });
            if grown == part {
                *self = self.zip(part, |all, part| all ^ part);
                return Some(part);
            }
            part = grown;
        }
    }
}

const _: () = assert!(COLUMNS == 2 * FLOOR.count_ones() as usize);

impl Layer for Cells {
    type Word = u64;
    type Place = usize;

    #[inline(always)]
    fn at(&self, word: usize) -> u64 {
        self.0[word]
    }

    #[inline(always)]
    fn beside(&self, word: usize, side: Side) -> u64 {
        let [even, odd] = self.0;
        match side {
            Side::Above => self.0[word] >> 1,
            Side::Below => self.0[word] << 1,
            Side::Right => [odd, even >> STRIDE][word],
            Side::Left => [odd << STRIDE, even][word],
        }
    }

    #[inline(always)]
    fn fill(&mut self, word: impl Fn(usize) -> u64) {
        self.0 = [word(0), word(1)];
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|cell| (cell.row(), cell.column()))).finish()
    }
}
