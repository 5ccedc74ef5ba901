//! What is known of a program, a sentence at a time.

mod find;
mod trial;

pub(crate) use find::advice;
pub use find::{damage, fault, ignored_input, mistake, problem, repair, stage, steps, variation};
pub use trial::{answer, failure, halt, peak, printed, reason, stderr, verdict};
