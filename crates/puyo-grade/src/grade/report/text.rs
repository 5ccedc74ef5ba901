//! The report for people.

use std::io::{self, Write};

use super::{Case, Out, Summary, Writer};
use puyo_lab::trial::Verdict;

/// Of failures, and of invalid cases, this many are shown in full. The rest get a line each.
const IN_FULL: usize = 5;

pub struct Text {
    pub verbose: bool,
}

impl Writer for Text {
    fn case(&mut self, out: &mut Out, case: &Case, so_far: &Summary) -> io::Result<()> {
        let (verdict, canvas) = (case.verdict(), puyo_term::canvas());
        if verdict == Verdict::Accepted && !self.verbose {
            return Ok(());
        }
        write!(out, "{} {}: ", canvas.verdict(verdict), case.name)?;
        match &case.result {
            Err(reason) if so_far.invalid <= IN_FULL => writeln!(out, "{reason}"),
            Err(reason) => writeln!(out, "{}", reason.lines().next().unwrap_or_default()),
            Ok(trial) if verdict == Verdict::Accepted => {
                writeln!(out, "{}", canvas.lang.answer(&trial.got))
            }
            Ok(trial) if so_far.failed <= IN_FULL => {
                writeln!(out, "{}", canvas.lang.failure(trial))?;
                write!(out, "{}{}", trial.board, puyo_draw::printed(trial))?;
                writeln!(out)
            }
            Ok(trial) => writeln!(out, "{}", canvas.lang.failure(trial)),
        }
    }

    fn end(&mut self, out: &mut Out, summary: &Summary) -> io::Result<()> {
        if summary.total() > 0 {
            writeln!(out, "{summary}")?;
        }
        if summary.failed > 0 && summary.worst.is_some() {
            writeln!(
                out,
                "For a minimal board that fails, and the likely mistake, give the same program \
                 to `puyo-grade hunt`."
            )?;
        }
        Ok(())
    }
}
