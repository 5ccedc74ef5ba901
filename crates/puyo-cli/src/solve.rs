//! `puyo FILE...`: a number for each board.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

use anyhow::Result;
use puyo_core::Board;
use puyo_term::{Exit, print_error};

use crate::input::{Input, Piece};

/// A small input ends within so many reads, and a thread would only slow it down.
const READS_BEFORE_A_THREAD: usize = 4;

pub fn run(files: Vec<PathBuf>) -> Result<Exit> {
    let mut inputs: Vec<_> = files.into_iter().map(Input::new).collect();
    if inputs.is_empty() {
        inputs.push(Input::Stdin);
    }
    let (mut out, mut exit) = (io::stdout().lock(), Exit::Success);
    for input in &inputs {
        let line_end = if inputs.len() > 1 { format!(" {input}\n") } else { "\n".to_owned() };
        let mut answers = Answers::default();
        for piece in read_ahead(input.pieces()) {
            match piece {
                Ok(piece) => answers.take(&piece, input, &line_end, &mut out)?,
                Err(error) => {
                    print_error(format_args!("{error:#}"));
                    exit = Exit::Trouble;
                }
            }
        }
    }
    Ok(exit)
}

/// Moves a long input to a second core. The thread is never joined: after a closed pipe it may be
/// stuck reading.
fn read_ahead<T: Send + 'static>(
    pieces: impl Iterator<Item = T> + Send + 'static,
) -> impl Iterator<Item = T> {
    let (sender, receiver) = mpsc::sync_channel(16);
    let mut here = Some((pieces, sender));
    (0..).map_while(move |reads| {
        if let Some((mut pieces, sender)) = here.take_if(|_| reads == READS_BEFORE_A_THREAD) {
            thread::spawn(move || pieces.try_for_each(|piece| sender.send(piece)));
        }
        match &mut here {
            Some((pieces, _)) => pieces.next(),
            None => receiver.recv().ok(),
        }
    })
}

/// The answers of one input.
#[derive(Default)]
struct Answers {
    printed: usize,
    /// Those that wait for their run of rows to end.
    waiting: Vec<u8>,
    first_floating: Option<(usize, Board)>,
}

impl Answers {
    fn take(
        &mut self,
        piece: &Piece,
        input: &Input,
        line_end: &str,
        out: &mut impl Write,
    ) -> Result<()> {
        let (boards, held) = (&piece.boards, self.waiting.len());
        self.waiting.resize(held + boards.len(), 0);
        puyo_core::chain_counts(boards, &mut self.waiting[held..]);
        self.first_floating = self.first_floating.or_else(|| {
            let index = boards.iter().position(|board| !board.floating().is_empty())?;
            Some((self.printed + held + index, boards[index]))
        });

        if let Some((index, board)) = &self.first_floating
            && (self.printed..piece.confirmed).contains(index)
        {
            input.note_floating(*index, board);
        }
        let ready = piece.confirmed - self.printed;
        match line_end {
            // With a constant end, the loop needs no call to copy it.
            "\n" => print(&self.waiting[..ready], b"\n", out)?,
            _ => print(&self.waiting[..ready], line_end.as_bytes(), out)?,
        }
        self.waiting.drain(..ready);
        self.printed += ready;
        Ok(())
    }
}

/// Formats by hand, since `write!` would cost more than solving.
#[inline(always)]
fn print(counts: &[u8], line_end: &[u8], out: &mut impl Write) -> io::Result<()> {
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
        out.write_all(&text[..end])?;
    }
    Ok(())
}
