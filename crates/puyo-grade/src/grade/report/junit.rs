//! The report for CI systems. A failed case is a `failure`, and an invalid one an `error`.

use std::io::{self, Write};
use std::mem;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{Case, Out, Summary, Writer};
use puyo_lab::trial::Verdict;

const NAME: &str = "puyo-grade";

/// The totals stand at the top of the document, so it holds every case until the end.
pub struct Junit(TestSuite);

impl Junit {
    pub fn new() -> Self {
        Self(TestSuite::new(NAME))
    }
}

impl Writer for Junit {
    fn case(&mut self, _: &mut Out, case: &Case, _: &Summary) -> io::Result<()> {
        let fault = |kind, message: &str, description: &str| {
            let mut status = TestCaseStatus::non_success(kind);
            status
                .set_type(case.verdict().code())
                .set_message(message)
                .set_description(description);
            status
        };
        let status = match &case.result {
            Ok(trial) if trial.verdict() == Verdict::Accepted => TestCaseStatus::success(),
            Ok(trial) => {
                let evidence = format!("{}{}", trial.board, puyo_draw::printed(trial));
                fault(NonSuccessKind::Failure, &puyo_draw::Lang::English.failure(trial), &evidence)
            }
            Err(reason) => {
                fault(NonSuccessKind::Error, reason.lines().next().unwrap_or_default(), reason)
            }
        };
        let mut test = TestCase::new(case.name.to_string(), status);
        test.set_classname(NAME);
        test.time = case.run().map(|run| run.cpu_time);
        self.0.add_test_case(test);
        Ok(())
    }

    fn end(&mut self, out: &mut Out, _: &Summary) -> io::Result<()> {
        let mut report = quick_junit::Report::new(NAME);
        report.add_test_suite(mem::replace(self, Self::new()).0);
        // Written by us, so that a closed pipe is still known for what it is.
        out.write_all(report.to_string().map_err(io::Error::other)?.as_bytes())
    }
}
