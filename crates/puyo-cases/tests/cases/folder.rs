use std::fs;
use std::path::Path;

use puyo_cases::{Entry, find_cases};
use puyo_words::Lang::English;
use tempfile::TempDir;

use crate::sample;

/// Makes the listed files. `name=text` has that text, `>name` the answer, and `name` the board.
pub fn folder(files: &str) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    for file in files.split_whitespace() {
        let board = sample().to_string();
        let (name, text) = (file.split_once('='))
            .unwrap_or_else(|| file.strip_prefix('>').map_or((file, &board), |name| (name, "3")));
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    root
}

/// A line for each entry: its file, and its expected file or why it is invalid.
fn findings(root: &Path) -> Vec<String> {
    let describe = |entry: &Entry| {
        let loaded =
            entry.pair(English).and_then(|pair| pair.load().map_err(|why| why.describe(English)));
        loaded.map_or_else(|why| why, |(.., file)| file.to_string())
    };
    let (entries, prefix) = (find_cases(&[root.to_owned()]).0, root.join(""));
    let lines = entries.iter().map(|entry| format!("{entry}: {}", describe(entry)));
    lines.map(|line| line.replace(prefix.to_str().unwrap(), "").replace('\\', "/")).collect()
}

#[test]
fn each_layout_pairs() {
    for pair in [
        "a.in: a.out",
        "a.in: a.ans",
        "a.b.in: a.b.expected",
        "예제.in: 예제.sol",
        "Case.IN: case.Out",
        "01: 01.a",
        "input.txt: output.txt",
        "input1.txt: ans1.txt",
        "in1.txt: out1.txt",
        "INPUT_2.TXT: Expected_2.txt",
        "in/x.txt: out/x.txt",
        "deep/IN/x.txt: deep/Out/x.txt",
        "input/input00.txt: output/output00.txt",
        "input/input1.txt: output/input1.txt",
        "in/input_a.txt: out/output_a.txt",
        "in/in1.txt: out/out1.txt",
        "in/out-of-range.txt: out/out-of-range.txt",
        "in/1.in: out/1.ans",
        "in/1.in: in/1.out",
        "2.in.txt: 2.out.txt",
        "puyo_input0.txt: puyo_output0.txt",
        "main-in-1.txt: main-ans-1.txt",
        "test.in.1: test.out.1",
        "input7: output7",
        "a.inp: a.out",
        "a.input: a.output",
    ] {
        assert_eq!(findings(folder(&pair.replace(": ", " >")).path()), [pair]);
    }
}

#[test]
fn unrelated_files_are_ignored() {
    let root = folder(
        "1.in >1.out README.md sol.py info.txt=x >answer.txt >my_output.txt log_in.txt=x a.out=\x7fELF\0 .2.in .git/3.in \
         __MACOSX/4.in 1.in.bak",
    );
    assert_eq!(findings(root.path()), ["1.in: 1.out"]);
    assert_eq!(findings(folder("a.in >a.ans a.out=\x7fELF\0").path()), ["a.in: a.ans"]);
}

#[test]
fn only_a_real_program_is_taken_for_one() {
    let beside = folder("in/1.in >out/1.out in/a.out=\x7fELF in/sol.out=MZ");
    assert_eq!(findings(beside.path()), ["in/1.in: out/1.out"]);
    for files in ["1.in >1.ans 1.out=9\0", "a.in >a.ans a.out=debug", "2.out=3\0"] {
        let found = findings(folder(files).path());
        assert!(found.len() == 1 && !found[0].ends_with(".ans"), "{found:?}");
    }
}

#[test]
fn rival_inputs_never_share_an_expected_file() {
    let found = findings(folder("input1.txt in1.txt input2.txt >output2.txt").path());
    assert!(found[0].ends_with("such as out1.txt") && found[1].ends_with("such as output1.txt"));
    let sides = folder("in/1.txt input/1.txt >out/1.txt >output/1.txt");
    assert_eq!(findings(sides.path()), ["in/1.txt: out/1.txt", "input/1.txt: output/1.txt"]);
}

