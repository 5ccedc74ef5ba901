//! Numbers in sentences.

use indicatif::HumanCount;
use puyo_core::Board;

/// A number with its noun.
///
/// ```
/// assert_eq!(puyo_term::counted(1, "case"), "1 case");
/// assert_eq!(puyo_term::counted(2184, "case"), "2,184 cases");
/// ```
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(count as u64), if count == 1 { "" } else { "s" })
}

/// A whole chain in a few words, such as "3 chains, 1,000 points, all clear".
pub fn outcome(board: &Board) -> String {
    let chains = counted(board.chain_count().into(), "chain");
    let points = counted(board.score() as usize, "point");
    format!("{chains}, {points}{}", if board.ends_all_clear() { ", all clear" } else { "" })
}
