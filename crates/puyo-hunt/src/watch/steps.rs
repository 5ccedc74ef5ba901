//! Which of a program's steps were right and which wrong, over many boards.

use std::collections::BTreeSet;

use puyo_core::Board;
use puyo_source::{Outline, Region};

use super::field::{Field, Followed};
use super::{DamageKind, Recording};

/// One of the four things that every solution does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Reading the field.
    Read,
    /// Finding groups, and removing them.
    Pop,
    /// Gravity.
    Fall,
    /// Counting the rounds, and printing the count.
    Count,
}

/// What was seen of a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    /// It did its work on some boards, and failed on none.
    Right,
    /// It spoilt the answer on some board.
    Wrong,
    /// Neither was seen.
    #[default]
    Unknown,
}

/// A step's state, and its code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StepReport {
    /// What was seen.
    pub state: State,
    /// On how many boards that was seen.
    pub boards: usize,
    /// Where it is in the source, as far as that is known.
    pub regions: Vec<Region>,
}

/// A report on each step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Steps([StepReport; 4]);

impl Step {
    /// In the order in which they happen.
    pub const ALL: [Self; 4] = [Self::Read, Self::Pop, Self::Fall, Self::Count];

    /// Its name in reports.
    pub fn id(self) -> &'static str {
        ["read", "pop", "fall", "count"][self as usize]
    }

    /// Whether a board shows this step at work, and doing it rightly.
    fn is_right_in(self, recording: &Recording, followed: &Followed) -> bool {
        match self {
            Self::Read => followed.was_read,
            Self::Pop => followed.right_rounds > 0,
            Self::Fall => followed.has_fallen,
            Self::Count => {
                recording.trial.passed() && followed.right_rounds > 0 && followed.damage.is_none()
            }
        }
    }
}

impl State {
    /// Its name in reports.
    pub fn id(self) -> &'static str {
        ["right", "wrong", "unknown"][self as usize]
    }
}

impl Steps {
    pub(super) fn new(outline: &Outline, field: &Field, recordings: &[Recording]) -> Self {
        let regions = regions(outline, field);
        let followed: Vec<_> = recordings.iter().map(|it| (it, field.follow(it))).collect();
        let blamed = |(recording, followed): &(&Recording, Followed)| {
            let Some(damage) = &followed.damage else {
                // The field was right until the run crashed or hung.
                let line =
                    recording.trace.last_line().filter(|_| recording.trial.halt().is_some())?;
                let holds_it =
                    |step: &Step| regions[*step as usize].iter().any(|it| it.contains(line));
                return [Step::Fall, Step::Pop].into_iter().find(holds_it);
            };
            Some(match damage.kind {
                DamageKind::Misread => Step::Read,
                DamageKind::WrongPop | DamageKind::MissedPop => Step::Pop,
                DamageKind::WrongFall | DamageKind::MissedFall => Step::Fall,
                _ => Step::Count,
            })
        };
        let mut steps = Self(Step::ALL.map(|step| {
            let deviations = || followed.iter().filter(|it| blamed(it) == Some(step));
            // A deviation that leaves the answer right may be a short cut.
            let harmful = deviations().filter(|(recording, _)| !recording.trial.passed()).count();
            let right =
                followed.iter().filter(|(recording, it)| step.is_right_in(recording, it)).count();
            let (state, boards) = match (harmful, deviations().count(), right) {
                (1.., ..) => (State::Wrong, harmful),
                (_, 0, 1..) => (State::Right, right),
                _ => (State::Unknown, 0),
            };
            StepReport { state, boards, regions: regions[step as usize].clone() }
        }));
        // Most ways to miscount show only where groups pop together.
        let pops_together = |board: &Board| board.rounds().any(|round| round.groups().count() > 1);
        let is_telling = |(recording, it): &(&Recording, Followed)| {
            Step::Count.is_right_in(recording, it) && pops_together(&recording.trial.board)
        };
        let count = &mut steps.0[Step::Count as usize];
        if count.state == State::Right && !followed.iter().any(is_telling) {
            (count.state, count.boards) = (State::Unknown, 0);
        }
        // Now and then, the damage of one step looks like that of another.
        let most = steps.in_state(State::Wrong).map(|(_, it)| it.boards).max().unwrap_or(0);
        for report in
            steps.0.iter_mut().filter(|it| it.state == State::Wrong && 3 * it.boards < most)
        {
            (report.state, report.boards) = (State::Unknown, 0);
        }
        // A wrong pop or fall can cost a round and still leave the right field in the end.
        let is_field_right = [Step::Read, Step::Pop, Step::Fall]
            .iter()
            .all(|&it| steps.get(it).state == State::Right);
        let is_always_miscounted =
            followed.iter().all(|(it, followed)| !it.trial.passed() || followed.right_rounds == 0);
        let count = &mut steps.0[Step::Count as usize];
        if count.state == State::Wrong && !is_field_right && !is_always_miscounted {
            (count.state, count.boards) = (State::Unknown, 0);
        }
        steps
    }

    /// The program has printed something other than one number.
    pub(super) fn blame_the_printing(&mut self) {
        let count = &mut self.0[Step::Count as usize];
        if count.state != State::Wrong {
            (count.state, count.boards) = (State::Wrong, 1);
        }
    }

    /// The report on one step.
    pub fn get(&self, step: Step) -> &StepReport {
        &self.0[step as usize]
    }

    /// The steps that are in a state, with their reports.
    pub fn in_state(&self, state: State) -> impl Iterator<Item = (Step, &StepReport)> {
        Step::ALL.into_iter().zip(&self.0).filter(move |(_, report)| report.state == state)
    }
}

/// The code of each step.
fn regions(outline: &Outline, field: &Field) -> [Vec<Region>; 4] {
    let falling: BTreeSet<_> = field.gravity.iter().flat_map(|it| it.first..=it.last).collect();
    let counting = outline.counting_lines();
    let lone_line = |&line: &usize| Region { first: line, last: line, functions: Vec::new() };
    [
        outline.regions(&field.reading, &(&(&field.popping | &falling) | &counting)),
        outline.regions(&field.popping, &(&field.reading | &falling)),
        field.gravity.clone(),
        counting.iter().map(lone_line).collect(),
    ]
}
