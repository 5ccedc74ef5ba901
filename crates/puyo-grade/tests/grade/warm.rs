//! Warm runs are a guess, and never a verdict.

use serde_json::{Value, json};

use crate::{edited, folder, has, has_java_25, hunt_source};

fn hunt(name: &str, source: &str, code: i32) -> Value {
    hunt_source(name, source, "--duration 0.2 --no-fix", code)
}

/// Counts the runs of one process, in a place that no driver can clear.
const RUNS: &str = "import os\nruns = os.runs = getattr(os, 'runs', 0) + 1\n";

#[test]
#[ignore = "it starts Python hundreds of times"]
fn state_from_earlier_runs_neither_blames_nor_hides() {
    if has("python3") {
        let wrong_only_warm = edited("grid.py", &[("print(ans)", "print(ans + (runs > 5))")]);
        hunt("a.py", &(RUNS.to_owned() + &wrong_only_warm), 0);
        let wrong_only_cold = edited("grid.py", &[(">= 4", ">= (4 if runs > 1 else 3)")]);
        assert_eq!(
            hunt("a.py", &(RUNS.to_owned() + &wrong_only_cold), 1)["mistake"],
            "wrong-threshold"
        );
    }
}

#[cfg(unix)]
#[test]
#[ignore = "it starts Python hundreds of times"]
fn a_program_that_the_driver_cannot_host_goes_on_cold() {
    if has("python3") {
        let exits = "print(ans + (ans == 2), flush=True); import posix; posix._exit(0)";
        assert_eq!(hunt("a.py", &edited("grid.py", &[("print(ans)", exits)]), 1)["expected"], 2);
    }
}

#[test]
#[ignore = "it hunts in three programs"]
fn programs_that_exit_close_streams_or_start_threads_stay_warm() {
    let log = folder(&[]);
    let note_python =
        format!("import os; open(os.path.join({:?}, str(os.getpid())), 'w').close()\n", log.path());
    let note_java = format!(
        "new java.io.File({:?}, \"\" + ProcessHandle.current().pid()).mkdir(); new Lists(",
        log.path()
    );
    for (tool, name, source) in [
        ("python3", "a.py", note_python.clone() + &edited("stacks.py", &[(">= 4", "== 4")])),
        ("python3", "a.py", note_python + &edited("strings.py", &[(">= 4", "== 4")])),
        ("javac", "a.java", edited("Lists.java", &[(">= 4", "== 4"), ("new Lists(", &note_java)])),
    ] {
        if has(tool) {
            let before = log.read_dir().unwrap().count();
            assert_eq!(hunt(name, &source, 1)["mistake"], "exactly-four");
            let processes = log.read_dir().unwrap().count() - before;
            assert!(processes < 150, "{processes} processes ran\n{source}");
        }
    }
}

/// A fix is sought in warm runs alone, and some of those stop halfway through the input.
#[test]
#[ignore = "it needs Java 25"]
fn a_compact_java_file_gets_its_fix() {
    if has_java_25() {
        let source = edited("../right/CompactRecordFirst.java", &[("size() < 4", "size() < 3")]);
        let report = hunt_source("a.java", &source, "--seed 1", 1);
        assert_eq!(report["fix"]["lines"], json!([26]));
    }
}

#[test]
#[ignore = "its compiler is slow"]
fn kotlin_is_hunted() {
    if has("kotlinc") {
        let source = r#"fun main() { print(readLine()!!.count { it != '.' } / 9); kotlin.system.exitProcess(0) }"#;
        assert_eq!(hunt("a.kt", source, 1)["mistake"], "always-zero");
    }
}

#[test]
#[ignore = "it fills the memory again and again"]
fn floods_of_memory_and_output_get_their_verdicts() {
    for (line, verdict) in
        [("print('x' * 9999)", "OLE"), ("rows.append(bytearray(b'x') * 2**24)", "MLE")]
    {
        if has("python3") {
            let source = format!(
                "rows = open(0).read().split()\nwhile 'Y' not in rows[11]: {line}\nprint(3)"
            );
            let report = hunt("a.py", &source, 1);
            assert_eq!(json!([report["verdict"], report["repeats"]]), json!([verdict, true]));
        }
    }
}
