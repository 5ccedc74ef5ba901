use std::collections::HashSet;

use puyo_core::MAX_CHAINS;
use puyo_lab::mistakes::{COMMON, Mistake, Model, mistakes};
use puyo_lab::suite::cases;
use rayon::prelude::*;

#[test]
fn cases_are_few_settled_and_distinct() {
    assert!(cases().len() <= 300);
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
fn every_common_mistake_falls_within_the_first_30_boards() {
    for model in mistakes()[..COMMON].iter().flat_map(Mistake::models) {
        assert!(cases()[..30].iter().any(|case| model.fails_on(&case.board)), "{model:?}");
    }
}

#[test]
fn every_model_of_a_mistake_is_caught() {
    let escapes = |model: &Model| !cases().iter().any(|case| model.fails_on(&case.board));
    let escaped: Vec<_> = Model::all().par_bridge().filter(escapes).collect();
    assert!(escaped.is_empty(), "{escaped:#?}");
}
