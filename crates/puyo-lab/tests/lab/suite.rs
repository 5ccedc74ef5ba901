use std::collections::HashSet;

use puyo_core::MAX_CHAINS;
use puyo_lab::suite::cases;

#[test]
fn cases_are_few_settled_and_distinct() {
    assert!(cases().len() <= 250);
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