#[test]
fn a_missing_file_goes_where_its_kind_would() {
    for (files, wanted) in [
        ("IN/1.txt OUT/.keep", "OUT/1.txt"),
        ("in/1.txt output/.keep", "output/1.txt"),
        ("in/1.txt >out/output1.txt in/x.txt", "out/x.txt"),
        ("a.in >a.ans a.out=\x7fELF b.in", "b.ans"),
    ] {
        let last = findings(folder(files).path()).pop().unwrap();
        assert!(last.ends_with(&format!("such as {wanted}")), "{last}");
    }
}

#[test]
fn overlapping_folders_count_once_however_they_are_spelled() {
    let root = folder("t/in/1.txt >t/out/1.txt");
    for names in [["t/in", "t/../t/out"], ["t/../t/in", "t"], ["t", "t/out/.."]] {
        let (entries, no_cases) = find_cases(&names.map(|name| root.path().join(name)));
        assert!(matches!(&entries[..], [Entry::Pair(pair)] if pair.load().is_ok()), "{entries:?}");
        assert!(no_cases.is_empty(), "{no_cases:?}");
    }
}

#[cfg(unix)]
#[test]
fn each_linked_folder_is_graded_once() {
    let root = folder(
        "t/.store/1.in >t/.store/1.out x/sub/2.in >x/sub/2.out x/3.in >x/3.out t/in/4.txt \
         >t/answers/4.txt 5.in",
    );
    let links = [("week", ".store"), ("a", "../x/sub"), ("b", "../x"), ("out", "answers")];
    for (link, target) in links.into_iter().chain([("up", ".."), (".#1.in", "nowhere")]) {
        std::os::unix::fs::symlink(target, root.path().join("t").join(link)).unwrap();
    }
    let pairs =
        ["a/2.in: a/2.out", "b/3.in: b/3.out", "in/4.txt: out/4.txt", "week/1.in: week/1.out"];
    assert_eq!(findings(&root.path().join("t")), pairs);
}

#[test]
fn nothing_passes_by_default() {
    let root = folder(
        "1.in >1.ans 2.in >3.ans 4.in >4.ans 4.out=2 5.in 5.ans= 6.in 6.ans=three 7.in=x >7.ans \
         8.in.txt board.txt",
    );
    let expected = [
        "1.in: 1.ans",
        "2.in: no expected file, such as 2.ans",
        "3.ans: an expected file with no input",
        "4.in: the expected files 4.ans and 4.out disagree",
        "5.in: 5.ans has 0 answer(s) for 1 board(s)",
        "6.in: 6.ans: line 1: \"three\" is not a number",
        "7.in: no board found",
        "8.in.txt: no expected file, such as 8.out.txt",
        "board.txt: it holds a board, and pairs with nothing",
    ];
    let found = findings(root.path());
    assert_eq!(found.len(), expected.len());
    found.iter().zip(expected).for_each(|(line, start)| assert!(line.starts_with(start), "{line}"));
}

#[test]
fn cases_come_in_natural_order() {
    let root = folder("10.in >10.out 2.in >2.out g10/1.in >g10/1.out g9/1.in >g9/1.out");
    let order = ["2.in: 2.out", "10.in: 10.out", "g9/1.in: g9/1.out", "g10/1.in: g10/1.out"];
    assert_eq!(findings(root.path()), order);
}

#[test]
fn each_folder_without_cases_is_named() {
    let (full, empty) = (folder("1.in >1.out"), folder("notes.txt=x"));
    let roots = [full.path().into(), empty.path().into(), empty.path().join("missing")];
    let (entries, no_cases) = find_cases(&roots);
    assert_eq!((entries.len(), no_cases.len()), (1, 2));
    assert!(no_cases.iter().any(|reason| reason.describe(English).contains("looked for NAME.in")));
}

#[cfg(unix)]
#[test]
fn loops_pipes_and_broken_links_are_survived() {
    use std::os::unix::fs::symlink;
    let root = folder("1.in >1.out >2.out >3.out");
    symlink(root.path(), root.path().join("loop")).unwrap();
    symlink("nowhere", root.path().join("2.in")).unwrap();
    let made = std::process::Command::new("mkfifo").arg(root.path().join("3.in")).status();
    assert!(made.unwrap().success());
    let missing = "2.in: no such file or folder";
    assert_eq!(findings(root.path()), ["1.in: 1.out", missing, "3.in: not a regular file"]);
}
