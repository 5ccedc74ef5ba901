//! How much time and memory a program gets.

use std::time::Duration;

use super::Language;

/// In bytes.
pub const MEGABYTE: u64 = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

/// The limits that the user named, which hold for every language alike.
#[derive(Clone, Copy, Default)]
pub struct GivenLimits {
    /// CPU time.
    pub time: Option<Duration>,
    /// Resident bytes.
    pub memory: Option<u64>,
}

impl GivenLimits {
    /// The rest are the language's. A command gets no allowance.
    pub(crate) fn of(self, language: Option<Language>) -> Limits {
        let facts = language.unwrap_or(Language::C).facts();
        let (time, memory) = (facts.time_limit, facts.megabytes * MEGABYTE);
        Limits { time: self.time.unwrap_or(time), memory: self.memory.unwrap_or(memory) }
    }
}

impl Limits {
    /// All the memory but what a native program needs beside its stack, so that endless recursion
    /// overflows the stack just before it passes the limit, and is reported as what it is.
    pub(crate) fn stack(self) -> u64 {
        self.less(6 * MEGABYTE)
    }

    /// The memory that is left beside a runtime of that size.
    pub(crate) fn less(self, runtime: u64) -> u64 {
        self.memory.saturating_sub(runtime).max(self.memory / 4)
    }
}
