use std::fs;

use assert_fs::prelude::*;
use predicates::str::contains;

use crate::{folder, grade, has, json, printed, solution};

const RUST: &str = r#"fn main() { #[cfg(all(ONLINE_JUDGE, BOJ))] println!("3"); }"#;

/// Judges a source that prints 3 only as a judge builds it, if its toolchain is here.
fn passes(tool: &str, name: &str, source: &[u8]) {
    if !has(tool) {
        return;
    }
    let root = folder(&["3", "3"]);
    root.child(name).write_binary(source).unwrap();
    grade(&root, ". --time-limit 5 --source").arg(name).assert().success();
    assert_eq!(root.read_dir().unwrap().count(), 5, "the build left files behind");
}

#[test]
fn rust_in_any_encoding() {
    passes("rustc", "내 풀이.rs", RUST.as_bytes());
    passes("rustc", "cp949.rs", &[b"// \xbb\xd1\xbf\xe4\r\n", RUST.as_bytes()].concat());
    let utf16: Vec<_> =
        format!("\u{feff}{RUST}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    passes("rustc", "UTF16.RS", &utf16);
}

#[test]
fn c_and_cpp() {
    let source = b"#include <stdio.h>\nint main() { printf(\"%d\", ONLINE_JUDGE + BOJ + 1); }";
    passes("gcc", "11559.c", source);
    passes("g++", "11559.cc", source);
}

#[test]
fn java() {
    let source = r#"package boj; public class BOJ_11559 { public static void main(String[] a) {
        System.out.println(System.getProperty("ONLINE_JUDGE") == null ? 0 : 3); } }"#;
    passes("javac", "풀이 1.java", source.as_bytes());
}

