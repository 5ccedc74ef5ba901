//! The one reader of boards.

mod error;
mod line;
mod parser;
mod runs;

use std::io::{self, ErrorKind, Read};
use std::iter;

use puyo_core::Board;

pub use error::ReadError;
pub use parser::{Holdback, Parser, Piece};

const LONGEST_LINE: usize = 4096;
/// Captions between two boards. Fewer than a board's rows, so that no board passes for captions.
const MOST_CAPTIONS: usize = 10;
/// Lines between two rows, blank ones included.
const MOST_IDLE_LINES: usize = 1000;

/// Reads all the boards of a file.
///
/// ```
/// let text = format!("예제 입력 1\r\n{}", "# . . r r r r\r\n".repeat(12));
/// let boards = puyo_cases::read_boards(text.as_bytes())?;
/// assert_eq!(boards[0].chain_count(), 1);
/// # Ok::<(), puyo_cases::ReadError>(())
/// ```
pub fn read_boards(input: impl Read) -> Result<Vec<Board>, ReadError> {
    parse_boards(crate::decode(input))
}

/// Reads all the boards of a text in UTF-8, such as one that was pasted.
pub fn parse_boards(text: impl Read) -> Result<Vec<Board>, ReadError> {
    let mut boards = Vec::new();
    for piece in pieces(text) {
        piece.end.transpose()?;
        boards.extend(piece.boards);
    }
    Ok(boards)
}

/// The boards of a file as soon as they are sure, and then the error if there is one.
pub fn stream_boards(input: impl Read) -> impl Iterator<Item = Result<Vec<Board>, ReadError>> {
    let mut holdback = Holdback::default();
    pieces(crate::decode(input)).flat_map(move |piece| {
        let sure = holdback.release(&piece, |boards, held| held.extend(boards)).collect();
        iter::once(Ok(sure)).chain(piece.end.and_then(Result::err).map(Err))
    })
}

/// Reads no further than the twelfth row, whatever follows it.
pub fn first_board(input: impl Read) -> Result<Board, ReadError> {
    for piece in pieces(crate::decode(input)) {
        if let Some(&board) = piece.boards.first() {
            return Ok(board);
        }
        piece.end.transpose()?;
    }
    Err(ReadError::NoBoard)
}

fn pieces(mut input: impl Read) -> impl Iterator<Item = Piece> {
    let (mut parser, mut buffer) = (Parser::default(), Buffer::default());
    iter::from_fn(move || (!parser.is_done()).then(|| parser.feed(buffer.fill(&mut input))))
}

/// Room for one read. It starts small for the many files of one board, and grows when it is filled.
#[derive(Default)]
pub struct Buffer {
    bytes: Vec<u8>,
    filled: usize,
}

impl Buffer {
    /// Reads once. No bytes mean the end.
    pub fn fill(&mut self, input: &mut impl Read) -> io::Result<&[u8]> {
        if self.filled == self.bytes.len() {
            self.bytes.resize((self.filled * 8).clamp(512, 512 * 1024), 0);
        }
        self.filled = loop {
            match input.read(&mut self.bytes) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                read => break read?,
            }
        };
        Ok(&self.bytes[..self.filled])
    }
}
