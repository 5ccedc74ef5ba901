//! One submission, from its file to all that the reports say of it.

use std::ops::ControlFlow::Continue;
use std::path::{Path, PathBuf};

use anyhow::Result;
use indicatif::ProgressBar;
use puyo_draw::{Canvas, tell};
use puyo_hunt::{Cause, Find};
use puyo_lab::trial::{Trial, Verdict};
use puyo_term::{check_interrupt, lang};
use puyo_words::{Lang, plain_path, say};

use super::exam::{Exam, Tally};
use crate::grade::answer;
use crate::grade::case::Name;
use crate::hunt;
use crate::options::Options;
use puyo_run::quote;
use puyo_run::{CompileError, MissingTool, Program, Source};

/// The same class gets the same report each time.
const SEED: u64 = 11559;

pub struct Submission {
    /// From the class's folder.
    pub file: PathBuf,
    /// That of its first failure.
    pub verdict: Verdict,
    /// By the folders of the cases, in their order.
    pub tallies: Vec<Tally>,
    /// Why it failed, in a few words of the report's language.
    pub cause: String,
    pub find: Option<Find>,
    /// The whole story, for its author.
    pub feedback: String,
}

impl Submission {
    pub fn name(&self) -> String {
        plain_path(&self.file)
    }

    pub fn passes(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn passed(&self) -> usize {
        self.tallies.iter().map(|tally| tally.passed).sum()
    }

    pub fn total(&self) -> usize {
        self.tallies.iter().map(|tally| tally.total).sum()
    }
}

pub struct Examiner<'a> {
    pub options: &'a Options,
    pub folder: &'a Path,
    pub exam: &'a Exam,
    pub confined: bool,
}

impl Examiner<'_> {
    /// Whatever goes wrong is the submission's row. After an interrupt, that says "not run".
    pub fn judge(&self, file: &Path) -> Submission {
        let mut submission = Submission {
            file: file.to_owned(),
            verdict: Verdict::Accepted,
            tallies: self.exam.tallies.clone(),
            cause: String::new(),
            find: None,
            feedback: String::new(),
        };
        let examined = check_interrupt().and_then(|()| self.examine(&mut submission));
        if examined.is_err() && check_interrupt().is_err() {
            submission.verdict = Verdict::NotRun;
        } else if let Err(error) = examined {
            let describe = |lang| match error.downcast_ref::<MissingTool>() {
                Some(missing) => missing.describe(lang),
                None => format!("{error:#}"),
            };
            if let Some(CompileError(words)) = error.downcast_ref() {
                let telling = words.lines().find(|line| line.to_lowercase().contains("error"));
                submission.verdict = Verdict::CompileError;
                submission.cause = telling.or(words.lines().next()).unwrap_or_default().to_owned();
                submission.feedback = hunt::text::compile_error(page(), &submission.name(), words);
            } else {
                submission.verdict = Verdict::Invalid;
                submission.cause = describe(self.options.format.lang());
                submission.feedback = describe(lang()) + "\n";
            }
        }
        submission
    }

    fn examine(&self, submission: &mut Submission) -> Result<()> {
        let (path, report_lang) = (self.folder.join(&submission.file), self.options.format.lang());
        // A link could make the grader read one of the teacher's files, and quote it in the feedback.
        anyhow::ensure!(path.symlink_metadata()?.is_file(), say!(report_lang, "class.not-a-file"));
        let name = Path::new(submission.file.file_name().unwrap_or_default());
        let program =
            Program::from_source(Source::read(&path, name)?, self.options.limits(), self.confined)?;

        let mut failure: Option<Trial> = None;
        let questions = self.exam.boards.iter().map(|&(board, _)| (Name::Other(""), Ok(board)));
        let mut places = self.exam.boards.iter().map(|&(_, place)| place);
        answer::by_program(questions, &program, |case| {
            let place = places.next().expect("each board gives one case, in order");
            match case.trial() {
                Some(trial) if trial.passed() => submission.tallies[place].passed += 1,
                Some(trial) => _ = failure.get_or_insert_with(|| trial.clone()),
                None => {}
            }
            Ok(Continue(()))
        })?;
        let Some(failure) = failure else { return Ok(()) };

        let report =
            puyo_run::hunt(&program, SEED, vec![failure.board], None, &ProgressBar::hidden())?;
        submission.verdict = failure.verdict();
        let arguments =
            format!("{} --source {}", self.options.limit_arguments(), quote(name.as_os_str()));
        (submission.cause, submission.feedback) = match &report.find {
            Some(find) => {
                (cause(find, report_lang), hunt::text::find(page(), find, &program, "", &arguments))
            }
            // It failed once, and not again.
            None => {
                (say!(report_lang, "varies.short"), page().wrap(&say!(lang(), "varies.advice")))
            }
        };
        submission.find = report.find;
        Ok(())
    }
}

/// Feedback is read in an editor.
fn page() -> Canvas {
    Canvas { lang: lang(), width: 80, styled: false }
}

fn cause(find: &Find, lang: Lang) -> String {
    match (&find.cause, find.diagnosis(), find.finding()) {
        (Cause::Varies(_), ..) => say!(lang, "varies.short"),
        (Cause::IgnoredInput, ..) => say!(lang, "ignored-input"),
        (_, Some(diagnosis), _) => tell::mistake(lang, &diagnosis.model),
        (.., Some(finding)) => tell::finding(lang, finding),
        _ => tell::failure(lang, &find.trial),
    }
}
