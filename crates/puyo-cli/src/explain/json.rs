//! A chain as one line of JSON.

use std::io::{self, Write};

use puyo_core::Board;
use serde::Serialize;

#[derive(Serialize)]
struct Chain {
    chains: usize,
    score: u32,
    all_clear: bool,
    rounds: Vec<Round>,
}

#[derive(Serialize)]
struct Round {
    groups: Vec<Group>,
    points: u32,
    board: String,
}

#[derive(Serialize)]
struct Group {
    color: char,
    cells: Vec<[usize; 2]>,
}

pub fn write(out: &mut impl Write, board: &Board) -> io::Result<()> {
    let group = |group: puyo_core::Group| Group {
        color: group.color.letter(),
        cells: group.cells.iter().map(|cell| [cell.row(), cell.column()]).collect(),
    };
    let round = |round: puyo_core::Round| Round {
        groups: round.groups().map(group).collect(),
        points: round.points(),
        board: round.after().to_string(),
    };
    let rounds: Vec<_> = board.rounds().map(round).collect();
    let (score, all_clear) = (board.score(), board.ends_all_clear());
    serde_json::to_writer(&mut *out, &Chain { chains: rounds.len(), score, all_clear, rounds })?;
    writeln!(out)
}
