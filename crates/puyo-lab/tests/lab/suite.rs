use std::collections::HashSet;

use puyo_core::MAX_CHAINS;
use puyo_lab::mistakes::{MISTAKES, Mistake};
use puyo_lab::suite::cases;

use crate::faults;

#[test]
fn cases_are_few_settled_and_distinct() {
    assert!(cases().len() <= 200);
    let (mut names, mut boards) = (HashSet::new(), HashSet::new());
    for case in cases() {
        assert!(case.board.floating().is_empty(), "{} is not settled", case.name);
        assert!(names.insert(case.name), "{} is named twice", case.name);
        assert!(boards.insert(case.board), "{} repeats a board", case.name);
    }
}

#[test]
fn every_chain_length_has_its_case() {
    for chains in 0..=MAX_CHAINS {
        let case = cases().iter().find(|case| case.name == format!("chains/{chains:02}"));
        assert_eq!(case.unwrap().board.chain_count(), chains);
    }
}

#[test]
fn every_catalogued_mistake_falls_within_the_first_30_boards() {
    for suspect in MISTAKES.iter().flat_map(Mistake::suspects) {
        assert!(cases()[..30].iter().any(|case| suspect.fails_on(&case.board)), "{suspect:?}");
    }
}

#[test]
fn every_fault_of_one_rule_in_one_place_is_caught() {
    assert_eq!(faults::shapes().len(), 19);
    let mut escaped = faults::all();
    escaped.retain(|fault| !cases().iter().any(|case| fault.is_caught_by(&case.board)));
    assert_eq!(escaped, []);
}
