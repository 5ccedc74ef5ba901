//! Many boards at once, bit-sliced: a vector holds one bit of one cell of up to 512 boards.
//!
//! A round is then plain logic on vectors, and no branch depends on a single board.

mod gravity;
mod slices;
mod transpose;

use fearless_simd::prelude::*;

use crate::rule::find_pops;
use crate::{Board, Engine};
use slices::Slices;

/// With fewer boards than this, a loop over them is faster than a mostly empty batch.
pub(crate) const WORTH_SLICING: usize = 192;
/// A round of a batch costs about as much as this many rounds of one board.
const ROUND_COST: u32 = 40;
/// The boards of a batch in the widest vectors.
const WIDEST: usize = 512;

/// Solves as many of the first boards as are worth it, and returns their number.
#[inline(always)]
pub(crate) fn chain_counts<S: Simd>(simd: S, boards: &[Board], counts: &mut [u8]) -> usize {
    let width = 64 * S::u64s::LEN;
    let mut planes = [Slices::new(simd), Slices::new(simd), Slices::new(simd)];
    let mut scratch = [Slices::new(simd), Slices::new(simd), Slices::new(simd), Slices::new(simd)];
    let mut padded;
    let mut solved = 0;
    for (boards, counts) in boards.chunks(width).zip(counts.chunks_mut(width)) {
        let batch = if boards.len() == width {
            boards
        } else if boards.len() >= WORTH_SLICING {
            padded = [Board::EMPTY; WIDEST];
            padded[..boards.len()].copy_from_slice(boards);
            &padded[..width]
        } else {
            break;
        };
        transpose::load(simd, batch, &mut planes, &mut scratch[0]);
        let (tally, stragglers) = play(simd, &mut planes, &mut scratch);
        tally.store(counts);
        for index in transpose::boards_in::<S>(stragglers) {
            counts[index] = Engine(simd.level()).chain_count(&boards[index]);
        }
        solved += boards.len();
    }
    solved
}

/// Plays rounds until the boards still popping are cheaper to solve anew, one by one.
#[inline(always)]
fn play<S: Simd>(
    simd: S,
    planes: &mut [Slices<S>; 3],
    scratch: &mut [Slices<S>; 4],
) -> (transpose::Tally<S>, S::u64s) {
    let mut tally = transpose::Tally::new(simd);
    let mut alive = S::u64s::splat(simd, u64::MAX);
    let mut round = 0;
    loop {
        let found = find_pops(planes, scratch);
        // Once out, a board stays out: its floating puyos may still fall and meet.
        alive &= found.seeds.any();
        tally.add(alive);
        round += 1;
        if alive.count_ones().reduce_sum() as u32 * (round + 2) <= 2 * ROUND_COST {
            return (tally, alive);
        }
        gravity::collapse(planes, found.pops);
    }
}
