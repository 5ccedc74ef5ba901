//! `puyo-grade`: grade test folders and solutions of Baekjoon 11559, and hunt for faults.

mod grade;
mod hunt;
mod json;
mod judge;
mod options;
mod ordered;
mod program;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use puyo_term::{ColorOption, Completions, Exit};

const EXAMPLES: &str = "\
Examples:
  puyo-grade tests                        are the expected files right?
  puyo-grade tests --source sol.cpp       build a solution, and judge it
  puyo-grade tests -- python3 sol.py      judge any command
  puyo-grade hunt --source Main.java      find a small board that breaks it

Programs run with your own rights: this is not a sandbox.";

/// Grade test folders and solutions of Puyo Puyo (Baekjoon 11559)
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, arg_required_else_help = true)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(subcommand_value_name = "SUBCOMMAND", subcommand_help_heading = "Subcommands")]
struct Args {
    #[command(flatten)]
    grade: grade::Args,
    #[command(flatten)]
    color: ColorOption,
    #[command(subcommand)]
    subcommand: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Find a minimal board that breaks a solution, and name the mistake
    Hunt(hunt::Args),
    /// Print a completion script for a shell
    Completions(Completions),
}

fn main() -> ExitCode {
    let args = parse();
    args.color.apply();
    Exit::code(match args.subcommand {
        None => grade::run(&args.grade),
        Some(Command::Hunt(args)) => hunt::run(&args),
        Some(Command::Completions(completions)) => completions.print(Args::command()),
    })
}

fn parse() -> Args {
    // Windows shells leave `tests*` for the program to expand.
    let mut words: Vec<_> = wild::args_os().collect();
    // Options before a subcommand are its own too. A folder called `hunt` is written `./hunt`.
    let mut ours = words.iter().take_while(|word| *word != "--");
    if let Some(place @ 2..) = ours.position(|word| word == "hunt" || word == "completions")
        && words[1] != "help"
    {
        words[1..=place].rotate_right(1);
    }
    Args::parse_from(words)
}
