use assert_fs::TempDir;
use assert_fs::prelude::*;
use predicates::str::{contains, starts_with};

use crate::{printed, puyo};

#[test]
fn boards_have_the_chains_asked_for() {
    let boards = printed(&mut puyo("generate --chains 18 --count 3 --seed 1"));
    puyo("").write_stdin(boards).assert().success().stdout("18\n18\n18\n").stderr("");
}

#[test]
fn the_printed_seed_repeats_the_boards() {
    let first = puyo("generate --count 5").assert().success().stderr(starts_with("seed "));
    let first = first.get_output();
    let again = format!("generate --count 5 --{}", String::from_utf8_lossy(&first.stderr));
    assert_eq!(printed(puyo(&again).env("RAYON_NUM_THREADS", "5")).as_bytes(), first.stdout);
}

#[test]
fn pairs_are_added_beside_what_is_there() {
    let root = TempDir::new().unwrap();
    root.child("001.in").write_str("mine").unwrap();
    puyo("generate --count 2 --chains 4 --out .").current_dir(&root).assert().success().stdout("");
    root.child("001.in").assert("mine");
    root.child("003.out").assert("4\n");
    puyo("check 002.in 003.in").current_dir(&root).assert().success();
}

#[test]
fn a_request_that_cannot_be_met_ends() {
    puyo("generate --colors 1 --chains 2").assert().code(2).stderr(contains("allow more colours"));
    puyo("generate --chains 19").assert().code(2).stderr(contains("0..=18"));
}
