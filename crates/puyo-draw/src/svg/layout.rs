//! What the still and the moving picture share: frame, shapes and labels.

use std::io::{self, Write};

use puyo_core::{Board, COLUMNS, Color, ROWS};

use crate::panel::top_row;
use crate::{Panel, outcome};
use puyo_words::Lang;

const CELL: usize = 28;
const FIELD_WIDTH: usize = COLUMNS * CELL;
const MARGIN: usize = 24;
/// The heights of a panel's title, and of the two lines under its field.
const TITLE: usize = 28;
const CAPTION: usize = 44;
const PANELS_ACROSS: usize = 5;

/// Each colour's fill, and its outline within a cell whose middle is the origin.
fn look(color: Color) -> (&'static str, &'static str) {
    match color {
        Color::Red => ("#ff6b6b", "M0-10.5a10.5 10.5 0 0 0 0 21a10.5 10.5 0 0 0 0-21z"),
        Color::Green => ("#51d88a", "M-9-9H9V9H-9z"),
        Color::Blue => ("#63b3ff", "M0-11.5L11.5 0 0 11.5-11.5 0z"),
        Color::Purple => ("#c792ff", "M-5.5-9.5H5.5L11 0 5.5 9.5H-5.5L-11 0z"),
        Color::Yellow => ("#ffd84d", "M0-10.5L10.5-3 6.5 9.5H-6.5L-10.5-3z"),
    }
}

/// A group for each colour, with its letter as its id, to fill a cell of 28 around the origin.
pub fn shapes() -> String {
    let shape = |color: Color| {
        let ((fill, outline), letter) = (look(color), color.letter());
        format!(
            r##"<g id="{letter}"><path d="{outline}" fill="#10131f" stroke="#10131f" stroke-width="5" stroke-linejoin="round"/><path d="{outline}" fill="{fill}" stroke="{fill}" stroke-width="3" stroke-linejoin="round"/><text y="4.5" fill="#10131f" font-weight="700">{letter}</text></g>
"##
        )
    };
    Color::ALL.map(shape).concat()
}

/// Where the panels and their parts go.
pub struct Layout {
    top_row: usize,
    field_height: usize,
    across: usize,
    down: usize,
}

impl Layout {
    pub fn new(board: &Board, panels: usize) -> Self {
        let top_row = top_row(board);
        let down = panels.div_ceil(PANELS_ACROSS);
        Self { top_row, field_height: (ROWS - top_row) * CELL, across: panels.div_ceil(down), down }
    }

    fn panel_height(&self) -> usize {
        TITLE + self.field_height + CAPTION + MARGIN / 2
    }

    pub fn middle(&self, row: usize, column: usize) -> (usize, usize) {
        (column * CELL + CELL / 2, TITLE + (row - self.top_row) * CELL + CELL / 2)
    }

    /// Starts the document: background, shapes and totals.
    pub fn open(&self, out: &mut impl Write, board: &Board, lang: Lang) -> io::Result<()> {
        let width = MARGIN + self.across * (FIELD_WIDTH + MARGIN);
        let height = 2 * MARGIN + self.down * self.panel_height();
        let (totals, middle, baseline) = (outcome(board, lang), width / 2, height - 18);
        let size = if self.across == 1 { 10 } else { 15 };
        writeln!(
            out,
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui, sans-serif" font-size="13" text-anchor="middle">
<title>Puyo Puyo: {totals}</title>
<rect x=".5" y=".5" width="{}" height="{}" rx="14" fill="#1c2033" stroke="#454c70"/>
<text x="{middle}" y="{baseline}" fill="#f2f4ff" font-size="{size}" font-weight="600">{totals}</text>
<defs>
<pattern id="grid" y="{TITLE}" width="{CELL}" height="{CELL}" patternUnits="userSpaceOnUse"><rect width="{CELL}" height="{CELL}" fill="#10131f"/><circle cx="14" cy="14" r="1.2" fill="#353b58"/></pattern>
<rect id="pop" x="-14" y="-14" width="{CELL}" height="{CELL}" rx="5" fill="#fff"/>"##,
            width - 1,
            height - 1,
        )?;
        writeln!(out, "{}</defs>", shapes())
    }

    /// Starts the group of a panel, with its empty field.
    pub fn open_panel(&self, out: &mut impl Write, index: usize) -> io::Result<()> {
        let x = MARGIN + index % self.across * (FIELD_WIDTH + MARGIN);
        let y = MARGIN / 2 + index / self.across * self.panel_height();
        let (top, width, height) = (TITLE - 3, FIELD_WIDTH + 6, self.field_height + 6);
        writeln!(
            out,
            r#"<g transform="translate({x} {y})"><rect x="-3" y="{top}" width="{width}" height="{height}" rx="8" fill="url(#grid)"/>"#
        )
    }

    pub fn labels(&self, out: &mut impl Write, panel: &Panel) -> io::Result<()> {
        let (x, bottom) = (FIELD_WIDTH / 2, TITLE + self.field_height);
        let looks =
            [(17, "#f2f4ff", 600), (bottom + 22, "#aab1d6", 400), (bottom + 40, "#ffd84d", 600)];
        for (text, (y, fill, weight)) in [&panel.title].into_iter().chain(&panel.caption).zip(looks)
        {
            writeln!(
                out,
                r#"<text x="{x}" y="{y}" fill="{fill}" font-weight="{weight}">{text}</text>"#
            )?;
        }
        Ok(())
    }
}
