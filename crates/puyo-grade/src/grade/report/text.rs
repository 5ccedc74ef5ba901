//! The report for people.

use std::io::{self, Write};

use super::{Case, Out, Summary, Writer};
use crate::trial::Verdict;

/// Of failures, and of invalid cases, this many are shown in full. The rest get a line each.
const IN_FULL: usize = 5;

pub struct Text {
    pub verbose: bool,
}

impl Writer for Text {
    fn case(&mut self, out: &mut Out, case: &Case, so_far: &Summary) -> io::Result<()> {
        let verdict = case.verdict();
        if verdict == Verdict::Accepted && !self.verbose {
            return Ok(());
        }
        write!(out, "{} {}: ", verdict.styled(), case.name)?;
        match &case.result {
            Err(reason) if so_far.invalid <= IN_FULL => writeln!(out, "{reason}"),
            Err(reason) => writeln!(out, "{}", reason.lines().next().unwrap_or_default()),
            Ok(trial) if verdict == Verdict::Accepted => writeln!(out, "{}", trial.got),
            Ok(trial) if so_far.failed <= IN_FULL => {
                writeln!(out, "{}", trial.message())?;
                trial.write_evidence(out)?;
                writeln!(out)
            }
            Ok(trial) => writeln!(out, "{}", trial.message()),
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
