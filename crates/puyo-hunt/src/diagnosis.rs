//! From a program's answers to the mistake that explains them.
//!
//! A mistake is named only if its model, alone or with one more flaw, gives every one of the answers.

use puyo_core::Board;
use puyo_lab::mistakes::{Model, mistakes};
use puyo_lab::trial::{Answer, Trial};

use crate::watch::{Damage, DamageKind};

/// The puyos of a board on which two mistakes seldom meet.
const SMALL: usize = 24;
/// Fewer answers than this fit some second flaw or other by chance.
const LEAST_EVIDENCE: usize = 2;
/// How many of the closest mistakes are tried with a second flaw.
const FIRSTS: usize = 3;

/// What a program answered on a board.
#[derive(Clone, Copy, Debug)]
pub struct Observation {
    board: Board,
    /// `None` if it did not end well.
    answer: Option<usize>,
    right: Option<usize>,
}

impl Observation {
    /// `None` if the program ended well, but printed no number.
    pub fn of(trial: &Trial) -> Option<Self> {
        let answer = match (trial.halt(), &trial.got) {
            (Some(_), _) => None,
            (None, Answer::Number(count)) => Some(*count as usize),
            (None, Answer::Text(_)) => return None,
        };
        Some(Self { board: trial.board, answer, right: Some(trial.board.chain_count().into()) })
    }

    fn is_wrong(&self) -> bool {
        self.answer != self.right
    }
}

/// A mistake, and how well it fits.
#[derive(Clone, Copy, Debug)]
pub struct Diagnosis {
    /// The form of it that fits best.
    pub model: Model,
    /// A second mistake, with which it gives every answer.
    pub also: Option<Model>,
    /// How many wrong answers the first gives alone.
    pub explained: usize,
    /// How many there were.
    pub wrong: usize,
}

impl Diagnosis {
    /// Names the mistake behind the `shown` failure. The watched field may rule one out.
    pub fn new(shown: &Observation, seen: &[Observation], damage: Option<&Damage>) -> Option<Self> {
        if let Some(diagnosis) = Self::by_range(seen) {
            return Some(diagnosis);
        }
        let mut seen = seen.to_vec();
        seen.retain(|it| it.board != shown.board);
        seen.push(*shown);
        // Small boards are quick to solve, and wrong answers are quick to rule a model out.
        seen.sort_by_key(|it| (!it.is_wrong(), it.board.puyos().len()));
        let is_suspect = |model: &Model| {
            model.answer(&shown.board) == shown.answer && agrees_with(model, &shown.board, damage)
        };
        let suspects: Vec<_> = Model::all().filter(is_suspect).collect();
        let diagnosis = |model: Model, also| {
            let explains =
                |it: &&Observation| it.is_wrong() && model.answer(&it.board) == it.answer;
            Self {
                model,
                also,
                explained: seen.iter().filter(explains).count(),
                wrong: wrong_among(&seen),
            }
        };
        // Of mistakes that give exactly the same answers, the catalogue has the likelier first.
        if let Some(&model) = suspects.iter().find(|model| misses(model, &seen).next().is_none()) {
            return Some(diagnosis(model, None));
        }

        // A second mistake can drown the first on large boards. On small ones they seldom meet.
        let small: Vec<_> =
            seen.iter().filter(|it| it.board.puyos().len() <= SMALL).copied().collect();
        let mut firsts = [&small, &seen].into_iter().flat_map(|boards| closest(&suspects, boards));
        let (first, also) = firsts.find_map(|first| Some((first, partner(&first, &seen)?)))?;
        // With the second flaw known, a likelier first one may do as well.
        let likelier = suspects
            .iter()
            .find(|it| it.mistake.id != also.mistake.id && give_all(it, &also, &seen));
        Some(diagnosis(*likelier.unwrap_or(&first), Some(also)))
    }

    /// That the program always answers 0, or never more than 1. Too many mistakes lead to that for
    /// a guess at which.
    pub fn by_range(seen: &[Observation]) -> Option<Self> {
        let id = match seen.iter().map(|it| it.answer.unwrap_or(usize::MAX)).max()? {
            0 => "always-zero",
            1 => "at-most-one",
            _ => return None,
        };
        let model = mistakes().iter().find(|mistake| mistake.id == id)?.models().next()?;
        let wrong = wrong_among(seen);
        Some(Self { model, also: None, explained: wrong, wrong })
    }
}

/// Whether the model's field first goes wrong when the program's was seen to.
fn agrees_with(model: &Model, board: &Board, damage: Option<&Damage>) -> bool {
    let Some((kind, field)) = damage.and_then(|it| Some((it.kind, it.field.as_ref()?))) else {
        return true;
    };
    let round = model.first_wrong_field(board).map(|(round, _)| round);
    match kind {
        DamageKind::Crash | DamageKind::Hang => true,
        // Every model reads its input rightly.
        DamageKind::Misread => false,
        DamageKind::WrongCount => round.is_none(),
        _ => round == Some(field.round),
    }
}

/// The answers that a model does not give.
fn misses<'a>(model: &'a Model, seen: &'a [Observation]) -> impl Iterator<Item = &'a Observation> {
    seen.iter().filter(|it| model.answer(&it.board) != it.answer)
}

fn give_all(first: &Model, second: &Model, seen: &[Observation]) -> bool {
    seen.iter().all(|it| first.answer_with(second, &it.board) == it.answer)
}

fn wrong_among(seen: &[Observation]) -> usize {
    seen.iter().filter(|it| it.is_wrong()).count()
}

/// The best form of each of the few mistakes that miss the fewest answers.
fn closest(suspects: &[Model], seen: &[Observation]) -> Vec<Model> {
    let (mut found, mut most_misses) = (Vec::new(), wrong_among(seen));
    for forms in suspects.chunk_by(|a, b| a.mistake.id == b.mistake.id) {
        let (mut best, mut bound) = (None, most_misses + 1);
        for &model in forms {
            let count = misses(&model, seen).take(bound).count();
            if count < bound {
                (best, bound) = (Some(model), count);
            }
        }
        most_misses = most_misses.min(2 * bound);
        found.extend(best.map(|model| (bound, model)));
    }
    found.sort_by_key(|(count, _)| *count);
    found.into_iter().take(FIRSTS).map(|(_, model)| model).collect()
}

/// A second flaw, with which a model gives every one of the program's answers.
fn partner(model: &Model, seen: &[Observation]) -> Option<Model> {
    let missed: Vec<_> = misses(model, seen).copied().collect();
    let mut others = Model::forms()
        .filter(|it| missed.len() >= LEAST_EVIDENCE && it.mistake.id != model.mistake.id);
    others.find(|other| give_all(model, other, &missed) && give_all(model, other, seen))
}
