use assert_fs::prelude::*;
use predicates::str::contains;
use puyo_core::Board;
use puyo_hunt::plainer_boards;
use serde_json::{Value, json};

use crate::{folder, grade, json, judge, printed};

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
fn slips_and_two_mistakes_at_once_are_named() {
    for (faults, mistake, also) in [
        (&["no-purple"][..], "colour-never-pops", None),
        (&["exactly-four"], "exactly-four", None),
        (&["counts-groups", "last-column-skipped"], "counts-groups", Some("last-column-skipped")),
    ] {
        let (report, board) = hunt("", faults);
        assert_eq!(json!([report["mistake"], report["diagnosis"]["also"]]), json!([mistake, also]));
        assert!(board.puyos().len() <= 12 && report["repeats"] == true, "{report}");
    }
}

#[test]
fn where_no_name_fits_none_is_given() {
    let (report, _) = hunt("", &["corner"]);
    assert_eq!(json!([report["mistake"], report["compared"]]), json!([null, true]));
}

#[test]
fn an_answer_that_varies_blames_no_board() {
    let root = folder(&[]);
    let report = json(
        &mut judge(&root, "hunt --format json --jobs 1 --save found", &["alternate", "mark"]),
        1,
    );
    assert_eq!(
        json!([report["repeats"], report["board"], report["compared"]]),
        json!([false, null, false])
    );
    root.child("found").assert(predicates::path::missing());
}

#[test]
fn a_report_fits_a_screen_and_ends_with_the_command_that_tries_it_again() {
    let (root, faulty) = (folder(&[]), ["solve", "counts-groups"]);
    let report = printed(&mut judge(&root, "hunt", &faulty), 1);
    let lines: Vec<_> = report.lines().collect();
    let (last, rest) = lines.split_last().unwrap();
    assert!(lines.len() <= 24 && rest.iter().all(|line| line.chars().count() <= 80), "{report}");
    assert_eq!(lines[..12].join("\n").parse::<Board>().unwrap().chain_count(), 1);

    let again = last.strip_prefix("Try again: puyo-grade ").unwrap().split(" -- ").next().unwrap();
    judge(&root, again, &faulty).assert().code(1).stdout(contains("counts-groups"));
    judge(&root, again, &["solve"]).assert().success().stdout(contains("passes the 1 board given"));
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
    let report = json(&mut hunt("hunt --duration 1ms --seed 7 --format json"), 0);
    assert_eq!(json!([report["board"], report["repeats"], report["seed"]]), json!([null, null, 7]));
    assert!(report["tried"].as_u64().unwrap() > puyo_lab::suite::cases().len() as u64);
}

#[test]
fn a_find_is_saved_as_a_new_pair_each_time() {
    let root = folder(&[]);
    for _ in 0..2 {
        judge(&root, "hunt --save found", &["solve", "counts-falls"]).assert().code(1);
    }
    root.child("found/hunt-002.out").assert("1\n");
    judge(&root, "hunt --board found/hunt-001.in", &["solve"]).assert().success();
    grade(&root, "found").assert().success().stdout("2 cases: 2 passed\n");
}
