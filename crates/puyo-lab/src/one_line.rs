//! A board in one word, for a command line or a link: its rows from the highest puyo down.
//!
//! ```
//! use puyo_lab::one_line;
//!
//! let board = one_line::parse("G.....-RRRR..").unwrap();
//! assert_eq!((board.chain_count(), &*one_line::write(&board)), (1, "G.....-RRRR.."));
//! ```

use puyo_core::{Board, COLUMNS, ROWS};

/// The word for a board.
pub fn write(board: &Board) -> String {
    let top = board.puyos().iter().next().map_or(ROWS - 1, |cell| cell.row());
    board.to_string().lines().skip(top).collect::<Vec<_>>().join("-")
}

/// The board of a word, if it is one.
pub fn parse(word: &str) -> Option<Board> {
    Board::from_bottom_rows(word.split('-')).ok()
}

/// Whether a word that is no board was most likely meant for one, and not for a file's name.
///
/// ```
/// use puyo_lab::one_line::is_mistyped;
///
/// assert!(is_mistyped("G.....-RRRR.") && is_mistyped("rrrr..") && !is_mistyped("rgb.txt"));
/// ```
pub fn is_mistyped(word: &str) -> bool {
    let others = word.chars().filter(|it| !".-RGBPYrgbpy".contains(*it)).count();
    word.len() >= COLUMNS - 1
        && others <= usize::from(word.contains(".."))
        && !word.contains(['/', '\\'])
}
