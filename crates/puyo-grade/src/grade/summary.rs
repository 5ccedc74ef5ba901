//! The totals of a report.

use std::time::Duration;

use puyo_core::Cell;
use puyo_draw::tell;
use puyo_lab::trial::{Peak, Trial, Verdict};
use puyo_term::Exit;
use puyo_words::{Lang, say};

use super::case::{Case, Outcome};

#[derive(Default)]
pub struct Summary {
    pub passed: usize,
    pub failed: usize,
    pub invalid: usize,
    pub not_run: usize,
    /// The slowest CPU time and the highest peak, if a program ran.
    pub worst: Option<(Duration, Peak)>,
    pub stopped_early: bool,
    pub does_not_compile: bool,
    /// Something kept cases from being judged.
    pub in_trouble: bool,
    pub needs_regen: bool,
    pub ignored_input: bool,
    /// The fresh boards that a program has passed after its cases.
    pub fresh: usize,
    /// The first case that the engine answered and no program could be given, and its floating puyo.
    pub floating: Option<(String, Cell)>,
}

impl Summary {
    pub fn add(&mut self, case: &Case) {
        match case.verdict() {
            Verdict::Accepted => self.passed += 1,
            Verdict::Invalid => self.invalid += 1,
            Verdict::NotRun => self.not_run += 1,
            _ => self.failed += 1,
        }
        if let Some(run) = case.run() {
            let (time, peak) = self.worst.unwrap_or_default();
            self.worst = Some((time.max(run.cpu_time), peak.max(run.peak)));
        }
        if let Some(cell) = case.trial().and_then(|trial| trial.board.floating().iter().next()) {
            self.floating.get_or_insert_with(|| (case.name.to_string(), cell));
        }
        self.does_not_compile |= case.verdict() == Verdict::CompileError;
        self.ignored_input |= case.trial().is_some_and(Trial::ignored_input);
        self.needs_regen |= match &case.outcome {
            Outcome::Invalid(objection) => objection.needs_regen,
            Outcome::Judged(trial) => trial.run.is_none() && !trial.passed(),
            _ => false,
        };
    }

    pub fn total(&self) -> usize {
        self.passed + self.failed + self.invalid + self.not_run
    }

    pub fn exit(&self) -> Exit {
        match self {
            Self { invalid: 1.., .. }
            | Self { in_trouble: true, .. }
            | Self { does_not_compile: true, .. } => Exit::Trouble,
            Self { failed: 1.., .. } => Exit::Failure,
            _ => Exit::Success,
        }
    }

    pub fn describe(&self, lang: Lang) -> String {
        let mut text = say!(lang, "summary", count = self.total(), passed = self.passed);
        for (id, count) in [
            ("summary.failed", self.failed),
            ("summary.invalid", self.invalid),
            ("summary.not-run", self.not_run),
        ] {
            if count > 0 {
                text += &format!(", {}", say!(lang, id, count = count));
            }
        }
        if self.fresh > 0 {
            text += &format!(", {}", say!(lang, "summary.fresh", count = self.fresh));
        }
        if let Some((time, peak)) = self.worst {
            let time = format!("{:.1}", time.as_secs_f64() * 1000.0);
            text += &format!(
                "; {}",
                say!(lang, "summary.cost", time = time, memory = tell::peak(lang, peak))
            );
        }
        if self.stopped_early {
            text += &format!("; {}", say!(lang, "summary.stopped"));
        }
        match self.exit() {
            Exit::Success if self.worst.is_some() => say!(lang, "summary.accepted", summary = text),
            _ => text,
        }
    }
}
