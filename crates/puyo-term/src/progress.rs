//! The progress bar.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar on stderr that shows only on a terminal, and clears itself when dropped.
///
/// With no `length`, it shows only the count and the time so far.
pub fn progress_bar(unit: &'static str, length: Option<u64>) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length), "[{bar:30}] {human_pos}/{human_len} {prefix}"),
        None => (ProgressBar::no_length(), "{human_pos} {prefix}, {elapsed} {msg}"),
    };
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    bar.with_style(style.progress_chars("=> "))
        .with_prefix(unit)
        .with_finish(ProgressFinish::AndClear)
}
