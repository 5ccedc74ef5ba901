//! What is known of a program that fails.

use puyo_core::Board;
use puyo_lab::trial::Trial;

use crate::watch::{Damage, Steps};
use crate::{Diagnosis, Fix};

/// A run that failed, and what is known of its cause.
#[derive(Clone, Debug)]
pub struct Failure {
    /// It had a process of its own, and the full limits.
    pub trial: Trial,
    /// Whether its board is to blame.
    pub cause: Cause,
    /// Where the program was seen to go wrong on that board.
    pub damage: Option<Damage>,
    /// Which of its steps were seen to be right, and which wrong.
    pub steps: Steps,
    /// The known mistake that gives its answers.
    pub naming: Naming,
    /// A change that was proven to make it right.
    pub fix: Option<Fix>,
}

/// What a failure depends on.
#[derive(Clone, Debug)]
pub enum Cause {
    /// The board: the program fails on it every time.
    Board {
        /// If not, too many plainer boards made the program hang.
        fully_shrunk: bool,
    },
    /// Chance: this is another run on the same board.
    Varies(Trial),
    /// No board: the program never read it.
    IgnoredInput,
}

/// What comparing with known mistakes gave.
#[derive(Clone, Debug)]
pub enum Naming {
    /// A mistake gives every one of the program's answers.
    Known(Box<Diagnosis>),
    /// None does.
    NoneFits,
    /// The answers vary, or too many boards made the program hang.
    NotCompared,
}

impl Failure {
    pub(crate) fn new(trial: Trial, cause: Cause) -> Self {
        Self {
            trial,
            cause,
            damage: None,
            steps: Steps::default(),
            naming: Naming::NotCompared,
            fix: None,
        }
    }

    /// The board that breaks the program, if one is to blame.
    pub fn board(&self) -> Option<Board> {
        matches!(self.cause, Cause::Board { .. }).then_some(self.trial.board)
    }

    /// The mistake, if one was named.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        if let Naming::Known(diagnosis) = &self.naming { Some(diagnosis) } else { None }
    }

    /// The line to look at: the fix's first, or else the one where the damage showed.
    pub fn line(&self) -> Option<usize> {
        let fixed = self.fix.as_ref().and_then(|fix| fix.lines().first().copied());
        fixed.or(self.damage.as_ref().and_then(|damage| damage.line))
    }
}
