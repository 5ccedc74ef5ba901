//! From a program's answers to the mistake that explains them.
//!
//! Real programs seldom match a model exactly. A model is named if it gives the program's answer on
//! the board that is shown and most of its other wrong answers, and if the program shares nearly
//! all of the model's. Without that last condition, a model that fails often would explain anything.

use puyo_core::Board;

use crate::watch::{Finding, FindingKind};
use puyo_lab::mistakes::{Model, mistakes};
use puyo_lab::trial::{Answer, Trial};

/// The share of a model's wrong answers that the program must give too, in per cent.
const SHARED: usize = 90;
/// The same, where the model leaves the very field that the program was seen to hold.
const SHARED_IF_SEEN: usize = 70;
/// The puyos of a board on which two mistakes seldom meet.
const SMALL: usize = 24;
/// Fewer wrong answers than this fit some flaw or other by chance.
const LEAST_EVIDENCE: usize = 2;
/// How many of the best mistakes are tried with a second flaw.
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

/// How a model compares with the program.
#[derive(Clone, Copy)]
struct Fit {
    model: Model,
    explained: usize,
    /// Wrong answers of the program that the model does not give.
    missed: usize,
    /// Wrong answers of the model that the program does not give.
    unshared: usize,
    leaves_the_watched_field: bool,
}

impl Diagnosis {
    /// Names the mistake behind the `shown` failure. The watched field may rule one out.
    pub fn new(shown: &Observation, seen: &[Observation], watch: Option<&Finding>) -> Option<Self> {
        if let Some(diagnosis) = Self::by_range(seen) {
            return Some(diagnosis);
        }
        let mut seen = seen.to_vec();
        seen.retain(|it| it.board != shown.board);
        seen.push(*shown);
        // Small boards are quick to solve, and wrong answers are quick to rule a model out.
        seen.sort_by_key(|it| (!it.is_wrong(), it.board.puyos().len()));
        let suspects: Vec<_> = Model::all()
            .filter(|model| model.answer(&shown.board) == shown.answer)
            .filter_map(|model| Some((model, agrees_with_watch(&model, &shown.board, watch)?)))
            .collect();
        let (fits, wrong) = (Fit::best(&suspects, &seen), wrong_among(&seen));
        let diagnosis = |model: Model, also| {
            let explains =
                |it: &&Observation| it.is_wrong() && model.answer(&it.board) == it.answer;
            Self { model, also, explained: seen.iter().filter(explains).count(), wrong }
        };
        // Of mistakes that give exactly the same answers, the catalogue has the likelier first.
        if let Some(exact) = fits.first().filter(|fit| fit.errors() == 0) {
            return Some(diagnosis(exact.model, None));
        }

        // A second mistake can drown the first on large boards. On small ones they seldom meet.
        let small: Vec<_> =
            seen.iter().filter(|it| it.board.puyos().len() <= SMALL).copied().collect();
        let small_fits = Fit::best(&suspects, &small);
        let mut firsts = fits.iter().take(FIRSTS).chain(small_fits.iter().take(FIRSTS));
        if let Some((fit, also)) = firsts.find_map(|fit| Some((fit, fit.partner(&seen)?))) {
            // With the second flaw known, a likelier first one may do as well.
            let mut models = suspects.iter().map(|(model, _)| *model);
            let first =
                models.find(|it| it.mistake.id != also.mistake.id && give_all(it, &also, &seen));
            return Some(diagnosis(first.unwrap_or(fit.model), Some(also)));
        }
        let on_small = || Fit::clear_winner(&small_fits).filter(|it| it.is_beyond_doubt());
        Fit::clear_winner(&fits).or_else(on_small).map(|fit| diagnosis(fit.model, None))
    }

