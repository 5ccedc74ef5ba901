//! `puyo-grade`: grade test folders and solutions of Baekjoon 11559, and hunt for faults.

mod class;
mod grade;
mod hunt;
mod json;
mod junit;
mod options;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{CommandFactory, Parser, Subcommand};
use puyo_term::{Completions, Exit, OutputOptions, parse_arguments, problem, set_error_lang};

use options::Options;

const EXAMPLES: &str = "\
Examples:
  puyo-grade --source sol.cpp             judge a solution on the built-in suite
  puyo-grade hunt --source Main.java      find a small board that breaks it, and the fix
  puyo-grade --source class.zip           judge a class, as a folder or a zip
  puyo-grade tests                        are the expected files right?
  puyo-grade tests -- python3 sol.py      judge any command on a folder

One program runs with your own rights: this is not a sandbox. A class is confined.";

/// Grade test folders and solutions of Puyo Puyo (Baekjoon 11559)
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, arg_required_else_help = true)]
#[command(subcommand_precedence_over_arg = true)]
#[command(subcommand_value_name = "SUBCOMMAND", subcommand_help_heading = "Subcommands")]
struct Args {
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    grade: grade::Args,
    #[command(flatten)]
    class: class::Args,
    #[command(flatten)]
    output: OutputOptions,
    #[command(subcommand)]
    subcommand: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Find a minimal board that breaks a solution, and the change that fixes it
    #[command(args = hunt::own_help())]
    Hunt(hunt::Args),
    /// Print a completion script for a shell
    Completions(Completions),
}

fn main() -> ExitCode {
    // Windows shells leave `tests*` for the program to expand.
    let words: Vec<_> = wild::args_os().collect();
    Exit::code(match puyo_run::do_own_job(&words[1..]) {
        Some(outcome) => outcome.map(|()| Exit::Success),
        None => run(parse_arguments(&words)),
    })
}

fn run(Args { options, grade, class, output, subcommand }: Args) -> Result<Exit> {
    output.apply();
    set_error_lang(options.format.lang());
    let is_class = options.source.as_deref().is_some_and(class::is_a_class);
    ensure!(class.is_unused() || is_class && subcommand.is_none(), problem!("misuse.class-only"));
    ensure!(grade.is_unused() || subcommand.is_none(), problem!("misuse.subcommand"));
    match subcommand {
        None if is_class => class::run(&options, &grade, &class),
        None => grade::run(&options, &grade),
        Some(Command::Hunt(args)) => hunt::run(options, args),
        Some(Command::Completions(completions)) => completions.print(Args::command()),
    }
}
