//! Where boards come from: a file, a pipe, or a person at a terminal.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;
use std::{fmt, iter};

use puyo_cases::{ReadError, first_board, stream_boards};
use puyo_core::Board;
use puyo_lab::one_line;
use puyo_term::{lang, note};
use puyo_words::{plain_path, say};

/// It displays as its name in messages.
pub enum Input {
    Stdin,
    File(PathBuf),
    /// A board in one word, as `puyo-grade hunt` prints it.
    Word(Board),
}

impl Input {
    pub fn new(path: PathBuf) -> Self {
        match path.to_str().and_then(one_line::parse) {
            _ if path.as_os_str() == "-" => Self::Stdin,
            Some(board) if !path.exists() && !path.as_os_str().is_empty() => Self::Word(board),
            _ => Self::File(path),
        }
    }

    pub fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::File(path) => Box::new(File::open(path)?),
            Self::Word(board) => Box::new(io::Cursor::new(board.to_string())),
        })
    }

    /// Asks for one board, if this is a person at a terminal.
    pub fn typed_board(&self) -> Option<Result<Board, ReadError>> {
        (matches!(self, Self::Stdin) && io::stdin().is_terminal()).then(|| {
            note(say!(lang(), "type-a-board"));
            first_board(io::stdin())
        })
    }

    /// The boards as they become sure, and then the error if there is one.
    pub fn boards(&self) -> Box<dyn Iterator<Item = Result<Vec<Board>, ReadError>>> {
        if let Some(board) = self.typed_board() {
            return Box::new(iter::once(board.map(|board| vec![board])));
        }
        match self.open() {
            Ok(file) => Box::new(stream_boards(file)),
            Err(error) => Box::new(iter::once(Err(error.into()))),
        }
    }

    /// What is wrong with this input, for its user.
    pub fn describe(&self, error: &ReadError) -> String {
        match self {
            Self::File(path) if !path.exists() && one_line::is_mistyped(&self.to_string()) => {
                format!("{self}: {}", say!(lang(), "mistyped-board"))
            }
            _ => format!("{self}: {}", error.describe(lang())),
        }
    }

    /// Says that a board, counted from 0, has floating puyos.
    pub fn note_floating(&self, index: usize, board: &Board) {
        if let Some(cell) = board.floating().iter().next() {
            let (input, row, column) = (self.to_string(), cell.row() + 1, cell.column() + 1);
            note(say!(
                lang(),
                "floating-note",
                input = input,
                board = index + 1,
                row = row,
                column = column
            ));
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str(&say!(lang(), "standard-input")),
            Self::Word(board) => f.write_str(&one_line::write(board)),
            Self::File(path) => f.write_str(&plain_path(path)),
        }
    }
}
