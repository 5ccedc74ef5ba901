use insta::assert_snapshot;
use puyo_source::{Language, Outline};

use crate::{AWKWARD, fixture};

#[test]
fn outlines() {
    for name in AWKWARD {
        let (source, language) = fixture(name);
        let outline = Outline::new(&source, language).unwrap();
        assert_snapshot!(format!("of {name}"), format!("{outline:?}"));
    }
}

#[test]
fn instrumenting_keeps_every_line_in_its_place() {
    for name in &AWKWARD[..3] {
        let (source, language) = fixture(name);
        let copy = Outline::new(&source, language).unwrap().instrumented();
        assert_eq!(copy.lines().count(), source.lines().count());
        assert_snapshot!(format!("instrumented {name}"), copy);
    }
}

#[test]
fn no_part_of_a_source_makes_it_panic() {
    let mut outlined = 0;
    for (source, language) in AWKWARD.map(fixture) {
        let words: Vec<_> = source.split_inclusive([' ', '(', ';', '\n']).collect();
        for at in 0..words.len() {
            for parts in
                [[&words[..at], &[]], [&words[..at], &words[at + 1..]], [&[], &words[at..]]]
            {
                let damaged = parts.concat().concat();
                let copy = Outline::new(&damaged, language).map(|it| it.instrumented());
                outlined += usize::from(copy.is_some());
            }
        }
    }
    assert!(outlined > 500, "{outlined}");
}

#[test]
fn what_nests_too_deeply_has_no_outline() {
    let source = format!("int main() {{ {} ; }}", "if (1) ".repeat(100_000));
    assert!(Outline::new(&source, Language::C).is_none());
}

#[test]
fn a_long_declaration_is_one_statement() {
    let source = format!("int main() {{ int {}last[72]; }}", "a = b < c,\n".repeat(80_000));
    let unset = Outline::new(&source, Language::Cpp).unwrap().unset_variables();
    assert_eq!(Vec::from_iter(unset.iter().map(|it| (&*it.name, it.line))), [("last", 80_001)]);
}
