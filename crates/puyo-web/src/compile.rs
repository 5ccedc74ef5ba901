//! What the page's toolchains are given, and what their complaints mean.

use std::collections::BTreeMap;

use puyo_draw::source_line;
use puyo_lab::trial::{LONGEST_OUTPUT, Verdict};
use puyo_source::{self as source, Language, Outline, with_wide_long};
use puyo_words::{Lang, say};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::session::Card;
use crate::to_js;

/// Of the module's memory. Calls themselves are on the browser's stack, which no flag can widen.
const STACK: u64 = 32 << 20;

/// Complaints that come of the browser's toolchain: Baekjoon's GCC may well take the source.
const OF_THE_BROWSER: [&str; 9] = [
    "exceptions disabled",
    "file not found",
    "identifier '__",
    "named '_",
    "__gnu_",
    "variable-sized object",
    "undefined symbol: __",
    "/usr/include",
    "ModuleNotFoundError",
];

#[derive(Serialize)]
struct Job {
    args: Vec<String>,
    files: BTreeMap<String, String>,
}

pub(crate) fn language(name: &str) -> Language {
    match name {
        "c" => Language::C,
        "cpp" => Language::Cpp,
        _ => Language::Python,
    }
}

/// What the language of a pasted source seems to be: `python`, `c`, `cpp`, or `other`.
#[wasm_bindgen(js_name = guessLanguage)]
pub fn guess_language(source: &str) -> Option<String> {
    let signs: [(_, &[_]); 4] = [
        ("cpp", &["namespace std", "std::", "<iostream>", "<bits/", "<cstdio>"]),
        ("c", &["#include"]),
        (
            "other",
            &[
                "void main(String",
                "System.out",
                "fun main(",
                "fn main(",
                "func main(",
                "console.log(",
            ],
        ),
        ("python", &["print(", "import sys", "def "]),
    ];
    let seems = signs.into_iter().find(|(_, signs)| signs.iter().any(|sign| source.contains(sign)));
    seems.map(|(name, _)| name.to_owned())
}

/// The driver that hosts a Python solution.
#[wasm_bindgen(js_name = pythonDriver)]
pub fn python_driver() -> String {
    source::python::DRIVER.to_owned()
}

/// The bytes that a program may take, its stack included.
#[wasm_bindgen(js_name = memoryLimit)]
pub fn memory_limit(name: &str) -> f64 {
    ((language(name).facts().megabytes << 20) + STACK) as f64
}

/// The bytes that a program may print.
#[wasm_bindgen(js_name = outputLimit)]
pub fn output_limit() -> usize {
    LONGEST_OUTPUT
}

/// The standards under which to try C or C++, in turn.
#[wasm_bindgen]
pub fn standards(name: &str) -> Vec<String> {
    language(name).facts().standards.iter().map(|standard| standard.name.to_owned()).collect()
}

/// The build of C or C++ for judging or, if `crashes` is given, for watching. It is `null` if the
/// source cannot be watched.
#[wasm_bindgen(unchecked_return_type = "Job | null")]
pub fn job(text: &str, name: &str, standard: &str, crashes: Option<bool>) -> JsValue {
    let (language, text, main) = (language(name), with_wide_long(text), format!("main.{name}"));
    let mut files = vec![("include/bits/stdc++.h", source::c::ALL_HEADERS.to_owned())];
    let mode = match crashes {
        Some(crashes) => {
            let Some(copy) = Outline::new(&text, language).map(|it| it.instrumented()) else {
                return JsValue::NULL;
            };
            let watcher = if language == Language::C { "watch.c" } else { "watch.cpp" };
            files.extend([(&*main, copy), (watcher, source::c::WATCH_SOURCE.to_owned())]);
            files.push(("puyo_watch.h", source::c::WATCH_HEADER.to_owned()));
            format!(
                "-O0 -w -include puyo_watch.h {watcher} {}",
                if crashes { source::c::TRAPS } else { "" }
            )
        }
        _ => {
            files.push((&main, text));
            // More would only take longer to build than it saves on boards of 72 cells.
            "-O1".to_owned()
        }
    };
    // A program is judged by how large its memory has grown, so it may grow past the limit.
    let memory = format!(
        "-Wl,-z,stack-size={STACK},--stack-first,--max-memory={}",
        4 * (language.facts().megabytes << 20)
    );
    let compiler = if language == Language::C { "clang" } else { "clang++" };
    let standards = language.facts().standards;
    let flags =
        source::c::flags(language, *standards.iter().find(|it| it.name == standard).unwrap_throw());
    let line = format!(
        "{compiler} {flags} -fno-exceptions -idirafter include \
         {mode} {memory} -Wl,--strip-all {main} -o main.wasm"
    );
    to_js(&Job {
        args: line.split_whitespace().map(str::to_owned).collect(),
        files: files.into_iter().map(|(name, text)| (name.to_owned(), text)).collect(),
    })
}

/// A source that did not compile, with the line that its toolchain names first.
#[wasm_bindgen(unchecked_return_type = "Story")]
pub fn rejection(text: &str, name: &str, complaint: &str, tag: &str) -> JsValue {
    let lang = Lang::from_tag(tag);
    let mut story = Card::bare(Verdict::CompileError, lang, complaint);
    let mut errors =
        complaint.lines().filter(|line| line.contains("error") || line.contains("File \""));
    story.line = errors.find_map(line_named_in).and_then(|line| source_line(text, line));
    story.advice.extend((name != "python").then(|| say!(lang, "page-result.clang")));
    let first_error = complaint.lines().find(|line| line.contains("error")).unwrap_or_default();
    to_js(&if is_the_browsers(first_error) { Card::unsupported(lang, complaint) } else { story })
}

pub(crate) fn is_the_browsers(complaint: &str) -> bool {
    OF_THE_BROWSER.iter().any(|words| complaint.contains(words))
}

/// The number in `main.cpp:12:3` or in `File "main.py", line 12`.
fn line_named_in(line: &str) -> Option<usize> {
    let (_, rest) = line.split_once("main.")?;
    rest.split(|it: char| !it.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}
