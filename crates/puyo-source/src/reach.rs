//! Where a source reaches beyond its standard streams: to files, processes or the network.
//!
//! This reads names, so it finds what a learner writes, not what someone sets out to hide.

use crate::Language;
use crate::tokens::{Tokens, is_quoted};

/// What opens a file, in any language.
const FILES: [&str; 18] = [
    "File",
    "FileIO",
    "FileInputStream",
    "FileOutputStream",
    "FileReader",
    "FileWriter",
    "Files",
    "Open",
    "RandomAccessFile",
    "fopen",
    "fopen_s",
    "freopen",
    "freopen_s",
    "fstream",
    "ifstream",
    "ofstream",
    "open",
    "readFileSync",
];

/// The first line, from 1, that opens a file where it should read standard input.
///
/// ```
/// use puyo_source::{Language, line_that_opens_a_file};
///
/// let source = "def is_open(cell): pass  # open('old')\nrows = open('input.txt')";
/// assert_eq!(line_that_opens_a_file(source, Language::Python), Some(2));
/// ```
pub fn line_that_opens_a_file(source: &str, language: Language) -> Option<usize> {
    let tokens = Tokens::new(source, language);
    tokens.all().find(|&index| opens_a_file(&tokens, index)).map(|index| tokens.line(index))
}

fn opens_a_file(tokens: &Tokens, index: usize) -> bool {
    let (name, next) = (tokens.text(index), tokens.text(index + 1));
    if !FILES.contains(&name) || matches!(tokens.previous(index), "def" | "void" | "bool" | "int") {
        return false;
    }
    let is_standard_stream = |argument: &str| {
        matches!(argument, "0" | "1" | "sys" | "stdin" | "FileDescriptor" | "NULL")
            || is_quoted(argument) && argument.contains("dev/std")
    };
    match next {
        "(" => !is_standard_stream(tokens.text(index + 2)),
        "." | "::" => name.starts_with("File"),
        _ => name.ends_with("stream"),
    }
}
