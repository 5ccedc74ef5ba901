//! Where boards come from: a file, a pipe, or a person at a terminal.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;
use std::{fmt, iter};

use anyhow::{Context, Result};
use puyo_cases::{ReadError, Reader};
use puyo_core::Board;
use puyo_draw::plain_path;
use puyo_term::note;

/// It displays as its name in messages.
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

    pub fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::File(path) => Box::new(File::open(path)?),
        })
    }

    /// The boards as they arrive, and then the error if there is one. A terminal gives one board.
    pub fn pieces(&self) -> impl Iterator<Item = Result<Piece>> + Send + use<> {
        let typed = matches!(self, Self::Stdin) && io::stdin().is_terminal();
        if typed {
            note("Type or paste a board: 12 rows of 6 cells, each one of . R G B P Y");
        }
        let (name, mut room) = (self.to_string(), 0);
        let mut next = Some(self.open().map(Reader::new).map_err(ReadError::Io));
        iter::from_fn(move || {
            let mut reader = match next.take()? {
                Ok(reader) => reader,
                Err(error) => return Some(Err(error).context(name.clone())),
            };
            let mut boards = Vec::with_capacity(room);
            let more = reader.read_more(&mut boards);
            if typed && !boards.is_empty() {
                return Some(Ok(Piece { boards, confirmed: 1 }));
            }
            room = boards.len() + 1;
            let piece = Piece { boards, confirmed: reader.confirmed() };
            next = more.map(|more| more.then_some(reader)).transpose();
            Some(Ok(piece))
        })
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
