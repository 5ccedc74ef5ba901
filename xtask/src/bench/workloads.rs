//! The boards that are timed.

use puyo_core::{Board, COLUMNS, Color, ROWS};
use puyo_lab::generate::Recipe;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

/// Endless boards whose column heights are uniform from `lowest` to 12, with uniform colours.
pub fn random(lowest: usize, colors: usize) -> impl Iterator<Item = Board> {
    let mut rng = Pcg64Mcg::seed_from_u64(11559);
    std::iter::repeat_with(move || {
        let heights = [(); COLUMNS].map(|()| rng.random_range(lowest..=ROWS));
        Board::from_fn(|cell| {
            let filled = cell.row() + heights[cell.column()] >= ROWS;
            filled.then(|| Color::ALL[rng.random_range(0..colors)])
        })
    })
}

/// Boards of four colours with 10 to 15 chains.
pub fn long(count: usize) -> anyhow::Result<Vec<Board>> {
    let board = |index: usize| {
        let chains = Pcg64Mcg::seed_from_u64(index as u64).random_range(10..=15);
        Recipe { colors: 4, chains: Some(chains) }.board(11559, index as u64)
    };
    Ok((0..count).into_par_iter().map(board).collect::<Result<_, _>>()?)
}
