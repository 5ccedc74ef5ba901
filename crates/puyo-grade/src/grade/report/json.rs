//! The report as one JSON object. The summary comes last, so that cases need not be held.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use super::{Case, Out, Summary, Writer};
use puyo_lab::trial::Peak;
use puyo_lab::trial::Verdict;

const OPENING: &str = r#"{"cases":["#;

pub struct Json;

#[derive(Serialize)]
struct Record {
    name: String,
    verdict: &'static str,
    expected: Option<serde_json::Value>,
    got: Option<serde_json::Value>,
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
struct Totals {
    total: usize,
    passed: usize,
    failed: usize,
    invalid: usize,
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
        let trial = case.result.as_ref().ok();
        let failure = trial.filter(|trial| trial.verdict() != Verdict::Accepted);
        let record = Record {
            name: case.name.to_string(),
            verdict: case.verdict().code(),
            expected: trial.map(|trial| crate::json::answer(&trial.expected)),
            got: trial.map(|trial| crate::json::answer(&trial.got)),
            reason: case.result.as_ref().map_or_else(
                |reason| Some(reason.clone()),
                |it| puyo_draw::Lang::English.reason(it),
            ),
            board: failure.map(|trial| trial.board.to_string()),
            stderr: failure.map(puyo_draw::stderr).filter(|text| !text.is_empty()),
            cost: case.run().map(|run| Cost::new((run.cpu_time, run.peak))),
        };
        out.write_all(if so_far.total() == 1 { OPENING } else { "," }.as_bytes())?;
        Ok(serde_json::to_writer(out, &record)?)
    }

    fn end(&mut self, out: &mut Out, summary: &Summary) -> io::Result<()> {
        let (total, Summary { passed, failed, invalid, worst, .. }) = (summary.total(), *summary);
        write!(out, r#"{}],"summary":"#, if total == 0 { OPENING } else { "" })?;
        let totals = Totals { total, passed, failed, invalid, cost: worst.map(Cost::new) };
        serde_json::to_writer(&mut *out, &totals)?;
        writeln!(out, "}}")
    }
}
