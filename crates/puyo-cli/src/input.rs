//! Where boards come from: a file, a pipe, or a person at a terminal.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;
use std::{fmt, mem};

use anyhow::{Context, Result};
use puyo_cases::{Reader, plain_path};
use puyo_core::Board;
use puyo_term::note;

/// It displays as its name in messages.
#[derive(Clone)]
pub enum Input {
    Stdin,
    File(PathBuf),
}

/// The boards of one read.
pub struct Piece {
    pub boards: Vec<Board>,
    /// How many boards of the input, counted from its first, may be answered.
    pub confirmed: usize,
}

impl Input {
    pub fn new(path: PathBuf) -> Self {
        if path.as_os_str() == "-" { Self::Stdin } else { Self::File(path) }
    }

    pub fn open(&self) -> io::Result<Box<dyn Read>> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin().lock()),
            Self::File(path) => Box::new(File::open(path)?),
        })
    }

    /// Hands over the boards as they arrive. From a terminal, it takes just one.
    pub fn read(&self, mut take: impl FnMut(Piece) -> Result<()>) -> Result<()> {
        let typed = matches!(self, Self::Stdin) && io::stdin().is_terminal();
        if typed {
            note("Type or paste a board: 12 rows of 6 cells, each one of . R G B P Y");
        }
        let mut reader = Reader::new(self.open().with_context(|| self.to_string())?);
        let mut boards = Vec::new();
        loop {
            let more = reader.read_more(&mut boards);
            if typed && !boards.is_empty() {
                return take(Piece { boards, confirmed: 1 });
            }
            let next = Vec::with_capacity(boards.len() + 1);
            take(Piece { boards: mem::replace(&mut boards, next), confirmed: reader.confirmed() })?;
            if !more.with_context(|| self.to_string())? {
                return Ok(());
            }
        }
    }

    /// Says that a board, counted from 0, has floating puyos.
    pub fn note_floating(&self, index: usize, board: &Board) {
        if let Some(cell) = board.floating().iter().next() {
            let number = index + 1;
            note(format_args!(
                "note: {self}: in board {number}, the puyo at {cell} is floating; \
                 the official problem never has such a board"
            ));
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("standard input"),
            Self::File(path) => f.write_str(&plain_path(path)),
        }
    }
}
