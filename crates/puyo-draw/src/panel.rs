//! What a picture of a chain shows, whatever it is drawn in.

use puyo_core::{Board, Cell, Cells, Color, ROWS, Round};

use puyo_words::{Lang, say};

/// One picture of a chain: a board, its title and the lines under it.
#[derive(Clone, Debug)]
pub struct Panel {
    /// Such as "Round 2" or "End".
    pub title: String,
    /// The board before the round.
    pub board: Board,
    /// The cells that stand out. In a round, the puyos that are about to pop.
    pub marked: Cells,
    /// The cells in which a program held something that is neither a puyo nor empty.
    pub unknown: Cells,
    /// In a round, its groups and puyos, and then its points.
    pub caption: Vec<String>,
}

impl Panel {
    /// A panel with no caption.
    pub fn new(title: String, board: Board, marked: Cells) -> Self {
        Self { title, board, marked, unknown: Cells::EMPTY, caption: Vec::new() }
    }

    /// A panel for each round, and one for the board at the end.
    pub fn chain(board: &Board, lang: Lang) -> Vec<Self> {
        let end = board.final_board();
        let caption = vec![lang.counted("puyos-left", end.puyos().len())];
        let end = Self { caption, ..Self::new(say!(lang, "end"), end, Cells::EMPTY) };
        board.rounds().map(|round| Self::round(&round, lang)).chain([end]).collect()
    }

    /// What to write for a cell.
    pub fn letter(&self, cell: Cell) -> char {
        self.board
            .get(cell)
            .map_or(if self.unknown.contains(cell) { '?' } else { '.' }, Color::letter)
    }

    /// Where one of the panel's puyos comes to rest once the marked ones are gone.
    pub fn landing(&self, puyo: Cell) -> Cell {
        let kept = self.board.puyos() - self.marked;
        let beneath = kept.iter().filter(|cell| cell.column() == puyo.column() && *cell > puyo);
        Cell::at_height(puyo.column(), beneath.count()).unwrap_or(puyo)
    }

    fn round(round: &Round, lang: Lang) -> Self {
        let groups = lang.counted("groups", round.groups().count());
        let puyos = lang.counted("puyos", round.popped().len());
        let points = lang.counted("points", round.points() as usize);
        Self {
            title: lang.counted("round", round.number().into()),
            board: round.before(),
            marked: round.popped(),
            unknown: Cells::EMPTY,
            caption: vec![format!("{groups}, {puyos}"), points],
        }
    }
}

/// The first row worth drawing for a board's chain: one above its highest puyo.
pub(crate) fn top_row(board: &Board) -> usize {
    board.puyos().iter().next().map_or(ROWS, Cell::row).saturating_sub(1)
}

/// A whole chain in a few words, such as "3 chains, 1,000 points, all clear".
pub fn outcome(board: &Board, lang: Lang) -> String {
    let mut parts = vec![
        lang.counted("chains", board.chain_count().into()),
        lang.counted("points", board.score() as usize),
    ];
    parts.extend(board.ends_all_clear().then(|| say!(lang, "all-clear")));
    parts.join(", ")
}
