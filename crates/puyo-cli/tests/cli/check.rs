use assert_fs::TempDir;
use assert_fs::prelude::*;
use predicates::str::contains;

use crate::{board, printed, puyo, sample};

#[test]
fn the_official_form_passes() {
    puyo("check -").write_stdin(sample()).assert().success();
}

#[test]
fn the_first_deviation_is_named() {
    for (text, deviation) in [
        (sample().replace('\n', "\r\n"), "line 1, column 7: a carriage return"),
        (format!("\u{feff}{}", sample()), "line 1, column 1: a byte order mark"),
        (sample().trim_end().to_owned(), "line 12, column 7: no final newline"),
        (sample().to_lowercase(), "line 9, column 2: lower case 'y'"),
        (sample() + "\n", "line 13, column 1: more follows"),
        (sample()[7..].to_owned(), "ends after 11 rows"),
        (board("R..... ......"), "line 11, column 1: a floating puyo"),
    ] {
        puyo("check -").write_stdin(text).assert().code(1).stdout(contains(deviation));
    }
}

#[test]
fn an_unreadable_file_is_trouble_and_the_rest_are_checked() {
    puyo("check gone.in -").write_stdin("").assert().code(2).stdout(contains("the file is empty"));
}

#[test]
fn a_setter_hears_of_repeats_line_ends_floating_boards_and_mistakes_that_pass() {
    let root = TempDir::new().unwrap();
    for (name, text) in [("1.in", sample()), ("1.out", "3\r\n".into()), ("2.in", sample())] {
        root.child(name).write_str(&text).unwrap();
    }
    let in_root = |args: &str| puyo(args).current_dir(&root).assert();
    in_root("check .")
        .code(1)
        .stdout(contains("2.in: the same board as"))
        .stdout(contains("1.out: a carriage return"));

    let report = in_root("check --mistakes .").code(1).get_output().stdout.clone();
    let report = String::from_utf8(report).unwrap();
    let catching =
        report.lines().skip_while(|line| !line.starts_with("counts-groups")).nth(1).unwrap();
    assert_eq!(printed(&mut puyo(catching)), "1\n");
    puyo("G.....-RRRR.").assert().code(2).stderr(contains("neither a file nor a board"));
    in_root("check --mistakes nowhere").code(2).stdout("");
    in_root("suite --out all").success();
    in_root("check --mistakes all").success();

    root.child("3.in").write_str(&board("R..... ......")).unwrap();
    in_root("regen .").success().stderr(contains("3.in is INVALID for every program"));
}

#[test]
fn the_suite_can_be_a_zip_that_never_replaces_a_file() {
    let root = TempDir::new().unwrap();
    let write = || puyo("suite --out s.zip").current_dir(&root).assert();
    write().success();
    let mut zip = zip::ZipArchive::new(std::fs::File::open(root.child("s.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), 2 * puyo_lab::suite::cases().len());
    assert_eq!(std::io::read_to_string(zip.by_name("001.in").unwrap()).unwrap(), sample());
    write().code(2);
}

#[test]
fn generating_again_adds_other_boards() {
    let root = TempDir::new().unwrap();
    for _ in 0..2 {
        puyo("generate --seed 1 --count 3 --out .").current_dir(&root).assert().success();
    }
    puyo("check .")
        .current_dir(&root)
        .assert()
        .stdout("6 files settled and in the official format\n");
}
