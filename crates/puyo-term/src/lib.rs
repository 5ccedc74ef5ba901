//! Terminal output shared by the `puyo` and `puyo-grade` commands.

mod draw;
mod exit;
mod interrupt;
mod options;
mod progress;
mod words;

pub use draw::{Panel, draw_rounds};
pub use exit::{Exit, is_closed_pipe, print_error};
pub use interrupt::InterruptGuard;
pub use options::{ColorOption, Completions};
pub use progress::progress_bar;
pub use words::{counted, outcome};
