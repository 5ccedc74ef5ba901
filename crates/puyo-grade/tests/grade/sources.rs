use std::io::{self, Write};

use assert_fs::prelude::*;
use predicates::str::contains;

use crate::{folder, grade};

const RUST: &str = r#"fn main() { #[cfg(all(ONLINE_JUDGE, BOJ))] println!("3"); }"#;

/// Judges a source that prints 3 only as a judge builds it, if its toolchain is here.
fn passes(tool: &str, name: &str, source: &[u8]) {
    if which::which(tool).is_err() {
        // Not `eprintln!`, which the test harness would swallow.
        let line = format!("skipped {name}: {tool} is not installed\n");
        return io::stderr().write_all(line.as_bytes()).unwrap();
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
fn kotlin() {
    passes("kotlinc", "a.kt", br#"fun main() { if (System.getProperty("BOJ") != null) print(3) }"#);
}

#[test]
fn python() {
    let tool = if cfg!(windows) { "py" } else { "python3" };
    passes(tool, "random.py", b"import os, random\nprint(3 * int(os.environ['ONLINE_JUDGE']))");
}

#[test]
fn go() {
    passes("go", "a_test.go", b"package main\nimport \"fmt\"\nfunc main() { fmt.Println(3) }");
}

#[test]
fn javascript() {
    passes("node", "a.js", b"console.log(3 * process.env.ONLINE_JUDGE)");
}

#[test]
fn a_compile_error_is_shown_whole() {
    let root = folder(&["3"]);
    root.child("bad.rs").write_str("fn main() { first; \n last; }").unwrap();
    (grade(&root, ". --source bad.rs").assert().code(2).stdout(""))
        .stderr(contains("`first`"))
        .stderr(contains("bad.rs:2"));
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
