//! Following a program's own field, to see where it parts from the right chain.
//!
//! A driver records the lines that run and the arrays that change (`trace.rs`); it decides nothing.
//! A *probe*, a board with every colour and no symmetry, shows which array is the field and how it is
//! laid out (`layout.rs`). The lines that move puyos are gravity, and tell the rounds apart
//! (`field.rs`). Each round is then compared with the right one (`round.rs`).

mod damage;
mod field;
mod layout;
mod round;
mod steps;
mod trace;

use puyo_core::Board;
use puyo_lab::trial::{Answer, Trial, Verdict};
use puyo_source::Outline;

pub use damage::{Damage, DamageKind, Fault, FieldView, Problem};
use field::Field;
pub use steps::{State, Step, StepReport, Steps};
use trace::Trace;

/// The boards that show how a program lays out its field.
///
/// Each has every colour and no symmetry, and chains twice. What the first needs of a program
/// (groups of four, across, at the left), the second does not, and the third pops for almost any.
pub fn probes() -> [Board; 3] {
    [
        ".GGG.. RRRRG. BYPBYP YPBYRB PBYRBG",
        "....Y. ....Y. ....B. ....B. PGR.B. RPGRBP GBYYBY PRGPRG",
        ".PY... .BPG.. YRRRG. PRRRGB BRRGYP YBGPBY",
    ]
    .map(|rows| Board::from_bottom_rows(rows.split(' ')).expect("the probes are boards"))
}

/// A watched run.
struct Recording<'a> {
    trial: &'a Trial,
    trace: Trace<'a>,
}

/// Whether a watched run was ended because it had used up its steps.
pub(crate) fn ran_out(recording: &Trial) -> bool {
    Trace::text_of(recording).lines().next_back().is_some_and(|event| event.starts_with('~'))
}

/// What some watched runs show of a failure, and of each step of the program.
pub fn judge(outline: &Outline, failure: &Trial, recordings: &[Trial]) -> (Option<Damage>, Steps) {
    let recordings: Vec<_> =
        recordings.iter().map(|trial| Recording { trial, trace: Trace::of(trial) }).collect();
    let field = Field::find(outline, &recordings);
    let mut steps = field.as_ref().map_or_default(|field| Steps::new(outline, field, &recordings));
    if failure.halt().is_none() && matches!(&failure.got, Answer::Text(text) if !text.is_empty()) {
        steps.blame_the_printing();
    }
    // A watched run counts only if it ends as the real one did.
    let shown = recordings.iter().find(|it| it.trial.board == failure.board).filter(|it| {
        match (failure.halt(), it.trial.halt()) {
            (None, None) => it.trial.got == failure.got,
            (real, watched) => real.is_some() && watched.is_some(),
        }
    });
    let damage = shown.and_then(|recording| damage(failure, recording, field.as_ref()));
    // On one board, the damage of one step may look like that of another.
    let is_proven = |it: &Damage| match it.kind {
        DamageKind::WrongCount => steps.get(Step::Count).state == State::Wrong,
        DamageKind::WrongFall => steps.get(Step::Fall).state == State::Wrong,
        _ => true,
    };
    (damage.filter(is_proven), steps)
}

fn damage(failure: &Trial, recording: &Recording, field: Option<&Field>) -> Option<Damage> {
    let trace = &recording.trace;
    let seen = field.and_then(|field| field.follow(recording).damage);
    let at_the_end = |kind, line| Damage {
        kind,
        line,
        recurses: false,
        fault: trace.fault.clone(),
        field: field.and_then(|field| field.last_view(recording)),
    };
    if failure.halt().is_none() {
        seen
    } else if let Some(line) = trace.runaway_call() {
        let kind = if failure.verdict() == Verdict::RuntimeError {
            DamageKind::Crash
        } else {
            DamageKind::Hang
        };
        // The stack overflows on whichever line happens to need the last of it.
        let fault = trace.fault.clone().map(|fault| Fault { line: Some(line), ..fault });
        Some(Damage { recurses: true, fault, ..at_the_end(kind, Some(line)) })
    } else if trace.ran_out {
        // A line that has spoilt the field is the cause of what follows.
        let spoilt = seen.filter(|it| it.line.is_some());
        let is_endless = failure.verdict() != Verdict::RuntimeError;
        spoilt.or_else(|| is_endless.then(|| at_the_end(DamageKind::Hang, trace.endless_line())))
    } else {
        let line = trace.fault.as_ref().map(|fault| fault.line).or(trace.stopped_on.map(Some))?;
        Some(at_the_end(DamageKind::Crash, line))
    }
}
