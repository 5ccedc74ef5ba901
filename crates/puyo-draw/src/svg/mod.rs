//! A chain as a picture.
//!
//! It brings its own background, so it looks the same on light and dark pages. Each colour has its
//! own shape and letter. No text of the user's goes into it.

mod animation;
mod layout;

use std::io::{self, Write};

use puyo_core::{Board, Cell, Color};

use crate::Panel;
pub use animation::write_animation;
use layout::Layout;
pub use layout::shapes;
use puyo_words::Lang;

/// The rounds side by side.
pub fn write_rounds(out: &mut impl Write, board: &Board, lang: Lang) -> io::Result<()> {
    let panels = Panel::chain(board, lang);
    let layout = Layout::new(board, panels.len());
    layout.open(out, board, lang)?;
    for (index, panel) in panels.iter().enumerate() {
        layout.open_panel(out, index)?;
        layout.labels(out, panel)?;
        for puyo in panel.board.puyos().iter() {
            let (x, y) = layout.middle(puyo.row(), puyo.column());
            if panel.marked.contains(puyo) {
                writeln!(out, r##"<use href="#pop" x="{x}" y="{y}"/>"##)?;
            }
            writeln!(out, r##"<use href="#{}" x="{x}" y="{y}"/>"##, letter(&panel.board, puyo))?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

/// The id of the shape in a cell.
fn letter(board: &Board, cell: Cell) -> char {
    board.get(cell).map_or('.', Color::letter)
}
