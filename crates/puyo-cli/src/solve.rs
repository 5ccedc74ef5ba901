//! `puyo FILE...`: a number for each board.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;

use anyhow::Result;
use puyo_cases::{Buffer, Holdback, Parser, Piece, ReadError, decode};
use puyo_core::Board;
use puyo_term::{Exit, print_error, unless_closed_pipe};

use crate::input::Input;

/// A small input ends within so many reads, and a thread would only slow it down.
const READS_BEFORE_A_THREAD: usize = 4;
const POISONED: &str = "the other thread panicked";

pub fn run(files: Vec<PathBuf>) -> Result<Exit> {
    let mut inputs: Vec<_> = files.into_iter().map(Input::new).collect();
    if inputs.is_empty() {
        inputs.push(Input::Stdin);
    }
    let mut exit = Exit::Success;
    for input in &inputs {
        let line_end = if inputs.len() > 1 { format!(" {input}\n") } else { "\n".to_owned() };
        match solve(input, line_end) {
            Ok(()) => {}
            Err(Stop::Input(error)) => {
                print_error(input.describe(&error));
                exit = Exit::Trouble;
            }
            Err(Stop::Output(error)) => return Ok(unless_closed_pipe(Err(error)).map(|()| exit)?),
        }
    }
    Ok(exit)
}

enum Stop {
    Input(ReadError),
    Output(io::Error),
}

fn solve(input: &Input, line_end: String) -> Result<(), Stop> {
    if let Some(board) = input.typed_board() {
        let board = board.map_err(Stop::Input)?;
        input.note_floating(0, &board);
        return print(&[board.chain_count()], line_end.as_bytes()).map_err(Stop::Output);
    }
    let file = input.open().map_err(|error| Stop::Input(error.into()))?;
    let printer = Printer {
        input,
        line_end,
        counts: Holdback::default(),
        seen: 0,
        printed: 0,
        floating: None,
    };
    let stages = Stages {
        file: Mutex::new(Some(decode(file))),
        parser: Mutex::default(),
        printer: Mutex::new(printer),
    };
    stages.work(READS_BEFORE_A_THREAD)?;
    if stages.file.lock().expect(POISONED).is_none() {
        return Ok(());
    }
    thread::scope(|scope| {
        let other = scope.spawn(|| stages.work(usize::MAX));
        stages.work(usize::MAX).and(other.join().expect(POISONED))
    })
}

/// Each thread takes one read through all three stages, so its bytes stay in that core's cache. It
/// locks a stage before it lets go of the last, so reads never overtake each other.
struct Stages<'a, R> {
    /// `None` once there is no reason to read on.
    file: Mutex<Option<R>>,
    parser: Mutex<Parser>,
    printer: Mutex<Printer<'a>>,
}

impl<R: Read> Stages<'_, R> {
    fn work(&self, reads: usize) -> Result<(), Stop> {
        let mut buffer = Buffer::default();
        for _ in 0..reads {
            let mut file = self.file.lock().expect(POISONED);
            let Some(read) = file.as_mut().map(|file| buffer.fill(file)) else { break };
            let mut parser = self.parser.lock().expect(POISONED);
            drop(file);
            if parser.is_done() {
                break;
            }
            let piece = parser.feed(read);
            let mut printer = self.printer.lock().expect(POISONED);
            drop(parser);
            let printed = printer.take(&piece).map_err(Stop::Output);
            drop(printer);
            if printed.is_err() || piece.end.is_some() {
                *self.file.lock().expect(POISONED) = None;
                return piece.end.transpose().map_err(Stop::Input).and(printed);
            }
        }
        Ok(())
    }
}

/// The answers of one input.
struct Printer<'a> {
    input: &'a Input,
    line_end: String,
    counts: Holdback<u8>,
    seen: usize,
    printed: usize,
    /// The first board with a floating puyo, and its index.
    floating: Option<(usize, Board)>,
}

impl Printer<'_> {
    fn take(&mut self, piece: &Piece) -> io::Result<()> {
        let sure = self.counts.release(piece, |boards, counts| {
            let held = counts.len();
            counts.resize(held + boards.len(), 0);
            puyo_core::chain_counts(boards, &mut counts[held..]);
            self.floating = self.floating.or_else(|| {
                let index = boards.iter().position(|board| !board.floating().is_empty())?;
                Some((self.seen + index, boards[index]))
            });
            self.seen += boards.len();
        });
        let indices = self.printed..self.printed + sure.len();
        if let Some((index, board)) = self.floating.filter(|it| indices.contains(&it.0)) {
            self.input.note_floating(index, &board);
        }
        self.printed = indices.end;
        match &*self.line_end {
            // With a constant end, the loop needs no call to copy it.
            "\n" => print(sure.as_slice(), b"\n"),
            line_end => print(sure.as_slice(), line_end.as_bytes()),
        }
    }
}

/// Formats by hand, since `write!` would cost more than solving.
#[inline(always)]
fn print(counts: &[u8], line_end: &[u8]) -> io::Result<()> {
    let lines = (64 * 1024usize).div_ceil(2 + line_end.len());
    let mut text = vec![0; counts.len().min(lines) * (2 + line_end.len())];
    for counts in counts.chunks(lines) {
        let mut end = 0;
        for &count in counts {
            let digits = if count < 10 { [b'0' + count, 0] } else { [b'1', b'0' + count - 10] };
            let (line, width) =
                (&mut text[end..][..2 + line_end.len()], 1 + usize::from(count >= 10));
            line[..2].copy_from_slice(&digits);
            line[width..][..line_end.len()].copy_from_slice(line_end);
            end += width + line_end.len();
        }
        io::stdout().write_all(&text[..end])?;
    }
    Ok(())
}
