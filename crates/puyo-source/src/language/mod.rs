//! The languages of solutions. Each file has what is particular to one: its facts, its flags and its
//! drivers, which the command and the page share.

pub mod c;
pub mod go;
mod guess;
pub mod java;
pub mod javascript;
pub mod python;
pub mod rust;

use std::path::Path;
use std::time::Duration;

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

/// What is known of a language.
#[derive(Debug)]
pub struct Facts {
    /// The usual one first.
    pub extensions: &'static [&'static str],
    /// The programs that can build or run it, the preferred one first.
    pub tools: &'static [&'static str],
    /// The versions of the language under which to try a source, in turn. The first is the judge's.
    pub standards: &'static [Standard],
    /// The problem's 1 s, with Baekjoon's allowance for the language.
    pub time_limit: Duration,
    /// The problem's 256 MB with that allowance.
    pub megabytes: u64,
    /// A right program that reads a line and prints 3. A toolchain that fails on it is at fault.
    pub touchstone: &'static str,
}

/// A version of a language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standard {
    /// What reports call it.
    pub name: &'static str,
    /// What to tell the compiler.
    pub flags: &'static str,
}

/// For a language whose tools need not be told a version.
const ONE_STANDARD: &[Standard] = &[Standard { name: "", flags: "" }];

impl Language {
    /// Every one.
    pub const ALL: [Self; 8] = {
        use Language::*;
        [C, Cpp, Java, Kotlin, Python, Rust, Go, JavaScript]
    };

    /// The language of a file, by its name.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let has_it = |language: &Self| {
            language.facts().extensions.iter().any(|it| extension.eq_ignore_ascii_case(it))
        };
        Self::ALL.into_iter().find(has_it)
    }

    /// What is known of it.
    pub fn facts(self) -> &'static Facts {
        match self {
            Self::C => &c::C,
            Self::Cpp => &c::CPP,
            Self::Java => &java::JAVA,
            Self::Kotlin => &java::KOTLIN,
            Self::Python => &python::FACTS,
            Self::Rust => &rust::FACTS,
            Self::Go => &go::FACTS,
            Self::JavaScript => &javascript::FACTS,
        }
    }

    /// The usual end of a file's name, without the dot.
    pub fn extension(self) -> &'static str {
        self.facts().extensions[0]
    }

    /// Whether it is C or C++.
    pub fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Whether it is Java or Kotlin.
    pub fn runs_on_the_jvm(self) -> bool {
        matches!(self, Self::Java | Self::Kotlin)
    }

    /// Whether a source in it has an [`Outline`](crate::Outline), and so can be watched and changed.
    pub fn has_outline(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Java | Self::Python)
    }
}
