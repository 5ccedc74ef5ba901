//! The end of a hunt, as one object.

use puyo_draw::tell;
use puyo_draw::tell::stderr;
use puyo_hunt::watch::Finding;
use puyo_hunt::{Cause, Difference, Find, Naming, Report};
use puyo_lab::trial::Verdict;
use puyo_words::{Lang, plain};
use serde::Serialize;
use serde_json::{Value, json};

use crate::json::answer;
use puyo_run::{CompileError, MissingTool, Program};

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
    nearest: Option<Value>,
    standard: Option<&'static str>,
    warnings: Option<&'a str>,
    tried: usize,
    seed: u64,
}

pub fn report(report: &Report, program: &Program) -> Value {
    let (build, verdict) = (program.build(), Verdict::Accepted.code());
    let source = build.map(|build| &*build.source.text);
    let found = report.find.as_ref().map(|find| record(find, source));
    json!(Record {
        standard: build.and_then(|build| build.unusual_standard()),
        warnings: build.map(|build| &*build.warnings).filter(|warnings| !warnings.is_empty()),
        tried: report.tried,
        seed: report.seed,
        ..found.unwrap_or(Record { verdict, ..Record::default() })
    })
}

/// A hunt that could not be made.
pub fn trouble(error: &anyhow::Error, seed: u64) -> Value {
    let verdict = if error.is::<CompileError>() { Verdict::CompileError } else { Verdict::Invalid };
    let missing = error.downcast_ref::<MissingTool>().map(|it| it.describe(Lang::English));
    let reason = Some(missing.unwrap_or_else(|| format!("{error:#}")));
    json!(Record { verdict: verdict.code(), reason, seed, ..Record::default() })
}

fn record(find: &Find, source: Option<&str>) -> Record<'static> {
    let (trial, english) = (&find.trial, Lang::English);
    Record {
        board: find.board().map(|board| board.to_string()),
        verdict: trial.verdict().code(),
        expected: Some(answer(&trial.expected)),
        got: Some(answer(&trial.got)),
        reason: match &find.cause {
            Cause::Board { .. } => tell::reason(english, trial),
            Cause::Varies(other) => Some(tell::variation(english, trial, other)),
            Cause::IgnoredInput => Some(tell::ignored_input(english, source)),
        },
        stderr: Some(stderr(trial)).filter(|text| !text.is_empty()),
        repeats: Some(!matches!(find.cause, Cause::Varies(_))),
        fully_shrunk: if let Cause::Board { fully_shrunk } = find.cause {
            Some(fully_shrunk)
        } else {
            None
        },
        compared: Some(!matches!(find.naming, Naming::NotCompared)),
        mistake: find.diagnosis().map(|diagnosis| diagnosis.model.mistake.id),
        diagnosis: find.diagnosis().map(|diagnosis| {
            json!({
                "what": tell::mistake(english, &diagnosis.model),
                "also": diagnosis.also.map(|model| model.mistake.id),
                "explained": diagnosis.explained,
                "wrong": diagnosis.wrong,
            })
        }),
        watch: find.finding().map(watch),
        nearest: find.nearest.map(|nearest| {
            let difference = match nearest.difference {
                Difference::Moved => "moved",
                Difference::Mirrored => "mirrored",
                Difference::Recolored => "recoloured",
                Difference::Without(_) => "one-puyo-fewer",
            };
            json!({ "board": nearest.board.to_string(), "difference": difference })
        }),
        ..Record::default()
    }
}

pub fn watch(finding: &Finding) -> Value {
    let (field, fault) = (finding.field.as_ref(), finding.fault.as_ref());
    json!({
        "finding": finding.kind.id(),
        "round": field.map(|field| field.round),
        "line": finding.line,
        "variable": field.map(|field| plain(&field.variable)),
        "expected": field.map(|field| field.right.to_string()),
        "got": field.map(|field| field.yours.to_string()),
        "fault": fault.map(|fault| plain(&fault.message)),
        "fault_line": fault.and_then(|fault| fault.line),
    })
}
