//! `puyo-grade`, as its users run it, with real child processes.

mod class;
#[cfg(unix)]
mod completions;
#[cfg(target_os = "linux")]
mod confined;
mod fix;
mod folders;
mod hunt;
mod programs;
mod sources;
#[cfg(target_os = "linux")]
mod table;
#[cfg(unix)]
mod toolchains;
mod warm;
mod watch;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use assert_cmd::Command;
use assert_fs::TempDir;
use assert_fs::prelude::*;
use predicates::str::contains;
use serde_json::Value;

const GRADER: &str = env!("CARGO_BIN_EXE_puyo-grade");

/// `tests/solutions/actor.rs`, at a path with a space and Korean letters.
static ACTOR: LazyLock<PathBuf> = LazyLock::new(|| {
    let built = Path::new(GRADER).with_file_name(format!("examples/actor{EXE_SUFFIX}"));
    let name = format!("내 풀이 {}{EXE_SUFFIX}", std::process::id());
    let actor = std::path::absolute(env!("CARGO_TARGET_TMPDIR")).unwrap().join(name);
    let _ = fs::remove_file(&actor);
    fs::hard_link(built, &actor).expect("`cargo test` builds it, as does `cargo build --examples`");
    actor
});

/// Whether a tool is installed. If not, the test that asks is to skip its part.
fn has(tool: &str) -> bool {
    let tool = if tool == "python3" && cfg!(windows) { "py" } else { tool };
    which::which(tool).inspect_err(|_| may_skip(tool)).is_ok()
}

/// Compact files came with Java 25, and CI has a step with that.
fn has_java_25() -> bool {
    let version = || std::process::Command::new("javac").arg("-version").output().unwrap().stdout;
    has("javac") && *String::from_utf8(version()).unwrap() >= *"javac 25"
}

/// CI has everything, so there nothing may be skipped.
fn may_skip(missing: &str) {
    assert!(std::env::var_os("PUYO_TEST_ALL_TOOLS").is_none(), "{missing} is missing");
    // Not `eprintln!`, which the test harness would swallow.
    io::stderr().write_all(format!("skipped a test: {missing} is missing\n").as_bytes()).unwrap();
}

/// A file of `tests/solutions`.
fn solution(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(name)
}

/// A right solution of `tests/solutions/styles`, with some of its text replaced.
fn edited(name: &str, edits: &[(&str, &str)]) -> String {
    let text = fs::read_to_string(solution("styles").join(name)).unwrap();
    edits.iter().fold(text, |text, (old, new)| {
        assert!(text.contains(old), "{name} has no {old}");
        text.replace(old, new)
    })
}

/// The JSON of a hunt in a source, which must end with that exit code.
fn hunt_source(name: &str, source: &str, options: &str, code: i32) -> Value {
    let root = folder(&[]);
    root.child(name).write_str(source).unwrap();
    json(&mut grade(&root, &format!("hunt {name} {options} --format json")), code)
}

fn sample() -> String {
    puyo_lab::suite::cases()[0].board.to_string()
}

/// A folder with a copy of the sample for each answer, as `1.in` and `1.out` and so on.
fn folder(answers: &[&str]) -> TempDir {
    let root = TempDir::new().unwrap();
    for (number, answer) in (1..).zip(answers) {
        root.child(format!("{number}.in")).write_str(&sample()).unwrap();
        root.child(format!("{number}.out")).write_str(answer).unwrap();
    }
    root
}

fn grade(root: &Path, args: &str) -> Command {
    let mut command = Command::new(GRADER);
    command.current_dir(root).args(args.split_whitespace()).env_remove("CLICOLOR_FORCE");
    command.env("LANGUAGE", "en").timeout(Duration::from_secs(900));
    command
}

/// The same, with the actor as the program.
fn judge(root: &Path, args: &str, part: &[&str]) -> Command {
    let mut command = grade(root, args);
    command.arg("--").arg(&*ACTOR).args(part);
    command
}

fn printed(command: &mut Command, code: i32) -> String {
    String::from_utf8(command.assert().code(code).get_output().stdout.clone()).unwrap()
}

fn json(command: &mut Command, code: i32) -> Value {
    printed(command, code).parse().unwrap()
}

#[test]
fn it_describes_itself() {
    let grade = |args| grade(Path::new("."), args).assert();
    grade("--help").success().stdout(contains("not a sandbox"));
    let hunt_help = printed(&mut crate::grade(Path::new("."), "hunt --help"), 0);
    assert!(["csv", "junit", "class"].iter().all(|it| !hunt_help.contains(it)), "{hunt_help}");
    grade("--version").success().stdout(contains(env!("CARGO_PKG_VERSION")));
    grade("--color never completions bash").success().stdout(contains("--fail-fast"));
    grade("--jobs 2 hunt -- x").code(2).stderr(contains("x: no such program"));
}

#[test]
fn a_misplaced_program_gets_the_right_command() {
    let root = folder(&["3"]);
    root.child("x.jar").touch().unwrap();
    root.child("a b.go").touch().unwrap();
    grade(&root, ". x.jar").assert().code(2).stderr(contains("write -- java -jar x.jar"));
    grade(&root, "hunt x.jar").assert().code(2).stderr(contains("hunt -- java -jar x.jar"));
    let quoted = if cfg!(windows) { "--source \"a b.go\"" } else { "--source 'a b.go'" };
    grade(&root, ".").arg("a b.go").assert().code(2).stderr(contains(quoted));
}

#[test]
fn korean_changes_what_people_read_and_nothing_else() {
    let root = folder(&["3"]);
    let report = |args: &str| printed(&mut judge(&root, args, &["say", "2"]), 1);
    assert!(report(". --lang ko").contains("틀렸습니다 "));
    assert!(report("hunt --lang ko").contains("틀렸습니다: 정답 0, 출력 2"));
    assert_eq!(
        report("hunt --seed 1 --format json --lang ko"),
        report("hunt --seed 1 --format json")
    );
    let korean = |args: &str| grade(&root, &format!("--lang ko {args}")).assert();
    for help in ["--help", "hunt --help", "completions -h"].map(|args| korean(args).success()) {
        let help = String::from_utf8_lossy(&help.get_output().stdout).into_owned();
        let is_described =
            |line: &&str| line.trim_start().starts_with("--") && line.trim().contains("  ");
        assert!(
            help.contains("사용법") && help.lines().filter(is_described).all(|it| !it.is_ascii()),
            "{help}"
        );
    }
    korean("--jobs 0").code(2).stderr(contains("쓸 수 없는 값입니다: 0"));
    korean("--source gone.c").code(2).stderr("오류: gone.c: 그런 파일이나 폴더가 없습니다\n");
    if cfg!(target_os = "linux") {
        let mut korean = judge(&root, ".", &["solve"]);
        korean.env_remove("LANGUAGE").env("LC_ALL", "ko_KR.UTF-8");
        korean.assert().success().stdout(contains("맞았습니다!!"));
    }
}
