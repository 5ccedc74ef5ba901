use std::fs::{self, File};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use assert_fs::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};

use crate::{folder, grade, json, judge, printed, sample};

/// Judges the actor on the sample, checks the verdict, and returns the case's record.
fn case(options: &str, part: &[&str], verdict: &str) -> Value {
    let (root, args) = (folder(&["3"]), format!(". --format json {options}"));
    let case = json(&mut judge(&root, &args, part), i32::from(verdict != "AC"))["cases"][0].take();
    assert_eq!(case["verdict"], verdict, "{case}");
    case
}

pub fn wait_until(what: &str, done: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !done() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

pub fn assert_holder_dies(lock: &Path) {
    wait_until("the child is gone", || File::open(lock).unwrap().try_lock().is_ok());
}

#[test]
fn a_right_solution_is_never_blamed() {
    for answer in ["3", "3\r\n", "\n 3 \t\n\n"] {
        case("", &["say", answer], "AC");
    }
    case("--time-limit 10", &["noisy"], "AC");
    case("", &["touch", "1"], "AC");
    case("--time-limit 0.3", &["slow-start", "started"], "AC");
}

#[test]
fn the_program_gets_the_official_form() {
    let root = folder(&["3"]);
    let saved = format!("\u{feff}title\n{}", sample().to_lowercase().replace('\n', " \r\n"));
    root.child("1.in").write_str(saved.trim_end()).unwrap();
    judge(&root, ".", &["expect", &sample()]).assert().success().stdout(contains("peak memory"));
}

#[test]
fn unfair_cases_are_invalid() {
    let root = folder(&["4", "0", "3"]);
    root.child("2.in").write_str(&("R.....\n".to_owned() + &"......\n".repeat(11))).unwrap();
    (judge(&root, ".", &["solve"]).assert().code(2))
        .stdout(contains("1.out says 4, but the right answer is 3"))
        .stdout(contains("row 1, column 1 is floating"))
        .stdout(contains("1 passed, 2 invalid"));
}

#[test]
fn a_wrong_answer_says_when_debug_prints_are_why() {
    for output in ["round 1\nround 2\n3\n", "answer=3", &format!("3\n{}", "done\n".repeat(20))] {
        assert!(case("", &["say", output], "WA")["reason"].as_str().unwrap().contains("debug"));
    }
    for output in ["", "2", "13", "-3", "3.0", "round 1\n2\n"] {
        assert_eq!(case("", &["say", output], "WA")["reason"], Value::Null);
    }
}

#[test]
fn a_crash_shows_how_it_ended_and_points_to_hunt() {
    let report = printed(&mut judge(&folder(&["3"; 50]), ".", &["fail", "oops"]), 1);
    assert!(report.lines().count() < 24 && report.contains("and 46 more"), "{report}");
    assert!(report.contains(&format!("got 3 (exit code 7)\n{}stderr | oops\n", sample())));
    assert!(report.contains("puyo-grade hunt"));
    let signal = if cfg!(unix) { "SIGABRT" } else { "abort" };
    assert!(case("", &["abort"], "RE")["reason"].as_str().unwrap().contains(signal));
}

#[test]
fn limits_hold_for_a_program_and_for_its_children() {
    for launcher in [&[][..], &["launch"]] {
        let part = |name| [launcher, &[name]].concat();
        case("--time-limit 0.1", &part("spin"), "TLE");
        case("--time-limit 0.1", &part("sleep"), "TLE");
        case("--time-limit 10", &part("flood"), "OLE");
        case("--time-limit 10 --memory-limit 64", &part("hog"), "MLE");
    }
}

#[test]
fn a_short_peak_of_memory_is_measured() {
    let within = case("--time-limit 10", &["touch", "40"], "AC");
    assert!((40 << 20..60 << 20).contains(&within["memory_bytes"].as_u64().unwrap()));
    assert_eq!(within["memory_exact"], true);
    case("--time-limit 10 --memory-limit 32", &["touch", "40"], "MLE");
}

#[cfg(target_os = "linux")]
#[test]
fn the_graders_memory_is_not_the_programs() {
    let root = folder(&["3\n".repeat(200_000).as_str()]);
    root.child("1.in").write_str(&sample().repeat(200_000)).unwrap();
    let args = ". --memory-limit 6 --fail-fast";
    judge(&root, args, &["say", "4"]).assert().stdout(contains("WA ")).stdout(contains("at most"));
}

#[test]
fn a_program_that_always_hangs_gets_one_second_chance_and_five_cases() {
    let root = folder(&["3"; 20]);
    let mut command = judge(&root, ". --time-limit 0.2 --jobs 1", &["count-and-sleep", "log"]);
    command.assert().code(1).stdout(contains("20 cases: 0 passed, 5 failed, 15 not run"));
    assert_eq!(fs::read(root.child("log")).unwrap().len(), 5 + 1);
    let report =
        json(&mut judge(&root, ". --time-limit 0.1 --jobs 2 --format json", &["sleep"]), 1);
    assert_eq!(
        json!([report["summary"]["not_run"], report["cases"][5]["verdict"]]),
        json!([15, "NOT_RUN"])
    );
}

#[test]
fn a_program_that_always_fills_the_memory_gets_five_cases() {
    let args = ". --time-limit 10 --memory-limit 64";
    let report = printed(&mut judge(&folder(&["3"; 20]), args, &["hog"]), 1);
    assert!(report.contains("20 cases: 0 passed, 5 failed, 15 not run"), "{report}");
}

#[test]
fn with_no_folder_a_program_gets_the_suite() {
    let report = json(&mut judge(&folder(&[]), "--format json", &["solve"]), 0);
    assert_eq!(report["cases"][0]["name"], "sample/official");
    assert_eq!(report["summary"]["passed"], puyo_lab::suite::cases().len());
}

#[test]
fn a_program_that_ignores_its_input_is_told_so() {
    let reason = case("", &["say-unasked", "0"], "WA")["reason"].take();
    assert_eq!(reason, "it never read standard input");
    let report = json(&mut judge(&folder(&[]), "hunt --format json", &["say-unasked", "0"]), 1);
    assert_eq!(json!([report["board"], report["mistake"]]), json!([null, "always-zero"]));
    assert!(report["reason"].as_str().unwrap().contains("never read its standard input"));
}

#[test]
fn a_programs_own_exit_127_is_a_verdict() {
    case("", &["fail-with", "127"], "RE");
}

#[cfg(unix)]
#[test]
fn a_report_is_whole_after_the_program_vanishes() {
    let root = folder(&["3"; 3]);
    std::os::unix::fs::symlink("/bin/sh", root.child("once")).unwrap();
    let report =
        json(grade(&root, ". --jobs 1 --format json -- ./once -c").arg("rm once; echo 3"), 2);
    assert_eq!([&report["summary"]["passed"], &report["summary"]["invalid"]], [1, 1]);
}

#[test]
fn a_background_child_neither_delays_nor_outlives_the_case() {
    let root = folder(&["3"]);
    let mut command = judge(&root, ". --time-limit 100", &["leave-child", "lock"]);
    command.timeout(Duration::from_secs(30)).assert().success();
    assert_holder_dies(&root.child("lock"));
}

#[cfg(unix)]
#[test]
fn an_interrupt_kills_a_grandchild_that_ignores_signals() {
    use nix::sys::signal::{Signal, kill};
    for signal in [Signal::SIGINT, Signal::SIGQUIT, Signal::SIGTERM] {
        let root = folder(&["3"]);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_puyo-grade"));
        command.current_dir(&root).stdout(std::process::Stdio::piped());
        command.args([".", "--format", "json", "--time-limit", "100", "--", "sh", "-c"]);
        command.arg(r#"trap "" INT TERM; exec "$0" launch hold lock"#).arg(&*crate::ACTOR);
        let grader = command.spawn().unwrap();
        wait_until("the child runs", || root.child("lock.taken").exists());
        kill(nix::unistd::Pid::from_raw(grader.id() as i32), signal).unwrap();
        let end = grader.wait_with_output().unwrap();
        let report: Value = serde_json::from_slice(&end.stdout).unwrap();
        assert_eq!(
            (end.status.code(), &report["cases"][0]["reason"]),
            (Some(130), &"interrupted".into())
        );
        assert_holder_dies(&root.child("lock"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn nohup_still_protects_from_a_hangup() {
    let root = folder(&["3"]);
    let mut command = assert_cmd::Command::new("nohup");
    command.current_dir(&root).args([env!("CARGO_BIN_EXE_puyo-grade"), ".", "--", "sh", "-c"]);
    command.arg("kill -HUP $PPID; sleep 0.2; echo 3").assert().success();
}

#[test]
fn control_characters_in_output_stay_text() {
    let root = folder(&["3"]);
    for (format, part) in
        ["text", "json", "junit"].into_iter().flat_map(|f| [(f, "say"), (f, "fail")])
    {
        let args = format!(". --format {format}");
        let report = printed(&mut judge(&root, &args, &[part, "\x1b[2J\x07$(x)"]), 1);
        assert!(report.contains(r"\u{1b}[2J\") && !report.contains(['\x1b', '\x07']), "{report}");
    }
}

#[test]
fn a_missing_program_is_one_error() {
    let root = folder(&["3"; 20]);
    let missing = grade(&root, ". -- no-such-program").assert().code(2).stdout("");
    missing.stderr("error: no-such-program: no such program\n");
    let script = judge(&root, ".", &["fail-unasked", "2", "gone.py"]).assert().code(2).stdout("");
    script.stderr("error: gone.py: no such file\n");
    let class = ["fail-unasked", "1", "Error: Could not find or load main class Nope"];
    judge(&root, ".", &class).assert().code(2).stdout("").stderr(contains("did not start"));
}
