//! Solutions as text: their languages, what must be understood of them, and the drivers that run them.
//!
//! A source becomes tokens, and those an [`Outline`]. Whatever changes a source reads the outline
//! and makes a list of edits, which one function applies.

mod change;
mod decode;
mod edit;
mod instrument;
mod language;
mod outline;
mod project;
mod reach;
mod region;
mod tokens;
mod widen;

pub use change::{CHANGE_KINDS, Change, ChangeKind, Changed, Hunk, Tier, refused_changes};
pub use decode::decode;
pub use instrument::Unset;
pub use language::{Facts, Language, Standard, c, go, java, javascript, python, rust};
pub use outline::Outline;
pub use project::{files_referred_to, has_entry_point, runs_by_itself};
pub use reach::{line_that_opens_a_file, stays_within_its_streams};
pub use region::Region;
pub use widen::with_wide_long;
