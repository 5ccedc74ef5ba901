//! Known mistakes, as programs that can be run. The same models test the suite, and diagnose.

mod catalogue;
mod diagnosis;
mod flaw;
mod solver;
mod style;

use puyo_core::Board;

pub use catalogue::{COMMON, Mistake, mistakes};
pub use diagnosis::Diagnosis;
pub use flaw::Detail;
use flaw::Flaw;
use solver::Solver;
use style::Style;

/// A faulty program: one form of a mistake, in one style of coding.
#[derive(Clone, Copy)]
pub struct Model {
    /// What is wrong with it.
    pub mistake: &'static Mistake,
    flaw: Flaw,
    style: Style,
}

impl Model {
    /// Every form of every mistake, in each style that can change its answers.
    pub fn all() -> impl Iterator<Item = Self> {
        mistakes().iter().flat_map(Mistake::models)
    }

    /// What the program prints, or `None` if it never stops.
    pub fn answer(&self, board: &Board) -> Option<usize> {
        Solver::answer(self.style, &[self.flaw], board)
    }

    /// What the program prints if it has the other one's flaw too.
    pub fn answer_with(&self, other: &Self, board: &Board) -> Option<usize> {
        Solver::answer(self.style, &[self.flaw, other.flaw], board)
    }

    /// Whether the program fails on this board.
    pub fn fails_on(&self, board: &Board) -> bool {
        self.answer(board) != Some(board.chain_count().into())
    }

    /// What tells this form of the mistake from its others.
    pub fn detail(&self) -> Detail {
        self.flaw.detail()
    }
}

impl std::fmt::Debug for Model {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {:?} in {:?}", self.mistake.id, self.flaw, self.style)
    }
}

impl Mistake {
    /// The mistake in each of its forms, and in each style that can change its answers.
    pub fn models(&'static self) -> impl Iterator<Item = Model> {
        self.forms.iter().flat_map(move |&flaw| {
            flaw.styles().into_iter().map(move |style| Model { mistake: self, flaw, style })
        })
    }
}
