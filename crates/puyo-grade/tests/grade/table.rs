//! The programs of `solutions/table.tsv`, through the command and through a confined class. The page's
//! tests read the same table.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use assert_fs::prelude::*;
use serde_json::Value;

use crate::{folder, grade, has_java_25, solution};

struct Row<'a> {
    file: &'a str,
    boards: &'a str,
    verdict: &'a str,
    line: Option<u64>,
    fix: &'a str,
    also: &'a str,
}

fn rows() -> impl Iterator<Item = Row<'static>> {
    let lines =
        include_str!("../solutions/table.tsv").lines().filter(|line| !line.starts_with('#'));
    lines.skip(1).map(|line| {
        let [file, boards, verdict, line, fix, _, also] = Vec::from_iter(line.split('\t'))[..]
        else {
            panic!("{line}")
        };
        Row { file, boards, verdict, line: line.parse().ok(), fix, also }
    })
}

fn can_be_built(row: &Row) -> bool {
    !row.file.contains("Compact") || has_java_25()
}

/// What is wrong with the verdicts that a program gets.
fn faults(row: &Row) -> Vec<String> {
    let (root, name) = (folder(&["3"]), row.file.rsplit('/').next().unwrap());
    root.child("class").create_dir_all().unwrap();
    fs::copy(solution(row.file), root.child("class").child(name)).unwrap();
    root.child("package.json").write_str(r#"{"type": "module"}"#).unwrap();
    let report = |args: String| -> Value {
        // Python's own limit would only make a hang slow to judge.
        let limit = if row.verdict == "TLE" { "--time-limit 1" } else { "" };
        let mut command = grade(&root, &format!("{args} {limit} --format json"));
        serde_json::from_slice(
            &command.env("FORCE_COLOR", "1").env("TMPDIR", &*root).output().unwrap().stdout,
        )
        .unwrap()
    };
    let cases = if row.boards == "sample" { "." } else { "" };
    let class = report(format!("{cases} --source class"))["submissions"][0].take();
    let command = match row.verdict {
        "AC" => report(format!("{cases} --source class/{name}"))["cases"]
            .as_array()
            .unwrap()
            .last()
            .unwrap()
            .clone(),
        _ => report(format!("hunt class/{name} --seed 1 --duration 1")),
    };
    let fault = |(way, report): (&str, Value)| {
        let (verdict, fix) = (report["verdict"].as_str().unwrap(), &report["fix"]);
        let kinds = fix["kinds"]
            .as_array()
            .map(|it| Vec::from_iter(it.iter().filter_map(Value::as_str)).join("+"));
        let words =
            report["reason"].as_str().or(report["cause"].as_str()).filter(|_| verdict == "CE");
        let refused = words.and_then(|it| {
            it.lines().find(|it| it.contains("error"))?.split(':').nth(1)?.parse().ok()
        });
        let line = fix["lines"][0].as_u64().or(report["caution"]["line"].as_u64()).or(refused);
        // A program that passes by luck gets a caution, and one that fails gets its fix.
        let is_by_luck = row.verdict.contains("AC") && row.line.is_some();
        let is_right = row.verdict.split('|').any(|it| it == verdict)
            && if is_by_luck {
                line.is_some()
            } else {
                (line, kinds.as_deref().unwrap_or("-")) == (row.line, row.fix)
            };
        (!is_right).then(|| {
            format!(
                "{}, {way}: {verdict}, {line:?}, {kinds:?}; {} {}",
                row.file, report["reason"], report["cause"]
            )
        })
    };
    [("command", command), ("class", class)].into_iter().filter_map(fault).collect()
}

/// `PUYO_TEST_ROWS` keeps only the rows that have its word under `also`.
fn assert_all_right<'a>(rows: impl Iterator<Item = Row<'a>>) {
    let wanted = std::env::var("PUYO_TEST_ROWS").unwrap_or_default();
    let rows = Vec::from_iter(rows.filter(|row| row.also.contains(&wanted) && can_be_built(row)));
    assert!(!rows.is_empty());
    let faults = Vec::from_iter(rows.iter().flat_map(faults));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "it takes minutes, and needs every toolchain"]
fn right_programs_pass() {
    assert_all_right(rows().filter(|row| row.verdict == "AC"));
}

#[test]
#[ignore = "it takes minutes, and needs every toolchain"]
fn wrong_programs_get_their_verdicts_and_lines() {
    assert_all_right(rows().filter(|row| row.verdict != "AC"));
}

#[test]
#[ignore = "it slows down all other tests"]
fn a_busy_machine_changes_nothing() {
    const THREADS_A_CORE: usize = 4;
    let is_over = AtomicBool::new(false);
    let faults = thread::scope(|scope| {
        for _ in 0..THREADS_A_CORE * thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !is_over.load(Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let judging =
            scope.spawn(|| assert_all_right(rows().filter(|row| row.also.contains("load")))).join();
        is_over.store(true, Relaxed);
        judging
    });
    assert!(faults.is_ok());
}
