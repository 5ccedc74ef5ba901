//! The one reader of boards.

mod error;
mod line;
mod runs;

use std::io::{ErrorKind, Read};

use puyo_core::Board;

pub use error::ReadError;
use runs::Runs;

const LONGEST_LINE: usize = 4096;
/// Captions between two boards. Fewer than a board's rows, so that no board passes for captions.
const MOST_CAPTIONS: usize = 10;
/// Lines between two rows, blank ones included.
const MOST_IDLE_LINES: usize = 1000;

/// The buffer starts small for the many files of one board, and grows when a read fills it.
const FIRST_BUFFER: usize = 512;
const LARGEST_BUFFER: usize = 512 * 1024;

/// Reads all the boards of a text.
///
/// ```
/// let text = format!("예제 입력 1\r\n{}", "# . . r r r r\r\n".repeat(12));
/// let boards = puyo_cases::read_boards(text.as_bytes())?;
/// assert_eq!(boards[0].chain_count(), 1);
/// # Ok::<(), puyo_cases::ReadError>(())
/// ```
pub fn read_boards(input: impl Read + Send) -> Result<Vec<Board>, ReadError> {
    let (mut reader, mut boards) = (Reader::new(input), Vec::new());
    while reader.read_more(&mut boards)? {}
    Ok(boards)
}

/// Reads boards piece by piece, in bounded memory.
pub struct Reader<'a> {
    input: Box<dyn Read + Send + 'a>,
    buffer: Vec<u8>,
    /// The bytes at the start of the buffer that are still waiting for their line to end.
    waiting: usize,
    runs: Runs,
}

impl<'a> Reader<'a> {
    /// Starts on a text in UTF-8 or UTF-16.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        let input = Box::new(crate::decode(input));
        Self { input, buffer: vec![0; FIRST_BUFFER], waiting: 0, runs: Runs::default() }
    }

    /// How many of the boards so far are sure. A later row can still show the rest to be damaged.
    pub fn confirmed(&self) -> usize {
        self.runs.confirmed
    }

    /// Reads once, appends the boards that this completes, and tells whether more may follow.
    ///
    /// After an error, the [`confirmed`](Self::confirmed) boards are still good.
    pub fn read_more(&mut self, boards: &mut Vec<Board>) -> Result<bool, ReadError> {
        let read = match self.input.read(&mut self.buffer[self.waiting..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            read => read?,
        };
        let (filled, at_end) = (self.waiting + read, read == 0);
        let mut text = &self.buffer[..filled];
        loop {
            text = &text[self.runs.take_official(text, boards)..];
            if let [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] = text {
                self.runs.take_blank()?;
                text = rest;
            } else if let Some((line, rest)) = split_line(text, at_end) {
                boards.extend(self.runs.take_line(line)?);
                text = rest;
            } else {
                break;
            }
        }

        self.waiting = text.len();
        self.buffer.copy_within(filled - self.waiting..filled, 0);
        if filled == self.buffer.len() {
            self.buffer.resize(LARGEST_BUFFER.min(filled * 8), 0);
        }
        if at_end {
            self.runs.finish()?;
        }
        Ok(!at_end)
    }
}

/// Splits at LF, CRLF or CR. A line that is already too long is not waited for.
fn split_line(text: &[u8], at_end: bool) -> Option<(&[u8], &[u8])> {
    let (line, end) = text.split_at(memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len()));
    match end {
        [] if line.is_empty() => None,
        [] | [b'\r'] if !at_end && line.len() <= LONGEST_LINE => None,
        [b'\r', b'\n', rest @ ..] | [_, rest @ ..] | rest @ [] => Some((line, rest)),
    }
}
