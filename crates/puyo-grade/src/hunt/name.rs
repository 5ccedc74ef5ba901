//! The known mistake, if any, that alone explains a program's answers.

use std::time::Instant;

use anyhow::Result;
use puyo_lab::mistakes::{Diagnosis, Mistake};
use puyo_lab::suite;

use super::hunter::{End, Hunter};
use crate::trial::{Answer, Trial, Verdict};

pub enum Naming {
    Known(&'static Mistake),
    NoneFits,
    OutOfTime,
}

/// Compares the known mistakes with the failures at hand, and then on the whole suite.
pub fn name(hunter: &mut Hunter, failures: [&Trial; 2], deadline: Instant) -> Result<Naming> {
    hunter.announce("comparing with known mistakes");
    let mut diagnosis = Diagnosis::default();
    if !failures.iter().all(|trial| still_fits(&mut diagnosis, trial)) {
        return Ok(Naming::NoneFits);
    }
    let program = hunter.program;
    let (_, end) =
        hunter.search(suite::boards(), deadline, hunter.hasty_judge(), |mut trial| {
            // A hasty timeout is not enough to rule out every suspect.
            if trial.verdict() == Verdict::TimeLimit && !diagnosis.expects_hang(&trial.board) {
                trial = program.judge(&trial.board)?;
            }
            Ok((!still_fits(&mut diagnosis, &trial)).then_some(()))
        })?;
    Ok(match end {
        End::Exhausted => diagnosis.mistake().map_or(Naming::NoneFits, Naming::Known),
        End::Hit(()) => Naming::NoneFits,
        End::OutOfTime => Naming::OutOfTime,
    })
}

fn still_fits(diagnosis: &mut Diagnosis, trial: &Trial) -> bool {
    let answer = match (trial.verdict(), &trial.got) {
        (Verdict::Accepted | Verdict::WrongAnswer, &Answer::Number(count)) => Some(count as usize),
        // An endless loop may fill memory before its time is up.
        (Verdict::TimeLimit | Verdict::MemoryLimit, _) => None,
        _ => return false,
    };
    diagnosis.observe(&trial.board, answer);
    !diagnosis.is_hopeless()
}
