//! Faults planted in solutions of several styles, and the lines that they are traced to. These take
//! minutes, so they run in CI; `puyo-hunt` tests the same rules on traces of its own.

use serde_json::{Value, json};

use crate::{edited, has, hunt_source};

fn hunt(name: &str, edits: &[(&str, &str)]) -> Value {
    hunt_source(name, &edited(name, edits), "--seed 1 --no-fix", 1)
}

/// What a hunt sees in an edited solution, and the number of its first line that holds `culprit`.
fn watch(name: &str, edits: &[(&str, &str)], culprit: &str) -> (Value, Option<usize>) {
    let source = edited(name, edits);
    let line = source.lines().position(|line| !culprit.is_empty() && line.contains(culprit));
    (hunt(name, edits)["watch"].take(), line.map(|index| index + 1))
}

/// Each fault is the text to replace and its replacement, the finding, and a part of the line to
/// blame, if one is to.
fn assert_findings(tool: &str, name: &str, variable: &str, faults: &[(&str, &str, &str, &str)]) {
    for &(old, new, finding, culprit) in faults.iter().filter(|_| has(tool)) {
        let (watch, line) = watch(name, &[(old, new)], culprit);
        assert_eq!(
            json!([watch["finding"], watch["line"], watch["variable"]]),
            json!([finding, line, variable]),
            "{name}: {new}"
        );
    }
}

#[test]
#[ignore = "it runs real toolchains"]
fn a_grid_of_letters_in_python() {
    let faults = [
        (">= 4", "== 4", "missed-pop", ""),
        ("0 <= nx < 12 and 0 <= ny < 6", "nx < 12 and ny < 6", "wrong-pop", "board[a][b] = '.'"),
        ("range(10, -1, -1)", "range(10, 0, -1)", "missed-fall", ""),
        ("range(10, -1, -1)", "range(11)", "wrong-fall", "board[k][j] = board[i][j]"),
        ("ans += 1", "ans += 2", "wrong-count", ""),
        (">= 4:", ">= 4 and not flag:", "missed-pop", ""),
        ("nx < 12", "nx < 12 + (ans > 2)", "crash", "nx < 12 +"),
    ];
    assert_findings("python3", "grid.py", "board", &faults);
}

#[test]
#[ignore = "it runs real toolchains"]
fn cells_that_are_blanked_and_then_deleted_go_stale_too() {
    let delete = "for a, b in gone:
        for r in range(a, 0, -1): board[r][b] = board[r - 1][b]
        board[0][b] = '.'
    ans += 1";
    let edits = [
        ("    flag = False", "    flag, gone = False, []"),
        ("flag = True", "flag, gone = True, gone + sorted(temp)"),
        ("down()\n    ans += 1", delete),
    ];
    if has("python3") {
        assert_eq!(hunt("grid.py", &edits)["mistake"], "stale-coordinates");
    }
}

#[test]
#[ignore = "it runs real toolchains"]
fn a_column_that_is_never_read_gets_no_name_of_a_search() {
    if has("python3") {
        let report = hunt("grid.py", &[("list(input().rstrip())", "list(input()[:5] + '.')")]);
        assert_eq!(
            json!([report["watch"]["finding"], report["mistake"]]),
            json!(["misread", null])
        );
    }
}

#[test]
#[ignore = "it runs real toolchains"]
fn cells_may_be_words() {
    let read = ("list(input().rstrip())", "[cell * 2 for cell in input().rstrip()]");
    if has("python3") {
        let (watch, line) =
            watch("grid.py", &[read, ("'.'", "'..'"), (">= 4", ">= 3")], "[a][b] =");
        assert_eq!(json!([watch["finding"], watch["line"]]), json!(["wrong-pop", line]));
    }
}

#[test]
#[ignore = "it runs real toolchains"]
fn a_queue_that_grows_for_ever_is_traced_to_its_loop() {
    let edits = [
        ("visited[nx][ny] = True", "pass"),
        ("temp = [(x, y)]", "temp = [[x, y]]"),
        ("temp.append((nx, ny))", "temp.append([nx, ny])"),
    ];
    if has("python3") {
        let (watch, line) = watch("grid.py", &edits, "while q:");
        assert_eq!(json!([watch["finding"], watch["line"]]), json!(["hang", line]));
    }
}

