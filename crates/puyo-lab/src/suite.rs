//! The test suite. `cargo xtask suite` writes it out as `testdata/`.

use std::sync::LazyLock;

use puyo_core::Board;

/// A named, settled board.
#[derive(Clone, Copy, Debug)]
pub struct NamedBoard {
    /// A folder and a name, such as `shapes/t-up`.
    pub name: &'static str,
    /// The input.
    pub board: Board,
}

/// Every case, those that catch the most first.
pub fn cases() -> &'static [NamedBoard] {
    static CASES: LazyLock<Vec<NamedBoard>> = LazyLock::new(|| {
        let lines = include_str!("suite.txt").lines();
        lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(parse).collect()
    });
    &CASES
}

/// The board of every case, in the same order.
pub fn boards() -> impl Iterator<Item = Board> {
    cases().iter().map(|case| case.board)
}

fn parse(line: &'static str) -> NamedBoard {
    let (name, rows) = line.split_once(' ').unwrap_or((line, ""));
    let board = Board::from_bottom_rows(rows.split_whitespace());
    NamedBoard { name, board: board.unwrap_or_else(|error| panic!("suite.txt, {name}: {error}")) }
}
