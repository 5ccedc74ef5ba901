//! How each language is built and run.

use std::path::Path;

/// A source file is copied to a folder of its own as `Main`, with the first extension here.
///
/// A command's first word is its tool, with `|` between names to try in turn. `{source}` is the
/// copy, `{binary}` a native program, and `{class}` the Java class that has `main`.
pub struct Language {
    pub extensions: &'static [&'static str],
    pub build: &'static str,
    pub run: &'static [&'static str],
}

/// Without `-UsePerfData`, a JVM that is killed leaves a file behind.
const JAVA: &str = "java -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 -DBOJ=1";

pub const LANGUAGES: [Language; 8] = [
    Language {
        extensions: &["c"],
        build: "gcc|clang -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ {source} -o {binary} -lm",
        run: &["{binary}"],
    },
    Language {
        extensions: &["cpp", "cc", "cxx", "c++"],
        build: "g++|clang++ -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ {source} -o {binary}",
        run: &["{binary}"],
    },
    Language {
        extensions: &["java"],
        build: "javac -encoding UTF-8 -d . {source}",
        run: &[JAVA, "-cp . {class}"],
    },
    Language {
        extensions: &["kt"],
        build: "kotlinc {source} -include-runtime -d Main.jar",
        run: &[JAVA, "-jar Main.jar"],
    },
    Language {
        extensions: &["py"],
        // On Windows, `python3` is often a stub that opens the Store.
        build: cfg_select! {
            windows => "py|python -m py_compile {source}",
            _ => "python3 -m py_compile {source}",
        },
        run: &[if cfg!(windows) { "py|python" } else { "python3" }, "{source}"],
    },
    Language {
        extensions: &["rs"],
        build: "rustc -O --edition 2021 --cfg ONLINE_JUDGE --cfg BOJ {source} -o {binary}",
        run: &["{binary}"],
    },
    Language {
        extensions: &["go"],
        build: "go build -tags ONLINE_JUDGE,BOJ -o {binary} {source}",
        run: &["{binary}"],
    },
    Language { extensions: &["js"], build: "node --check {source}", run: &["node {source}"] },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?;
        LANGUAGES.iter().find(|it| it.extensions.iter().any(|e| extension.eq_ignore_ascii_case(e)))
    }
}
