//! The search for a fix, with real toolchains. `table.rs` has many more programs.

use std::fs;

use assert_fs::prelude::*;
use serde_json::{Value, json};

use crate::{edited, folder, grade, has, hunt_source, json, printed};

#[test]
fn a_fix_keeps_the_layout_and_is_never_written_to_the_file() {
    if !has("gcc") {
        return;
    }
    let (root, right) = (folder(&[]), edited("padded.c", &[]).replace('\n', "\r\n"));
    let wrong = right.replace("ground = 12; r >= 1", "ground = 12; r > 1");
    let line = wrong.lines().position(|line| line.contains("r > 1")).unwrap() + 1;
    root.child("class/a.c").write_str(&wrong).unwrap();
    let report = json(&mut grade(&root, "hunt class/a.c --format json"), 1);
    assert_eq!(report["fix"], json!({ "lines": [line], "kinds": ["comparison"], "source": right }));
    assert_eq!(report["steps"]["fall"]["state"], "wrong");
    root.child("class/a.c").assert(wrong);

    // A class gets the line and the sentence, but not the code.
    grade(&root, "--trust --source class --feedback back").assert().code(1);
    let feedback = fs::read_to_string(root.child("back/a.c.txt")).unwrap();
    assert!(
        feedback.contains("Another comparison") && feedback.contains(&format!("{line} | ")),
        "{feedback}"
    );
    assert!(!feedback.contains("r >= 1"), "{feedback}");
}

#[test]
fn a_source_that_reaches_outside_is_changed_only_so_that_it_stops() {
    if !has("gcc") {
        return;
    }
    let fix = |edits: &[_], options| {
        hunt_source("a.c", &edited("padded.c", edits), options, 1)["fix"].take()
    };
    let reopens = ("int field[14]", "freopen(\"input.txt\", \"r\", stdin); int field[14]");
    let logs = ("int field[14]", "fclose(fopen(\"log\", \"w\")); int field[14]");
    assert_eq!(fix(&[reopens], "")["kinds"], json!(["outside"]));
    assert_eq!(fix(&[reopens], "--no-fix"), Value::Null);
    assert_eq!(fix(&[logs, (">= 4", ">= 3")], ""), Value::Null);
}

#[test]
fn a_program_that_passes_the_suite_by_heart_fails_on_a_fresh_board() {
    let root = folder(&[]);
    let case =
        |board: puyo_core::Board| format!("{:?} => {},", board.to_string(), board.chain_count());
    let cases: String = puyo_lab::suite::boards().map(case).collect();
    let input = "&*std::io::read_to_string(std::io::stdin()).unwrap()";
    let source = format!("fn main() {{ print!(\"{{}}\", match {input} {{ {cases} _ => 0 }}) }}");
    root.child("class/a.rs").write_str(&source).unwrap();
    assert!(printed(&mut grade(&root, "--source class/a.rs"), 1).starts_with("WA fresh/"));
    let row =
        json(&mut grade(&root, "--trust --source class --format json"), 1)["submissions"][0].take();
    assert!(
        row["verdict"] == "WA" && row["board"].is_string() && row["passed"] != row["total"],
        "{row}"
    );
}

#[cfg(unix)]
#[test]
fn an_interrupt_keeps_the_find() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    if !has("python3") {
        return;
    }
    let root = folder(&[]);
    root.child("a.py").write_str(&edited("grid.py", &[(">= 4", ">= 3")])).unwrap();
    let mut command = Command::new(crate::GRADER);
    command.current_dir(&root).args(["hunt", "a.py", "--lang", "en"]).stdout(Stdio::piped());
    let mut grader = command.spawn().unwrap();
    let mut lines = BufReader::new(grader.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("WA: expected 0, got 1")));
    nix::sys::signal::kill(
        nix::unistd::Pid::from_raw(grader.id() as i32),
        nix::sys::signal::SIGINT,
    )
    .unwrap();
    assert!(lines.last().unwrap().starts_with("Try again"));
    assert_eq!(grader.wait().unwrap().code(), Some(130));
}

#[test]
fn a_new_line_of_python_is_shown_with_a_neighbour() {
    if !has("python3") {
        return;
    }
    let root = folder(&[]);
    let mut command = grade(&root, "hunt");
    let report = printed(command.arg(crate::solution("wrong/start-not-visited.py")), 1);
    assert!(report.contains("12 + visited[x][y] = True\n   12 | "), "{report}");
}
