//! Rounds drawn as text. Letters and brackets say everything; colour only repeats it.

use std::io::{self, Write};
use std::sync::LazyLock;

use anstyle::{AnsiColor, Style};
use puyo_core::{Board, COLUMNS, Cell, Cells, Color, ROWS, Round};

use crate::{counted, outcome};

/// Room for six cells of three characters, and for " 18 groups, 72 puyos".
const PANEL_WIDTH: usize = 20;

static WIDTH: LazyLock<usize> = LazyLock::new(|| {
    terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| width.0.into())
});

/// One picture of a chain: a board, its title and the lines under it.
#[derive(Clone, Debug)]
pub struct Panel {
    /// "Round 2", or "End".
    pub title: String,
    /// The board before the round.
    pub board: Board,
    /// The puyos that are about to pop.
    pub popping: Cells,
    /// Groups and puyos; points.
    pub caption: [String; 2],
}

impl Panel {
    /// A panel for each round, and one for the board at the end.
    pub fn chain(board: &Board) -> Vec<Self> {
        let end = board.rounds().last().map_or(*board, |round| round.after());
        let left = format!("{} left", counted(end.puyos().len(), "puyo"));
        let caption = [left, String::new()];
        let end = Self { title: "End".to_owned(), board: end, popping: Cells::default(), caption };
        board.rounds().map(|round| Self::round(&round)).chain([end]).collect()
    }

    /// The first row worth drawing for a board's chain: one above its highest puyo.
    pub fn top_row(board: &Board) -> usize {
        board.puyos().iter().next().map_or(ROWS, Cell::row).saturating_sub(1)
    }

    fn round(round: &Round) -> Self {
        let groups = counted(round.groups().count(), "group");
        let puyos = counted(round.popped().len(), "puyo");
        Self {
            title: format!("Round {}", round.number()),
            board: round.before(),
            popping: round.popped(),
            caption: [format!("{groups}, {puyos}"), counted(round.points() as usize, "point")],
        }
    }

    /// The panel's lines from `top_row` down, with ANSI styles.
    pub fn lines(&self, top_row: usize) -> Vec<String> {
        const BOLD: Style = Style::new().bold();
        let padding = " ".repeat(PANEL_WIDTH.saturating_sub(1 + self.title.len()));
        let mut lines = vec![format!(" {BOLD}{}{BOLD:#}{padding}", self.title)];
        lines.extend((top_row..ROWS).map(|row| {
            let cells = (0..COLUMNS).filter_map(|column| Cell::new(row, column));
            cells.map(|cell| self.cell(cell)).collect::<String>()
                + &" ".repeat(PANEL_WIDTH - 3 * COLUMNS)
        }));
        lines
            .extend(self.caption.iter().map(|text| format!("{:PANEL_WIDTH$}", format!(" {text}"))));
        lines
    }

    fn cell(&self, cell: Cell) -> String {
        const EMPTY: Style = Style::new().dimmed();
        let Some(color) = self.board.get(cell) else { return format!(" {EMPTY}.{EMPTY:#} ") };
        let (style, letter) = (ansi(color).on_default().bold(), color.letter());
        if self.popping.contains(cell) {
            let style = style.invert();
            format!("{style}[{letter}]{style:#}")
        } else {
            format!(" {style}{letter}{style:#} ")
        }
    }
}

fn ansi(color: Color) -> AnsiColor {
    match color {
        Color::Red => AnsiColor::Red,
        Color::Green => AnsiColor::Green,
        Color::Blue => AnsiColor::BrightBlue,
        Color::Purple => AnsiColor::Magenta,
        Color::Yellow => AnsiColor::Yellow,
    }
}

/// Draws the rounds side by side, wrapped to the terminal's width, and then the totals.
///
/// It writes ANSI styles, so `out` should be an `anstream` stream.
pub fn draw_rounds(out: &mut impl Write, board: &Board) -> io::Result<()> {
    let top_row = Panel::top_row(board);
    let panels: Vec<_> = Panel::chain(board).iter().map(|panel| panel.lines(top_row)).collect();
    for band in panels.chunks((*WIDTH / PANEL_WIDTH).max(1)) {
        for line in 0..band[0].len() {
            let across: String = band.iter().map(|panel| panel[line].as_str()).collect();
            writeln!(out, "{}", across.trim_end())?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{}", outcome(board))
}
