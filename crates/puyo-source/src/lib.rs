//! Solutions as text: the little that must be understood of them, and the drivers that run them.

mod declaration;
mod instrument;
mod java;
mod language;
mod tokens;
mod widen;

pub use instrument::{Dialect, instrument};
pub use java::JavaNames;
pub use language::Language;
pub use widen::with_wide_long;

/// Checks a Python solution, runs it on board after board, or watches it.
pub const PYTHON_DRIVER: &str = include_str!("../drivers/puyo_driver.py");
/// What [`instrument`] calls in C and C++. It is included ahead of the solution.
pub const C_WATCH_HEADER: &str = include_str!("../drivers/puyo_watch.h");
/// The rest of that, to compile beside the solution.
pub const C_WATCH_SOURCE: &str = include_str!("../drivers/puyo_watch.c");
/// Runs a solution in Java or Kotlin on board after board.
pub const JAVA_SERVER: &str = include_str!("../drivers/Serve.java");
/// What [`instrument`] calls in Java.
pub const JAVA_WATCHER: &str = include_str!("../drivers/Watch.java");
/// Makes Node look as it does on a judge.
pub const NODE_DRIVER: &str = include_str!("../drivers/judge.cjs");
/// `bits/stdc++.h`, for a toolchain that lacks it.
pub const ALL_CPP_HEADERS: &str = include_str!("../drivers/bits/stdc++.h");

/// The flags that every build of C or C++ has: a judge's macros, and the warnings that mean a fault.
pub const C_FLAGS: &str = "-DONLINE_JUDGE -DBOJ -Wall -Wno-unused -Wno-unused-result \
    -Wno-sign-compare -Wno-char-subscripts -Wno-unknown-pragmas";
/// Stops C and C++ at the first bad index, and needs no library of the toolchain's.
pub const C_TRAPS: &str =
    "-fsanitize=bounds -fsanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS";

/// The first line, from 1, that opens a file where it should read standard input.
///
/// ```
/// let source = "// freopen(\"old\", \"r\", stdin);\nfreopen(\"input.txt\", \"r\", stdin);";
/// assert_eq!(puyo_source::line_that_opens_a_file(source), Some(2));
/// ```
pub fn line_that_opens_a_file(source: &str) -> Option<usize> {
    const OPENERS: [&str; 9] = [
        "open(",
        "fopen_s(",
        "freopen_s(",
        "fstream ",
        "File(",
        "FileInputStream(",
        "FileReader(",
        "readFileSync(",
        "Open(",
    ];
    let opens = |line: &str| {
        let code = line.split("//").next().unwrap_or_default().trim_start();
        !code.starts_with('#')
            && !code.contains("open(0")
            && !code.contains("stdin\"")
            && !code.contains("stdin'")
            && OPENERS.iter().any(|it| code.contains(it))
    };
    Some(source.lines().position(opens)? + 1)
}
