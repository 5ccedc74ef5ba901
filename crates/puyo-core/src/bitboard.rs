//! One board, unpacked for playing rounds.

use fearless_simd::Level;

use crate::cells::{COLUMN, FIELD, STRIDE};
use crate::rule::{Layer, find_pops, occupied};
use crate::{Board, Cells, Color, ROWS, gravity};

/// A board as three planes of [`Cells`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bitboard([Cells; 3]);

impl Bitboard {
    #[inline(always)]
    pub(crate) fn unpack(board: &Board) -> Self {
        let plane = |plane: usize| {
            let five = board.words[plane];
            let sixth = board.words[3] >> (plane * ROWS) & COLUMN;
            Cells([five & FIELD, five >> ROWS & FIELD | sixth << (2 * STRIDE)])
        };
        Self([plane(0), plane(1), plane(2)])
    }

    #[inline(always)]
    pub(crate) fn pack(&self) -> Board {
        Board::from_planes(
            self.0.map(|Cells([even, odd])| even | (odd & FIELD >> STRIDE) << ROWS),
            self.0.map(|Cells([_, odd])| odd >> (2 * STRIDE)),
        )
    }

    #[inline(always)]
    pub(crate) fn puyos(&self) -> Cells {
        Cells([occupied(&self.0, 0), occupied(&self.0, 1)])
    }

    #[inline(always)]
    pub(crate) fn without(&self, cells: Cells) -> Self {
        Self(self.0.map(|plane| plane - cells))
    }

    /// Those of `cells` that hold a colour.
    #[inline(always)]
    pub(crate) fn of_color(&self, color: Color, mut cells: Cells) -> Cells {
        for (index, &plane) in self.0.iter().enumerate() {
            let flip = if color.is_in_plane(index) { 0 } else { u64::MAX };
            cells = cells.zip(plane, |cells, plane| cells & (plane ^ flip));
        }
        cells
    }

    /// The puyos that pop in the next round, if any do.
    #[inline(always)]
    pub(crate) fn popping(&self) -> Option<Cells> {
        let mut scratch = Default::default();
        let found = find_pops(&self.0, &mut scratch);
        if found.seeds.is_empty() { None } else { Some(*found.pops) }
    }

    /// Removes `popped`, and lets everything fall.
    #[inline(always)]
    pub(crate) fn collapse(&mut self, level: Level, popped: Cells) {
        for word in 0..2 {
            let kept = occupied(&self.0, word) ^ popped.at(word);
            let [a, b, c] = &mut self.0;
            [a.0[word], b.0[word], c.0[word]] =
                gravity::fall(level, [a.at(word), b.at(word), c.at(word)], kept);
        }
    }

    #[inline(always)]
    pub(crate) fn chain_count(mut self, level: Level) -> u8 {
        let mut count = 0;
        while let Some(popped) = self.popping() {
            self.collapse(level, popped);
            count += 1;
        }
        count
    }
}
