//! Known mistakes, as programs that can be run. The same models test the suite, and diagnose.

mod catalogue;
mod flaw;
mod solver;
mod style;

use puyo_core::Board;

pub use catalogue::{COMMON, Mistake, mistakes};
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

    /// Every form of every mistake, in one style.
    pub fn forms() -> impl Iterator<Item = Self> {
        let forms = |mistake: &'static Mistake| {
            mistake.forms.iter().map(move |&flaw| Self { mistake, flaw, style: flaw.usual_style() })
        };
        mistakes().iter().flat_map(forms)
    }

    /// What the program prints, or `None` if it never stops.
    pub fn answer(&self, board: &Board) -> Option<usize> {
        Solver::play(self.style, &[self.flaw], board, |_| {})
    }

    /// What the program prints if it has the other one's flaw too.
    pub fn answer_with(&self, other: &Self, board: &Board) -> Option<usize> {
        Solver::play(self.style, &[self.flaw, other.flaw], board, |_| {})
    }

    /// Whether the program fails on this board.
    pub fn fails_on(&self, board: &Board) -> bool {
        self.answer(board) != Some(board.chain_count().into())
    }

    /// The first round after which the program's field is not the right one, and that field.
    pub fn first_wrong_field(&self, board: &Board) -> Option<(usize, Board)> {
        let mut fields = Vec::new();
        Solver::play(self.style, &[self.flaw], board, |grid| {
            fields.push(Board::from_fn(|cell| grid[cell.row()][cell.column()]));
        });
        let right = board.rounds().map(|round| round.after()).chain([board.final_board()]);
        (1..)
            .zip(fields.into_iter().zip(right))
            .find_map(|(round, (field, right))| (field != right).then_some((round, field)))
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
    /// Whether it only states the range of a program's answers, and guesses at no cause.
    pub fn is_only_a_range(&self) -> bool {
        matches!(self.forms[..], [Flaw::MostRounds(0 | 1)])
    }

    /// The mistake in each of its forms, and in each style that can change its answers.
    pub fn models(&'static self) -> impl Iterator<Item = Model> {
        self.forms.iter().flat_map(move |&flaw| {
            flaw.styles().into_iter().map(move |style| Model { mistake: self, flaw, style })
        })
    }
}
