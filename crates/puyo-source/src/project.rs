//! A solution of several files: which is the program, and which others it refers to.

use std::collections::BTreeSet;

use crate::outline::Statement;
use crate::reach::names_a_module;
use crate::tokens::{Tokens, is_quoted, is_word};
use crate::{Language, Outline};

/// Whether a source can be started. A script has no `main`, so it counts if it prints, or if it
/// calls a function from its top level, as `run()` does.
///
/// ```
/// use puyo_source::{Language, has_entry_point};
///
/// assert!(has_entry_point("int main() {}", Language::C));
/// assert!(!has_entry_point("class Point { /* main() uses it */ }", Language::Java));
/// ```
pub fn has_entry_point(source: &str, language: Language) -> bool {
    let tokens = Tokens::new(source, language);
    tokens.all().any(|at| match language {
        Language::Python | Language::JavaScript => {
            matches!(tokens.text(at), "print" | "stdout" | "console" | "write")
                || tokens.match_at(at, &["if", "__name__"])
                || tokens.match_at(at + 1, &["(", ")"])
                    && source[..tokens.start(at)].ends_with('\n')
        }
        _ => tokens.match_at(at, &["main", "("]),
    })
}

/// Whether a Python module is a whole solution, even if another imports it, as a test does.
///
/// ```
/// let module = "def main():\n    print(input())\n";
/// assert!(!puyo_source::runs_by_itself(module));
/// assert!(puyo_source::runs_by_itself(&format!("{module}if __name__ == '__main__': main()")));
/// ```
pub fn runs_by_itself(source: &str) -> bool {
    let Some(outline) = Outline::new(source, Language::Python) else { return false };
    let tokens = &outline.tokens;
    let reads = tokens.texts(tokens.all()).any(|it| matches!(it, "input" | "stdin" | "open"));
    let starts = |it: Statement| it.prints() || tokens.find(it.head(), &["__name__"]).is_some();
    reads && outline.statements().filter(|it| it.function().is_none()).any(starts)
}

/// The files that a source would use if they lay beside it, by their paths from its folder.
///
/// ```
/// use puyo_source::{Language, files_referred_to};
///
/// let files = files_referred_to("#include <stdio.h>\n#include \"field.h\"", Language::C);
/// assert_eq!(Vec::from_iter(files), ["field.c", "field.h"]);
/// ```
pub fn files_referred_to(source: &str, language: Language) -> BTreeSet<String> {
    let (tokens, extension) = (Tokens::new(source, language), language.extension());
    let file = |stem: &str| format!("{stem}.{extension}");
    let is_type =
        |at: usize| matches!(tokens.previous(at), "class" | "interface" | "enum" | "record");
    let files_at = |at: usize| match (language, tokens.text(at)) {
        (Language::Python, _) if names_a_module(&tokens, at) => vec![file(&dotted(&tokens, at))],
        (Language::Java | Language::Kotlin, "import") => vec![file(&dotted(&tokens, at + 1))],
        (Language::Java | Language::Kotlin, name) if name.starts_with(char::is_uppercase) => {
            vec![file(name)]
        }
        (Language::Rust, name) if tokens.previous(at) == "mod" => vec![file(name)],
        (Language::JavaScript, text)
            if is_quoted(text)
                && let Some(path) = text[1..].strip_prefix("./") =>
        {
            let path = path.trim_end_matches(['"', '\'']);
            vec![path.to_owned(), file(path)]
        }
        _ => Vec::new(),
    };
    let mut files: BTreeSet<_> = tokens.all().flat_map(files_at).collect();
    for at in tokens.all().filter(|&at| is_type(at)) {
        files.remove(&file(tokens.text(at)));
    }
    for header in source.lines().filter_map(own_header).filter(|_| language.is_c_family()) {
        let stem = header.rsplit_once('.').map_or(header, |(stem, _)| stem);
        files.extend([header.to_owned(), file(stem)]);
    }
    files
}

/// `a.b.c` as `a/b/c`.
fn dotted(tokens: &Tokens, first: usize) -> String {
    let goes_on = |&at: &usize| at == first || tokens.previous(at) == ".";
    let names = (first..tokens.len()).step_by(2).take_while(goes_on).map(|at| tokens.text(at));
    Vec::from_iter(names.take_while(|name| is_word(name))).join("/")
}

fn own_header(line: &str) -> Option<&str> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    rest.trim_start().strip_prefix('"')?.split('"').next()
}
