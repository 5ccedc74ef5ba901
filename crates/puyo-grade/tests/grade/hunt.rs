use assert_fs::prelude::*;
use predicates::str::contains;
use puyo_core::Board;
use puyo_lab::shrink::plainer_boards;
use serde_json::{Value, json};

use crate::{folder, grade, json, judge};

#[path = "../solutions/solver.rs"]
mod solver;

fn hunt(options: &str, faults: &[&str]) -> (Value, Board) {
    let (args, part) =
        (format!("hunt --format json --seed 1 {options}"), [&["solve"], faults].concat());
    let report = json(&mut judge(&folder(&[]), &args, &part), 1);
    let board: Board = report["board"].as_str().unwrap().parse().unwrap();
    assert!(board.floating().is_empty());
    assert_eq!(report["expected"], board.chain_count());
    (report, board)
}

#[test]
fn a_known_mistake_is_found_early_shrunk_and_named() {
    for fault in [
        "falls-too-early",
        "counts-groups",
        "missing-direction",
        "only-four-removed",
        "last-column-skipped",
        "counts-falls",
    ] {
        let (report, board) = hunt("", &[fault]);
        assert_eq!([&report["verdict"], &report["mistake"]], ["WA", fault]);
        assert!(report["tried"].as_u64().unwrap() <= 30 && board.puyos().len() <= 12, "{report}");
        let right =
            |b: &Board| solver::solve(&b.to_string(), &[fault]) == usize::from(b.chain_count());
        assert!(plainer_boards(&board).iter().all(right), "{report}");
    }
}

#[test]
fn a_mistake_that_also_hangs_is_named() {
    assert_eq!(hunt("--time-limit 0.1", &["top-cell-stays"]).0["mistake"], "top-cell-stays");
}

#[test]
fn other_faults_and_two_at_once_get_no_name() {
    let two = ["counts-groups", "only-four-removed"];
    for faults in [&["no-purple"][..], &["diagonal"], &["row-wraps"], &["exactly-four"], &two] {
        let (report, board) = hunt("", faults);
        assert_eq!(report["mistake"], Value::Null);
        assert!(board.puyos().len() <= 12, "{report}");
    }
}

#[test]
fn a_large_failure_stays_large_if_it_must() {
    let (report, _) = hunt("", &["ten-rounds"]);
    assert_eq!([&report["expected"], &report["got"]], [11, 10]);
}

#[test]
fn crashes_and_hangs_are_finds() {
    let (report, board) = hunt("", &["small-queue"]);
    assert_eq!((&report["verdict"], board.puyos().len()), (&json!("RE"), 7));
    let report =
        json(&mut judge(&folder(&[]), "hunt --format json --time-limit 0.1", &["sleep"]), 1);
    assert_eq!([&report["verdict"], &report["board"]], ["TLE", &Board::EMPTY.to_string()]);
}

#[test]
fn a_find_repeats_for_any_number_of_jobs() {
    assert_eq!(hunt("--jobs 1", &["diagonal"]), hunt("--jobs 5", &["diagonal"]));
}

#[test]
fn a_right_solution_gets_no_claim_of_proof() {
    let root = folder(&[]);
    let hunt = |args| judge(&root, args, &["solve"]);
    hunt("hunt --duration 1").assert().success().stdout(contains("no proof"));
    let report = json(&mut hunt("hunt --duration 0.1 --seed 7 --format json"), 0);
    assert_eq!([&report["board"], &report["seed"]], [&Value::Null, &json!(7)]);
}

#[test]
fn a_find_is_saved_as_a_new_pair_each_time() {
    let root = folder(&[]);
    for _ in 0..2 {
        judge(&root, "hunt --save found", &["solve", "counts-falls"]).assert().code(1);
    }
    root.child("found/hunt-002.out").assert("1\n");
    grade(&root, "found").assert().success().stdout("2 cases: 2 passed\n");
}
