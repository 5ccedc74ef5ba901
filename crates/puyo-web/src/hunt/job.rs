//! What the page's toolchains are given.

use puyo_hunt::{Draft, Purpose};
use puyo_lab::trial::LONGEST_OUTPUT;
use puyo_source::{Language, Standard, c, python, with_wide_long};
use serde::Serialize;
use tsify::Tsify;

/// Of the module's memory. Calls themselves are on the browser's stack, which no flag can widen.
const STACK: u64 = 8 << 20;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Job {
    Python { source: String, driver: String },
    Clang { args: Vec<String>, files: Vec<(String, String)> },
}

/// In bytes.
#[derive(Serialize, Tsify)]
pub(super) struct Limits {
    memory: usize,
    output: usize,
}

impl Limits {
    pub(super) fn of(language: Language) -> Self {
        Self {
            memory: ((language.facts().megabytes << 20) + STACK) as usize,
            output: LONGEST_OUTPUT,
        }
    }
}

impl Job {
    pub(super) fn new(
        Draft { text, purpose, is_checked }: Draft,
        language: Language,
        standard: Standard,
    ) -> Self {
        if language == Language::Python {
            return Self::Python { source: text, driver: python::DRIVER.to_owned() };
        }
        let [main, watcher] =
            ["main", "watch"].map(|name| format!("{name}.{}", language.extension()));
        let mode = match purpose {
            // More would only take longer to build than it saves on boards of 72 cells.
            Purpose::Plain => "-O1".to_owned(),
            _ => format!(
                "-O0 -w -ferror-limit=0 -include puyo_watch.h {watcher} {}",
                if is_checked { c::TRAPS } else { "" }
            ),
        };
        // A program is judged by how large its memory has grown, so it may grow past the limit.
        let most_memory = 4 * (language.facts().megabytes << 20);
        let line = format!(
            "{} {} -fno-exceptions -idirafter include {mode} {main} -o main.wasm \
             -D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks \
             -Wl,-z,stack-size={STACK},--stack-first,--max-memory={most_memory},--strip-all,--allow-undefined-file=imports",
            if language == Language::C { "clang" } else { "clang++" },
            c::flags(language, standard),
        );
        let files = [
            (&*main, &*with_wide_long(&text)),
            (&watcher, c::WATCH_SOURCE),
            ("puyo_watch.h", c::WATCH_HEADER),
            ("include/bits/stdc++.h", c::ALL_HEADERS),
            // For `system("pause")`, which does nothing on a judge either.
            ("imports", "system\n"),
        ]
        .map(|(name, text)| (name.to_owned(), text.to_owned()));
        Self::Clang {
            args: line.split_whitespace().map(str::to_owned).collect(),
            files: files.into(),
        }
    }
}
