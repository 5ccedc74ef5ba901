//! `puyo`: solve, explain, generate and check boards of Baekjoon 11559.

mod check;
mod explain;
mod generate;
mod input;
mod mistakes;
mod solve;
mod suite;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser, Subcommand};
use puyo_term::{Completions, Exit, OutputOptions, parse_arguments, problem};
use puyo_words::plain_path;

const EXAMPLES: &str = "\
Examples:
  puyo board.txt                  print the number of chains
  puyo explain board.txt          see them round by round
  puyo generate --chains 18       make a board with the longest chain
  puyo check tests/*.in           are these in the official format?
  puyo regen tests                write their expected files

To judge a solution, or to hunt for a board that breaks it, use puyo-grade.";

/// Count the chains of Puyo Puyo boards (Baekjoon 11559)
#[derive(Parser)]
#[command(name = "puyo", version, after_help = EXAMPLES)]
struct Args {
    /// Files of one or more boards, or rows such as G.....-RRRR..; standard input if none, or for -
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Show a chain round by round, as text, SVG or JSON
    Explain(explain::Args),
    /// Make settled boards from a seed
    Generate(generate::Args),
    /// Tell whether files are settled and exactly in the official format
    Check(check::Args),
    /// Write a folder's missing and wrong expected files
    Regen {
        /// A folder of cases
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Write nothing, and fail if anything would change
        #[arg(long)]
        check: bool,
    },
    /// Write the test suite as numbered pairs, the sample first
    Suite {
        /// A folder that has no cases yet, or a new .zip
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
    /// Print a completion script for a shell
    Completions(Completions),
}

fn main() -> ExitCode {
    // Windows shells leave `*.in` for the program to expand.
    let words: Vec<_> = wild::args_os().collect();
    Exit::code(match &words[..] {
        [_, first, ..] if (first == "hunt" || first == "grade") && !Path::new(first).is_file() => {
            let command = if first == "hunt" { "puyo-grade hunt" } else { "puyo-grade" };
            Err(problem!("misuse.other-command", command = command))
        }
        _ => run(parse_arguments(&words)),
    })
}

fn run(Args { files, output, command }: Args) -> Result<Exit> {
    output.apply();
    if let (Some(file), Some(_)) = (files.first(), &command) {
        bail!(problem!("misuse.file-first", file = plain_path(file)));
    }
    match command {
        None => solve::run(files),
        Some(Command::Explain(args)) => explain::run(args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Regen { folder, check }) => puyo_cli::regen::run(folder, check),
        Some(Command::Suite { out }) => suite::run(&out),
        Some(Command::Completions(completions)) => completions.print(Args::command()),
    }
}
