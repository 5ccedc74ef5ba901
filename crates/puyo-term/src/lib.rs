//! Terminal output shared by the `puyo` and `puyo-grade` commands.

mod canvas;
mod completions;
mod error;
mod exit;
mod interrupt;
mod options;
mod progress;
mod usage;

pub use canvas::{canvas, lang};
pub use completions::Completions;
pub use error::{describe, error_lang, set_error_lang};
pub use exit::{Exit, note, print_error, unless_closed_pipe};
pub use interrupt::{InterruptGuard, check_interrupt};
pub use options::{OutputOptions, fresh_seed};
pub use progress::{progress_bar, spinner};
pub use usage::parse_arguments;
