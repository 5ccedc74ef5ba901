//! `puyo-grade DIR...`: folders, to cases, to verdicts, to a report.

pub mod answer;
pub mod case;
mod report;
mod summary;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use puyo_cases::{Entry, NoCases, find_cases};
use puyo_lab::suite;
use puyo_term::{Exit, InterruptGuard, lang, progress_bar, spinner};
use puyo_words::{plain_path, say};

use crate::options::{Format, Options};
use case::{Case, Loaded, Name, Outcome, suite_questions};
use puyo_run::{CompileError, MissingTool, command_for};
use report::Report;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Folders of inputs and expected files; with no program, the engine answers [default: the
    /// built-in suite]
    #[arg(value_name = "DIR")]
    pub folders: Vec<PathBuf>,
    /// List the cases that pass, too
    #[arg(short, long)]
    verbose: bool,
    /// Stop at the first case that does not pass
    #[arg(long)]
    pub fail_fast: bool,
    /// Judge this command, which reads a board and prints its answer
    #[arg(last = true, value_name = "COMMAND")]
    pub command: Vec<OsString>,
}

impl Args {
    pub fn is_unused(&self) -> bool {
        self.folders.is_empty() && !self.verbose && !self.fail_fast
    }

    /// The cases of the folders, and the folders that have none.
    pub fn find_cases(&self) -> (Vec<Entry>, Vec<NoCases>) {
        let _spinner = spinner(say!(lang(), "progress.looking"));
        find_cases(&self.folders)
    }
}

pub fn run(options: &Options, args: &Args) -> Result<Exit> {
    let mut files = args.folders.iter().filter(|path| path.is_file());
    if let Some((file, command)) = files.find_map(|file| Some((file, command_for(file)?))) {
        bail!("{} is not a folder; to judge it, write {command}", plain_path(file));
    }
    let has_program = options.has_program(&args.command)?;
    ensure!(
        has_program || !args.folders.is_empty(),
        "name a folder of cases, or a program: --source FILE"
    );
    ensure!(
        options.format != Format::Csv,
        "csv goes with a folder of submissions: --source FOLDER"
    );
    options.start_workers()?;

    let _guard = InterruptGuard::new()?;
    let mut report = Report::new(options.format, args);
    // Whatever stops the work, the report is finished, and says so.
    if let Err(error) = grade(options, args, has_program, &mut report) {
        let (name, lang) = (options.program_name(&args.command), options.format.lang());
        match (error.downcast_ref::<CompileError>(), error.downcast_ref::<MissingTool>()) {
            (Some(CompileError(words)), _) => {
                let outcome = Outcome::DoesNotCompile(words.clone());
                _ = report.add(&Case { name: Name::Other(&name), outcome })?;
            }
            (_, Some(missing)) => report.add_trouble(&name, missing.describe(lang))?,
            _ => report.add_trouble(&name, format!("{error:#}"))?,
        }
    }
    report.finish()
}

fn grade(options: &Options, args: &Args, has_program: bool, report: &mut Report) -> Result<()> {
    let ((entries, no_cases), lang) = (args.find_cases(), options.format.lang());
    for folder in &no_cases {
        report.add_trouble(&plain_path(folder.path()), folder.describe(lang))?;
    }
    let uses_suite = args.folders.is_empty();
    let program = match has_program && (uses_suite || !entries.is_empty()) {
        true => Some(options.program(&args.command)?),
        false => None,
    };

    // The bar starts with a case for each file, and grows when a file holds more.
    let length = if uses_suite { suite::cases().len() } else { entries.len() };
    let bar = progress_bar(say!(puyo_term::lang(), "progress"), Some(length as u64));
    report.start(bar.clone(), program.as_ref());
    let load = |entry| {
        let loaded = Loaded::new(entry, lang);
        if loaded.boards().len() > 1 {
            bar.inc_length(loaded.boards().len() as u64 - 1);
        }
        loaded
    };
    let take = |case| report.add(&case);
    match &program {
        Some(program) if uses_suite => answer::by_program(suite_questions(), program, take),
        Some(program) => answer::by_program(
            entries.iter().flat_map(|it| load(it).questions(lang)),
            program,
            take,
        ),
        None => answer::by_engine(&entries, load, take),
    }
}
