//! What watching one board can show.

use puyo_core::{Board, Cells};
use puyo_lab::trial::Trial;

use super::trace::Trace;

/// Where a program was seen to go wrong. The code at fault may be elsewhere, and earlier.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    /// What happened.
    pub kind: DamageKind,
    /// The line on which it showed, from 1, if it was one line.
    pub line: Option<usize>,
    /// That line is a call that led back to itself, deeper and deeper.
    pub recurses: bool,
    /// What the runtime or the checked build reported first. It need not be on that line.
    pub fault: Option<Fault>,
    /// The field then. A crash or a hang has its line even where the field is unknown.
    pub field: Option<FieldView>,
}

/// An exception, a bad index or the like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1, if it is in the program's own code.
    pub line: Option<usize>,
    /// What is wrong there.
    pub problem: Problem,
}

/// What a [`Fault`] is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// In the words of the runtime.
    Reported(String),
    /// An index out of bounds.
    BadIndex,
    /// A function ended without the value that it is declared to return.
    NoReturn,
    /// The outcome depends on what this variable holds before it is given a value.
    Unset(String),
}

impl Fault {
    /// The one that ended a checked run.
    pub(crate) fn in_run(trial: &Trial) -> Option<Self> {
        Trace::of(trial).fault
    }
}

impl Damage {
    /// Adds what a checked build found on the same board. With nothing else seen, that is the damage.
    pub(crate) fn with_fault(damage: Option<Self>, fault: Option<Fault>) -> Option<Self> {
        let Some(fault) = fault else { return damage };
        let (kind, line) = (DamageKind::Crash, fault.line);
        Some(match damage {
            Some(damage) if damage.kind != kind || damage.recurses => {
                Self { fault: Some(fault), ..damage }
            }
            // The checked build stops at the cause, and the other only at what came of it.
            _ => Self {
                kind,
                line,
                recurses: false,
                fault: Some(fault),
                field: damage.and_then(|it| it.field),
            },
        })
    }

    /// The fault, if the damage is nothing but that.
    pub fn own_fault(&self) -> Option<&Fault> {
        self.fault.as_ref().filter(|it| self.kind == DamageKind::Crash && it.line == self.line)
    }

    /// The fault, if it is one more thing to mend.
    pub fn other_fault(&self) -> Option<&Fault> {
        self.fault.as_ref().filter(|_| self.own_fault().is_none())
    }
}

/// The program's field beside the right one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldView {
    /// Its name in the code.
    pub variable: String,
    /// The round, from 1; 0 is the reading of the input.
    pub round: usize,
    /// The right board at the start of that round.
    pub start: Board,
    /// The right board at its end.
    pub right: Board,
    /// The puyos that the program held.
    pub yours: Board,
    /// The cells in which it held something that is neither a puyo nor empty.
    pub marks: Cells,
}

/// What the field shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageKind {
    /// It never held the input.
    Misread,
    /// A puyo was removed that does not pop in this round.
    WrongPop,
    /// A group, or part of one, was left standing.
    MissedPop,
    /// Gravity copied, lost or reordered a puyo.
    WrongFall,
    /// A puyo was left floating.
    MissedFall,
    /// It is right to the end.
    WrongCount,
    /// The program crashed, or did something undefined.
    Crash,
    /// A loop was still turning when the program was stopped.
    Hang,
}

impl DamageKind {
    /// Its name, such as `wrong-pop`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Misread => "misread",
            Self::WrongPop => "wrong-pop",
            Self::MissedPop => "missed-pop",
            Self::WrongFall => "wrong-fall",
            Self::MissedFall => "missed-fall",
            Self::WrongCount => "wrong-count",
            Self::Crash => "crash",
            Self::Hang => "hang",
        }
    }
}
