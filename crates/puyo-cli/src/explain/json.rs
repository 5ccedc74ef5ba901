//! A chain as one line of JSON.

use std::io::{self, Write};

use puyo_core::{Board, Group, Round};
use serde::Serialize;

#[derive(Serialize)]
struct ChainRecord {
    chains: usize,
    score: u32,
    all_clear: bool,
    rounds: Vec<RoundRecord>,
}

#[derive(Serialize)]
struct RoundRecord {
    groups: Vec<GroupRecord>,
    points: u32,
    board: String,
}

#[derive(Serialize)]
struct GroupRecord {
    color: char,
    cells: Vec<[usize; 2]>,
}

pub fn write(out: &mut impl Write, board: &Board) -> io::Result<()> {
    let group = |group: Group| GroupRecord {
        color: group.color.letter(),
        cells: group.cells.iter().map(|cell| [cell.row(), cell.column()]).collect(),
    };
    let round = |round: Round| RoundRecord {
        groups: round.groups().map(group).collect(),
        points: round.points(),
        board: round.after().to_string(),
    };
    let rounds: Vec<_> = board.rounds().map(round).collect();
    let (score, all_clear) = (board.score(), board.ends_all_clear());
    serde_json::to_writer(
        &mut *out,
        &ChainRecord { chains: rounds.len(), score, all_clear, rounds },
    )?;
    writeln!(out)
}
