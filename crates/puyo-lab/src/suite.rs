//! The test suite. `cargo xtask suite` writes it out as `testdata/`.

use std::sync::LazyLock;

use puyo_core::{Board, ROWS};

/// A named, settled board.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    /// A folder and a name, such as `shapes/t-up`.
    pub name: &'static str,
    /// The input.
    pub board: Board,
}

/// Every case, those that catch the most first.
pub fn cases() -> &'static [Case] {
    static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
        let lines = include_str!("suite.txt").lines();
        lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(parse).collect()
    });
    &CASES
}

/// The board of every case, in the same order.
pub fn boards() -> impl Iterator<Item = Board> {
    cases().iter().map(|case| case.board)
}

fn parse(line: &'static str) -> Case {
    let words: Vec<_> = line.split_whitespace().collect();
    let (name, rows) = (words[0], &words[1..]);
    let text = "......\n".repeat(ROWS - rows.len()) + &rows.join("\n");
    Case { name, board: text.parse().unwrap_or_else(|error| panic!("suite.txt, {name}: {error}")) }
}