#[test]
#[ignore = "it runs real toolchains"]
fn endless_recursion_is_traced_to_its_call() {
    let unmarked = [
        ("gcc", "padded.c", ("field[r][c] = to;", "fflush(stdout);"), "return 1 +"),
        ("javac", "Lists.java", ("seen[x][y] = true;", ""), "return 1 +"),
    ];
    for (_, name, edit, call) in unmarked.into_iter().filter(|(tool, ..)| has(tool)) {
        let (watch, line) = watch(name, &[edit], call);
        assert_eq!(watch["line"], json!(line), "{name}");
    }
    let helper = "def inside(y):\n    return y < 12\ndef walk(y):\n    if inside(y):\n        walk(y)\nwalk(0)\nans = 0";
    if has("python3") {
        let (watch, line) = watch("grid.py", &[("ans = 0", helper)], "        walk(y)");
        assert_eq!(json!([watch["line"], watch["fault_line"]]), json!([line, line]));
        assert!(watch["fault"].as_str().unwrap().starts_with("RecursionError"), "{watch}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "it runs real toolchains"]
fn a_bad_index_is_named_beside_what_the_field_shows() {
    let edits = [
        ("if (field[r][c] != from)", "if (field[r][c] != from || field[r][c - 2] == 9)"),
        (">= 4", ">= 5"),
    ];
    if has("gcc") {
        let (watch, line) = watch("padded.c", &edits, "== 9");
        assert_eq!(json!([watch["finding"], watch["fault_line"]]), json!(["missed-pop", line]));
    }
}

#[test]
#[ignore = "it runs real toolchains"]
fn stacks_and_strings_in_python() {
    let faults = [
        (">= 4", ">= 3", "wrong-pop", "del stacks"),
        ("reversed(rows)", "reversed(rows[1:])", "misread", ""),
    ];
    assert_findings("python3", "stacks.py", "stacks", &faults);
    assert_findings(
        "python3",
        "strings.py",
        "columns",
        &[(".rjust(", ".ljust(", "missed-fall", "")],
    );
}

#[test]
#[ignore = "it runs real toolchains"]
fn a_padded_local_grid_of_numbers_in_c() {
    let faults = [
        ("ground = 12; r >= 1", "ground = 12; r > 1", "missed-fall", ""),
        ("chains++;", "while (chains == 17) fflush(stdout); chains++;", "hang", "while (chains"),
        // This one spoils the probes too.
        ("field[r][c] = 0;", "if (r == ground) field[r][c] = 0;", "wrong-fall", "ground--]"),
        (
            "strchr(letters, row[c - 1]) - letters",
            "(strchr(letters, row[c - 1]) - letters) % 5",
            "misread",
            "",
        ),
    ];
    assert_findings("gcc", "padded.c", "field", &faults);
}

#[test]
#[ignore = "it runs real toolchains"]
fn vectors_in_a_struct_in_cpp() {
    let faults = [
        ("size() < 4", "size() < 3", "wrong-pop", "rows[y][x] = '.'"),
        (
            "any = true;",
            "any = group.at(group.size() > 6 ? 99 : 0).first >= 0;",
            "crash",
            "group.at(",
        ),
    ];
    assert_findings("g++", "vectors.cpp", "rows", &faults);
}

#[test]
#[ignore = "it runs real toolchains"]
fn lists_in_an_object_in_java() {
    let faults = [
        (">= 4", ">= 3", "wrong-pop", ".remove(cell[1])"),
        ("new boolean[6][12]", "new boolean[6][11]", "crash", "if (seen[x][y]"),
    ];
    assert_findings("javac", "Lists.java", "columns", &faults);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "it runs real toolchains"]
fn a_checked_build_names_the_line_of_a_bad_index() {
    let source = "#include <stdio.h>\nchar row[8];\nint main() {\n  scanf(\"%7s\", row);\n  \
                  int far = (row[0] - '-') << 24;\n  printf(\"%d\", row[far]);\n}";
    if has("gcc") {
        let watch = hunt_source("a.c", source, "--no-fix", 1)["watch"].take();
        assert_eq!(
            json!([watch["finding"], watch["line"], watch["variable"]]),
            json!(["crash", 6, null])
        );
        assert!(watch["fault"].as_str().unwrap().contains("out of bounds"), "{watch}");
    }
}

#[test]
#[ignore = "it runs real toolchains"]
fn a_field_that_cannot_be_found_gets_no_claim() {
    if has("python3") {
        let report = hunt_source("a.py", "print(open(0).read().count('Y') % 4)", "--no-fix", 1);
        assert_eq!(
            json!([report["watch"], report["steps"]["pop"]["state"]]),
            json!([null, "unknown"])
        );
    }
}

#[test]
#[ignore = "it runs real toolchains"]
fn a_program_that_only_miscounts_has_no_other_step_blamed() {
    for (tool, name, edit) in [
        ("python3", "grid.py", ("print(ans)", "print(ans + 1)")),
        ("gcc", "padded.c", ("chains++;", "chains += 2;")),
        ("javac", "Lists.java", ("chains++;", "chains += 2;")),
    ] {
        if has(tool) {
            let steps = hunt(name, &[edit])["steps"].take();
            let states = ["read", "pop", "fall", "count"].map(|step| steps[step]["state"].clone());
            assert_eq!(states, ["right", "right", "right", "wrong"], "{name}");
        }
    }
}