#[test]
#[ignore = "its compiler is slow"]
fn kotlin() {
    passes("kotlinc", "a.kt", br#"fun main() { if (System.getProperty("BOJ") != null) print(3) }"#);
}

#[test]
fn python() {
    passes("python3", "comment.py", b"# \xbb\xd1\xbf\xe4\nprint(3)");
    passes("pypy3", "a.py", b"#!/usr/bin/env pypy3\nimport __pypy__\nprint(3)");
    passes(
        "python3",
        "random.py",
        b"import os, random\nprint(3 * int(os.environ['ONLINE_JUDGE']))",
    );
}

#[test]
#[ignore = "its first build is slow"]
fn go() {
    passes("go", "a_test.go", b"package main\nimport \"fmt\"\nfunc main() { fmt.Println(3) }");
}

#[test]
fn javascript() {
    passes("node", "a.js", b"console.log(3 * process.env.ONLINE_JUDGE)");
    passes(
        "node",
        "a.mjs",
        b"import fs from 'fs'; console.log(fs.readFileSync('dev/stdin').length / 28)",
    );
    let deep = b"const down = (n) => n ? 0 + down(n - 1) : 3; console.log(down(1e5))";
    if cfg!(unix) {
        passes("node", "deep.js", deep);
    }
}

#[test]
fn a_compile_error_is_shown_whole() {
    let root = folder(&["3"]);
    root.child("bad.rs").write_str("fn main() { first; \n last; }").unwrap();
    (grade(&root, ". --source bad.rs").assert().code(2))
        .stdout(contains("CE bad.rs"))
        .stdout(contains("`first`"))
        .stdout(contains("bad.rs:2"));
    let case = json(&mut grade(&root, ". --source bad.rs --format json"), 2)["cases"][0].take();
    let hunt = json(&mut grade(&root, "hunt bad.rs --format json"), 2);
    for report in [case, hunt] {
        assert!(report["verdict"] == "CE" && report["reason"].as_str().unwrap().contains("`last`"));
    }
    let junit = printed(&mut grade(&root, ". --source bad.rs --format junit"), 2);
    assert!(junit.contains(r#"type="CE""#), "{junit}");
}

#[test]
#[ignore = "it builds many programs"]
fn what_baekjoon_accepts_is_accepted() {
    for (tool, name, options, note) in [
        ("python3", "coding-line.py", "", ""),
        ("javac", "Cp949.java", "", ""),
        ("javac", "Deep.java", "", ""),
        ("javac", "Garbage.java", "--memory-limit 64", ""),
        ("g++", "big-stack.cpp", "", ""),
        ("g++", "cpp14.cpp", "", "built as gnu++14"),
        ("g++", "cpp20.cpp", "", "built as gnu++20"),
        ("node", "relative-stdin.js", "", ""),
    ] {
        if has(tool) {
            let root = folder(&["3"]);
            let mut command = grade(&root, &format!(". {options} --source"));
            let said = command
                .arg(solution("judge").join(name))
                .assert()
                .success()
                .get_output()
                .stderr
                .clone();
            let said = String::from_utf8(said).unwrap();
            assert!(said.contains(note) && said.is_empty() == note.is_empty(), "{name}: {said}");
        }
    }
}

#[test]
#[ignore = "it builds many programs"]
fn a_failure_shows_its_cause_and_the_users_own_line() {
    for (tool, name, shown) in [
        ("javac", "Overflow.java", ["RE ", "StackOverflowError", "mine-Overflow.java:2"]),
        ("node", "type-error.js", ["RE ", "TypeError", "mine-type-error.js:2"]),
        ("g++", "no-return.cpp", ["warning", "dfs", "mine-no-return.cpp:5"]),
        ("g++", "freopen.cpp", ["WA ", "never read its standard input", "line 3 opens a file"]),
    ] {
        if has(tool) {
            let root = folder(&["3"]);
            fs::copy(solution("judge").join(name), root.child(format!("mine-{name}"))).unwrap();
            // A slow machine takes seconds to fill and unwind a stack of 400 MB.
            let limit = if tool == "javac" { "--time-limit 20" } else { "" };
            let report = printed(&mut grade(&root, &format!(". {limit} --source mine-{name}")), 1);
            assert!(shown.iter().all(|part| report.contains(part)), "{report}");
        }
    }
}

#[test]
fn a_source_takes_the_helpers_that_it_needs_and_no_other_file() {
    let root = folder(&["3"]);
    for (name, text) in [
        ("a.py", "import queue, field\nprint(field.ANSWER + queue.Queue().qsize())"),
        ("field.py", "ANSWER = 3"),
        ("b.py", "import heapq\nprint(heapq.nlargest(1, [3])[0])"),
        ("heapq.py", "print('another problem')"),
        (
            "a.c",
            "#include <stdio.h>\n#include \"field.h\"\nint main() { printf(\"%d\", answer()); }",
        ),
        ("field.h", "int answer(void);"),
        ("field.c", "int answer(void) { return 3; }"),
        ("other.c", "no C at all"),
    ] {
        root.child(name).write_str(text).unwrap();
    }
    for (tool, name, helpers) in [
        ("python3", "a.py", Some("field.py")),
        ("python3", "b.py", None),
        ("gcc", "a.c", Some("field.c, field.h")),
    ] {
        if has(tool) {
            let note = helpers.map_or_default(|it| {
                format!("note: {name} was built with {it}; a judge takes only one file\n")
            });
            grade(&root, &format!(". --source {name}")).assert().success().stderr(note);
        }
    }
}

#[test]
fn each_run_has_a_working_folder_of_its_own() {
    let source = r#"fn main() { std::fs::File::create_new("scratch").unwrap(); println!("3"); }"#;
    passes("rustc", "scratch.rs", source.as_bytes());
}

#[cfg(unix)]
#[test]
fn a_signal_during_a_build_leaves_no_compiler_or_folder() {
    use nix::sys::signal::{SIGTERM, kill};

    use crate::programs::{assert_holder_dies, wait_until};

    let (root, temp) = (folder(&["3"]), folder(&[]));
    let lock = root.child("lock");
    root.child("a.c").touch().unwrap();
    // It answers questions, and hangs when it is to compile.
    let compiler = format!("[ $# = 1 ] || {:?} launch hold {:?}", *crate::ACTOR, lock.path());
    crate::toolchains::install(&root, "gcc", &compiler);
    let mut command = std::process::Command::new(crate::GRADER);
    command
        .current_dir(&root)
        .env("PATH", &*root.child("bin"))
        .env("TMPDIR", &*temp)
        .args([".", "--source", "a.c"]);
    let mut grader = command.spawn().unwrap();
    wait_until("the compiler runs", || root.child("lock.taken").exists());
    kill(nix::unistd::Pid::from_raw(grader.id() as i32), SIGTERM).unwrap();
    assert_eq!(grader.wait().unwrap().code(), Some(130));
    assert_holder_dies(&lock);
    assert_eq!(temp.read_dir().unwrap().count(), 0);
}

#[test]
fn a_missing_compiler_or_source_is_one_error() {
    let root = folder(&["3"]);
    root.child("a.go").touch().unwrap();
    root.child("a.txt").touch().unwrap();
    for (args, error) in [
        (". --source a.go", "a.go needs go on the PATH"),
        (". --source gone.c", "gone.c: "),
        (". --source a.txt", "must end in one of .c, .cpp"),
        (". a.go", "write --source a.go"),
    ] {
        grade(&root, args).env("PATH", "").assert().code(2).stdout("").stderr(contains(error));
    }
}
