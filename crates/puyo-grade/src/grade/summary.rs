//! The totals of a report.

use std::fmt;
use std::time::Duration;

use indicatif::HumanCount;
use puyo_term::{Exit, counted};

use super::case::Case;
use puyo_lab::trial::Peak;
use puyo_lab::trial::Verdict;

#[derive(Clone, Copy, Default)]
pub struct Summary {
    pub passed: usize,
    pub failed: usize,
    pub invalid: usize,
    /// The slowest CPU time and the highest peak, if a program ran.
    pub worst: Option<(Duration, Peak)>,
    pub stopped_early: bool,
}

impl Summary {
    pub fn add(&mut self, case: &Case) {
        match case.verdict() {
            Verdict::Accepted => self.passed += 1,
            Verdict::Invalid => self.invalid += 1,
            _ => self.failed += 1,
        }
        if let Some(run) = case.run() {
            let (time, peak) = self.worst.unwrap_or_default();
            self.worst = Some((time.max(run.cpu_time), peak.max(run.peak)));
        }
    }

    pub fn total(&self) -> usize {
        self.passed + self.failed + self.invalid
    }

    pub fn exit(&self) -> Exit {
        match self {
            Self { invalid: 1.., .. } => Exit::Trouble,
            Self { failed: 1.., .. } => Exit::Failure,
            _ => Exit::Success,
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} passed", counted(self.total(), "case"), HumanCount(self.passed as u64))?;
        for (count, word) in [(self.failed, "failed"), (self.invalid, "invalid")] {
            if count > 0 {
                write!(f, ", {} {word}", HumanCount(count as u64))?;
            }
        }
        if let Some((time, peak)) = self.worst {
            write!(
                f,
                "; slowest {:.1} ms, peak memory {}",
                time.as_secs_f64() * 1000.0,
                puyo_term::lang().peak(peak)
            )?;
        }
        f.write_str(if self.stopped_early { "; stopped at the first failure" } else { "" })
    }
}
