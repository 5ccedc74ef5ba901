//! Solutions as text: their languages, what must be understood of them, and the drivers that run them.
//!
//! A source becomes tokens, and those an [`Outline`]. Whatever changes a source reads the outline
//! and makes a list of edits, which one function applies.

mod edit;
mod instrument;
mod language;
mod outline;
mod reach;
mod tokens;
mod widen;

pub use instrument::Unset;
pub use language::{Facts, Language, Standard, c, go, java, javascript, python, rust};
pub use outline::Outline;
pub use reach::line_that_opens_a_file;
pub use widen::with_wide_long;
