//! The languages of solutions.

use std::path::Path;
use std::time::Duration;

use super::Dialect;

/// A language that `--source` takes.
#[expect(missing_docs, reason = "the names say it")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    C,
    Cpp,
    Java,
    Kotlin,
    Python,
    Rust,
    Go,
    JavaScript,
}

impl Language {
    /// Every one.
    pub const ALL: [Self; 8] = {
        use Language::*;
        [C, Cpp, Java, Kotlin, Python, Rust, Go, JavaScript]
    };

    /// The language of a file, by its name.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let has_it = |it: &Self| it.extensions().iter().any(|e| extension.eq_ignore_ascii_case(e));
        Self::ALL.into_iter().find(has_it)
    }

    /// The usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::Java => &["java"],
            Self::Kotlin => &["kt"],
            Self::Python => &["py"],
            Self::Rust => &["rs"],
            Self::Go => &["go"],
            Self::JavaScript => &["js"],
        }
    }

    /// The problem's 1 s and 256 MB with Baekjoon's allowance for the language, as a time and bytes.
    pub fn limits(self) -> (Duration, u64) {
        let (seconds, megabytes) = match self {
            Self::Java | Self::Kotlin => (3, 528),
            Self::Python => (5, 544),
            Self::JavaScript => (5, 512),
            Self::C | Self::Cpp | Self::Rust | Self::Go => (1, 256),
        };
        (Duration::from_secs(seconds), megabytes << 20)
    }

    /// The standards under which to try C or C++, in turn; the first is the usual one.
    pub fn standards(self) -> &'static [&'static str] {
        if self == Self::Cpp { &["gnu++17", "gnu++20", "gnu++14"] } else { &["gnu11"] }
    }

    /// Whether it is Java or Kotlin.
    pub fn runs_on_the_jvm(self) -> bool {
        matches!(self, Self::Java | Self::Kotlin)
    }

    /// Whether its field can be watched.
    pub fn has_watcher(self) -> bool {
        self == Self::Python || self.dialect().is_some()
    }

    /// How to instrument it, if that is how it is watched.
    pub fn dialect(self) -> Option<Dialect> {
        match self {
            Self::C => Some(Dialect::C),
            Self::Cpp => Some(Dialect::Cpp),
            Self::Java => Some(Dialect::Java),
            _ => None,
        }
    }
}
