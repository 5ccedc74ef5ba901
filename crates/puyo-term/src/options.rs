//! Command-line options that both commands have.

use std::hash::{BuildHasher, RandomState};

use anstream::ColorChoice;

/// `--color` and `--lang`
#[derive(clap::Args, Debug)]
#[group(skip)]
pub struct OutputOptions {
    /// When to use colour; auto means on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    color: clap::ColorChoice,
    /// The language of messages [default: the system's]
    #[arg(long, global = true, value_parser = ["en", "ko"], display_order = 100)]
    // It is read before the other arguments, so that an error in them is in that language.
    lang: Option<String>,
}

impl OutputOptions {
    /// Applies the choice of colour to all that is printed from now on.
    pub fn apply(&self) {
        match self.color {
            clap::ColorChoice::Auto => {}
            clap::ColorChoice::Always => ColorChoice::Always.write_global(),
            clap::ColorChoice::Never => ColorChoice::Never.write_global(),
        }
    }
}

/// A value for `--seed` that differs from run to run, and is short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
