//! `puyo-grade`: grade test folders and solutions of Baekjoon 11559, and hunt for faults.

mod grade;
mod hunt;
mod options;
mod ordered;
mod program;
mod trial;

use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Id, Parser, Subcommand};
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
#[command(subcommand_negates_reqs = true)]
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
    /// Find the smallest board that breaks a solution, and name the mistake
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
    let mut command = Args::command();
    // Windows shells leave `tests*` for the program to expand.
    let matches = command.clone().get_matches_from(wild::args_os());
    // Clap would drop these without a word, or take `hunt` for a folder.
    let typed = |id| id != "color" && matches.value_source(id) == Some(ValueSource::CommandLine);
    if let Some(name) = matches.subcommand_name()
        && matches.ids().map(Id::as_str).any(typed)
    {
        command
            .error(ErrorKind::ArgumentConflict, format!("put the options after '{name}'"))
            .exit();
    }
    Args::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}
