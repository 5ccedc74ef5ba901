use puyo_core::Board;
use puyo_lab::mistakes::{Diagnosis, MISTAKES, Mistake};
use puyo_lab::suite;
use rayon::prelude::*;

use crate::faults;

fn diagnose(program: impl Fn(&Board) -> Option<usize>) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    suite::boards().for_each(|board| diagnosis.observe(&board, program(&board)));
    diagnosis
}

#[test]
fn each_mistake_is_named() {
    // Some mistakes come in hundreds of styles; a few of each keep the test quick.
    let few = |mistake: &'static Mistake| {
        let step = (mistake.suspects().count() / 16) | 1;
        mistake.suspects().step_by(step).map(move |suspect| (mistake, suspect))
    };
    let wrong: Vec<_> = (MISTAKES.par_iter().flat_map_iter(few))
        .filter(|(mistake, suspect)| diagnose(|b| suspect.answer(b)).mistake() != Some(mistake))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_right_program_gets_no_name() {
    assert_eq!(diagnose(|board| Some(board.chain_count().into())).mistake(), None);
}

#[test]
fn a_fault_outside_the_catalogue_gets_no_name() {
    use faults::Fault::{LongestFall, MostRounds};
    // On every board, these answer as `stale-visited` or `falls-one-cell` does.
    let twins = [MostRounds(1), LongestFall(0), LongestFall(1)];
    let named: Vec<_> = (faults::all().into_par_iter())
        .filter(|fault| !twins.contains(fault))
        .filter_map(|fault| {
            let mistake = diagnose(|board| Some(fault.answer(*board).into())).mistake()?;
            Some((fault, mistake.id))
        })
        .collect();
    assert_eq!(named, []);
}
