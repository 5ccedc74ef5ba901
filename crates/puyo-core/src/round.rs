//! A chain, one round at a time.

use core::iter::{self, FusedIterator};

use crate::bitboard::Bitboard;
use crate::{Board, Cells, Color, Engine, score};

/// The iterator of [`Board::rounds`].
#[derive(Clone, Debug)]
pub struct Rounds {
    board: Bitboard,
    played: u8,
}

impl Rounds {
    pub(crate) fn new(board: &Board) -> Self {
        Self { board: Bitboard::unpack(board), played: 0 }
    }
}

impl Iterator for Rounds {
    type Item = Round;

    #[inline]
    fn next(&mut self) -> Option<Round> {
        let before = self.board;
        let popped = Engine::best().play_round(&mut self.board)?;
        self.played += 1;
        Some(Round { number: self.played, before, popped, after: self.board })
    }
}

impl FusedIterator for Rounds {}

/// One round of a chain: groups pop together, then everything falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    number: u8,
    before: Bitboard,
    popped: Cells,
    after: Bitboard,
}

impl Round {
    /// The place of this round in its chain, from 1.
    pub fn number(&self) -> u8 {
        self.number
    }

    /// The board that the round starts from.
    #[inline]
    pub fn before(&self) -> Board {
        self.before.pack()
    }

    /// The cells of [`before`](Self::before) that pop.
    pub fn popped(&self) -> Cells {
        self.popped
    }

    /// The board once everything has fallen.
    #[inline]
    pub fn after(&self) -> Board {
        self.after.pack()
    }

    /// The groups that pop, in the order of [`Color::ALL`].
    pub fn groups(&self) -> impl Iterator<Item = Group> + use<> {
        let Self { before, popped, .. } = *self;
        Color::ALL.into_iter().flat_map(move |color| {
            let mut rest = before.of_color(color, popped);
            iter::from_fn(move || rest.take_connected()).map(move |cells| Group { color, cells })
        })
    }

    /// The round's points: 10 × puyos popped × (chain power + colour bonus + group bonuses), with
    /// that sum clamped to 1–999.
    ///
    /// | Term | Depends on | Values |
    /// |---|---|---|
    /// | chain power | round 1, 2, 3… | 0, 8, 16, 32, then 32 more each round |
    /// | colour bonus | 1 to 5 colours | 0, 3, 6, 12, 24 |
    /// | group bonus | 4 to 10 puyos; 11 or more | 0, 2, 3, 4, 5, 6, 7; 10 |
    pub fn points(&self) -> u32 {
        score::points(&self.before, self.popped, self.number)
    }
}

/// Four or more joined puyos of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// Their colour.
    pub color: Color,
    /// Where they lie.
    pub cells: Cells,
}
