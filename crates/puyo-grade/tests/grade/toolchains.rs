//! Trouble with the machine is never the program's fault.

use assert_fs::TempDir;
use assert_fs::prelude::*;
use predicates::str::contains;

use crate::class::submission;
use crate::{folder, grade, json};

/// Puts a script of that name into the folder `bin`.
pub fn install(root: &TempDir, name: &str, script: &str) {
    // A file that this process had open for writing could not be started by another test's child.
    root.child("script").write_str(&format!("#!/bin/sh\n{script}")).unwrap();
    root.child("bin").create_dir_all().unwrap();
    assert_cmd::Command::new("install")
        .current_dir(root)
        .args(["script", &format!("bin/{name}")])
        .assert()
        .success();
}

#[test]
fn a_broken_toolchain_is_our_trouble_and_changes_no_feedback() {
    let root = folder(&["3"]);
    root.child("class/a.rs").write_str("fn main() { oops }").unwrap();
    grade(&root, ". --trust --source class --feedback back").assert().code(1);
    let feedback = std::fs::read_to_string(root.child("back/a.rs.txt")).unwrap();

    root.child("class/b.java").write_str("class Main { void main() {} }").unwrap();
    root.child("class/c.c").write_str("int main() {}").unwrap();
    install(&root, "javac", "echo Unable to locate a Java Runtime. >&2; exit 1");
    install(&root, "gcc", "[ $# = 1 ] || { echo cannot execute cc1 >&2; exit 1; }");
    let mut command = grade(&root, ". --trust --source class --feedback back --format json");
    let report = json(command.env("PATH", &*root.child("bin")), 2);
    for (row, verdict, cause) in
        [(0, "INVALID", "needs rustc"), (1, "NOT_RUN", "Java Runtime"), (2, "NOT_RUN", "cc1")]
    {
        let row = &report["submissions"][row];
        assert!(
            row["verdict"] == verdict && row["cause"].as_str().unwrap().contains(cause),
            "{row}"
        );
    }
    root.child("back/a.rs.txt").assert(feedback);
    assert_eq!(root.child("back").read_dir().unwrap().count(), 1);
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let root = folder(&["3"]);
    root.child("class/a.rs").write_str(&submission(&[], "")).unwrap();
    for source in ["class/a.rs", "class --trust"] {
        let mut command = grade(&root, &format!(". --source {source}"));
        command
            .env("TMPDIR", root.join("gone"))
            .assert()
            .code(2)
            .stderr(contains("temporary folder"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_shim_that_confinement_cannot_read_is_looked_through() {
    let root = folder(&["3"]);
    root.child("version").touch().unwrap();
    for (tool, name, source) in [
        ("gcc", "a.c", "#include <stdio.h>\nint main() { puts(\"3\"); }"),
        (
            "javac",
            "b.java",
            "class Main { public static void main(String[] a) { System.out.print(3); } }",
        ),
    ] {
        if crate::has(tool) {
            let real = which::which(tool).unwrap();
            install(
                &root,
                tool,
                &format!("true < {:?} || exit 1\nexec {real:?} \"$@\"", root.join("version")),
            );
            root.child("class").child(name).write_str(source).unwrap();
            let path = format!("{}:/usr/bin:/bin", root.child("bin").display());
            let report = grade(&root, ". --source class").env("PATH", path).output().unwrap();
            let said = String::from_utf8_lossy(&report.stderr);
            assert!(report.status.success() || said.contains("add --trust"), "{report:?}");
        }
    }
}
