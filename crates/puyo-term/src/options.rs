//! Command-line options that both commands have.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use anstream::ColorChoice;

use crate::Exit;

/// `--color`
#[derive(clap::Args, Debug)]
pub struct ColorOption {
    /// When to use colour; auto means on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    color: clap::ColorChoice,
}

impl ColorOption {
    /// Applies the choice to every `anstream` stream.
    pub fn apply(&self) {
        match self.color {
            clap::ColorChoice::Auto => {}
            clap::ColorChoice::Always => ColorChoice::Always.write_global(),
            clap::ColorChoice::Never => ColorChoice::Never.write_global(),
        }
    }
}

/// The `completions` subcommand.
#[derive(clap::Args, Debug)]
pub struct Completions {
    /// The shell to write for
    shell: clap_complete::Shell,
}

impl Completions {
    /// Prints the completion script of a command.
    pub fn print(&self, mut command: clap::Command) -> anyhow::Result<Exit> {
        // `generate` panics if its writer fails, as a closed pipe would.
        let (name, mut script) = (command.get_name().to_owned(), Vec::new());
        clap_complete::generate(self.shell, &mut command, name, &mut script);
        io::stdout().write_all(&script)?;
        Ok(Exit::Success)
    }
}

/// A value for `--seed` that differs from run to run, and is short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
