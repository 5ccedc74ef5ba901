//! `puyo-grade --source FOLDER`: a class of submissions, each judged and, if it fails, hunted.

mod exam;
mod feedback;
mod report;
mod submission;

use puyo_run::in_order;
use std::ops::ControlFlow::Continue;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use puyo_term::{
    Exit, InterruptGuard, check_interrupt, lang, note, print_error, progress_bar,
    unless_closed_pipe,
};
use puyo_words::{plain_path, say};
use walkdir::WalkDir;

use crate::options::Options;
use exam::Exam;
use puyo_run::confine;
use puyo_source::Language;
use submission::{Examiner, Submission};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// With a folder of submissions: write a report for each that fails, to hand back
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// With a folder of submissions: run them with your own rights, unconfined
    #[arg(long)]
    trust: bool,
}

impl Args {
    pub fn is_unused(&self) -> bool {
        self.feedback.is_none() && !self.trust
    }
}

pub fn run(options: &Options, grade: &crate::grade::Args, args: &Args) -> Result<Exit> {
    options.has_program(&grade.command)?;
    ensure!(!grade.fail_fast, "--fail-fast goes with one program, not with a folder of them");
    options.start_workers()?;
    let _guard = InterruptGuard::new()?;
    let mut submissions = Vec::new();
    // Whatever stops the work, the report is written, and says so.
    let trouble =
        judge_all(options, grade, args, &mut submissions).err().map(|it| format!("{it:#}"));
    unless_closed_pipe(report::write(&submissions, trouble.as_deref(), options.format))?;

    let all_pass = submissions.iter().all(Submission::passes);
    let mut exit = if all_pass { Exit::Success } else { Exit::Failure };
    let feedback =
        args.feedback.iter().flat_map(|folder| submissions.iter().map(move |it| (folder, it)));
    let unwritten = feedback.filter_map(|(folder, it)| feedback::write(folder, it).err());
    for error in trouble.into_iter().chain(unwritten.map(|error| format!("{error:#}"))) {
        print_error(error);
        exit = Exit::Trouble;
    }
    Ok(exit)
}

fn judge_all(
    options: &Options,
    grade: &crate::grade::Args,
    args: &Args,
    done: &mut Vec<Submission>,
) -> Result<()> {
    let folder = options.source.as_deref().context("no folder of submissions")?;
    if !args.trust {
        confine::check().context(
            "other people's programs cannot be confined here; to run them with your own rights, add --trust",
        )?;
    }
    let (exam, files) = (Exam::new(grade, options.format.lang())?, source_files(folder)?);
    let examiner = Examiner { options, folder, exam: &exam, confined: !args.trust };
    let bar = progress_bar(say!(lang(), "progress.submissions"), Some(files.len() as u64));

    // The JVM's take longest, and one that started last would finish alone.
    let mut queue = Vec::from_iter(&files);
    queue.sort_by_key(|file| !Language::of(file).is_some_and(Language::runs_on_the_jvm));
    let judge = |file: &PathBuf| {
        let submission = examiner.judge(file);
        bar.inc(1);
        Ok(submission)
    };
    in_order(queue.into_iter(), judge, |submission| {
        done.push(submission);
        Ok(Continue::<()>(()))
    })?;
    done.sort_by(|a, b| alphanumeric_sort::compare_path(&a.file, &b.file));
    check_interrupt()
}

/// The source files under a folder, from there.
fn source_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let (mut sources, mut others) = (Vec::new(), Vec::new());
    for entry in WalkDir::new(folder)
        .into_iter()
        .filter_entry(|it| it.depth() == 0 || !puyo_cases::is_junk(it))
    {
        let entry = entry?;
        if entry.depth() > 0 && !entry.file_type().is_dir() {
            let file = entry.path().strip_prefix(folder)?.to_owned();
            if Language::of(&file).is_some() { sources.push(file) } else { others.push(file) }
        }
    }
    ensure!(!sources.is_empty(), "no source file found in {}", plain_path(folder));
    if let Some(file) = others.iter().min() {
        note(say!(lang(), "class.ignored", count = others.len(), file = plain_path(file)));
    }
    Ok(sources)
}
