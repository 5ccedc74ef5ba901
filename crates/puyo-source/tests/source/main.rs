//! Sources with the syntax that is hardest to follow, and what is made of them.

mod change;
mod outline;

use std::fs;
use std::path::Path;

use puyo_source::Language;

const AWKWARD: [&str; 4] = ["awkward.c", "awkward.cpp", "Awkward.java", "awkward.py"];

/// A file of `fixtures`, and its language.
fn fixture(name: &str) -> (String, Language) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/source/fixtures").join(name);
    (fs::read_to_string(&path).unwrap(), Language::of(&path).unwrap())
}
