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

/// What else reaches out, in C, C++ and Java.
const OTHERS: &str = "DatagramSocket Paths ProcessBuilder ServerSocket Socket SocketChannel URI URL \
    asm creat exec execl execlp execv execve execvp filesystem fork kill mkdir popen rename rmdir \
    socket syscall system tmpfile unlink vfork";
/// The modules of Python that only compute, or use the standard streams.
const HARMLESS_MODULES: &str = "__future__ array bisect collections copy dataclasses enum fileinput \
    functools heapq io itertools math operator os pprint queue random re string sys threading time \
    typing";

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
    if !FILES.contains(&name) || is_definition(tokens, index) {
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

/// Whether a source uses no files, processes or network, as far as its names tell.
///
/// ```
/// use puyo_source::{Language, stays_within_its_streams};
///
/// assert!(stays_within_its_streams("import os\nrows = os.read(0, 84)", Language::Python));
/// assert!(!stays_within_its_streams("import os\nos.remove('log')", Language::Python));
/// assert!(!stays_within_its_streams("#define WAIT system(\"pause\")", Language::C));
/// ```
pub fn stays_within_its_streams(source: &str, language: Language) -> bool {
    let with_macros = source.replace("#define", "");
    let tokens = Tokens::new(&with_macros, language);
    let imports_more = |index: usize| match (tokens.previous(index), tokens.text(index)) {
        _ if language != Language::Python => false,
        ("from", "os") | (_, "eval" | "__import__") => true,
        // A misspelt module is none at all.
        (_, module) => {
            names_a_module(&tokens, index)
                && HARMLESS_MODULES.split(' ').all(|it| {
                    it != module && (it.len() < 6 || strsim::osa_distance(it, module) > 1)
                })
        }
    };
    !tokens.all().any(|index| reaches_outside(&tokens, index) || imports_more(index))
}

/// Whether a token of Python is a module that is imported.
pub(crate) fn names_a_module(tokens: &Tokens, index: usize) -> bool {
    let mut first = index;
    while tokens.previous(first) == "," && first >= 2 && index - first < 40 {
        first -= 2;
    }
    let names_its_members = matches!(tokens.text(first.wrapping_sub(3)), "from" | ".")
        && tokens.line(first - 3) == tokens.line(first - 1);
    tokens.previous(first) == "import" && !names_its_members
        || tokens.previous(index) == "from" && tokens.text(index.wrapping_sub(2)) != "yield"
}

/// Whether a token is a use of a file, a process or the network.
pub(crate) fn reaches_outside(tokens: &Tokens, index: usize) -> bool {
    let (name, next) = (tokens.text(index), tokens.text(index + 1));
    let is_used = matches!(next, "(" | "." | "::") && !is_definition(tokens, index);
    let takes_a_path = matches!(name, "remove" | "PrintWriter" | "PrintStream")
        && tokens.previous(index) != "."
        && next == "("
        && is_quoted(tokens.text(index + 2));
    let is_of_the_system = name == "os"
        && next == "."
        && !has("_exit environ fstat getenv read write", tokens.text(index + 2));
    opens_a_file(tokens, index) || has(OTHERS, name) && is_used || takes_a_path || is_of_the_system
}

fn has(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

fn is_definition(tokens: &Tokens, index: usize) -> bool {
    matches!(tokens.previous(index), "def" | "void" | "bool" | "boolean" | "int")
}
