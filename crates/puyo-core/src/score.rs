//! The scoring of Puyo Puyo Tsu.

use fearless_simd::Level;

use crate::bitboard::Bitboard;
use crate::{Cells, Color};

/// By the number of colours that pop.
const COLOR_BONUS: [u32; 6] = [0, 0, 3, 6, 12, 24];
/// By the size of a group; larger ones get the last.
const GROUP_BONUS: [u32; 12] = [0, 0, 0, 0, 0, 2, 3, 4, 5, 6, 7, 10];

/// By the number of the round, from 1: 0, 8, 16, 32, 64, 96 and so on.
#[inline(always)]
fn chain_power(round: u8) -> u32 {
    let round = u32::from(round);
    if round < 4 { 8 * (round - 1) } else { 32 * (round - 3) }
}

#[inline(always)]
fn group_bonus(size: usize) -> u32 {
    GROUP_BONUS[size.min(GROUP_BONUS.len() - 1)]
}

/// The points for popping `popped` from `board` in the given round.
#[inline(always)]
pub(crate) fn points(board: &Bitboard, popped: Cells, round: u8) -> u32 {
    let (mut colors, mut bonus) = (0, 0);
    unroll!(color in [0, 1, 2, 3, 4] {
        let mut rest = board.of_color(Color::ALL[color], popped);
        colors += usize::from(!rest.is_empty());
        // Fewer than eight puyos can only be one group, which mostly spares the search.
        while rest.len() >= 8 && let Some(group) = rest.take_connected() {
            bonus += group_bonus(group.len());
        }
        bonus += group_bonus(rest.len());
    });
    bonus += COLOR_BONUS[colors];
    10 * popped.len() as u32 * (chain_power(round) + bonus).clamp(1, 999)
}

/// The points of a whole chain.
#[inline(always)]
pub(crate) fn total(level: Level, mut board: Bitboard) -> u32 {
    let (mut round, mut total) = (0, 0);
    while let Some(popped) = board.popping() {
        round += 1;
        total += points(&board, popped, round);
        board.collapse(level, popped);
    }
    total
}
