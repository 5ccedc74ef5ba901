//! A panel, as the page draws it.

use puyo_core::Cell;
use puyo_draw::Panel;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub(crate) struct Picture {
    title: String,
    caption: Vec<String>,
    puyos: Vec<Puyo>,
}

#[derive(Serialize, Tsify)]
struct Puyo {
    row: usize,
    column: usize,
    /// `.` for an empty cell that is marked, and `?` for a program's own mark.
    letter: char,
    marked: bool,
    /// How far it falls once the marked ones are gone.
    falls: usize,
}

impl From<Panel> for Picture {
    fn from(panel: Panel) -> Self {
        let puyo = |cell: Cell| Puyo {
            row: cell.row(),
            column: cell.column(),
            letter: panel.letter(cell),
            marked: panel.marked.contains(cell),
            falls: panel.landing(cell).row() - cell.row(),
        };
        let puyos = (panel.board.puyos() | panel.marked | panel.unknown).iter().map(puyo).collect();
        Self { title: panel.title, caption: panel.caption, puyos }
    }
}
