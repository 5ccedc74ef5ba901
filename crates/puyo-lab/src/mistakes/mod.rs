//! Known mistakes, as programs that can be run.
//!
//! ```
//! use puyo_lab::mistakes::Diagnosis;
//!
//! // A program that answers at most 1.
//! let mut diagnosis = Diagnosis::default();
//! for board in puyo_lab::suite::boards() {
//!     diagnosis.observe(&board, Some(board.chain_count().min(1).into()));
//! }
//! assert_eq!(diagnosis.mistake().unwrap().id, "stale-visited");
//! ```

mod catalogue;
mod flaw;
mod solver;

use puyo_core::Board;

pub use catalogue::{MISTAKES, Mistake};
use flaw::{Direction, Flaw, Resume, Style};
use solver::Solver;

/// A model of a faulty program: one form of a mistake, in one style of coding.
#[derive(Clone, Copy, Debug)]
pub struct Suspect {
    mistake: &'static Mistake,
    flaw: Flaw,
    style: Style,
}

impl Suspect {
    /// What the program prints, or `None` if it never stops.
    pub fn answer(&self, board: &Board) -> Option<usize> {
        Solver::answer(self.style, &[self.flaw], board)
    }

    /// Whether the program fails on this board.
    pub fn fails_on(&self, board: &Board) -> bool {
        self.answer(board) != Some(board.chain_count().into())
    }
}

impl Mistake {
    /// The mistake in each of its forms, and in each style that can change its answers.
    pub fn suspects(&'static self) -> impl Iterator<Item = Suspect> {
        let in_styles =
            move |&flaw| styles(flaw).map(move |style| Suspect { mistake: self, flaw, style });
        self.forms.iter().flat_map(in_styles)
    }
}

fn styles(flaw: Flaw) -> impl Iterator<Item = Style> {
    use Direction::{Down, Left, Right, Up};

    let search_matters = matches!(
        flaw,
        Flaw::DeletesOneByOne
            | Flaw::DeletesAfterEachGroup
            | Flaw::DepthAsSize
            | Flaw::ResumesAfter(Resume::LastPoppedCell | Resume::LastPoppedStep)
            | Flaw::StopsAtFour
            | Flaw::StopsAtFourWithQueueMarked
            | Flaw::RemovesOnlyFour
    );
    let (orders, switches) = if search_matters { (24, 16) } else { (1, 8) };
    let styles = (0..orders).flat_map(move |order| {
        let mut directions = [Up, Down, Left, Right];
        // The digits of `order` in the factorial base pick one of the 24 orders.
        for (last, pick) in [(3, order % 4), (2, order / 4 % 3), (1, order / 12)] {
            directions.swap(last, pick);
        }
        (0..switches).map(move |bits| Style {
            from_floor: bits & 1 != 0,
            by_columns: bits & 2 != 0,
            marks_per_search: bits & 4 != 0,
            depth_first: bits & 8 != 0,
            directions,
        })
    });
    // Only a scan up the rows can stop at an empty one.
    styles.filter(move |style| {
        !matches!(flaw, Flaw::StopsAt(_)) || style.from_floor && !style.by_columns
    })
}

/// The suspects that fit every answer seen so far. The suite's boards tell them apart.
#[derive(Clone, Debug)]
pub struct Diagnosis(Vec<Suspect>);

impl Default for Diagnosis {
    fn default() -> Self {
        Self(MISTAKES.iter().flat_map(Mistake::suspects).collect())
    }
}

impl Diagnosis {
    /// Rules out the suspects that answer otherwise. `None` is a program that does not stop.
    pub fn observe(&mut self, board: &Board, answer: Option<usize>) {
        self.0.retain(|suspect| suspect.answer(board) == answer);
    }

    /// Whether any suspect that is left would never stop on this board.
    pub fn expects_hang(&self, board: &Board) -> bool {
        self.0.iter().any(|suspect| suspect.answer(board).is_none())
    }

    /// Whether every suspect is ruled out, so that more answers can change nothing.
    pub fn is_hopeless(&self) -> bool {
        self.0.is_empty()
    }

    /// The mistake of the suspects that are left, if they all have the same one.
    pub fn mistake(&self) -> Option<&'static Mistake> {
        let first = self.0.first()?.mistake;
        self.0.iter().all(|suspect| suspect.mistake.id == first.id).then_some(first)
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;

    /// One mistake can hide another on every board; then naming it is right. A third never is.
    #[test]
    fn two_mistakes_at_once_never_get_the_name_of_a_third() {
        let forms: Vec<_> =
            MISTAKES.iter().flat_map(|m| m.forms.iter().map(move |&flaw| (m.id, flaw))).collect();
        forms.par_iter().enumerate().for_each(|(index, &(first_id, first))| {
            for &(second_id, second) in forms[..index].iter().filter(|form| form.0 != first_id) {
                let style =
                    styles(first).find(|style| styles(second).any(|s| s == *style)).unwrap();
                let mut diagnosis = Diagnosis::default();
                for board in crate::suite::boards() {
                    diagnosis.observe(&board, Solver::answer(style, &[first, second], &board));
                }
                let named = diagnosis.mistake().map_or(first_id, |mistake| mistake.id);
                assert!([first_id, second_id].contains(&named), "{first:?} {second:?}: {named}");
            }
        });
    }
}
