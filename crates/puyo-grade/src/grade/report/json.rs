//! The report as one JSON object. The summary comes last, so that cases need not be held.

use std::io::{self, Write};
use std::time::Duration;

use puyo_draw::tell;
use puyo_draw::tell::stderr;
use puyo_lab::trial::Peak;
use puyo_words::Lang;
use serde::Serialize;
use serde_json::Value;

use super::{Case, Out, Outcome, Remarks, Summary, Writer};
use crate::json::{answer, caution};

const OPENING: &str = r#"{"cases":["#;

pub struct Json;

#[derive(Serialize)]
struct Record {
    name: String,
    verdict: &'static str,
    expected: Option<Value>,
    got: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<String>,
    #[serde(flatten)]
    cost: Option<Cost>,
}

#[derive(Serialize)]
struct Totals<'a> {
    total: usize,
    passed: usize,
    failed: usize,
    invalid: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    not_run: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fresh: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    caution: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    standard: Option<&'a str>,
    #[serde(skip_serializing_if = "str::is_empty")]
    warnings: &'a str,
    #[serde(flatten)]
    cost: Option<Cost>,
}

#[derive(Serialize)]
struct Cost {
    time_ms: f64,
    memory_bytes: u64,
    memory_exact: bool,
}

impl Cost {
    fn new((time, peak): (Duration, Peak)) -> Self {
        let time_ms = time.as_micros() as f64 / 1000.0;
        Self { time_ms, memory_bytes: peak.bytes, memory_exact: peak.exact }
    }
}

impl Writer for Json {
    fn case(&mut self, out: &mut Out, case: &Case, so_far: &Summary) -> io::Result<()> {
        let (trial, failure) = (case.trial(), case.trial().filter(|trial| !trial.passed()));
        let record = Record {
            name: case.name.to_string(),
            verdict: case.verdict().code(),
            expected: trial.map(|trial| answer(&trial.expected)),
            got: trial.map(|trial| answer(&trial.got)),
            reason: match &case.outcome {
                Outcome::Judged(trial) => tell::reason(Lang::English, trial),
                Outcome::Invalid(objection) => Some(objection.reason.clone()),
                Outcome::DoesNotCompile(words) => Some(words.clone()),
                Outcome::NotRun => None,
            },
            board: failure.map(|trial| trial.board.to_string()),
            stderr: failure.map(stderr).filter(|text| !text.is_empty()),
            cost: case.run().map(|run| Cost::new((run.cpu_time, run.peak))),
        };
        out.write_all(if so_far.total() == 1 { OPENING } else { "," }.as_bytes())?;
        Ok(serde_json::to_writer(out, &record)?)
    }

    fn end(&mut self, out: &mut Out, summary: &Summary, remarks: &Remarks) -> io::Result<()> {
        let (total, &Summary { passed, failed, invalid, not_run, worst, .. }) =
            (summary.total(), summary);
        write!(out, r#"{}],"summary":"#, if total == 0 { OPENING } else { "" })?;
        let totals = Totals {
            total,
            passed,
            failed,
            invalid,
            not_run: worst.map(|_| not_run),
            fresh: worst.map(|_| summary.fresh),
            caution: remarks.caution.as_ref().map(caution),
            standard: remarks.standard,
            warnings: &remarks.warnings,
            cost: worst.map(Cost::new),
        };
        serde_json::to_writer(&mut *out, &totals)?;
        writeln!(out, "}}")
    }
}
