//! `puyo-grade --source CLASS`: a class of submissions, each judged and, if it fails, hunted.

mod document;
mod exam;
mod export;
mod feedback;
mod owner;
mod report;
mod roster;
mod submission;

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use puyo_run::{Authors, Workshop, in_order};
use puyo_term::{
    Exit, InterruptGuard, check_interrupt, describe, lang, print_error, problem, progress_bar,
    unless_closed_pipe,
};
use puyo_words::{plain_path, say};

use crate::options::Options;
use exam::Exam;
use submission::{Examiner, Submission};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// With a class: write a report for each submission that fails, to hand back
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// With a class: run the submissions with your own rights, unconfined
    #[arg(long)]
    trust: bool,
}

impl Args {
    pub fn is_unused(&self) -> bool {
        self.feedback.is_none() && !self.trust
    }
}

pub fn is_a_class(source: &Path) -> bool {
    source.is_dir() || export::extension(&source.to_string_lossy()) == "zip"
}

pub fn run(options: &Options, grade: &crate::grade::Args, args: &Args) -> Result<Exit> {
    options.has_program(&grade.command)?;
    ensure!(!grade.fail_fast, problem!("misuse.fail-fast"));
    options.start_workers()?;
    let (_guard, mut out, mut class) =
        (InterruptGuard::new()?, options.open_output(&grade.find_cases().0)?, Vec::new());
    // Whatever stops the work, the report is written, and says so.
    let trouble = judge_all(options, grade, args, &mut class).err().map(|it| describe(&it));
    unless_closed_pipe(report::write(&mut out, &class, trouble.as_deref(), options))?;

    let unjudged = class.iter().filter(|it| it.feedback.is_none() && check_interrupt().is_ok());
    let mut errors: BTreeSet<_> = unjudged.map(|it| it.cause.clone()).chain(trouble).collect();
    if let Some(folder) = args.feedback.as_ref().filter(|_| !class.is_empty()) {
        errors.extend(feedback::write(folder, &class).iter().map(describe));
    }
    errors.iter().for_each(print_error);
    Ok(match class.iter().all(Submission::passes) {
        _ if !errors.is_empty() => Exit::Trouble,
        true => Exit::Success,
        false => Exit::Failure,
    })
}

fn judge_all(
    options: &Options,
    grade: &crate::grade::Args,
    args: &Args,
    class: &mut Vec<Submission>,
) -> Result<()> {
    let root = options.source.as_deref().expect("a class is named with --source");
    let workshop = Workshop::new(if args.trust { Authors::TrustedClass } else { Authors::Class })?;
    let exam = Exam::new(grade, options.format.lang())?;
    let ours = args.feedback.iter().chain(&options.output).chain(&grade.folders);
    let rows =
        roster::rows(&export::read(root, &Vec::from_iter(ours.flat_map(|it| it.canonicalize())))?);
    ensure!(
        rows.iter().any(|row| row.source.is_ok()),
        problem!("class.no-source", folder = plain_path(root))
    );

    let examiner = Examiner { options, exam: &exam, workshop: &workshop };
    let bar = progress_bar(say!(lang(), "progress.submissions"), Some(rows.len() as u64));
    // The JVM's take longest, and one that started last would finish alone.
    let mut queue = Vec::from_iter(rows.into_iter().enumerate());
    queue
        .sort_by_key(|(_, row)| !row.source.as_ref().is_ok_and(|it| it.language.runs_on_the_jvm()));
    let judge = |(place, row)| {
        let submission = examiner.judge(row);
        bar.inc(1);
        Ok((place, submission))
    };
    let mut done = Vec::new();
    in_order(queue.into_iter(), judge, |submission| {
        done.push(submission);
        Ok(Continue::<()>(()))
    })?;
    done.sort_by_key(|(place, _)| *place);
    class.extend(done.into_iter().map(|(_, submission)| submission));
    check_interrupt()
}
