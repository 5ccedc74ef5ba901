//! What the JSON of every report shares.

use puyo_draw::{last_lines, tell};
use puyo_hunt::Fix;
use puyo_hunt::watch::{Damage, Fault, Step, Steps};
use puyo_lab::trial::Answer;
use puyo_words::{Lang, plain};
use serde_json::{Value, json};

/// A number, or the end of whatever was printed in its place.
pub fn answer(answer: &Answer) -> Value {
    match answer {
        Answer::Number(number) => (*number).into(),
        Answer::Text(text) => last_lines(text).into(),
    }
}

pub fn watch(damage: &Damage) -> Value {
    let (field, fault) = (damage.field.as_ref(), damage.fault.as_ref());
    json!({
        "finding": damage.kind.id(),
        "round": field.map(|field| field.round),
        "line": damage.line,
        "variable": field.map(|field| plain(&field.variable)),
        "expected": field.map(|field| field.right.to_string()),
        "got": field.map(|field| field.yours.to_string()),
        "fault": fault.map(|fault| tell::problem(Lang::English, &fault.problem)),
        "fault_line": fault.and_then(|fault| fault.line),
    })
}

pub fn caution(fault: &Fault) -> Value {
    json!({ "line": fault.line, "fault": tell::problem(Lang::English, &fault.problem) })
}

pub fn fix(fix: &Fix) -> Value {
    let kinds = Vec::from_iter(fix.repairs.iter().map(|repair| repair.kind));
    json!({ "lines": fix.lines(), "kinds": kinds, "source": fix.source })
}

pub fn steps(steps: &Steps) -> Value {
    let step = |step: Step| {
        let report = steps.get(step);
        let lines = Vec::from_iter(report.regions.iter().map(|it| [it.first, it.last]));
        (step.id(), json!({ "state": report.state.id(), "lines": lines }))
    };
    Step::ALL.map(step).into_iter().collect()
}
