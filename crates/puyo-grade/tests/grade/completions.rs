//! The scripts, in the shells that they are for.

use std::path::Path;

use assert_cmd::Command;
use assert_fs::TempDir;
use assert_fs::prelude::*;
use predicates::str::contains;

use crate::{grade, has, printed};

fn script(shell: &str) -> String {
    printed(&mut grade(Path::new("."), &format!("completions {shell}")), 0)
}

#[test]
fn bash_completes_the_options_of_a_subcommand() {
    let ask = r#"COMP_WORDS=(puyo-grade hunt --dur); COMP_CWORD=2
        _puyo__grade puyo-grade --dur hunt; echo "${COMPREPLY[@]}""#;
    if has("bash") {
        Command::new("bash").write_stdin(script("bash") + ask).assert().stdout("--duration\n");
    }
}

#[test]
fn zsh_completes_options_with_and_without_a_subcommand() {
    if !has("zsh") {
        return;
    }
    let root = TempDir::new().unwrap();
    root.child("script").write_str(&script("zsh")).unwrap();
    // Completion works only on a terminal. The stand-in for the command shows what was typed.
    let session = r#"zmodload zsh/zpty; zpty shell zsh -fi
        zpty -w shell 'autoload compinit; compinit -uD; source ./script; puyo-grade() { echo "<$*>" }'
        zpty -w shell $'puyo-grade hunt --dur\t'
        zpty -w shell $'puyo-grade tests --fail\t'
        zpty -w shell exit; zpty -r shell"#;
    (Command::new("zsh").current_dir(&root).args(["-fc", session]).assert())
        .stdout(contains("<hunt --duration"))
        .stdout(contains("<tests --fail-fast"));
}
