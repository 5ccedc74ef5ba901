//! One bit of every cell of a batch.

use fearless_simd::prelude::*;

use crate::rule::{Layer, Side};
use crate::{COLUMNS, ROWS};

/// A vector for each cell, by column and height, between two walls that stay clear.
pub(super) struct Slices<S: Simd>([[S::u64s; ROWS]; COLUMNS + 2]);

impl<S: Simd> Slices<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        Self([[S::u64s::splat(simd, 0); ROWS]; COLUMNS + 2])
    }

    /// The cells, column by column.
    #[inline(always)]
    pub(super) fn cells_mut(&mut self) -> &mut [S::u64s] {
        self.0[1..=COLUMNS].as_flattened_mut()
    }

    #[inline(always)]
    pub(super) fn column_mut(&mut self, column: usize) -> &mut [S::u64s; ROWS] {
        &mut self.0[column + 1]
    }

    /// The boards in which any cell is set.
    #[inline(always)]
    pub(super) fn any(&self) -> S::u64s {
        let mut rows = self.0[1];
        for column in &self.0[2..=COLUMNS] {
            unroll!(height in rows { rows[height] |= column[height] });
        }
        let mut any = self.clear();
        unroll!(height in rows { any |= rows[height] });
        any
    }

    #[inline(always)]
    fn clear(&self) -> S::u64s {
        S::u64s::splat(self.0[0][0].token(), 0)
    }
}

impl<S: Simd> Layer for Slices<S> {
    type Word = S::u64s;
    /// A column and a height.
    type Place = (usize, usize);

    #[inline(always)]
    fn at(&self, (column, height): Self::Place) -> S::u64s {
        self.0[column + 1][height]
    }

    #[inline(always)]
    fn beside(&self, (column, height): Self::Place, side: Side) -> S::u64s {
        match side {
            Side::Above if height + 1 < ROWS => self.at((column, height + 1)),
            Side::Below if height > 0 => self.at((column, height - 1)),
            Side::Above | Side::Below => self.clear(),
            Side::Left => self.0[column][height],
            Side::Right => self.0[column + 2][height],
        }
    }

    #[inline(always)]
    fn fill(&mut self, word: impl Fn(Self::Place) -> S::u64s) {
        // In an unoptimised build, this gives each pass a frame of its own. As one frame, they
        // would nearly fill the 1 MB stack of a Windows program.
        self.clear().token().vectorize(
            #[inline(always)]
            || {
                for column in 0..COLUMNS {
                    unroll!(height in rows { self.0[column + 1][height] = word((column, height)) });
                }
            },
        );
    }
}
