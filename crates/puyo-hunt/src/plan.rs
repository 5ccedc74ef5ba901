//! What a hunt is asked to do.

use std::time::Duration;

use puyo_core::Board;
use puyo_source::{Language, Outline};

/// What to hunt with, and how far to go.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Fixes the fresh boards.
    pub seed: u64,
    /// The program's limit for one board.
    pub time_limit: Duration,
    /// Settled boards to try before any other.
    pub boards: Vec<Board>,
    /// What to try after those.
    pub fresh: Fresh,
    /// The program's text, if it is known.
    pub solution: Option<Solution>,
    /// What to find out about a failure.
    pub goal: Goal,
    /// Whether a board that fails is made plainer before that.
    pub shrinks: bool,
}

/// The boards to try after a plan's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fresh {
    /// No others.
    None,
    /// So many fresh ones. The program has passed the suite already.
    Boards(usize),
    /// The suite, and then fresh ones for so long.
    SuiteAndFor(Duration),
}

/// How much to find out. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A board that fails.
    Verdict,
    /// What the program does on it.
    Cause,
    /// A change that makes the program right.
    Fix,
}

/// A program's text.
#[derive(Clone, Debug)]
pub struct Solution {
    /// Of its main file.
    pub text: String,
    /// What it is written in.
    pub language: Language,
    /// Whether the files that it is built with, if any, keep to the standard streams.
    pub has_safe_helpers: bool,
}

impl Plan {
    /// The seed of the hunts that must give the same result each time.
    pub const FIXED_SEED: u64 = 11559;
    /// The fresh boards that a program gets once it has passed the suite.
    pub const AFTER_THE_SUITE: usize = 2000;

    /// The suite and ten seconds of fresh boards, and all that can be found out.
    pub fn new(seed: u64, time_limit: Duration, solution: Option<Solution>) -> Self {
        let fresh = Fresh::SuiteAndFor(Duration::from_secs(10));
        Self {
            seed,
            time_limit,
            boards: Vec::new(),
            fresh,
            solution,
            goal: Goal::Fix,
            shrinks: true,
        }
    }
}

impl Solution {
    /// One file that needs no other.
    pub fn new(text: String, language: Language) -> Self {
        Self { text, language, has_safe_helpers: true }
    }

    /// The first line that opens a file where it should read standard input.
    pub fn line_that_opens_a_file(&self) -> Option<usize> {
        puyo_source::line_that_opens_a_file(&self.text, self.language)
    }

    pub(crate) fn outline(&self) -> Option<Outline<'_>> {
        Outline::new(&self.text, self.language)
    }
}
