//! Gravity for a batch: a shifter of four stages.
//!
//! A puyo falls by the number of gaps beneath it. Stage k moves it down 2^k cells if that number
//! has bit k. The numbers need not travel with the puyos: where a puyo has got to, the number
//! differs from its own only in bits that are already spent.
//!
//! ```text
//! height   gaps beneath   start   by 1   by 2
//!   4           3           c
//!   3           2           .       c
//!   2           1           .
//!   1           1           b              c
//!   0           0           .       b      b
//! ```

use fearless_simd::prelude::*;

use super::Slices;
use crate::rule::{Layer, occupied};
use crate::{COLUMNS, ROWS};

/// Removes `pops`, and lets everything fall.
#[inline(always)]
pub(super) fn collapse<S: Simd>(planes: &mut [Slices<S>; 3], pops: &Slices<S>) {
    for column in 0..COLUMNS {
        let clear = S::u64s::splat(pops.at((0, 0)).token(), 0);
        // `beneath[height][k]` is bit k of the number of gaps under that height.
        let mut beneath = [[clear; 4]; ROWS + 1];
        unroll!(height in rows {
            let mut carry = pops.at((column, height)) | !occupied(planes, (column, height));
            unroll!(bit in [0, 1, 2, 3] {
                if 1 << bit <= height + 1 {
                    beneath[height + 1][bit] = beneath[height][bit] ^ carry;
                    carry &= beneath[height][bit];
                }
            });
        });
        for plane in planes.iter_mut() {
            let cells = plane.column_mut(column);
            unroll!(bit in [0, 1, 2, 3] {
                unroll!(height in rows {
                    let source = (height + (1 << bit)).min(ROWS);
                    let arriving = if source < ROWS { cells[source] } else { clear };
                    cells[height] ^= (cells[height] ^ arriving) & beneath[source][bit];
                });
            });
        }
    }
}
