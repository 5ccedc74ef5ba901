//! A folder of submissions. They are in Rust, which every machine that runs these tests has.

use std::fs;

use assert_fs::TempDir;
use assert_fs::prelude::*;
use predicates::str::contains;
use serde_json::json;

use crate::{folder, grade, json, printed, solution};

/// A solution with those faults, which first does `before`.
fn submission(faults: &[&str], before: &str) -> String {
    let solver = fs::read_to_string(solution("solver.rs")).unwrap();
    let read = "std::io::read_to_string(std::io::stdin()).unwrap()";
    format!("{solver}\nfn main() {{ {before} println!(\"{{}}\", solve(&{read}, &{faults:?})); }}")
}

fn class() -> TempDir {
    let root = folder(&[]);
    for (name, source) in [
        ("class/2 김.rs", submission(&[], "")),
        ("class/10.rs", submission(&["counts-groups"], "")),
        ("class/=late/SUM(1).rs", submission(&["counts-groups"], "")),
        ("class/broken.rs", "fn main() { oops }".to_owned()),
        ("class/notes.txt", String::new()),
    ] {
        root.child(name).write_str(&source).unwrap();
    }
    root
}

#[test]
fn each_submission_is_a_row_in_each_format() {
    let root = class();
    let report = |format| {
        printed(&mut grade(&root, &format!("--trust --source class --format {format}")), 1)
    };
    let (text, total) = (report("text"), puyo_lab::suite::cases().len());
    assert!(text.contains(&format!("AC       {total}/{total}")), "{text}");
    assert!(
        text.contains("4 submissions: 1 passed") && text.contains("2  counts-groups"),
        "{text}"
    );

    let rows: serde_json::Value = report("json").parse().unwrap();
    let row = |index: usize| {
        let row = &rows["submissions"][index];
        json!([row["verdict"], row["mistake"], row["folders"]["sample"]["passed"]])
    };
    assert_eq!([row(0), row(1)], [json!(["AC", null, 1]), json!(["WA", "counts-groups", 1])]);
    assert_eq!(row(3), json!(["CE", null, 0]));

    let csv = report("csv");
    assert!(csv.starts_with("\u{feff}file,verdict,") && csv.contains("\r\n'=late"), "{csv}");
    assert!(report("junit").contains(r#"tests="4" "#));
}

#[test]
fn feedback_replaces_only_its_own_files() {
    let root = folder(&[]);
    root.child("class/a.rs").write_str(&submission(&["counts-groups"], "")).unwrap();
    let run = || grade(&root, "--trust --source class --feedback back").assert();
    let file = root.child("back/a.rs.txt");
    run().code(1);
    run().code(1);
    file.assert(contains("Likely mistake: counts-groups")).assert(contains("1 / 1    sample"));

    let annotated = format!("Well done otherwise!\n{}", fs::read_to_string(&file).unwrap());
    file.write_str(&annotated).unwrap();
    run().code(2).stderr(contains("left alone"));
    file.assert(annotated);
}

#[test]
fn a_missing_toolchain_is_a_row() {
    let root = folder(&[]);
    root.child("class/a.go").touch().unwrap();
    let report = json(grade(&root, "--trust --source class --format json").env("PATH", ""), 1);
    assert_eq!(report["submissions"][0]["cause"], "a.go needs go on the PATH");
}

#[cfg(not(target_os = "linux"))]
#[test]
fn a_folder_is_refused_where_it_cannot_be_confined() {
    grade(&class(), "--source class").assert().code(2).stderr(contains("--trust"));
}

#[cfg(target_os = "linux")]
mod confined {
    use std::net::TcpListener;

    use super::*;
    use crate::{edited, has, may_skip};

    /// The verdicts of a class on the folder's own cases; `None` if this kernel cannot confine it.
    fn verdicts(root: &TempDir, options: &str) -> Option<String> {
        let mut command = grade(root, &format!(". --source class --format json {options}"));
        let report = command.env("TEACHERS_TOKEN", "x").output().unwrap().stdout;
        let report: serde_json::Value = serde_json::from_slice(&report).unwrap();
        if report["error"].to_string().contains("add --trust") {
            may_skip("Landlock");
            return None;
        }
        let rows = report["submissions"].as_array().unwrap().iter();
        Some(rows.map(|row| row["verdict"].as_str().unwrap()).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn a_submission_reaches_nothing_of_the_teachers() {
        let (root, listener) = (folder(&["3"]), TcpListener::bind("127.0.0.1:0").unwrap());
        let (secret, address) = (root.join("1.out"), listener.local_addr().unwrap());
        // Signal 0 only asks whether one could be sent.
        let signal = format!(r#"args(["-c", "kill -0 {}"]).status()"#, std::process::id());
        let attempts = [
            format!("std::fs::read({secret:?}).is_ok()"),
            format!("std::fs::write({:?}, \"\").is_ok()", root.join("written")),
            format!("std::net::TcpStream::connect(\"{address}\").is_ok()"),
            r#"std::env::var("TEACHERS_TOKEN").is_ok()"#.to_owned(),
            format!("std::process::Command::new(\"sh\").{signal}.unwrap().success()"),
        ];
        for (number, attempt) in attempts.iter().enumerate() {
            let before = format!("std::fs::write(\"own\", \"\").unwrap(); assert!(!{attempt});");
            root.child(format!("class/{number}.rs")).write_str(&submission(&[], &before)).unwrap();
        }
        let includes = submission(&[], &format!("include_str!({secret:?});"));
        root.child("class/build.rs").write_str(&includes).unwrap();
        std::os::unix::fs::symlink(root.child("class/0.rs"), root.child("class/link.rs")).unwrap();

        let Some(confined) = verdicts(&root, "") else { return };
        assert_eq!(confined, "AC AC AC AC AC CE INVALID");
        assert_eq!(verdicts(&root, "--trust").unwrap(), "RE RE RE RE RE AC INVALID");
    }

    #[test]
    fn every_toolchain_works() {
        let root = folder(&["3"]);
        for (tool, name, source) in [
            ("gcc", "a.c", edited("padded.c", &[])),
            ("g++", "a.cpp", edited("vectors.cpp", &[])),
            (
                "go",
                "a.go",
                "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"3\") }"
                    .to_owned(),
            ),
            ("javac", "a.java", edited("Lists.java", &[])),
            (
                "node",
                "a.js",
                "console.log(require('fs').readFileSync('/dev/stdin').length / 28)".to_owned(),
            ),
            ("kotlinc", "a.kt", "fun main() = print(3)".to_owned()),
            ("python3", "a.py", edited("strings.py", &[])),
            ("rustc", "a.rs", submission(&[], "")),
        ] {
            if has(tool) {
                root.child("class").child(name).write_str(&source).unwrap();
            }
        }
        let Some(verdicts) = verdicts(&root, "") else { return };
        assert!(verdicts.split(' ').all(|verdict| verdict == "AC"), "{verdicts}");
    }
}
