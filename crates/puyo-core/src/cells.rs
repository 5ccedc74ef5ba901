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
use core::iter::FusedIterator;
use core::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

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

/// A set of cells, with the operators `&`, `|`, `^`, `-` and `!`.
///
/// ```
/// use puyo_core::{Cell, Cells};
///
/// let floor: Cells = Cell::all().filter(|cell| cell.height() == 0).collect();
/// let left: Cells = Cell::all().filter(|cell| cell.column() == 0).collect();
/// assert_eq!([floor & left, floor | left, floor - left, !floor].map(Cells::len), [1, 17, 5, 66]);
/// assert_eq!((floor & left).into_iter().next(), Cell::new(11, 0));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells(pub(crate) [u64; 2]);

impl Cells {
    /// No cell.
    pub const EMPTY: Self = Self([0; 2]);
    /// Every cell.
    pub const ALL: Self = Self([FIELD; 2]);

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
        !(self & cell.into()).is_empty()
    }

    /// The cells, in reading order.
    #[inline]
    pub fn iter(self) -> CellsIter {
        CellsIter(self)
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
            [0, odd] => Self([0, odd.isolate_lowest_one()]),
            [even, _] => Self([even.isolate_lowest_one(), 0]),
        };
        loop {
            let mut grown = part;
            grown.fill(|word| {
                let near = Side::ALL.iter().fold(0, |near, &side| near | part.beside(word, side));
                (part.at(word) | near) & self.at(word)
            });
            if grown == part {
                *self ^= part;
                return Some(part);
            }
            part = grown;
        }
    }
}

const _: () = assert!(COLUMNS == 2 * FLOOR.count_ones() as usize);

impl From<Cell> for Cells {
    #[inline]
    fn from(cell: Cell) -> Self {
        let bit = 1 << (cell.column() / 2 * STRIDE + cell.height());
        Self(if cell.column().is_multiple_of(2) { [bit, 0] } else { [0, bit] })
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | cell.into())
    }
}

macro_rules! operator {
    ($trait:ident::$name:ident, $assign_trait:ident::$assign:ident, $words:expr) => {
        impl $trait for Cells {
            type Output = Self;

            #[inline(always)]
            fn $name(self, other: Self) -> Self {
                self.zip(other, $words)
            }
        }

        impl $assign_trait for Cells {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$name(other);
            }
        }
    };
}

operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl Not for Cells {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = CellsIter;

    #[inline]
    fn into_iter(self) -> CellsIter {
        self.iter()
    }
}

/// The iterator of [`Cells::iter`].
#[derive(Clone, Debug)]
pub struct CellsIter(Cells);

impl Iterator for CellsIter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let either = self.0.0[0] | self.0.0[1];
        let rows = (either | either >> STRIDE | either >> (2 * STRIDE)) & COLUMN;
        let height = rows.checked_ilog2()? as usize;
        let mut row = (0..COLUMNS).filter_map(|column| Cell::at_height(column, height));
        let cell = row.find(|&cell| self.0.contains(cell))?;
        self.0 -= cell.into();
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for CellsIter {}
impl FusedIterator for CellsIter {}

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
