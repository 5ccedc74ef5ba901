use insta::assert_snapshot;
use puyo_source::{CHANGE_KINDS, Language, Outline, refused_changes};

use crate::{AWKWARD, fixture};

/// A kind, a source, and a part of it as one of that kind's changes leaves it.
const EXAMPLES: [(&str, Language, &str, &str); 43] = {
    use Language::{C, Cpp, Java, Python};
    [
        ("outside", Python, "import sys\nsys.stdin = open('in')\nx = 1\n", "import sys\nx = 1"),
        ("extra-output", Python, "n = input('Board: ')\nprint('answer', n)\n", "input()\nprint(n)"),
        (
            "write-number",
            Java,
            "class A { void main() { out.write(n); } }",
            "write(String.valueOf(n))",
        ),
        ("skip-line-ends", C, r#"int main() { scanf("%c", &c); }"#, r#"" %c""#),
        ("spelling", Python, "for i in rang(6): print(i)\n", "range(6)"),
        ("assign-or-compare", C, "int main() { if (a = 1) f(); }", "a == 1"),
        (
            "equals",
            Java,
            "class A { void main(String a, String b) { if (a == b) f(); } }",
            "a.equals(b)",
        ),
        ("global", Python, "n = 0\ndef f():\n    n = 1\nf()\n", "    global n\n    n = 1"),
        ("shared-rows", Python, "seen = [[0] * 6] * 12\n", "[[0] * 6 for _ in range(12)]"),
        ("initialise", C, "int main() { int n; n++; }", "int n = 0;"),
        ("return", Cpp, "int fall() { f(); }\nint main() { fall(); }", "void fall()"),
        (
            "fall-through",
            C,
            "int main() { switch (c) { case 1: a = 1; case 2: a = 2; } }",
            "a = 1; break;",
        ),
        ("short-circuit", Python, "def f(): pass\nok = ok or f()\n", "ok = f() or ok"),
        ("by-position", Python, "f[x].remove(f[x][y])\n", "del f[x][y]"),
        ("byte-count", C, "int main() { memset(a, 0, 72); }", "0, sizeof(a))"),
        ("missing-colour", Python, "if c in ['R', 'G', 'B', 'Y']: f()\n", "'Y', 'P']"),
        (
            "own-variable",
            Python,
            "for i in a:\n    for i in b:\n        f(i)\n",
            "for i2 in b:\n        f(i2)",
        ),
        ("directions", Python, "dx = [1, 1, 0, 0]\ndy = [0, 0, 1, -1]\n", "[1, -1, 0, 0]"),
        (
            "fixed-bound",
            Cpp,
            "int main() { for (int i = 0; i < q.size(); i++) q.pop(); }",
            "= q.size(); i < size",
        ),
        (
            "step-back",
            Cpp,
            "int main() { for (int i = 0; i < 6; i++) { v.erase(b + i); } }",
            "+ i); i--;",
        ),
        ("sort", Python, "for y, x in cells:\n    f[y][x] = f[y - 1][x]\n", "in sorted(cells):"),
        ("comparison", Python, "if n > 4: f()\n", "n >= 4"),
        ("count-rounds", Python, "n += groups\nprint(n)\n", "n += 1"),
        ("number", Python, "for y in range(11): f(y)\n", "range(12)"),
        ("operator", Python, "n = f()\n", "n += f()"),
        ("bounds-first", Python, "if f[y][x] and y < 12: g()\n", "y < 12 and f[y][x]"),
        ("other-variable", Python, "ny = y + 1\nnx = x + 1\nf[y][nx] = 0\n", "f[ny][nx]"),
        ("swap-indices", Python, "f[x][y] = 0\n", "f[y][x]"),
        ("delete", Python, "a()\nb()\nc()\n", "a()\nc()"),
        ("mark", Python, "if not seen[y][x]:\n    q.append((y, x))\n", "seen[y][x] = True"),
        (
            "reset",
            Python,
            "n = 0\nwhile a:\n    for y in b:\n        n += 1\n",
            "while a:\n    n = 0\n",
        ),
        (
            "clear-cell",
            Python,
            "if f[y][x] != '.':\n    f[to][x] = f[y][x]\n",
            "\n    f[y][x] = '.'",
        ),
        (
            "add-cell",
            Python,
            "def go(y, x):\n    q.append((y + 1, x))\ngo(0, 0)\n",
            "q.append((y, x))",
        ),
        ("move", Python, "for y in a:\n    pop(y)\n    fall()\n", "    pop(y)\nfall()\n"),
        ("add-bound", Python, "if f[y][x]: g()\n", "y >= 0 and f[y][x]"),
        (
            "add-condition",
            Python,
            "f[0][0] = '.'\nif seen[y][x]: g()\n",
            "seen[y][x] and f[y][x] != '.'",
        ),
        ("logic", Python, "if a and b: f()\n", "a or b"),
        ("missing-step", Python, "n = 0\nwhile f():\n    g()\nprint(n)\n", "    n += 1"),
        ("jump", Python, "for y in a:\n    if y: break\n    f()\n", "continue"),
        ("if-or-while", Python, "if y < 11 and f[y][x]:\n    y += 1\n", "while y < 11"),
        (
            "swap-loops",
            Python,
            "for y in a:\n    for x in b:\n        f[y][x] = 0\n",
            "for x in b:\n    for y in a:",
        ),
        (
            "reverse-loop",
            Python,
            "for y in range(12):\n    f[y][0] = f[y - 1][0]\n",
            "range(11, -1, -1)",
        ),
        ("array-size", C, "int ys[12], xs[12];", "ys[72], xs[72]"),
    ]
};

#[test]
fn each_kind_mends_its_example() {
    assert_eq!(EXAMPLES.map(|(id, ..)| id), CHANGE_KINDS.each_ref().map(|kind| kind.id));
    let is_missed = |&(id, language, source, mended): &(&str, Language, &str, &str)| {
        let outline = Outline::new(source, language).unwrap();
        let mut changes = outline.changes().into_iter().filter(|change| change.kind.id == id);
        !changes.any(|change| outline.changed(&change).text.contains(mended))
    };
    let missed = Vec::from_iter(EXAMPLES.iter().filter(|it| is_missed(it)).map(|(id, ..)| *id));
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn a_change_touches_only_the_lines_that_it_shows() {
    for (source, language) in AWKWARD.map(fixture) {
        let source = source.replace('\n', "\r\n");
        let outline = Outline::new(&source, language).unwrap();
        for change in outline.changes() {
            let changed = outline.changed(&change);
            let mut lines = Vec::from_iter(source.lines());
            for hunk in changed.hunks.iter().rev() {
                lines.splice(
                    hunk.line - 1..hunk.line - 1 + hunk.old.len(),
                    hunk.new.iter().map(|it| &**it),
                );
            }
            assert_eq!(lines, Vec::from_iter(changed.text.split_terminator("\r\n")), "{change:?}");
        }
    }
}

#[test]
fn one_source_holds_many_changes_and_a_complaint_names_its_own() {
    let source = "int main() {\n    int n = 0;\n    while (n < 4) n++;\n}\n";
    let outline = Outline::new(source, Language::C).unwrap();
    let changes = outline.changes();
    let shared = Vec::from_iter(changes.iter().filter(|it| outline.switched_size(it).is_some()));
    let switched = outline.switched(&shared);
    assert_snapshot!(switched);
    let line = switched.lines().position(|line| line.contains("== 2")).unwrap() + 1;
    let refused =
        |file| Vec::from_iter(refused_changes(&switched, &format!("{file}:{line}:7: no")));
    assert_eq!(refused("Main.c"), [2]);
    for header in ["/usr/include/stdio.h", r"C:\mingw\include\stdio.h"] {
        assert_eq!(refused(header), [], "{header}");
    }
}

#[test]
fn no_part_of_a_source_makes_a_change_panic() {
    let mut changes = 0;
    for (source, language) in AWKWARD.map(fixture) {
        let words: Vec<_> = source.split_inclusive([' ', '(', ';', '\n']).collect();
        for at in (0..words.len()).step_by(3) {
            let damaged = [&words[..at], &words[at + 1..]].concat().concat();
            let Some(outline) = Outline::new(&damaged, language) else { continue };
            let all = outline.changes();
            let shared = all.iter().filter(|it| outline.switched_size(it).is_some());
            outline.switched(&Vec::from_iter(shared.take(50)));
            changes += all.len();
        }
    }
    assert!(changes > 1000, "{changes}");
}

#[test]
fn no_change_calls_a_function_above_its_declaration() {
    let source =
        "int n;\nvoid early() { n++; }\nvoid late() { n--; }\nint main() { early(); late(); }";
    let texts = texts_of(source, Language::C);
    let calls = |text: &String, line: &str, call| {
        text.lines().any(|it| it.starts_with(line) && it.contains(call))
    };
    assert!(texts.iter().any(|text| calls(text, "void late", "early();")));
    assert!(!texts.iter().any(|text| calls(text, "void early", "late();")));
}

fn texts_of(source: &str, language: Language) -> Vec<String> {
    let outline = Outline::new(source, language).unwrap();
    outline.changes().iter().map(|it| outline.changed(it).text).collect()
}

#[test]
fn a_count_of_groups_is_replaced_and_not_held_down() {
    let source = "n = 0\nfor g in groups:\n    n += 1\n    for c in g:\n        f(c)\ntotal += n\n";
    let texts = texts_of(source, Language::Python);
    assert!(texts.iter().any(|text| text.ends_with("total += 1\n")));
    assert!(
        !texts.iter().any(|text| text.starts_with("n = 0") && text.contains("groups:\n    n = 0"))
    );
}

#[test]
fn nor_is_a_size_held_at_one() {
    let source =
        "n = 0\nfor g in groups:\n    n += 1\n    for c in g:\n        f(c)\nif n >= 4: h()\n";
    let texts = texts_of(source, Language::Python);
    assert!(texts.iter().any(|text| text.contains("n = 1\nfor g")));
    assert!(!texts.iter().any(|text| text.contains("groups:\n    n = 1\n    n += 1")));
}

#[test]
fn the_variable_that_was_meant_may_be_unused_or_unbound() {
    let in_c = texts_of("void f(int x, int y) { p.y = x; }\nint main() { f(1, 2); }", Language::C);
    assert!(in_c.iter().any(|text| text.contains("p.y = y;")));
    let in_python = texts_of("for i in a:\n    for i in b:\n        f(i, j)\n", Language::Python);
    assert!(in_python.iter().any(|text| text.contains("for j in b:")));
}

#[test]
fn a_variable_gives_way_only_to_one_that_could_stand_there() {
    let source = "int ck[9];\nint main() { int r, c; cin >> r; int k = ck[c]; }";
    let texts = texts_of(source, Language::Cpp);
    let has = |part| texts.iter().any(|text| text.contains(part));
    assert!(has("ck[r]"));
    assert!(!has("ck[ck]") && !has("ck[cin]") && !has("k = ck[k]"));
}

#[test]
fn no_continue_ends_a_loop() {
    let texts = texts_of("for y in a:\n    f()\n    if y: break\n", Language::Python);
    assert!(texts.iter().any(|text| text.ends_with("f()\n")));
    assert!(!texts.iter().any(|text| text.contains("continue")));
}

#[test]
fn a_size_may_start_again_from_one() {
    let source = "int n;\nvoid go() { n++; }\nint main() { for (;;) { go(); if (n >= 4) break; } }";
    assert!(texts_of(source, Language::C).iter().any(|text| text.contains("n = 1; go();")));
}

#[test]
fn a_change_that_would_mask_comes_after_the_one_that_mends() {
    for (source, mends, masks) in [
        ("for y in a:\n    f()\n    if n == 6: break\n", "a:\n    f()\ng()", "n == 7"),
        (
            "while a:\n    b = [[0]]\n    c = []\n    for y in b[0][0]:\n        for x in c: f()\n",
            "        c = []",
            "        b = [[0]]",
        ),
    ] {
        let texts = texts_of(&format!("{source}g()\n"), Language::Python);
        let place = |part| texts.iter().position(|text| text.contains(part)).expect(part);
        assert!(place(mends) < place(masks), "{source}");
    }
}

#[test]
fn a_kind_knows_the_other_ways_to_write_its_mistake() {
    for (source, mended) in [
        ("for t in range(4): fall()\n", "range(12)"),
        ("for y, x in near:\n    if f[y][x]: g()\n", "y >= 0 and x >= 0 and f[y][x]"),
        ("if len(g) >= 4:\n    for k in range(4): f(g[k])\n", "range(len(g))"),
        ("all = set()\nfor g in a:\n    all = g\n", "all |= g"),
        ("if c in 'RGBY': f()\n", "'RGBYP'"),
        ("def f(y): pass\nwhile any(f(y) for y in a): g()\n", "any([f(y) for y in a])"),
    ] {
        assert!(
            texts_of(source, Language::Python).iter().any(|it| it.contains(mended)),
            "{source}"
        );
    }
}

#[test]
fn a_name_from_brackets_is_used_only_where_it_is_known() {
    let source =
        "int main() { int x; f(x); for (auto& [a, b] : v) g(a, b); auto [i, j] = p; h(i, j); }";
    let texts = texts_of(source, Language::Cpp);
    let has = |part| texts.iter().any(|text| text.contains(part));
    assert!(has("g(b, b)") && has("h(j, j)"));
    assert!(!has("f(a)") && !has("f(j)") && !has("h(b, j)"));
}

#[test]
fn both_ends_of_a_queue_start_again_together() {
    let source = "int front, rear;\nint main() { for (;;) { q[rear++] = q[front++]; } }";
    assert!(texts_of(source, Language::C).iter().any(|text| text.contains("front = rear = 0;")));
}

#[test]
fn the_parameters_of_a_lambda_are_no_cell() {
    let source = "int main() { auto go = [&](int y, int x) { q.push({y, x}); }; go(0, 0); }";
    let texts = texts_of(source, Language::Cpp);
    assert!(texts.iter().any(|text| text.contains("{x, y}")));
    assert!(!texts.iter().any(|text| text.contains("{int y")));
}
