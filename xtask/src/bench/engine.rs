//! The engine, called as another crate calls it.

use std::fs;
use std::hint::black_box;
use std::path::Path;

use anyhow::{Result, ensure};
use puyo_core::{Board, Engine, ROWS, chain_counts};
use puyo_lab::reference;

use super::{race, workloads};

/// Enough that a branch predictor cannot learn them.
const BOARDS: usize = 65_536;

pub fn run(data: &Path) -> Result<()> {
    let mixed: Vec<_> = workloads::random(0, 4).take(BOARDS).collect();
    let full: Vec<_> = workloads::random(ROWS, 4).take(BOARDS).collect();
    let long = workloads::long(BOARDS)?;
    let mut lopsided = mixed.clone();
    lopsided.iter_mut().step_by(100).zip(&long).for_each(|(board, long)| *board = *long);
    let sets = [("mixed", mixed), ("full", full), ("long", long), ("1% long", lopsided)];
    // For timing a peer on the same boards.
    for (name, boards) in &sets[..3] {
        let text: String = boards.iter().map(Board::to_string).collect();
        fs::write(data.join(name).with_extension("txt"), text)?;
    }

    let names = sets.each_ref().map(|(name, _)| format!("{name:>9}")).concat();
    println!("{:34}{names}  checksum", "ns a board");
    let row = |label: &str, laps, solve: &dyn Fn(&[Board], &mut [u8])| -> Result<u32> {
        let (mut counts, mut checksum) = (vec![0; BOARDS], 0u32);
        print!("{label:34}");
        for (_, boards) in &sets {
            let mut lap = || {
                solve(black_box(boards), black_box(&mut counts));
                Ok(())
            };
            print!("{:9.1}", race(laps, [&mut lap])?[0].as_nanos() as f64 / BOARDS as f64);
            let mix = |sum: u32, &count| sum.wrapping_mul(31).wrapping_add(u32::from(count));
            checksum = counts.iter().fold(checksum, mix);
        }
        println!("  {checksum:08x}");
        Ok(checksum)
    };
    let right = row("reference solver", 3, &one_by_one(reference::chain_count))?;
    let checked = |label: &str, solve: &dyn Fn(&[Board], &mut [u8])| {
        ensure!(row(label, 25, solve)? == right, "{label} disagrees with the reference");
        Ok(())
    };

    checked("Board::chain_count", &one_by_one(Board::chain_count))?;
    for engine in Engine::available() {
        checked(&format!("chain_count, {engine}"), &one_by_one(|board| engine.chain_count(board)))?;
    }
    for engine in Engine::available() {
        checked(&format!("chain_counts, {engine}"), &|b, counts| engine.chain_counts(b, counts))?;
    }
    for length in [1, 8, 100, 200, 600] {
        checked(&format!("chain_counts, {length} at a time"), &|boards, counts| {
            let calls = boards.chunks(length).zip(counts.chunks_mut(length));
            calls.for_each(|(boards, counts)| chain_counts(boards, counts));
        })?;
    }
    // Scores are multiples of 10, and only a byte of each fits the checksum.
    row("Board::score (its own checksum)", 25, &one_by_one(|board| (board.score() / 10) as u8))?;
    Ok(())
}

fn one_by_one(solve: impl Fn(&Board) -> u8) -> impl Fn(&[Board], &mut [u8]) {
    move |boards, counts| boards.iter().zip(counts).for_each(|(board, count)| *count = solve(board))
}
