//! A case: one board of a folder, or one file that gives none.

use std::fmt;

use puyo_cases::Entry;

use puyo_lab::trial::Run;
use puyo_lab::trial::{Trial, Verdict};

pub struct Case<'a> {
    pub name: Name<'a>,
    /// The trial, or the reason why the case is invalid.
    pub result: Result<Trial, String>,
}

impl Case<'_> {
    pub fn verdict(&self) -> Verdict {
        self.result.as_ref().map_or(Verdict::Invalid, Trial::verdict)
    }

    /// How the program ran, if one did.
    pub fn run(&self) -> Option<&Run> {
        self.result.as_ref().ok()?.run.as_deref()
    }
}

/// A file's path, and `#2` for its second board if it has several.
#[derive(Clone, Copy)]
pub struct Name<'a> {
    pub entry: &'a Entry,
    pub number: Option<usize>,
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.entry.fmt(f)?;
        self.number.map_or(Ok(()), |number| write!(f, "#{number}"))
    }
}
