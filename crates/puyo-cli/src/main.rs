//! `puyo`: solve, explain, generate and check boards of Baekjoon 11559.

mod check;
mod explain;
mod generate;
mod input;
mod solve;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use puyo_term::{ColorOption, Completions, Exit};

const EXAMPLES: &str = "\
Examples:
  puyo board.txt                  print the number of chains
  puyo explain board.txt          see them round by round
  puyo generate --chains 18       make a board with the longest chain
  puyo check tests/*.in           are these in the official format?

To judge a solution, or to hunt for a board that breaks it, use puyo-grade.";

/// Count the chains of Puyo Puyo boards (Baekjoon 11559)
#[derive(Parser)]
#[command(name = "puyo", version, after_help = EXAMPLES)]
struct Args {
    /// Files of one or more boards; standard input if none, or for -
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    color: ColorOption,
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
    /// Print a completion script for a shell
    Completions(Completions),
}

fn main() -> ExitCode {
    // Windows shells leave `*.in` for the program to expand.
    let args = Args::parse_from(wild::args_os());
    args.color.apply();
    Exit::code(match args.command {
        None => solve::run(args.files),
        Some(Command::Explain(args)) => explain::run(args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Completions(completions)) => completions.print(Args::command()),
    })
}
