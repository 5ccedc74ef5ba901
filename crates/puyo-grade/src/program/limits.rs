//! How much time and memory a program gets.

use std::time::Duration;

use super::Language;

pub const MEGABYTE: u64 = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

/// The limits that the user named, which hold for every language alike.
#[derive(Clone, Copy)]
pub struct GivenLimits {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
}

impl GivenLimits {
    /// The rest are the problem's 1 s and 256 MB, with Baekjoon's allowance for the language.
    pub(super) fn of(self, language: Option<Language>) -> Limits {
        let (seconds, megabytes) = match language {
            Some(Language::Java | Language::Kotlin) => (3, 528),
            Some(Language::Python) => (5, 544),
            Some(Language::JavaScript) => (5, 512),
            _ => (1, 256),
        };
        Limits {
            time: self.time.unwrap_or(Duration::from_secs(seconds)),
            memory: self.memory.unwrap_or(megabytes * MEGABYTE),
        }
    }
}

impl Limits {
    /// All the memory but what a native program needs beside its stack, so that endless recursion
    /// overflows the stack just before it passes the limit, and is reported as what it is.
    pub(super) fn stack(self) -> u64 {
        self.less(6 * MEGABYTE)
    }

    /// The memory that is left beside a runtime of that size.
    pub(super) fn less(self, runtime: u64) -> u64 {
        self.memory.saturating_sub(runtime).max(self.memory / 4)
    }
}
