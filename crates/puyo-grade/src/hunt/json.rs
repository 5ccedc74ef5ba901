//! The end of a hunt, as one object.

use puyo_draw::tell;
use puyo_hunt::{Cause, Failure, Naming, Report, Solution};
use puyo_lab::trial::Verdict;
use puyo_run::{CompileError, Program};
use puyo_term::describe;
use puyo_words::Lang;
use serde::Serialize;
use serde_json::{Value, json};

use crate::json::{self, answer};

#[derive(Default, Serialize)]
struct Record<'a> {
    board: Option<String>,
    verdict: &'static str,
    expected: Option<Value>,
    got: Option<Value>,
    reason: Option<String>,
    stderr: Option<String>,
    repeats: Option<bool>,
    fully_shrunk: Option<bool>,
    compared: Option<bool>,
    mistake: Option<&'static str>,
    diagnosis: Option<Value>,
    watch: Option<Value>,
    fix: Option<Value>,
    steps: Option<Value>,
    caution: Option<Value>,
    standard: Option<&'static str>,
    warnings: Option<&'a str>,
    tried: usize,
    seed: u64,
}

pub fn report(report: &Report, program: &Program) -> Value {
    let verdict = Verdict::Accepted.code();
    let found = report.failure.as_ref().map(|failure| record(failure, program.solution().as_ref()));
    json!(Record {
        caution: report.caution.as_ref().map(json::caution),
        standard: program.unusual_standard(),
        warnings: Some(program.warnings()).filter(|warnings| !warnings.is_empty()),
        tried: report.tried,
        seed: report.seed,
        ..found.unwrap_or(Record { verdict, ..Record::default() })
    })
}

/// A hunt that could not be made.
pub fn trouble(error: &anyhow::Error, seed: u64) -> Value {
    let verdict = if error.is::<CompileError>() { Verdict::CompileError } else { Verdict::Invalid };
    let reason = Some(describe(error));
    json!(Record { verdict: verdict.code(), reason, seed, ..Record::default() })
}

fn record(failure: &Failure, solution: Option<&Solution>) -> Record<'static> {
    let (trial, english) = (&failure.trial, Lang::English);
    Record {
        board: failure.board().map(|board| board.to_string()),
        verdict: trial.verdict().code(),
        expected: Some(answer(&trial.expected)),
        got: Some(answer(&trial.got)),
        reason: match &failure.cause {
            Cause::Board { .. } => tell::reason(english, trial),
            Cause::Varies(other) => Some(tell::variation(english, trial, other)),
            Cause::IgnoredInput => Some(tell::ignored_input(english, solution)),
        },
        stderr: Some(tell::stderr(trial)).filter(|text| !text.is_empty()),
        repeats: Some(!matches!(failure.cause, Cause::Varies(_))),
        fully_shrunk: if let Cause::Board { fully_shrunk } = failure.cause {
            Some(fully_shrunk)
        } else {
            None
        },
        compared: Some(!matches!(failure.naming, Naming::NotCompared)),
        mistake: failure.diagnosis().map(|diagnosis| diagnosis.model.mistake.id),
        diagnosis: failure.diagnosis().map(|diagnosis| {
            json!({
                "what": tell::mistake(english, &diagnosis.model),
                "also": diagnosis.also.map(|model| model.mistake.id),
                "explained": diagnosis.explained,
                "wrong": diagnosis.wrong,
            })
        }),
        watch: failure.damage.as_ref().map(json::watch),
        fix: failure.fix.as_ref().map(json::fix),
        steps: Some(json::steps(&failure.steps)),
        ..Record::default()
    }
}
