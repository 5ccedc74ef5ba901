//! `puyo-grade hunt`: find a board that breaks a program, and the change that fixes it.

mod json;
pub mod text;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args as _;
use puyo_cases::{PairWriter, read_boards};
use puyo_core::Board;
use puyo_draw::{Passage, Story};
use puyo_hunt::{Failure, Fresh, Plan, Report};
use puyo_lab::{one_line, reference};
use puyo_run::{CompileError, Program, command_for, quote};
use puyo_source::Language;
use puyo_term::{
    Exit, InterruptGuard, error_lang, fresh_seed, lang, note, problem, progress_bar,
    unless_closed_pipe,
};
use puyo_words::{plain_path, say};

use crate::class::is_a_class;
use crate::options::{Format, Options, Out, parse_seconds};

/// The lines of a small terminal, less the prompt's.
const SCREEN: usize = 23;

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

/// Two of the command's options offer less in a hunt, and so need other help there.
pub fn own_help() -> [clap::Arg; 2] {
    let options = Options::augment_args(clap::Command::new(""));
    let option =
        |id| options.get_arguments().find(|it| it.get_id() == id).expect("it is an option").clone();
    [
        option("source").help("Build this file, and hunt in it"),
        option("format").help("What to write: text or json").hide_possible_values(true),
    ]
}

pub fn run(mut options: Options, args: Args) -> Result<Exit> {
    if let Some(file) = &args.file {
        if let Some(command) = command_for(file).filter(|_| Language::of(file).is_none()) {
            bail!(problem!("misuse.hunt-file", file = plain_path(file), command = command));
        }
        ensure!(options.source.replace(file.clone()).is_none(), problem!("misuse.hunt-two"));
    }
    ensure!(options.has_program(&args.command)?, problem!("misuse.no-program"));
    ensure!(!options.source.as_deref().is_some_and(is_a_class), problem!("misuse.hunt-class"));
    let is_json = options.format == Format::Json;
    ensure!(is_json || options.format == Format::Text, problem!("misuse.hunt-format"));
    options.start_workers()?;

    let (_guard, seed) = (InterruptGuard::new()?, args.seed.unwrap_or_else(fresh_seed));
    let mut session =
        Session { out: options.open_output(&[])?, options: &options, args: &args, seed };
    let error = match session.run() {
        Ok(exit) => return Ok(exit),
        Err(error) => error,
    };
    let complaint = error.downcast_ref::<CompileError>();
    if is_json {
        session.print(&format!("{}\n", json::trouble(&error, seed)))?;
    } else if let Some(CompileError(words)) = complaint {
        session.print(&text::compile_error(
            options.canvas(),
            &options.program_name(&args.command),
            words,
        ))?;
    }
    if complaint.is_some() { Ok(Exit::Trouble) } else { Err(error) }
}

struct Session<'a> {
    options: &'a Options,
    args: &'a Args,
    seed: u64,
    out: Out,
}

