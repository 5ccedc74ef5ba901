//! `puyo`, as its users run it.

mod check;
mod explain;
mod generate;
mod regen;
mod solve;

use assert_cmd::Command;
use predicates::str::contains;

fn puyo(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puyo"));
    command.args(args.split_whitespace()).env_remove("CLICOLOR_FORCE").env("LANGUAGE", "en");
    command
}

/// What a command prints when it succeeds.
fn printed(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

/// The text of a board, from its lowest rows.
fn board(rows: &str) -> String {
    puyo_core::Board::from_bottom_rows(rows.split(' ')).unwrap().to_string()
}

fn sample() -> String {
    board(".Y.... .YG... RRYG.. RRYGG.")
}

#[test]
fn it_describes_itself() {
    puyo("--help").assert().success().stdout(contains("Examples:"));
    puyo("--version").assert().success().stdout(contains(env!("CARGO_PKG_VERSION")));
    puyo("completions powershell").assert().success().stdout(contains("explain"));
    puyo("--no-such-option").assert().code(2);
}

#[test]
fn a_misplaced_word_gets_the_right_command() {
    puyo("a.in --color never explain").assert().code(2).stderr(contains("puyo explain a.in"));
    puyo("hunt --source a.py").assert().code(2).stderr(contains("puyo-grade hunt --source"));
}

#[test]
fn it_speaks_korean() {
    for command in ["", "explain", "generate", "check", "regen", "suite"] {
        let help = printed(&mut puyo(&format!("--lang ko {command} --help")));
        let mut described =
            help.lines().filter(|line| line.starts_with("  ") && line.trim().contains("  "));
        assert!(help.contains("사용법") && described.all(|line| !line.is_ascii()), "{help}");
    }
    puyo("--lang ko generate --colour 3")
        .assert()
        .code(2)
        .stderr(contains("알 수 없는 인자입니다: --colour"));
    puyo("--lang ko gone.in").assert().code(2).stderr(contains("그런 파일이나 폴더가 없습니다"));
}
