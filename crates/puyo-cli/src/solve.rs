//! `puyo FILE...`: a number for each board.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::Result;
use puyo_core::Board;
use puyo_term::{Exit, print_error};

use crate::input::{Input, Piece};

/// What the reading thread sends for each input: pieces, and then its end.
enum Message {
    Piece(Piece),
    End(Result<()>),
}

pub fn run(files: Vec<PathBuf>) -> Result<Exit> {
    let mut inputs: Vec<_> = files.into_iter().map(Input::new).collect();
    if inputs.is_empty() {
        inputs.push(Input::Stdin);
    }
    let messages = read_ahead(inputs.clone());
    let mut out = BufWriter::with_capacity(64 * 1024, io::stdout().lock());
    let mut exit = Exit::Success;
    for input in &inputs {
        let line_end = if inputs.len() > 1 { format!(" {input}\n") } else { "\n".to_owned() };
        let mut answers = Answers::default();
        let end = loop {
            // Output waits in the buffer only while there is more work at hand.
            let message = match messages.try_recv() {
                Ok(message) => message,
                Err(_) => out.flush().map(|()| messages.recv())??,
            };
            match message {
                Message::Piece(piece) => answers.take(&piece, input, &line_end, &mut out)?,
                Message::End(end) => break end,
            }
        };
        if let Err(error) = end {
            out.flush()?;
            print_error(format_args!("{error:#}"));
            exit = Exit::Trouble;
        }
    }
    out.flush()?;
    Ok(exit)
}

/// Reads on a second core. The thread is never joined: after a closed pipe it may be stuck reading.
fn read_ahead(inputs: Vec<Input>) -> Receiver<Message> {
    let (sender, receiver) = mpsc::sync_channel(16);
    thread::spawn(move || {
        inputs.iter().try_for_each(|input| {
            let end = input.read(|piece| Ok(sender.send(Message::Piece(piece))?));
            sender.send(Message::End(end))
        })
    });
    receiver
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
        print(&self.waiting[..ready], line_end.as_bytes(), out)?;
        self.waiting.drain(..ready);
        self.printed += ready;
        Ok(())
    }
}

/// Formats by hand, since `write!` would cost more than solving.
fn print(counts: &[u8], line_end: &[u8], out: &mut impl Write) -> io::Result<()> {
    for &count in counts {
        if count >= 10 {
            out.write_all(b"1")?;
        }
        match *line_end {
            [end] => out.write_all(&[b'0' + count % 10, end])?,
            _ => out.write_all(&[b'0' + count % 10]).and_then(|()| out.write_all(line_end))?,
        }
    }
    Ok(())
}
