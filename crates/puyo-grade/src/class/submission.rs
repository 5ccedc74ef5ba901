//! One submission, from its source to all that the reports say of it.

use std::ops::ControlFlow::Continue;
use std::path::MAIN_SEPARATOR_STR;

use anyhow::Result;
use indicatif::ProgressBar;
use puyo_draw::{Passage, Story, tell};
use puyo_hunt::watch::Fault;
use puyo_hunt::{Cause, Failure, Fresh, Plan};
use puyo_lab::trial::{Trial, Verdict};
use puyo_run::{CompileError, MissingTool, Program, Source, Workshop, quote};
use puyo_term::{check_interrupt, describe, lang};
use puyo_words::{Lang, plain, say};

use super::exam::{Exam, Tally};
use super::roster::Row;
use crate::grade::case::Name;
use crate::grade::{after_a_pass, answer};
use crate::hunt::text::{compile_error, try_again};
use crate::options::{Options, paper};

pub struct Submission {
    pub student: String,
    /// From the top of the export.
    pub path: Vec<String>,
    /// The part of that path which is the student's own.
    pub file: String,
    /// That of its first failure.
    pub verdict: Verdict,
    /// By the folders of the cases, in their order.
    pub tallies: Vec<Tally>,
    /// Why it failed, in a few words of the report's language.
    pub cause: String,
    pub failure: Option<Failure>,
    /// What a checked build found after a pass.
    pub caution: Option<Fault>,
    /// The whole story for its author, which may be empty. `None` if trouble of ours kept it from
    /// being judged.
    pub feedback: Option<String>,
}

impl Submission {
    pub fn name(&self) -> String {
        plain(&self.path.join(MAIN_SEPARATOR_STR))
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

    /// The line to look at.
    pub fn line(&self) -> Option<usize> {
        self.failure
            .as_ref()
            .and_then(Failure::line)
            .or(self.caution.as_ref().and_then(|it| it.line))
    }
}

pub struct Examiner<'a> {
    pub options: &'a Options,
    pub exam: &'a Exam,
    pub workshop: &'a Workshop,
}

impl Examiner<'_> {
    /// Whatever goes wrong is in the submission's row.
    pub fn judge(&self, Row { student, path, file, source }: Row) -> Submission {
        let mut submission = Submission {
            student,
            path,
            file,
            verdict: Verdict::Invalid,
            tallies: self.exam.tallies.clone(),
            cause: String::new(),
            failure: None,
            caution: None,
            feedback: None,
        };
        let source = match source {
            Ok(source) => source,
            Err(cause) => {
                return Submission { feedback: Some(format!("{cause}\n")), cause, ..submission };
            }
        };
        let Err(error) = check_interrupt().and_then(|()| self.examine(&source, &mut submission))
        else {
            return submission;
        };
        if let Some(CompileError(words)) = error.downcast_ref() {
            let telling = words.lines().find(|line| line.to_lowercase().contains("error"));
            submission.verdict = Verdict::CompileError;
            submission.cause = telling.or(words.lines().next()).unwrap_or_default().to_owned();
            submission.feedback = Some(compile_error(paper(), &source.name, words));
        } else {
            submission.verdict =
                if error.is::<MissingTool>() { Verdict::Invalid } else { Verdict::NotRun };
            submission.cause = describe(&error).replace('\n', " ");
        }
        submission
    }

    fn examine(&self, source: &Source, submission: &mut Submission) -> Result<()> {
        let program = Program::from_source(self.workshop, source, self.options.limits())?;
        let first_failure = self.sit_the_exam(&program, &mut submission.tallies)?;
        let mut plan = after_a_pass(&program, self.exam.is_the_suite, self.options.goal());
        if let Some(trial) = &first_failure {
            plan = Plan { boards: vec![trial.board], fresh: Fresh::None, ..plan };
        }
        let report = puyo_run::hunt(&program, plan, &ProgressBar::hidden(), drop)?;

        let (solution, report_lang) = (program.solution(), self.options.format.lang());
        let story;
        (submission.cause, story) = match (&report.failure, &report.caution) {
            (Some(failure), _) => {
                (cause(failure, report_lang), self.story(failure, &program, source))
            }
            (None, Some(fault)) => (
                tell::fault(report_lang, fault),
                paper().passage(&Passage::caution(fault, solution.as_ref(), lang())),
            ),
            // It failed once, and not again.
            (None, None) if first_failure.is_some() => {
                (say!(report_lang, "varies.short"), paper().wrap(&say!(lang(), "varies.advice")))
            }
            (None, None) => Default::default(),
        };
        let notes = program.notes(lang()).into_iter().filter(|_| !story.is_empty());
        submission.feedback =
            Some(notes.map(|note| paper().wrap(&note) + "\n").collect::<String>() + &story);
        if first_failure.is_none() && report.failure.is_some() {
            submission.tallies.push(Tally { folder: "fresh".to_owned(), passed: 0, total: 1 });
        }
        let trial =
            first_failure.as_ref().or(report.failure.as_ref().map(|failure| &failure.trial));
        submission.verdict = trial.map_or(Verdict::Accepted, Trial::verdict);
        (submission.failure, submission.caution) = (report.failure, report.caution);
        Ok(())
    }

    /// Counts the passes, and returns the first failure.
    fn sit_the_exam(&self, program: &Program, tallies: &mut [Tally]) -> Result<Option<Trial>> {
        let mut failure = None;
        let questions = self.exam.boards.iter().map(|&(board, _)| (Name::Other(""), Ok(board)));
        let mut places = self.exam.boards.iter().map(|&(_, place)| place);
        answer::by_program(questions, program, |case| {
            let place = places.next().expect("each board gives one case, in order");
            match case.trial() {
                Some(trial) if trial.passed() => tallies[place].passed += 1,
                Some(trial) => _ = failure.get_or_insert_with(|| trial.clone()),
                None => {}
            }
            Ok(Continue(()))
        })?;
        Ok(failure)
    }

    fn story(&self, failure: &Failure, program: &Program, source: &Source) -> String {
        let (solution, paper) = (program.solution(), paper());
        let mut story = Story::new(failure, solution.as_ref(), lang());
        story.withhold_code(failure, solution.as_ref(), lang());
        let arguments = format!(
            "{} --no-fix --source {}",
            self.options.limit_arguments(),
            quote(source.name.as_ref())
        );
        let again = story.board.map(|board| try_again(paper, &board, &arguments));
        let warnings = Some(program.warnings()).filter(|it| !it.is_empty());
        warnings.map_or_default(|it| paper.warnings(it) + "\n")
            + &paper.opening(&story, "")
            + &paper.rest(&story, again.as_deref(), usize::MAX)
    }
}

fn cause(failure: &Failure, lang: Lang) -> String {
    let repair = failure.fix.as_ref().and_then(|fix| fix.repairs.first());
    match (repair, &failure.cause, failure.diagnosis(), &failure.damage) {
        (Some(repair), ..) => {
            let line = repair.lines().next().unwrap_or(1).to_string();
            say!(lang, "class.on-line", line = line, sentence = tell::repair(lang, repair))
        }
        (_, Cause::Varies(_), ..) => say!(lang, "varies.short"),
        (_, Cause::IgnoredInput, ..) => say!(lang, "ignored-input"),
        (.., Some(diagnosis), _) => tell::mistake(lang, &diagnosis.model),
        (.., Some(damage)) if !failure.trial.run.as_ref().is_some_and(|run| run.was_denied) => {
            tell::damage(lang, damage)
        }
        _ => tell::failure(lang, &failure.trial),
    }
}
