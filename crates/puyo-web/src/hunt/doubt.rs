//! The complaints that come of the browser's toolchain, where a judge's may well have none.

/// Clang refuses, or libc++ and WASI lack, what GCC on Linux takes.
const OF_CLANG: [&str; 17] = [
    "exceptions disabled",
    "identifier '__",
    "named '_",
    "__gnu_",
    "variable-sized object",
    "/usr/include",
    "is ambiguous",
    "conflicting types",
    "different kind of symbol",
    "type specifier is required",
    "'main'",
    "function definition is not allowed here",
    "undefined symbol: __",
    "tmpfile",
    "gets",
    "fork",
    "pthread",
];
/// GCC has these headers. Any other that is not found is misspelt, or the learner's own.
const HEADERS_OF_GCC: [&str; 8] =
    ["'bits/", "'ext/", "'sys/", "'tr1/", "intrin.h'", "'memory.h'", "'malloc.h'", "'quadmath.h'"];
/// Pyodide lacks a module or a call that exists. Any other module that is not found is misspelt.
const OF_PYODIDE: [&str; 6] =
    ["Pyodide", "'numpy'", "No module named '_", "Not supported", "not implemented", "mscripten"];

pub(super) fn doubts_complaint(complaint: &str) -> bool {
    let error = complaint.lines().find(|line| line.contains("error")).unwrap_or_default();
    let signs: &[_] = if error.contains("file not found") { &HEADERS_OF_GCC } else { &OF_CLANG };
    signs.iter().any(|sign| error.contains(sign))
}

pub(super) fn doubts_crash(stderr: &str) -> bool {
    OF_PYODIDE.iter().any(|sign| stderr.contains(sign))
}
