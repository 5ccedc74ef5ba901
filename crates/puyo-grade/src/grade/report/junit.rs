//! The report for CI systems.

use std::io;

use puyo_draw::tell;
use puyo_draw::tell::printed;
use puyo_words::Lang;
use quick_junit::TestCase;

use super::{Case, Out, Outcome, Remarks, Summary, Writer};
use crate::junit;

#[derive(Default)]
pub struct Junit(Vec<TestCase>);

impl Writer for Junit {
    fn case(&mut self, _: &mut Out, case: &Case, _: &Summary) -> io::Result<()> {
        let (message, description) = match &case.outcome {
            Outcome::Judged(trial) if !trial.passed() => {
                (tell::failure(Lang::English, trial), format!("{}{}", trial.board, printed(trial)))
            }
            Outcome::Invalid(it) => (it.reason.lines().take(1).collect(), it.reason.clone()),
            Outcome::DoesNotCompile(words) => ("does not compile".to_owned(), words.clone()),
            _ => Default::default(),
        };
        let mut test = junit::test(&case.name.to_string(), case.verdict(), &message, &description);
        test.time = case.run().map(|run| run.cpu_time);
        self.0.push(test);
        Ok(())
    }

    fn end(&mut self, out: &mut Out, _: &Summary, _: &Remarks) -> io::Result<()> {
        junit::write(out, self.0.drain(..))
    }
}
