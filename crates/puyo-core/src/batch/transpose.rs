//! Into the sliced form and out of it.
//!
//! Board number `8 * LEN * b + 8 * lane + j` of a batch is bit `b` of byte `j` of a lane, where
//! `LEN` is the number of 64-bit lanes. So one bit from each byte of a vector is a run of
//! consecutive boards, and counts come out in order with no shuffle.

use core::iter;

use fearless_simd::prelude::*;

use super::Slices;
use crate::{Board, COLUMNS, ROWS};

/// Slices a whole batch of boards into `planes`.
#[inline(always)]
pub(super) fn load<S: Simd>(
    simd: S,
    boards: &[Board],
    planes: &mut [Slices<S>; 3],
    scratch: &mut Slices<S>,
) {
    let [a, b, c] = planes;
    let words = [a.cells_mut(), b.cells_mut(), c.cells_mut(), scratch.cells_mut()];
    for (bit, run) in boards.chunks_exact(8 * S::u64s::LEN).take(8).enumerate() {
        for byte in 0..8 {
            let gathered = gather(simd, run, byte);
            unroll!(word in [0, 1, 2, 3] { words[word][8 * byte + bit] = gathered[word] });
        }
    }
    for word in words {
        transpose_bits::<S, 1>(word);
        transpose_bits::<S, 8>(word);
    }
    for (index, plane) in planes.iter_mut().enumerate() {
        *plane.column_mut(COLUMNS - 1) = *scratch.column_mut(index);
    }
    const { assert!((COLUMNS - 1) * ROWS <= 64) };
}

/// From every eighth board of `run`, a vector of first words, one of second words, and so on.
#[inline(always)]
fn gather<S: Simd>(simd: S, run: &[Board], first: usize) -> [S::u64s; 4] {
    let mut loaded = [S::u64s::splat(simd, 0); 4];
    unroll!(part in [0, 1, 2, 3] {
        loaded[part] = S::u64s::from_fn(simd, #[inline(always)] |lane| {
            let word = part * S::u64s::LEN + lane;
            run[first + 8 * (word / 4)].words[word % 4]
        });
    });
    let (even_low, odd_low) = loaded[0].deinterleave(loaded[1]);
    let (even_high, odd_high) = loaded[2].deinterleave(loaded[3]);
    let (zeroth, second) = even_low.deinterleave(even_high);
    let (first, third) = odd_low.deinterleave(odd_high);
    [zeroth, first, second, third]
}

/// Half of a 64×64 bit transposition in each lane: the stages at `STEP`, 2 × `STEP` and 4 × `STEP`,
/// on eight vectors at a time. A stage at distance d swaps blocks of d bits between two vectors:
///
/// ```text
/// rows[i]        [A][B]        [D][B]
/// rows[i + d]    [C][D]   ->   [C][A]
/// ```
#[inline(always)]
fn transpose_bits<S: Simd, const STEP: usize>(rows: &mut [S::u64s]) {
    for group in 0..8 {
        let rows = &mut rows[group * (8 / STEP)..][..=7 * STEP];
        unroll!(stage in [1, 2, 4] {
            let distance = (stage * STEP) as u32;
            let low_blocks = u64::MAX / ((1 << distance) + 1);
            unroll!(row in [0, 1, 2, 3, 4, 5, 6] {
                if row & stage == 0 {
                    let (upper, lower) = (row * STEP, (row + stage) * STEP);
                    let swap = (rows[upper] >> distance ^ rows[lower]) & low_blocks;
                    rows[upper] ^= swap << distance;
                    rows[lower] ^= swap;
                }
            });
        });
    }
}

/// The numbers of the boards whose bit is set.
#[inline(always)]
pub(super) fn boards_in<S: Simd>(set: S::u64s) -> impl Iterator<Item = usize> {
    (0..S::u64s::LEN).flat_map(move |lane| {
        let mut rest = set[lane];
        iter::from_fn(move || {
            let bit = (rest != 0).then_some(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(8 * S::u64s::LEN * (bit % 8) + 8 * lane + bit / 8)
        })
    })
}

/// A one-byte counter for each board of a batch.
pub(super) struct Tally<S: Simd>([S::u64s; 8]);

impl<S: Simd> Tally<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        Self([S::u64s::splat(simd, 0); 8])
    }

    /// Adds one for each board whose bit is set.
    #[inline(always)]
    pub(super) fn add(&mut self, set: S::u64s) {
        for (bit, run) in (0..).zip(&mut self.0) {
            *run += set >> bit & u64::from_le_bytes([1; 8]);
        }
    }

    /// Writes the first counters, as many as `counts` takes.
    #[inline(always)]
    pub(super) fn store(&self, counts: &mut [u8]) {
        let mut bytes = [[0; 8]; super::WIDEST / 8];
        for (bit, run) in self.0.iter().enumerate() {
            for (lane, counters) in run.as_slice().iter().enumerate() {
                bytes[bit * S::u64s::LEN + lane] = counters.to_le_bytes();
            }
        }
        counts.copy_from_slice(&bytes.as_flattened()[..counts.len()]);
    }
}
