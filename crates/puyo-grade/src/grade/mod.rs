//! `puyo-grade DIR...`: folders, to cases, to verdicts, to a report.

pub mod answer;
pub mod case;
mod report;
mod summary;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use indicatif::ProgressBar;
use puyo_cases::{Entry, NoCases, find_cases};
use puyo_hunt::{Fresh, Goal, Plan};
use puyo_lab::suite;
use puyo_run::{CompileError, Program, command_for};
use puyo_term::{Exit, InterruptGuard, describe, lang, problem, progress_bar, spinner};
use puyo_words::{Lang, plain_path, say};

use crate::options::{Format, Options};
use case::{Case, Loaded, Name, Outcome, suite_questions};
use report::Report;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Folders of inputs and expected files; with no program, the engine answers [default: the
    /// built-in suite]
    #[arg(value_name = "DIR")]
    pub folders: Vec<PathBuf>,
    /// List every case, and not only the first that fail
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
        bail!(problem!("misuse.not-a-folder", file = plain_path(file), command = command));
    }
    let has_program = options.has_program(&args.command)?;
    ensure!(has_program || !args.folders.is_empty(), problem!("misuse.nothing"));
    ensure!(options.format != Format::Csv, problem!("misuse.csv"));
    options.start_workers()?;

    let _guard = InterruptGuard::new()?;
    let found = args.find_cases();
    let mut report = Report::new(options, args, options.open_output(&found.0)?);
    // Whatever stops the work, the report is finished, and says so.
    if let Err(error) = grade(options, args, found, has_program, &mut report) {
        let name = options.program_name(&args.command);
        match error.downcast() {
            Ok(CompileError(words)) => {
                _ = report.add(&Case {
                    name: Name::Other(&name),
                    outcome: Outcome::DoesNotCompile(words),
                })?;
            }
            Err(error) => report.add_trouble(&name, describe(&error))?,
        }
    }
    report.finish()
}

fn grade(
    options: &Options,
    args: &Args,
    (entries, no_cases): (Vec<Entry>, Vec<NoCases>),
    has_program: bool,
    report: &mut Report,
) -> Result<()> {
    let lang = options.format.lang();
    for folder in &no_cases {
        report.add_trouble(&plain_path(folder.path()), folder.describe(lang))?;
    }
    let uses_suite = args.folders.is_empty();
    if !has_program || !uses_suite && entries.is_empty() {
        let bar = report.start(entries.len(), None);
        return answer::by_engine(
            &entries,
            |entry| load(entry, lang, &bar),
            |case| report.add(&case),
        );
    }
    options.with_program(&args.command, |program| {
        if uses_suite {
            report.start(suite::cases().len(), Some(program));
            answer::by_program(suite_questions(), program, |case| report.add(&case))?;
        } else {
            let bar = report.start(entries.len(), Some(program));
            let questions =
                entries.iter().flat_map(|entry| load(entry, lang, &bar).questions(lang));
            answer::by_program(questions, program, |case| report.add(&case))?;
        }
        if report.all_pass() { look_further(program, uses_suite, report) } else { Ok(()) }
    })
}

/// The bar starts with a case for each file, and grows when a file holds more.
fn load<'a>(entry: &'a Entry, lang: Lang, bar: &ProgressBar) -> Loaded<'a> {
    let loaded = Loaded::new(entry, lang);
    if loaded.boards().len() > 1 {
        bar.inc_length(loaded.boards().len() as u64 - 1);
    }
    loaded
}

/// What is left to do for a program that has passed its cases: fresh boards, and a checked build.
pub fn after_a_pass(program: &Program, uses_suite: bool, goal: Goal) -> Plan {
    let fresh = if uses_suite { program.after_the_suite() } else { Fresh::Boards(0) };
    Plan { fresh, goal, ..program.plan(Plan::FIXED_SEED) }
}

fn look_further(program: &Program, uses_suite: bool, report: &mut Report) -> Result<()> {
    report.end_progress();
    let bar = progress_bar(say!(lang(), "stage"), None);
    let found =
        puyo_run::hunt(program, after_a_pass(program, uses_suite, Goal::Verdict), &bar, drop)?;
    drop(bar);
    match found.failure {
        Some(failure) => {
            let name = format!("fresh/{}", found.tried);
            report
                .add(&Case { name: Name::Other(&name), outcome: Outcome::Judged(failure.trial) })
                .map(drop)
        }
        None => {
            report.add_findings(found.tried, found.caution);
            Ok(())
        }
    }
}
