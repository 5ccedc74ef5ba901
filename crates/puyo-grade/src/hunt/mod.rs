//! `puyo-grade hunt`: find a board that breaks a program, and say where the program goes wrong.

pub mod json;
pub mod text;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anstream::AutoStream;
use anyhow::{Context, Result, anyhow, bail, ensure};
use puyo_cases::{PairWriter, read_boards};
use puyo_core::Board;
use puyo_hunt::Find;
use puyo_lab::{one_line, reference};
use puyo_term::{
    Exit, InterruptGuard, canvas, fresh_seed, lang, note, progress_bar, unless_closed_pipe,
};
use puyo_words::{plain_path, say};

use crate::options::{Format, Options, parse_seconds};
use puyo_run::quote;
use puyo_run::{CompileError, command_for};
use puyo_source::Language;

const EXAMPLES: &str = "\
Examples:
  puyo-grade hunt --source sol.cpp
  puyo-grade hunt --source sol.cpp --board tests/hunt-001.in
  puyo-grade hunt --duration 60 --save tests -- python3 sol.py";

#[derive(clap::Args)]
#[command(override_usage = "puyo-grade hunt [OPTIONS] <--source <FILE> | -- <COMMAND>...>")]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The same as --source
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    /// How long to try fresh boards, after the whole suite
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    duration: Duration,
    /// Fixes the order of boards [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start from these boards, and search for no others: a file, or rows such as G.....-RRRR..
    #[arg(long, value_name = "FILE", conflicts_with = "duration")]
    board: Option<PathBuf>,
    /// Add the board and its answer to this folder, as a new pair
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Hunt in this command, which reads a board and prints its answer
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

pub fn run(mut options: Options, args: Args) -> Result<Exit> {
    if let Some(file) = &args.file {
        if let Some(command) = command_for(file).filter(|_| Language::of(file).is_none()) {
            bail!("{} is no source file; write puyo-grade hunt {command}", plain_path(file));
        }
        ensure!(options.source.replace(file.clone()).is_none(), "a hunt takes one program");
    }
    ensure!(options.has_program(&args.command)?, "name a program: --source FILE, or -- COMMAND");
    ensure!(
        !options.source.as_deref().is_some_and(Path::is_dir),
        "a hunt takes one file; for a folder of submissions, leave out `hunt`"
    );
    let is_json = options.format == Format::Json;
    ensure!(is_json || options.format == Format::Text, "a hunt writes text or json");
    options.start_workers()?;

    let (_guard, seed) = (InterruptGuard::new()?, args.seed.unwrap_or_else(fresh_seed));
    let error = match hunt(&options, &args, seed) {
        Ok((text, find)) => {
            print(&text)?;
            if let (Some(folder), Some(board)) = (&args.save, find.as_ref().and_then(Find::board)) {
                save(folder, &board)
                    .with_context(|| format!("cannot save to {}", plain_path(folder)))?;
            }
            return Ok(if find.is_some() { Exit::Failure } else { Exit::Success });
        }
        Err(error) => error,
    };
    let complaint = error.downcast_ref::<CompileError>();
    if is_json {
        print(&format!("{}\n", json::trouble(&error, seed)))?;
    } else if let Some(CompileError(words)) = complaint {
        print(&text::compile_error(canvas(), &options.program_name(&args.command), words))?;
    }
    if complaint.is_some() { Ok(Exit::Trouble) } else { Err(error) }
}

/// What to print, and what was found.
fn hunt(options: &Options, args: &Args, seed: u64) -> Result<(String, Option<Find>)> {
    let boards = args.board.as_deref().map(own_boards).transpose()?;
    let program = options.program(&args.command)?;
    let search = boards.is_none().then_some(args.duration);
    let bar = progress_bar(say!(lang(), "stage"), None);
    let report = puyo_run::hunt(&program, seed, boards.unwrap_or_default(), search, &bar)?;
    drop(bar);
    if options.format == Format::Json {
        return Ok((format!("{}\n", json::report(&report, &program)), report.find));
    }
    let how = match &options.source {
        Some(file) => format!("--source {}", quote(file.as_os_str())),
        None => args.command.iter().fold("--".to_owned(), |line, word| line + " " + &quote(word)),
    };
    let text = match &report.find {
        Some(find) => {
            let found = say!(lang(), "found-after", count = report.tried, seed = seed.to_string());
            let found = if search.is_some() { &found } else { "" };
            text::find(canvas(), find, &program, found, &(options.limit_arguments() + " " + &how))
        }
        None if search.is_none() => {
            canvas().wrap(&say!(lang(), "given-boards-pass", count = report.tried))
        }
        None => canvas().wrap(&say!(
            lang(),
            "no-failure",
            count = report.tried,
            seed = seed.to_string()
        )),
    };
    Ok((text, report.find))
}

fn own_boards(given: &Path) -> Result<Vec<Board>> {
    let name = plain_path(given);
    let boards = match (File::open(given), given.to_str().and_then(one_line::parse)) {
        (Ok(file), _) => {
            read_boards(file).map_err(|error| anyhow!("{name}: {}", error.describe(lang())))?
        }
        (Err(_), Some(board)) => vec![board],
        (Err(error), None) => bail!("{name}: {error}"),
    };
    if let Some(cell) = boards.iter().find_map(|board| board.floating().iter().next()) {
        bail!(
            "{name}: {}",
            say!(lang(), "unfair.floating", row = cell.row() + 1, column = cell.column() + 1)
        );
    }
    Ok(boards)
}

fn save(folder: &Path, board: &Board) -> io::Result<()> {
    let saved = PairWriter::new(folder, "hunt-")?.add(board, reference::chain_count(board))?;
    note(say!(lang(), "saved-as", file = plain_path(&saved)));
    Ok(())
}

fn print(text: &str) -> io::Result<()> {
    unless_closed_pipe(AutoStream::always(io::stdout()).write_all(text.as_bytes()))
}
