use assert_fs::prelude::*;
use predicates::str::contains;
use serde_json::json;

use crate::{folder, grade, json, printed, sample};

#[test]
fn success_is_one_line() {
    let root = folder(&["3", " 3\r\n"]);
    grade(&root, ".").assert().success().stdout("2 cases: 2 passed\n").stderr("");
    grade(&root, ". --verbose").assert().success().stdout(contains("2.in: 3\n"));
}

#[test]
fn the_first_mismatches_show_their_boards_for_any_number_of_jobs() {
    let root = folder(&["4"; 300]);
    let report = printed(&mut grade(&root, ". --jobs 1"), 1);
    assert_eq!(report.matches(&format!("expected 4, got 3\n{}", sample())).count(), 5);
    assert_eq!(report.matches("expected 4, got 3").count(), 300);
    assert!(report.find("2.in") < report.find("10.in"));
    assert_eq!(printed(&mut grade(&root, ". --jobs 7"), 1), report);
}

#[test]
fn fail_fast_stops_at_the_earliest_failure() {
    let root = folder(&["3", "3", "1", "3", "2"]);
    grade(&root, ". --fail-fast").assert().code(1).stdout(contains("3 cases: 2 passed, 1 failed;"));
}

#[test]
fn json_has_a_case_for_each_board() {
    let root = folder(&["3 4", "3 3"]);
    root.child("1.in").write_str(&sample().repeat(2)).unwrap();
    let report = json(&mut grade(&root, ". --format json"), 2);
    assert_eq!(report["summary"], json!({ "total": 3, "passed": 1, "failed": 1, "invalid": 1 }));
    let brief = |index: usize| {
        let case = &report["cases"][index];
        json!([case["name"].as_str().unwrap()[2..], case["verdict"], case["expected"], case["got"]])
    };
    assert_eq!(brief(0), json!(["1.in#1", "AC", 3, 3]));
    assert_eq!(brief(1), json!(["1.in#2", "WA", 4, 3]));
    assert_eq!(brief(2), json!(["2.in", "INVALID", null, null]));
}

#[test]
fn a_wrong_or_missing_expected_file_points_to_regen() {
    let root = folder(&["4"]);
    grade(&root, ".").assert().code(1).stderr(contains("`puyo regen .`"));
    std::fs::remove_file(root.child("1.out")).unwrap();
    grade(&root, ".").assert().code(2).stderr(contains("`puyo regen .`"));
}

#[test]
fn junit_tells_failures_from_errors() {
    let xml = printed(&mut grade(&folder(&["3", "4", "<&\x01>"]), ". --format junit"), 2);
    let document = roxmltree::Document::parse(&xml).unwrap();
    let count = |name| document.root_element().attribute(name);
    assert_eq!(["tests", "failures", "errors"].map(count), [Some("3"), Some("1"), Some("1")]);
}

#[test]
fn a_folder_without_cases_is_trouble() {
    let root = folder(&[]);
    grade(&root, ".").assert().code(2).stdout("").stderr(contains("looked for"));
    for folder in [".", "gone"] {
        let report = json(&mut grade(&root, &format!("{folder} --format json")), 2);
        assert_eq!(
            json!([report["cases"][0]["name"], report["summary"]["invalid"]]),
            json!([folder, 1])
        );
        assert!(
            printed(&mut grade(&root, &format!("{folder} --format junit")), 2)
                .contains(r#"errors="1""#)
        );
    }
    grade(&folder(&["3"]), ". gone").assert().code(2).stdout("1 case: 1 passed\n");
}

#[cfg(unix)]
#[test]
fn control_characters_in_a_name_stay_text() {
    let root = folder(&[]);
    root.child("\x1b[2J\n.in").write_str(&sample()).unwrap();
    for format in ["text", "json", "junit"] {
        let report = printed(&mut grade(&root, &format!(". --format {format}")), 2);
        assert!(report.contains(r"\u{1b}[2J\") && !report.contains('\x1b'), "{report}");
    }
}
