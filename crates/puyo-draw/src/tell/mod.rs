//! What is known of a program, a sentence at a time.

mod find;
mod trial;

pub(crate) use find::{advice, named};
pub use find::{finding, ignored_input, mistake, stage, variation};
pub use trial::{answer, failure, halt, peak, printed, reason, stderr, verdict};
