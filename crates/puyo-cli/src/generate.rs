//! `puyo generate`

use std::collections::HashSet;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::value_parser;
use puyo_cases::PairWriter;
use puyo_core::{Board, MAX_CHAINS};
use puyo_lab::generate::{Recipe, Unmet};
use puyo_lab::reference;
use puyo_term::{
    Exit, InterruptGuard, check_interrupt, fresh_seed, lang, note, problem, progress_bar,
};
use puyo_words::{plain_path, say};
use rayon::prelude::*;

const EXAMPLES: &str = "\
Examples:
  puyo generate --chains 18 | puyo explain
  puyo generate --count 50 --colors 3 --seed 7 --out tests";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    /// Gives the same boards each time [default: a new one, printed to stderr]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Use only the first N of R G B P Y
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u8).range(1..=5))]
    colors: u8,
    /// Make boards with exactly N chains, 0 to 18
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=i64::from(MAX_CHAINS)))]
    chains: Option<u8>,
    /// Add boards that this folder lacks to it, as numbered .in and .out pairs
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Exit> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    if args.seed.is_none() {
        note(say!(lang(), "seed", seed = seed.to_string()));
    }
    let recipe = Recipe { colors: args.colors.into(), chains: args.chains };
    let make = |block: Range<u64>| block.into_par_iter().map(|it| recipe.board(seed, it)).collect();
    let known = args.out.as_deref().map_or_default(boards_in);
    let is_new = |board: &Result<Board, Unmet>| !board.as_ref().is_ok_and(|it| known.contains(it));
    let unmet = |_| problem!("unmet", colors = args.colors, chains = args.chains.unwrap_or(0));
    let boards =
        recipe.distinct_boards(make).filter(is_new).map(|it| it.map_err(unmet)).take(args.count);
    let bar = progress_bar(say!(lang(), "progress.boards"), Some(args.count as u64));

    if let Some(folder) = &args.out {
        write_pairs(folder, bar.wrap_iter(boards))?;
        return Ok(Exit::Success);
    }

    // On a terminal, the boards are their own sign of progress.
    let watched = io::stdout().is_terminal();
    let mut out =
        BufWriter::with_capacity(if watched { 0 } else { 64 * 1024 }, io::stdout().lock());
    for (index, board) in boards.enumerate() {
        write!(out, "{}{}", if index == 0 { "" } else { "\n" }, board?)?;
        if !watched {
            bar.inc(1);
        }
    }
    out.flush()?;
    Ok(Exit::Success)
}

fn boards_in(folder: &Path) -> HashSet<Board> {
    let (entries, _) = puyo_cases::find_cases(&[folder.to_owned()]);
    entries
        .par_iter()
        .filter_map(|entry| entry.pair(lang()).ok()?.boards().ok())
        .flatten_iter()
        .collect()
}

/// Adds each board to a folder, with its answer. An interrupt waits for the pair in hand.
pub fn write_pairs(folder: &Path, boards: impl Iterator<Item = Result<Board>>) -> Result<()> {
    let (_guard, name) = (InterruptGuard::new()?, || plain_path(folder));
    let (mut pairs, mut added) = (PairWriter::new(folder, "").with_context(name)?, 0);
    for board in boards.take_while(|_| check_interrupt().is_ok()) {
        let board = board?;
        pairs.add(&board, reference::chain_count(&board)).with_context(name)?;
        added += 1;
    }
    note(say!(lang(), "added", count = added, folder = name()));
    Ok(())
}
