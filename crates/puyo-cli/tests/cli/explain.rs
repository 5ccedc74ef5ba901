use predicates::str::contains;
use serde_json::{Value, json};

use crate::{board, printed, puyo, sample};

#[test]
fn text_needs_no_colour() {
    puyo("explain").write_stdin(board("G..... RRRR..")).assert().success().stdout(concat!(
        " Round 1             End\n",
        " .  .  .  .  .  .    .  .  .  .  .  .\n",
        " G  .  .  .  .  .    .  .  .  .  .  .\n",
        "[R][R][R][R] .  .    G  .  .  .  .  .\n",
        " 1 group, 4 puyos    1 puyo left\n",
        " 40 points\n",
        "\n",
        "1 chain, 40 points\n",
    ));
    puyo("explain --color always").write_stdin(sample()).assert().stdout(contains("\x1b["));
}

#[test]
fn json_has_a_line_for_each_board() {
    let text =
        printed(puyo("explain --format json").write_stdin(board("G..... RRRR..") + &sample()));
    let lines: Vec<Value> = text.lines().map(|line| line.parse().unwrap()).collect();
    let groups = json!([{ "color": "R", "cells": [[11, 0], [11, 1], [11, 2], [11, 3]] }]);
    let rounds = json!([{ "groups": groups, "points": 40, "board": board("G.....") }]);
    assert_eq!(lines[0], json!({ "chains": 1, "score": 40, "all_clear": false, "rounds": rounds }));
    assert_eq!([&lines[1]["score"], &lines[1]["all_clear"]], [&json!(1000), &json!(true)]);
}

#[test]
fn pictures_are_well_formed_and_hold_every_puyo() {
    // The still picture has 12, 8 and 4 puyos in its rounds; the moving one draws each once.
    for (args, puyos) in [("explain --format svg", 24), ("explain --format svg --animate", 12)] {
        let svg = printed(puyo(args).write_stdin(sample()));
        let document = roxmltree::Document::parse(&svg).unwrap();
        let used = document.descendants().filter_map(|node| node.attribute("href"));
        assert_eq!(used.filter(|&shape| shape != "#pop").count(), puyos);
    }
}

#[test]
fn a_picture_takes_one_board() {
    puyo("explain --format svg").write_stdin(sample().repeat(2)).assert().code(2).stdout("");
}

#[test]
fn korean_columns_stay_aligned() {
    let text = printed(puyo("explain --lang ko").write_stdin(board("G..... RRRR..")));
    let lines: Vec<_> = text.lines().collect();
    // A Korean letter takes two columns, and the second panel starts after 23.
    assert_eq!(
        [lines[0], lines[4]],
        [" 1연쇄                 끝난 모습", " 그룹 1개, 뿌요 4개    뿌요 1개 남음"]
    );
    assert_eq!(lines[3].find('G'), Some(23));
}
