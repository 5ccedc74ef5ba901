//! The report for people.

use std::io::{self, Write};

use puyo_draw::tell::printed;
use puyo_draw::{Canvas, Passage, tell};
use puyo_lab::trial::Verdict;
use puyo_words::say;

use super::{Case, Out, Outcome, Remarks, Summary, Writer};

/// Of failures, and of invalid cases, this many are shown in full. The rest get a line each.
const IN_FULL: usize = 5;
/// A program fails many cases for one cause. The first is shown in full, and so many in all.
const OF_A_PROGRAM: usize = 4;

pub struct Text {
    pub verbose: bool,
    pub canvas: Canvas,
}

impl Writer for Text {
    fn case(&mut self, out: &mut Out, case: &Case, so_far: &Summary) -> io::Result<()> {
        let (verdict, lang) = (case.verdict(), self.canvas.lang);
        let is_brief = case.run().is_some() && !self.verbose;
        if matches!(verdict, Verdict::Accepted | Verdict::NotRun) && !self.verbose
            || is_brief && so_far.failed > OF_A_PROGRAM
        {
            return Ok(());
        }
        write!(out, "{} {}", self.canvas.verdict(verdict), case.name)?;
        match &case.outcome {
            Outcome::NotRun => writeln!(out),
            Outcome::DoesNotCompile(words) => writeln!(out, ":\n{words}"),
            Outcome::Invalid(it) if so_far.invalid <= IN_FULL => writeln!(out, ": {}", it.reason),
            Outcome::Invalid(it) => writeln!(out, ": {}", it.reason.lines().next().unwrap_or("")),
            Outcome::Judged(trial) if trial.passed() => {
                writeln!(out, ": {}", tell::answer(lang, &trial.got))
            }
            Outcome::Judged(trial) if so_far.failed <= if is_brief { 1 } else { IN_FULL } => {
                writeln!(out, ": {}\n{}{}", tell::failure(lang, trial), trial.board, printed(trial))
            }
            Outcome::Judged(trial) => writeln!(out, ": {}", tell::failure(lang, trial)),
        }
    }

    fn end(&mut self, out: &mut Out, summary: &Summary, remarks: &Remarks) -> io::Result<()> {
        let (lang, program_failed) =
            (self.canvas.lang, summary.failed > 0 && summary.worst.is_some());
        if program_failed && summary.failed > OF_A_PROGRAM && !self.verbose {
            writeln!(out, "{}", say!(lang, "summary.more", count = summary.failed - OF_A_PROGRAM))?;
        }
        if !remarks.warnings.is_empty() {
            writeln!(out, "{}", self.canvas.warnings(&remarks.warnings))?;
        }
        // With a compile error, the verdict is all that there is to say.
        if summary.total() > 0 && !summary.does_not_compile {
            writeln!(out, "{}", summary.describe(lang))?;
        }
        let solution = remarks.solution.as_ref();
        if let Some(fault) = &remarks.caution {
            write!(out, "{}", self.canvas.passage(&Passage::caution(fault, solution, lang)))?;
        } else if summary.ignored_input {
            write!(out, "{}", self.canvas.wrap(&tell::ignored_input(lang, solution)))?;
        } else if program_failed {
            write!(out, "{}", self.canvas.wrap(&say!(lang, "hint.hunt")))?;
        }
        Ok(())
    }
}
