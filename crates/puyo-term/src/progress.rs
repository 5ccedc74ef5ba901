//! The progress bar.

use std::borrow::Cow;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar on stderr that shows only on a terminal, and clears itself when dropped.
///
/// With no `length`, it shows only the count and the time so far.
pub fn progress_bar(unit: impl Into<Cow<'static, str>>, length: Option<u64>) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length), "[{bar:30}] {human_pos}/{human_len} {prefix}"),
        None => (ProgressBar::no_length(), "{human_pos} {prefix}, {elapsed} {msg}"),
    };
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    bar.with_style(style.progress_chars("=> "))
        .with_prefix(unit)
        .with_finish(ProgressFinish::AndClear)
}

/// A sign of life for work that cannot be counted. It shows and clears as a bar does.
pub fn spinner(message: String) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_message(message);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    spinner.with_finish(ProgressFinish::AndClear)
}
