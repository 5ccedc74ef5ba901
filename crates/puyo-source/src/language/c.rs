//! C and C++.

use std::time::Duration;

use super::{Facts, Language, Standard};
use crate::tokens::Tokens;

// Older compilers know the 2023 standards only by their draft names, and lack the keyword `bool`.
pub(super) const C: Facts = Facts {
    extensions: &["c"],
    tools: &["gcc", "clang"],
    standards: &[
        Standard { name: "gnu11", flags: "-std=gnu11" },
        Standard { name: "gnu23", flags: "-std=gnu2x -include stdbool.h" },
    ],
    time_limit: Duration::from_secs(1),
    megabytes: 256,
    touchstone: "#include <stdio.h>\nint main(void) { getchar(); puts(\"3\"); }",
};

pub(super) const CPP: Facts = Facts {
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++"],
    standards: &[
        Standard { name: "gnu++17", flags: "-std=gnu++17" },
        Standard { name: "gnu++20", flags: "-std=gnu++20" },
        Standard { name: "gnu++14", flags: "-std=gnu++14" },
        Standard { name: "gnu++23", flags: "-std=gnu++2b" },
    ],
    touchstone: "#include <iostream>\nint main() { std::cin.get(); std::cout << 3; }",
    ..C
};

/// `bits/stdc++.h`, for a toolchain that lacks it.
pub const ALL_HEADERS: &str = include_str!("../../drivers/bits/stdc++.h");
/// What an instrumented source calls. It is included ahead of the source.
pub const WATCH_HEADER: &str = include_str!("../../drivers/puyo_watch.h");
/// The rest of that, to compile beside the source.
pub const WATCH_SOURCE: &str = include_str!("../../drivers/puyo_watch.c");

/// Runs a solution on board after board, and keeps its temporary files in its own folder. It is for Unix.
pub const SERVER: &str = include_str!("../../drivers/puyo_serve.c");

/// Stops a program at its first bad index, and needs no library of the toolchain's.
pub const TRAPS: &str = "-fsanitize=bounds -fsanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";

/// A judge's macros, and the warnings that mean a fault.
const JUDGE: &str = "-DONLINE_JUDGE -DBOJ -Wall -Wno-unused -Wno-unused-result -Wno-sign-compare \
    -Wno-char-subscripts -Wno-unknown-pragmas -Wno-unknown-warning-option -Wno-deprecated-declarations";
/// GCC refuses `-Wno-error=` for a warning that it does not know, but ignores `-Wno-`.
const OLD_C: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int \
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type \
    -Wno-return-mismatch -Wno-declaration-missing-parameter-type";
const OLD_CPP: &str =
    "-Wno-narrowing -Wno-register -Wno-vla-cxx-extension -Wno-reserved-user-defined-literal";

/// The flags of every build. With them, Clang and a new GCC take what a judge's older GCC takes.
pub fn flags(language: Language, standard: Standard) -> String {
    let lenient = if language == Language::C { OLD_C } else { OLD_CPP };
    format!("{} {JUDGE} {lenient}", standard.flags)
}

/// The first line of C++ that calls a function of `<cstring>` without including it. GCC's library
/// refuses that, but Clang's lets it through.
///
/// ```
/// let source = "#include <iostream>\nint seen[72];\nint main() { memset(seen, 0, sizeof seen); }";
/// assert_eq!(puyo_source::c::line_that_lacks_cstring(source), Some(3));
/// ```
pub fn line_that_lacks_cstring(source: &str) -> Option<usize> {
    const FUNCTIONS: [&str; 6] = ["memset", "memcpy", "memcmp", "strlen", "strcpy", "strcmp"];
    const HEADERS: [&str; 6] = ["string.h", "cstring", "memory.h", "bits/", "ext/", "regex"];
    let tokens = Tokens::new(source, Language::Cpp);
    let first = tokens
        .all()
        .find(|&at| FUNCTIONS.contains(&tokens.text(at)) && tokens.text(at + 1) == "(")?;
    // After a type, the name is being defined.
    let is_a_call =
        matches!(tokens.previous(first), ";" | "{" | "}" | ")" | "(" | "=" | "<" | "else");
    (is_a_call && !HEADERS.iter().any(|header| source.contains(header))).then(|| tokens.line(first))
}
