//! `puyo explain`

mod animate;
mod json;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use anstream::AutoStream;
use anyhow::{Result, anyhow, ensure};
use puyo_draw::svg;
use puyo_term::{Exit, canvas, problem};

use crate::input::Input;

const EXAMPLES: &str = "\
Examples:
  puyo explain board.txt
  puyo explain board.txt --animate
  puyo explain board.txt --format svg > chain.svg";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of boards, rows such as G.....-RRRR.., or - for standard input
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
    ensure!(!(args.animate && args.format == Format::Json), problem!("misuse.animate"));
    let (input, canvas) = (Input::new(args.file), canvas());
    let play = args.animate && args.format == Format::Text && io::stdout().is_terminal();
    let mut out = BufWriter::with_capacity(64 * 1024, AutoStream::always(io::stdout().lock()));
    let (mut shown, mut noted, mut pictured) = (0, false, None);

    for boards in input.boards() {
        for board in boards.map_err(|error| anyhow!(input.describe(&error)))? {
            ensure!(pictured.is_none(), problem!("misuse.picture", input = input.to_string()));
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
                        animate::play(&board, canvas)?;
                    }
                    write!(out, "{}", if shown == 0 { "" } else { "\n" })?;
                    out.write_all(canvas.chain(&board).as_bytes())?;
                }
            }
            shown += 1;
        }
        out.flush()?;
    }

    match pictured {
        Some(board) if args.animate => svg::write_animation(&mut out, &board, canvas.lang)?,
        Some(board) => svg::write_rounds(&mut out, &board, canvas.lang)?,
        None => {}
    }
    out.flush()?;
    Ok(Exit::Success)
}
