//! Numbers in sentences.

use indicatif::HumanCount;

/// A number with its noun.
///
/// ```
/// assert_eq!(puyo_term::counted(1, "case"), "1 case");
/// assert_eq!(puyo_term::counted(2184, "case"), "2,184 cases");
/// ```
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(count as u64), if count == 1 { "" } else { "s" })
}
