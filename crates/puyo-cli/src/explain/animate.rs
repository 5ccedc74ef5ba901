//! A chain, played in the terminal.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use anstream::AutoStream;
use anyhow::Result;
use puyo_core::{Board, Cell, Cells};
use puyo_draw::{Canvas, Panel};
use puyo_term::{InterruptGuard, check_interrupt};

/// The time that a puyo takes to fall one cell. Every pause is a multiple of it.
const BEAT: Duration = Duration::from_millis(60);

pub fn play(board: &Board, canvas: Canvas) -> Result<()> {
    let screen = Screen::enter()?;
    let show = |panel, beats| screen.show(&canvas.panels(&[panel], 0), beats);
    for panel in Panel::chain(board, canvas.lang) {
        show(panel.clone(), 10)?;
        if panel.marked.is_empty() {
            break;
        }
        let mut shown = None;
        for board in (0..).map(|cells| fallen(&panel, cells)) {
            if shown.replace(board) == Some(board) {
                break;
            }
            show(Panel { board, marked: Cells::EMPTY, ..panel.clone() }, 2)?;
        }
    }
    Ok(())
}

/// The panel's board once its groups have popped, and the rest has fallen up to that many cells.
fn fallen(panel: &Panel, cells: usize) -> Board {
    let mut board = Board::EMPTY;
    for puyo in panel.board.puyos() - panel.marked {
        let row = panel.landing(puyo).row().min(puyo.row() + cells);
        if let Some(cell) = Cell::new(row, puyo.column()) {
            board.set(cell, panel.board.get(puyo));
        }
    }
    board
}

/// The terminal's alternate screen, with the cursor hidden. Dropping it brings both back.
struct Screen {
    _guard: InterruptGuard,
}

impl Screen {
    fn enter() -> Result<Self> {
        let screen = Self { _guard: InterruptGuard::new()? };
        Self::send("\x1b[?1049h\x1b[?25l")?;
        Ok(screen)
    }

    fn show(&self, frame: &str, beats: u32) -> Result<()> {
        Self::send(&format!("\x1b[H{}\x1b[J", frame.replace('\n', "\x1b[K\n")))?;
        for _ in 0..beats {
            check_interrupt()?;
            thread::sleep(BEAT);
        }
        Ok(())
    }

    /// Control sequences go out even when colour is off.
    fn send(text: &str) -> io::Result<()> {
        let mut out = AutoStream::always_ansi(io::stdout());
        out.write_all(text.as_bytes()).and_then(|()| out.flush())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = Self::send("\x1b[?25h\x1b[?1049l");
    }
}
