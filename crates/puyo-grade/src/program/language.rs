//! The languages that `--source` takes.

use std::path::Path;

use puyo_lab::source::Dialect;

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
    pub const ALL: [Self; 8] = {
        use Language::*;
        [C, Cpp, Java, Kotlin, Python, Rust, Go, JavaScript]
    };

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

    pub fn runs_on_the_jvm(self) -> bool {
        matches!(self, Self::Java | Self::Kotlin)
    }

    pub fn has_watcher(self) -> bool {
        self == Self::Python || self.dialect().is_some()
    }

    pub(super) fn dialect(self) -> Option<Dialect> {
        match self {
            Self::C => Some(Dialect::C),
            Self::Cpp => Some(Dialect::Cpp),
            Self::Java => Some(Dialect::Java),
            _ => None,
        }
    }
}