    /// Whether it gives every one of the program's wrong answers.
    pub fn is_exact(&self) -> bool {
        self.explained == self.wrong || self.also.is_some()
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

/// `None` if the watched field rules the model out; otherwise, whether the model leaves just that.
fn agrees_with_watch(model: &Model, board: &Board, watch: Option<&Finding>) -> Option<bool> {
    use FindingKind::{Crash, Hang, Misread, WrongCount};
    let Some((finding, field)) = watch.and_then(|it| Some((it, it.field.as_ref()?))) else {
        return Some(false);
    };
    match (finding.kind, model.first_wrong_field(board)) {
        (Crash | Hang, _) => Some(false),
        // Every model reads its input rightly.
        (Misread, _) => None,
        (WrongCount, parting) => parting.is_none().then_some(true),
        (_, Some((round, yours))) if round == field.round => Some(yours == field.yours),
        _ => None,
    }
}

fn give_all(first: &Model, second: &Model, seen: &[Observation]) -> bool {
    seen.iter().all(|it| first.answer_with(second, &it.board) == it.answer)
}

fn wrong_among(seen: &[Observation]) -> usize {
    seen.iter().filter(|it| it.is_wrong()).count()
}

impl Fit {
    /// The best form of each mistake that errs little, the very best first. In a tie, that is one
    /// that the watched field confirms, and then the likelier.
    fn best(suspects: &[(Model, bool)], seen: &[Observation]) -> Vec<Self> {
        let (mut fits, mut most_errors) = (Vec::<Self>::new(), wrong_among(seen));
        for forms in suspects.chunk_by(|a, b| a.0.mistake.id == b.0.mistake.id) {
            let mut best: Option<Self> = None;
            for &(model, leaves_the_watched_field) in forms {
                let fit =
                    Self { model, explained: 0, missed: 0, unshared: 0, leaves_the_watched_field };
                let bound = best.map_or(most_errors, |best| best.errors());
                best = best.into_iter().chain(fit.measured(seen, bound)).min_by_key(Self::rank);
                if best.is_some_and(|best| best.errors() == 0) {
                    break;
                }
            }
            most_errors = best.map_or(most_errors, |best| most_errors.min(2 * best.errors()));
            fits.extend(best);
        }
        fits.sort_by_key(Self::rank);
        fits
    }

    /// The first of those that [`Self::best`] gave, if it stands out and is good enough.
    fn clear_winner(fits: &[Self]) -> Option<&Self> {
        let (best, others) = fits.split_first()?;
        let is_clear = others.first().is_none_or(|next| next.rank() > best.rank());
        (is_clear && best.is_good_enough()).then_some(best)
    }

    fn rank(&self) -> (usize, bool) {
        (self.errors(), !self.leaves_the_watched_field)
    }

    /// `None` as soon as the model has erred more often than that.
    fn measured(mut self, seen: &[Observation], most_errors: usize) -> Option<Self> {
        for observation in seen {
            let answer = self.model.answer(&observation.board);
            if answer == observation.answer {
                self.explained += usize::from(observation.is_wrong());
                continue;
            }
            self.missed += usize::from(observation.is_wrong());
            self.unshared += usize::from(answer != observation.right);
            if self.errors() > most_errors {
                return None;
            }
        }
        Some(self)
    }

    fn errors(&self) -> usize {
        self.missed + self.unshared
    }

    fn is_good_enough(&self) -> bool {
        let shared = if self.leaves_the_watched_field { SHARED_IF_SEEN } else { SHARED };
        self.explained > self.missed
            && 100 * self.explained >= shared * (self.explained + self.unshared)
    }

    /// What it takes to be named on the small boards alone, where many models are much alike.
    fn is_beyond_doubt(&self) -> bool {
        self.leaves_the_watched_field && self.errors() == 0 && self.explained >= LEAST_EVIDENCE
    }

    /// A second flaw, with which the model gives every one of the program's answers.
    fn partner(&self, seen: &[Observation]) -> Option<Model> {
        let mut seen = seen.to_vec();
        let is_given = |it: &Observation| self.model.answer(&it.board) == it.answer;
        seen.sort_by_cached_key(is_given);
        if seen.get(LEAST_EVIDENCE - 1).is_none_or(is_given) {
            return None;
        }
        let mut others = Model::forms().filter(|it| it.mistake.id != self.model.mistake.id);
        others.find(|other| give_all(&self.model, other, &seen))
    }
}
