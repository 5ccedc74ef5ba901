//! `cargo xtask` as its users run it, and the examples of the README.

mod readme;

use std::path::Path;

use assert_cmd::Command;
use predicates::str::contains;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn xtask(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.args(args.split(' '));
    command
}

#[test]
fn testdata_and_its_page_follow_the_suite() {
    xtask("suite --check").assert().success();
    xtask("regen --check").assert().success().stdout(contains("0 files would change"));
}

#[test]
fn the_page_says_what_it_needs() {
    xtask("web").env("PATH", "").assert().code(2).stderr(contains("install Node.js"));
}
