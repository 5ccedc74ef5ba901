//! `puyo-grade DIR...`: folders, to cases, to verdicts, to a report.

mod case;
mod judge;
mod report;
mod summary;

use std::path::PathBuf;

use anyhow::{Result, bail};
use puyo_cases::find_cases;
use puyo_draw::plain_path;
use puyo_term::{Exit, print_error, progress_bar, spinner};

use crate::options::RunOptions;
use crate::program::is_code;
use report::{Format, Report};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Folders of inputs and expected files; with no program, the engine answers
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    #[command(flatten)]
    options: RunOptions,
    /// What to write
    #[arg(long, default_value = "text")]
    format: Format,
    /// List the cases that pass, too
    #[arg(short, long)]
    verbose: bool,
    /// Stop at the first case that does not pass
    #[arg(long)]
    fail_fast: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    if let Some(source) = args.folders.iter().find(|path| is_code(path) && path.is_file()) {
        bail!("{0} is not a folder; to judge it, write --source {0}", plain_path(source));
    }
    args.options.start_workers()?;
    let (entries, no_cases) = {
        let _spinner = spinner("looking for cases".to_owned());
        find_cases(&args.folders)
    };
    no_cases.iter().for_each(print_error);
    let program = if entries.is_empty() { None } else { args.options.program()? };

    // The bar starts with a case for each file, and grows when a file holds more.
    let bar = progress_bar("cases", Some(entries.len() as u64));
    let mut report = Report::new(args.format, args.verbose, args.fail_fast, bar.clone());
    match &program {
        Some(program) => judge::by_program(&entries, program, &bar, &mut report)?,
        None => judge::by_engine(&entries, &bar, &mut report)?,
    }
    bar.finish_and_clear();
    let exit = report.finish()?;
    Ok(if no_cases.is_empty() { exit } else { Exit::Trouble })
}
