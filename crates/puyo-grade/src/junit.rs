//! What the JUnit XML of every report shares.
#![expect(clippy::doc_markdown, reason = "JUnit is a name")]

use std::io::{self, Write};

use puyo_lab::trial::Verdict;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

const NAME: &str = "puyo-grade";

/// A test with that verdict. What is invalid is an `error`, and what fails is a `failure`.
pub fn test(name: &str, verdict: Verdict, message: &str, description: &str) -> TestCase {
    let mut status = match verdict {
        Verdict::Accepted => TestCaseStatus::success(),
        Verdict::NotRun => TestCaseStatus::skipped(),
        Verdict::Invalid => TestCaseStatus::non_success(NonSuccessKind::Error),
        _ => TestCaseStatus::non_success(NonSuccessKind::Failure),
    };
    status.set_type(verdict.code()).set_message(message).set_description(description);
    let mut test = TestCase::new(name, status);
    test.set_classname(NAME);
    test
}

/// The totals stand at the top of the document, so every test is needed at once.
pub fn write(out: &mut impl Write, tests: impl IntoIterator<Item = TestCase>) -> io::Result<()> {
    let (mut report, mut suite) = (Report::new(NAME), TestSuite::new(NAME));
    suite.add_test_cases(tests);
    report.add_test_suite(suite);
    // Written by us, so that a closed pipe is still known for what it is.
    out.write_all(report.to_string().map_err(io::Error::other)?.as_bytes())
}
