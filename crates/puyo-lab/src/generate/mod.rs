//! Settled boards from a seed.

mod backwards;
mod scatter;
mod small;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::iter;
use std::ops::Range;

use puyo_core::{Board, Color, MAX_CHAINS};
use rand::{RngExt, SeedableRng};

/// A named generator, so that a seed means the same on every platform.
type Rng = rand_pcg::Pcg64Mcg;

/// So many repeats in a row mean that the recipe has no new board to give.
const MOST_REPEATS: usize = 100_000;

fn rng_at(seed: u64, index: u64) -> Rng {
    // Mixing twice keeps the sequences of neighbouring seeds from overlapping.
    Rng::seed_from_u64(Rng::seed_from_u64(seed).random::<u64>().wrapping_add(index))
}

/// A board of a mix for finding faults: mostly tall and random, some long chains, some small.
pub fn assorted_board(seed: u64, index: u64) -> Board {
    let rng = &mut rng_at(seed, index);
    let special = match index % 16 {
        2 | 6 | 10 | 14 => Some(small::eventful(rng)),
        // Longer chains would take longer to build than to judge.
        4 => {
            let chains = rng.random_range(2..=13);
            backwards::build(rng, &Color::ALL, chains)
        }
        _ => None,
    };
    special.unwrap_or_else(|| scatter::any(rng, &Color::ALL))
}

/// The most puyos on a [`small_board`].
pub const SMALL: usize = 12;

/// A board of at most [`SMALL`] puyos, on which as much happens as its size allows.
pub fn small_board(seed: u64, index: u64) -> Board {
    small::eventful(&mut rng_at(seed, index))
}

/// What kind of boards to make.
///
/// ```
/// use puyo_lab::generate::Recipe;
///
/// let board = Recipe { colors: 4, chains: Some(12) }.board(7, 0)?;
/// assert_eq!(board.chain_count(), 12);
/// # Ok::<(), puyo_lab::generate::Unmet>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// How many colours to use at most, taken from the front of [`Color::ALL`].
    pub colors: usize,
    /// The exact number of rounds, if it matters.
    pub chains: Option<u8>,
}

/// The bounded search for a board found none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "found no board with {chains} chains in {colors} colour(s); allow more colours or ask for fewer chains"
)]
pub struct Unmet {
    chains: u8,
    colors: usize,
}

impl Recipe {
    /// The board at `index` in the sequence of `seed`. Different indices may give equal boards.
    pub fn board(self, seed: u64, index: u64) -> Result<Board, Unmet> {
        let rng = &mut rng_at(seed, index);
        let palette = &Color::ALL[..self.colors.clamp(1, Color::ALL.len())];
        let Some(chains) = self.chains else { return Ok(scatter::any(rng, palette)) };

        // Chance gives short chains, and richer ones than are built backwards.
        let by_chance = iter::repeat_with(|| scatter::any(rng, palette))
            .take(if chains <= 5 { 40 } else { 0 })
            .find(|board| board.chain_count() == chains);
        // One colour fills whole columns with its groups, so nothing ever falls.
        let most = if palette.len() == 1 { 1 } else { MAX_CHAINS };
        by_chance
            .or_else(|| (chains <= most).then(|| backwards::build(rng, palette, chains))?)
            .ok_or(Unmet { chains, colors: palette.len() })
    }

    /// The boards of a seed. None repeats until the recipe runs out of new ones.
    ///
    /// `make` gives the [`board`](Self::board) for each index of a block, perhaps in parallel.
    pub fn distinct_boards(
        self,
        make: impl FnMut(Range<u64>) -> Vec<Result<Board, Unmet>>,
    ) -> impl Iterator<Item = Result<Board, Unmet>> {
        // Blocks start small and grow, so that little is made in vain.
        let most = self.chains.map_or(16_384, |_| 128);
        let blocks = iter::successors(Some(0..1u64), move |block| {
            Some(block.end..block.end + block.end.div_ceil(4).min(most))
        });
        let (hasher, mut seen, mut repeats) = (RandomState::new(), HashSet::new(), 0);
        blocks.flat_map(make).filter(move |board| {
            let Ok(board) = board else { return true };
            if repeats < MOST_REPEATS {
                repeats = if seen.insert(hasher.hash_one(board)) { 0 } else { repeats + 1 };
            }
            repeats == 0 || repeats == MOST_REPEATS
        })
    }
}
