//! From bytes to boards, a read at a time. It stands apart from the reading, and from what is done
//! with the boards, so that the three can overlap on a large input.

use std::vec::Drain;
use std::{io, mem};

use puyo_core::Board;

use super::runs::Runs;
use super::{LONGEST_LINE, ReadError};

/// Takes a text in pieces, in bounded memory.
#[derive(Default)]
pub struct Parser {
    runs: Runs,
    /// The start of a line whose end is yet to come.
    unfinished: Vec<u8>,
    /// The last read ended in CR, so an LF after it ends no line.
    after_return: bool,
    done: bool,
}

/// What one read brought. A later row can still show its boards to be damaged, so they are to be
/// had only through a [`Holdback`].
pub struct Piece {
    pub(super) boards: Vec<Board>,
    /// How many boards of the text, counted from its first, are sure.
    confirmed: usize,
    /// How the text ended, if this is its last piece.
    pub end: Option<Result<(), ReadError>>,
}

impl Parser {
    /// Whether the text has ended, well or not.
    pub fn is_done(&self) -> bool {
        self.done
    }

    /// Takes what a read gave. No bytes mean the end.
    pub fn feed(&mut self, read: io::Result<&[u8]>) -> Piece {
        let mut boards = Vec::new();
        let end = match read {
            Ok([]) => Some(self.finish(&mut boards)),
            Ok(text) => self.take(text, &mut boards).err().map(Err),
            Err(error) => Some(Err(error.into())),
        };
        self.done = end.is_some();
        Piece { boards, confirmed: self.runs.confirmed, end }
    }

    fn take(&mut self, mut text: &[u8], boards: &mut Vec<Board>) -> Result<(), ReadError> {
        const SHORTEST_BOARD: usize = 84;
        boards.reserve(text.len() / SHORTEST_BOARD + 1);
        if mem::replace(&mut self.after_return, text.ends_with(b"\r")) {
            text = text.strip_prefix(b"\n").unwrap_or(text);
        }
        loop {
            if self.unfinished.is_empty() {
                text = &text[self.runs.take_official(text, boards)..];
                if let [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] = text {
                    self.runs.take_blank()?;
                    text = rest;
                    continue;
                }
            }
            let (line, end) =
                text.split_at(memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len()));
            self.unfinished.extend(&line[..line.len().min(LONGEST_LINE + 1)]);
            text = match end {
                // A line that is already too long is not waited for.
                [] if self.unfinished.len() <= LONGEST_LINE => return Ok(()),
                [b'\r', b'\n', rest @ ..] | [_, rest @ ..] | rest @ [] => rest,
            };
            self.runs.take_line(&self.unfinished, boards)?;
            self.unfinished.clear();
        }
    }

    fn finish(&mut self, boards: &mut Vec<Board>) -> Result<(), ReadError> {
        if !self.unfinished.is_empty() {
            self.runs.take_line(&self.unfinished, boards)?;
        }
        self.runs.finish()
    }
}

/// Keeps something for each board, such as its answer, until the board is sure.
pub struct Holdback<T> {
    held: Vec<T>,
    released: usize,
}

impl<T> Default for Holdback<T> {
    fn default() -> Self {
        Self { held: Vec::new(), released: 0 }
    }
}

impl<T> Holdback<T> {
    /// Has `hold` append an item for each board of the next piece, and gives those that are sure.
    pub fn release(
        &mut self,
        piece: &Piece,
        hold: impl FnOnce(&[Board], &mut Vec<T>),
    ) -> Drain<'_, T> {
        hold(&piece.boards, &mut self.held);
        let sure = piece.confirmed - mem::replace(&mut self.released, piece.confirmed);
        self.held.drain(..sure)
    }
}
