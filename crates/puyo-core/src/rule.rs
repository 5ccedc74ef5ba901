//! Which puyos pop: one formula for all colours at once, with no flood fill.
//!
//! Two neighbours are *joined* when they hold the same colour. A puyo is a *seed* (capital below)
//! if it has three joins, or has two and is joined to another puyo with two:
//!
//! ```text
//!   r-R-r     r-R-R-r     R-R        r-r-r   only one puyo has two joins,
//!     |                   | |                so three never pop
//!     r                   R-R
//! ```
//!
//! Every group of four or more has a seed, and each of its puyos is a seed or joined to one.

use core::ops::{BitAnd, BitOr, BitXor, Not};

/// Where a neighbour lies.
#[derive(Clone, Copy)]
pub(crate) enum Side {
    Above,
    Below,
    Left,
    Right,
}

impl Side {
    pub(crate) const ALL: [Self; 4] = [Self::Above, Self::Below, Self::Left, Self::Right];
}

/// Many bits that are worked on together.
pub(crate) trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl<W> Word for W where
    W: Copy + BitAnd<Output = W> + BitOr<Output = W> + BitXor<Output = W> + Not<Output = W>
{
}

/// A bit for each cell, cut into words. A word is many cells of one board, or one cell of many.
pub(crate) trait Layer {
    type Word: Word;
    type Place: Copy;

    fn at(&self, place: Self::Place) -> Self::Word;
    /// The bits of the neighbours on one side; clear beyond the field.
    fn beside(&self, place: Self::Place, side: Side) -> Self::Word;
    fn fill(&mut self, word: impl Fn(Self::Place) -> Self::Word);
}

pub(crate) struct Found<'a, L> {
    /// Empty only if `pops` is, and known a step sooner.
    pub(crate) seeds: &'a L,
    pub(crate) pops: &'a L,
}

/// Finds the cells that pop, in layers of `scratch`.
// Everything here is inlined by force: that is how it gets the caller's instruction set.
#[inline(always)]
pub(crate) fn find_pops<'a, L: Layer>(planes: &[L; 3], scratch: &'a mut [L; 4]) -> Found<'a, L> {
    let [upward, rightward, marked, seeds] = scratch;
    upward.fill(
        #[inline(always)]
        |place| joined(planes, place, Side::Above),
    );
    rightward.fill(
        #[inline(always)]
        |place| joined(planes, place, Side::Right),
    );
    let joins = Joins { upward, rightward };
    marked.fill(
        #[inline(always)]
        |place| joins.at_least_two(place),
    );
    seeds.fill(
        #[inline(always)]
        |place| joins.at_least_three(place) | (marked.at(place) & joins.lead_to(marked, place)),
    );
    marked.fill(
        #[inline(always)]
        |place| seeds.at(place) | joins.lead_to(seeds, place),
    );
    Found { seeds, pops: marked }
}

/// The cells that hold a puyo.
#[inline(always)]
pub(crate) fn occupied<L: Layer>([a, b, c]: &[L; 3], place: L::Place) -> L::Word {
    a.at(place) | b.at(place) | c.at(place)
}

/// The puyos whose neighbour on one side differs in no plane.
#[inline(always)]
fn joined<L: Layer>(planes @ [a, b, c]: &[L; 3], place: L::Place, side: Side) -> L::Word {
    let differs = (a.at(place) ^ a.beside(place, side))
        | (b.at(place) ^ b.beside(place, side))
        | (c.at(place) ^ c.beside(place, side));
    occupied(planes, place) & !differs
}

struct Joins<'a, L> {
    upward: &'a L,
    rightward: &'a L,
}

impl<L: Layer> Joins<'_, L> {
    /// A cell's joins: up, down, left and right.
    #[inline(always)]
    fn of(&self, place: L::Place) -> [L::Word; 4] {
        [
            self.upward.at(place),
            self.upward.beside(place, Side::Below),
            self.rightward.beside(place, Side::Left),
            self.rightward.at(place),
        ]
    }

    #[inline(always)]
    fn at_least_two(&self, place: L::Place) -> L::Word {
        let [up, down, left, right] = self.of(place);
        (up & down) | (left & right) | ((up | down) & (left | right))
    }

    #[inline(always)]
    fn at_least_three(&self, place: L::Place) -> L::Word {
        let [up, down, left, right] = self.of(place);
        ((up & down) | (left & right)) & (up | down) & (left | right)
    }

    /// The cells that are joined to one of `targets`.
    #[inline(always)]
    fn lead_to(&self, targets: &L, place: L::Place) -> L::Word {
        let [up, down, left, right] = self.of(place);
        (up & targets.beside(place, Side::Above))
            | (down & targets.beside(place, Side::Below))
            | (left & targets.beside(place, Side::Left))
            | (right & targets.beside(place, Side::Right))
    }
}