impl Session<'_> {
    fn run(&mut self) -> Result<Exit> {
        let boards = self.args.board.as_deref().map(own_boards).transpose()?;
        let report =
            self.options.with_program(&self.args.command, |program| self.hunt(program, boards))?;
        let board = report.failure.as_ref().and_then(Failure::board);
        if let Some((folder, board)) = self.args.save.as_ref().zip(board) {
            save(folder, &board)
                .with_context(|| problem!("cannot-write", file = plain_path(folder)))?;
        }
        Ok(if report.failure.is_some() { Exit::Failure } else { Exit::Success })
    }

    /// A failure is shown as soon as it is found, and an interrupt keeps what is known by then.
    fn hunt(&mut self, program: &Program, boards: Option<Vec<Board>>) -> Result<Report> {
        let fresh =
            if boards.is_some() { Fresh::None } else { Fresh::SuiteAndFor(self.args.duration) };
        let plan = Plan {
            boards: boards.unwrap_or_default(),
            fresh,
            goal: self.options.goal(),
            ..program.plan(self.seed)
        };
        let is_text = self.options.format == Format::Text;
        if is_text && !program.warnings().is_empty() {
            self.print(&(self.options.canvas().warnings(program.warnings()) + "\n"))?;
        }
        let (bar, mut so_far, mut printed) =
            (progress_bar(say!(lang(), "stage"), None), None, Ok(()));
        let outcome = puyo_run::hunt(program, plan, &bar, |report| {
            if is_text && so_far.is_none() {
                printed = bar.suspend(|| self.print(&self.opening(&report, program)));
            }
            so_far = Some(report);
        });
        drop(bar);
        printed?;
        let report = match (outcome, so_far) {
            (Ok(report), _) => report,
            (Err(_), Some(report)) if puyo_term::check_interrupt().is_err() => report,
            (Err(error), _) => return Err(error),
        };
        let text = if is_text {
            self.rest(&report, program)
        } else {
            format!("{}\n", json::report(&report, program))
        };
        self.print(&text)?;
        Ok(report)
    }

    fn opening(&self, report: &Report, program: &Program) -> String {
        let found = say!(lang(), "found-after", count = report.tried, seed = self.seed.to_string());
        let story = |failure| Story::new(failure, program.solution().as_ref(), lang());
        let found = if self.args.board.is_none() { &found } else { "" };
        report
            .failure
            .as_ref()
            .map_or_default(|it| self.options.canvas().opening(&story(it), found))
    }

    fn rest(&self, report: &Report, program: &Program) -> String {
        let (canvas, solution) = (self.options.canvas(), program.solution());
        let Some(failure) = &report.failure else {
            let id = if self.args.board.is_some() { "given-boards-pass" } else { "no-failure" };
            let caution =
                report.caution.as_ref().map(|it| Passage::caution(it, solution.as_ref(), lang()));
            return canvas.wrap(&say!(
                lang(),
                id,
                count = report.tried,
                seed = self.seed.to_string()
            )) + &caution.map_or_default(|it| "\n".to_owned() + &canvas.passage(&it));
        };
        let how = match &self.options.source {
            Some(file) => format!("--source {}", quote(file.as_os_str())),
            None => self
                .args
                .command
                .iter()
                .fold("--".to_owned(), |line, word| line + " " + &quote(word)),
        };
        let arguments = self.options.limit_arguments() + " " + &how;
        let again = failure.board().map(|board| text::try_again(canvas, &board, &arguments));
        let room = SCREEN.saturating_sub(self.opening(report, program).lines().count());
        let room = if self.options.output.is_some() { usize::MAX } else { room };
        canvas.rest(&Story::new(failure, solution.as_ref(), lang()), again.as_deref(), room)
    }

    fn print(&mut self, text: &str) -> io::Result<()> {
        unless_closed_pipe(self.out.write_all(text.as_bytes()).and_then(|()| self.out.flush()))
    }
}

fn own_boards(given: &Path) -> Result<Vec<Board>> {
    let (name, lang) = (plain_path(given), error_lang());
    let boards = match (File::open(given), given.to_str().and_then(one_line::parse)) {
        (Ok(file), _) => {
            read_boards(file).map_err(|error| anyhow!("{name}: {}", error.describe(lang)))?
        }
        (Err(_), Some(board)) => vec![board],
        (Err(_), None) if one_line::is_mistyped(&name) => {
            bail!("{name}: {}", say!(lang, "mistyped-board"))
        }
        (Err(error), None) => return Err(error).context(name),
    };
    if let Some(cell) = boards.iter().find_map(|board| board.floating().iter().next()) {
        bail!(
            "{name}: {}",
            say!(lang, "unfair.floating", row = cell.row() + 1, column = cell.column() + 1)
        );
    }
    Ok(boards)
}

fn save(folder: &Path, board: &Board) -> io::Result<()> {
    let saved = PairWriter::new(folder, "hunt-")?.add(board, reference::chain_count(board))?;
    note(say!(lang(), "saved-as", file = plain_path(&saved)));
    Ok(())
}
