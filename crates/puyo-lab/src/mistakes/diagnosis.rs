//! The common mistake, if any, that alone gives a program's answers.

use puyo_core::Board;

use super::{COMMON, Mistake, Model, mistakes};

/// The models that fit every answer seen so far.
pub struct Diagnosis(Vec<Model>);

impl Default for Diagnosis {
    fn default() -> Self {
        Self(mistakes()[..COMMON].iter().flat_map(Mistake::models).collect())
    }
}

impl Diagnosis {
    /// Rules out the models that answer otherwise, and tells whether any is left.
    pub fn observe(&mut self, board: &Board, answer: Option<usize>) -> bool {
        self.0.retain(|model| model.answer(board) == answer);
        !self.0.is_empty()
    }

    /// The mistake of the models that are left, if they all have the same one.
    pub fn mistake(&self) -> Option<&'static Mistake> {
        let first = self.0.first()?.mistake;
        self.0.iter().all(|model| model.mistake.id == first.id).then_some(first)
    }
}
