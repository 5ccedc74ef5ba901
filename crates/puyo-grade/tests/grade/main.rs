//! `puyo-grade`, as its users run it, with real child processes.

mod folders;
mod hunt;
mod programs;
mod sources;

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use assert_cmd::Command;
use assert_fs::TempDir;
use assert_fs::prelude::*;
use predicates::str::contains;
use serde_json::Value;

/// `tests/solutions/actor.rs`, built where the path has a space and Korean letters.
static ACTOR: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/actor.rs");
    let actor = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("내 풀이{EXE_SUFFIX}"));
    Command::new("rustc")
        .args(["-O", "--edition=2024", "-o"])
        .arg(&actor)
        .arg(source)
        .assert()
        .success();
    actor
});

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
    let mut command = Command::new(env!("CARGO_BIN_EXE_puyo-grade"));
    command.current_dir(root).args(args.split_whitespace()).env_remove("CLICOLOR_FORCE");
    command.timeout(Duration::from_secs(300));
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
    grade("--version").success().stdout(contains(env!("CARGO_PKG_VERSION")));
    grade("--color never completions bash").success().stdout(contains("--fail-fast"));
    grade("--jobs 2 hunt -- x").code(2).stderr(contains("x: no such program"));
}
