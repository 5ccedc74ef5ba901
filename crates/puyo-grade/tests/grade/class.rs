//! A folder of submissions. They are in Rust, which every machine that runs these tests has.

use std::fs;

use assert_fs::TempDir;
use assert_fs::prelude::*;
use predicates::str::contains;
use serde_json::json;

use crate::{folder, grade, has, json, printed, solution};

/// A solution with those faults, which first does `before`.
pub fn submission(faults: &[&str], before: &str) -> String {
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
        ("class/notes.txt", "I could not finish.".to_owned()),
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
        text.contains("5 submissions: 1 passed") && text.contains("2  counts-groups"),
        "{text}"
    );

    let rows: serde_json::Value = report("json").parse().unwrap();
    let row = |index: usize| {
        let row = &rows["submissions"][index];
        json!([row["verdict"], row["mistake"], row["folders"]["sample"]["passed"]])
    };
    assert_eq!([row(0), row(1)], [json!(["AC", null, 1]), json!(["WA", "counts-groups", 1])]);
    assert_eq!(row(3), json!(["CE", null, 0]));

    assert_eq!(rows["submissions"][4]["cause"], "no solution handed in, only notes.txt");

    grade(&root, "--trust --source class --format csv --output marks.csv")
        .assert()
        .code(1)
        .stdout("");
    let csv = fs::read_to_string(root.child("marks.csv")).unwrap();
    assert!(csv.starts_with("\u{feff}file,verdict,") && csv.contains("\r\n'=late"), "{csv}");
    assert!(report("junit").contains(r#"tests="5" "#));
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
    run().code(1);
    file.assert(&*annotated);
    root.child("back/a.rs.new.txt").assert(contains("counts-groups"));

    fs::rename(root.child("class/a.rs"), root.child("class/b.rs")).unwrap();
    run().code(1);
    let mut left =
        Vec::from_iter(root.child("back").read_dir().unwrap().map(|it| it.unwrap().file_name()));
    left.sort();
    assert_eq!(left, ["a.rs.txt", "b.rs.txt"]);
}

/// A class that is judged on the sample: each student, file and verdict.
fn roll(root: &TempDir, class: &str, code: i32) -> Vec<String> {
    let report =
        json(&mut grade(root, &format!("cases --trust --format json --source {class}")), code);
    let row = |row: &serde_json::Value| {
        let file = row["file"].as_str().unwrap().rsplit(['/', '\\']).next().unwrap();
        format!("{} {file} {}", row["student"].as_str().unwrap(), row["verdict"].as_str().unwrap())
    };
    report["submissions"].as_array().unwrap().iter().map(row).collect()
}

fn with_the_sample() -> TempDir {
    let root = folder(&[]);
    root.child("cases/1.in").write_str(&crate::sample()).unwrap();
    root.child("cases/1.out").write_str("3").unwrap();
    root
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn every_student_of_an_export_gets_a_row() {
    if !["python3", "javac", "g++"].into_iter().all(has) {
        return;
    }
    let root = with_the_sample();
    root.child("class").copy_from(solution("class"), &["**"]).unwrap();
    let expected = [
        "학생 01 sol.py AC",
        "학생 02 sol.py AC",
        "학생 03 Main.java AC",
        "학생 04 소스.cpp AC",
        "학생 05 11559.txt AC",
        "학생 06 뿌요.ipynb AC",
        "학생 07 sol.py AC",
        "학생 08 onlinetext.html AC",
        "학생 09 puyo.py AC",
        "학생 09 puyo_최종.py AC",
        "학생 10 main.py AC",
        "학생 11 학생 11_2011_assignsubmission_file INVALID",
    ];
    assert_eq!(roll(&root, "class", 1), expected);
}

#[test]
fn a_zip_is_read_as_its_maker_meant_and_within_bounds() {
    if !has("python3") {
        return;
    }
    let (root, right): (_, &[u8]) = (with_the_sample(), b"print(3)");
    let too_deep = (0..3).fold(zipped(&[("a.py", right)]), |zip, _| zipped(&[("in.zip", &zip)]));
    let mut zip = zipped(&[
        ("export/XXXX.py", right),
        ("export/\u{1102}\u{1161}.py", right),
        ("export/../../deep.zip", &too_deep),
        ("export/ann_4021_99812_main.py", b"import field\nprint(field.ANSWER)"),
        ("export/ann_4021_99813_field.py", b"ANSWER = 3"),
        ("export/bomb/sol.py", &vec![b' '; 17 << 20]),
    ]);
    // No writer takes a name in CP949.
    while let Some(at) = zip.windows(7).position(|it| it == b"XXXX.py") {
        zip[at..at + 4].copy_from_slice(b"\xb9\xce\xbc\xf6");
    }
    root.child("class.zip").write_binary(&zip).unwrap();
    let expected = [
        "ann ann_4021_99812_main.py AC",
        "bomb sol.py INVALID",
        "deep in.zip INVALID",
        "나 나.py AC",
        "민수 민수.py AC",
    ];
    assert_eq!(roll(&root, "class.zip", 1), expected);

    root.child("cut.zip").write_binary(&zip[..100]).unwrap();
    grade(&root, "--trust --source cut.zip").assert().code(2).stderr(contains("damaged"));
}

#[test]
fn a_missing_toolchain_is_a_row() {
    let root = folder(&[]);
    root.child("class/a.go").write_str("func main() {}").unwrap();
    let report = json(grade(&root, "--trust --source class --format json").env("PATH", ""), 2);
    assert_eq!(report["submissions"][0]["cause"], "a.go needs go on the PATH");
}

#[cfg(not(target_os = "linux"))]
#[test]
fn a_folder_is_refused_where_it_cannot_be_confined() {
    grade(&class(), "--source class").assert().code(2).stderr(contains("--trust"));
}

#[test]
fn only_programs_get_rows_and_namesakes_are_told_apart() {
    if !has("python3") {
        return;
    }
    let root = with_the_sample();
    let module = "def main():\n    for _ in range(12): input()\n    print(3)\n";
    let script = format!("{module}if __name__ == '__main__':\n    main()\n");
    for (name, text) in [
        ("kim_101_501_main-1.py", "from helper import main\nmain()"),
        ("kim_101_502_helper-1.py", module),
        ("kim_102_503_sol.py", &script),
        ("kim_102_504_test.py", "import sol\nprint('ok')"),
        ("lee_103_505_sol.py", &script),
        ("lee_103_text.html", "<p>input() reads it, and print(n) prints it.</p>"),
        ("oh_104_506_sol.py", ""),
        ("park_105_507_main.py", "from helper import main\nmain()"),
        ("park_105_508_helper (1).py", module),
    ] {
        root.child("class").child(name).write_str(text).unwrap();
    }
    let expected = [
        "kim (101) kim_101_501_main-1.py AC",
        "kim (102) kim_102_503_sol.py AC",
        "kim (102) kim_102_504_test.py WA",
        "lee lee_103_505_sol.py AC",
        "oh oh_104_506_sol.py INVALID",
        "park park_105_507_main.py RE",
        "park park_105_508_helper (1).py WA",
    ];
    assert_eq!(roll(&root, "class", 1), expected);
}

#[test]
fn a_report_never_replaces_a_case() {
    let root = with_the_sample();
    for file in ["1.in", "1.out"] {
        let mut command = grade(&root, &format!("cases --output cases/{file}"));
        command.assert().code(2).stderr(contains("would write over"));
    }
    for _ in 0..2 {
        grade(&root, "cases --output cases/report.log").assert().success();
    }
}

#[test]
fn a_damaged_notebook_is_told_from_one_with_no_code() {
    let root = with_the_sample();
    root.child("class/a.ipynb").write_str(r#"{"cells": [{"cell_"#).unwrap();
    root.child("class/b.ipynb").write_str(r#"{"cells": []}"#).unwrap();
    root.child("class/c.go").write_str("func main() {}").unwrap();
    let mut command = grade(&root, "cases --trust --source class --format json");
    let rows = json(command.env("PATH", ""), 2)["submissions"].take();
    assert_eq!(rows[0]["cause"], "this notebook is damaged or cut short");
    assert_eq!(rows[1]["cause"], "no solution handed in, only b.ipynb");
}
