//! What watching can show.

use puyo_core::Board;

use super::trace::{Fault, Trace};

/// Where a program goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What happened.
    pub kind: FindingKind,
    /// The line that did it, from 1, if one line did.
    pub line: Option<usize>,
    /// That line is a call that leads back to itself without end.
    pub recurses: bool,
    /// What the runtime or the checked build reported first. It need not be on that line.
    pub fault: Option<Fault>,
    /// The field then. A crash or a hang has its line even where the field is unknown.
    pub field: Option<FieldView>,
}

impl Finding {
    pub(super) fn new(
        kind: FindingKind,
        line: Option<usize>,
        field: Option<FieldView>,
        trace: &Trace,
    ) -> Self {
        let fault = trace.fault.as_ref().map(|(fault, _)| fault.clone());
        Self { kind, line, recurses: false, fault, field }
    }

    /// The fault, if the finding is nothing but that.
    pub fn own_fault(&self) -> Option<&Fault> {
        self.fault.as_ref().filter(|it| self.kind == FindingKind::Crash && it.line == self.line)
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
    /// What the program held.
    pub yours: Board,
}

/// What the field shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingKind {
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
    /// A loop never ends.
    Hang,
}

impl FindingKind {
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

/// Why there is no finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lost {
    /// The program could not be run under its watcher.
    NotBuilt,
    /// No array holds the field and changes.
    NotFound,
    /// What it does cannot be judged with certainty.
    NotFollowed,
    /// The field is right, and so is the answer.
    AllRight,
}
