//! `puyo explain`

mod animate;
mod json;
mod svg;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use anstream::AutoStream;
use anyhow::{Result, ensure};
use puyo_core::{Board, Cell, Cells, ROWS};
use puyo_term::{Exit, draw_rounds};

use crate::input::Input;

const EXAMPLES: &str = "\
Examples:
  puyo explain board.txt
  puyo explain board.txt --animate
  puyo explain board.txt --format svg > chain.svg";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of boards, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// What to write
    #[arg(long, default_value = "text")]
    format: Format,
    /// Play the chain in the terminal, or make the SVG a looping animation
    #[arg(long)]
    animate: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// The rounds side by side
    Text,
    /// One picture of one board's rounds
    Svg,
    /// One line for each board
    Json,
}

pub fn run(args: Args) -> Result<Exit> {
    ensure!(!(args.animate && args.format == Format::Json), "--animate goes with text or svg");
    let input = Input::new(args.file);
    let play = args.animate && args.format == Format::Text && io::stdout().is_terminal();
    let mut out = BufWriter::with_capacity(64 * 1024, AutoStream::auto(io::stdout().lock()));
    let (mut waiting, mut shown, mut noted) = (Vec::new(), 0, false);
    let mut pictured = None;

    for piece in input.pieces() {
        let piece = piece?;
        waiting.extend(piece.boards);
        ensure!(
            args.format != Format::Svg || shown + waiting.len() <= 1,
            "{input} has several boards, and a picture shows one; put it in a file of its own"
        );
        for board in waiting.drain(..piece.confirmed - shown) {
            if !noted && !board.floating().is_empty() {
                input.note_floating(shown, &board);
                noted = true;
            }
            match args.format {
                Format::Json => json::write(&mut out, &board)?,
                Format::Svg => pictured = Some(board),
                Format::Text => {
                    if play {
                        out.flush()?;
                        animate::play(&board)?;
                    }
                    write!(out, "{}", if shown == 0 { "" } else { "\n" })?;
                    draw_rounds(&mut out, &board)?;
                }
            }
            shown += 1;
        }
        out.flush()?;
    }

    match pictured {
        Some(board) if args.animate => svg::write_animation(&mut out, &board)?,
        Some(board) => svg::write_rounds(&mut out, &board)?,
        None => {}
    }
    out.flush()?;
    Ok(Exit::Success)
}

/// The row in which a puyo comes to rest once `popped` are gone.
fn landing_row(board: &Board, popped: Cells, puyo: Cell) -> usize {
    let beneath = |cell: &Cell| cell.column() == puyo.column() && cell.row() > puyo.row();
    ROWS - 1 - board.puyos().iter().filter(beneath).filter(|&cell| !popped.contains(cell)).count()
}
