use assert_cmd::assert::Assert;
use assert_fs::TempDir;
use assert_fs::prelude::*;
use predicates::prelude::*;
use predicates::str::contains;

fn board() -> String {
    puyo_lab::suite::cases()[0].board.to_string()
}

fn folder(files: &[(&str, &str)]) -> TempDir {
    let root = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| root.child(name).write_str(text).unwrap());
    root
}

fn run(root: &TempDir, args: &str) -> Assert {
    crate::puyo(args).current_dir(root).assert()
}

#[test]
fn only_wrong_and_missing_files_are_written() {
    let (one, two) = (&*board(), &*board().repeat(2));
    let root = folder(&[
        ("1.in", one),
        ("1.ans", "3 \r\n"),
        ("2.in", one),
        ("2.ans", "7\n"),
        ("3.in", two),
        ("input/input00.txt", one),
    ]);
    let listing = || contains("2.ans: 7 → 3\n").and(contains("3.ans: (missing) → 3 3\n"));
    run(&root, "regen . --check").code(1).stdout(listing());
    root.child("2.ans").assert("7\n");
    root.child("3.ans").assert(predicate::path::missing());

    run(&root, "regen .").success().stdout(listing());
    root.child("1.ans").assert("3 \r\n");
    root.child("2.ans").assert("3\n");
    root.child("3.ans").assert("3\n3\n");
    root.child("output/output00.txt").assert("3\n");
    run(&root, "regen . --check").success();
}

#[test]
fn doubtful_files_are_left_alone() {
    let one = &*board();
    let files = [
        ("damaged.in", &one[7..]),
        ("damaged.out", "9"),
        ("code.in", one),
        ("code.sol", "int main() {}"),
        ("a.in", one),
        ("a.out", "\x7fELF\0"),
        ("both.in", one),
        ("both.ans", "3"),
        ("both.out", "2"),
        ("fine.in", one),
    ];
    let root = folder(&files);
    run(&root, "regen .").code(2).stderr(contains("disagree")).stdout(contains("4 left alone"));
    for (name, text) in files {
        root.child(name).assert(text);
    }
    root.child("fine.out").assert("3\n");
}

#[test]
fn a_file_that_was_not_read_is_never_written() {
    let root = folder(&[("in/1.txt", &board()), ("out/1.txt", "int main() {}")]);
    run(&root, "regen in").code(2).stderr(contains("outside the folders"));
    root.child("out/1.txt").assert("int main() {}");
}

#[test]
fn a_folder_without_cases_is_an_error() {
    run(&folder(&[]), "regen .").code(2).stderr(contains("looked for"));
}

#[cfg(unix)]
#[test]
fn an_expected_file_that_two_inputs_share_is_not_written() {
    let empty = crate::board("......");
    let root = folder(&[("a/in/1.txt", &board()), ("b/in/1.txt", &empty), ("a/out/1.txt", "3")]);
    std::os::unix::fs::symlink("../a/out", root.child("b/out")).unwrap();
    run(&root, "regen .").code(2).stderr(contains("shares its expected file"));
    root.child("a/out/1.txt").assert("3");
}

#[test]
fn the_suite_is_written_flat_and_once() {
    let root = folder(&[]);
    run(&root, "suite --out tests").success();
    root.child("tests/001.in").assert(board());
    let total = puyo_lab::suite::cases().len();
    run(&root, "check tests").success().stdout(contains(format!("{total} files settled")));
    run(&root, "regen tests --check").success();
    run(&root, "suite --out tests").code(2).stderr(contains("already has cases"));
}
