//! Small changes that might make a wrong program right. Which of them does is found by running them.

mod code;
mod kinds;
mod layout;
mod switch;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use code::Code;
pub use kinds::{CHANGE_KINDS, ChangeKind, Tier};
pub use layout::{Changed, Hunk};
pub use switch::refused_changes;

use crate::Outline;
use crate::outline::Statement;

/// A longer source gets no changes. Real solutions have a tenth of this, and the number of changes
/// grows with its square.
const MOST_TOKENS: usize = 6000;

/// One small change to a source.
#[derive(Clone, Debug)]
pub struct Change {
    /// What it mends.
    pub kind: &'static ChangeKind,
    /// 0 for the likeliest of its kind, and more for those that are seldom the cause.
    pub doubt: u8,
    /// The first line that it touches, from 1.
    pub line: usize,
    parts: Vec<Part>,
}

/// A part of a change. Statements are given by their index in the outline.
#[derive(Clone, Debug)]
enum Part {
    Replace(Range<usize>, String),
    /// Whole statements, to stand before or after another.
    Insert(Place, String),
    Remove(usize),
    /// A line for the top of the file.
    Import(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Place {
    Before(usize),
    /// After the last of the statement's branches.
    After(usize),
}

impl Place {
    fn before(statement: Statement) -> Self {
        Self::Before(statement.first_branch().index)
    }

    fn after(statement: Statement) -> Self {
        Self::After(statement.first_branch().index)
    }

    fn statement<'a>(self, outline: &'a Outline) -> Statement<'a> {
        let (Self::Before(index) | Self::After(index)) = self;
        outline.statement(index)
    }
}

/// The changes that one kind proposes.
#[derive(Default)]
struct Proposals(Vec<(u8, Vec<Part>)>);

impl Proposals {
    fn add(&mut self, doubt: u8, parts: impl IntoIterator<Item = Part>) {
        self.0.push((doubt, parts.into_iter().collect()));
    }

    fn replace(&mut self, doubt: u8, tokens: Range<usize>, text: impl Into<String>) {
        self.add(doubt, [Part::Replace(tokens, text.into())]);
    }

    fn replace_token(&mut self, doubt: u8, token: usize, text: impl Into<String>) {
        self.replace(doubt, token..token + 1, text);
    }

    fn insert(&mut self, doubt: u8, place: Place, text: impl Into<String>) {
        self.add(doubt, [Part::Insert(place, text.into())]);
    }
}

impl Outline<'_> {
    /// Every change that is worth trying, the likeliest first. No two give the same text.
    pub fn changes(&self) -> Vec<Change> {
        if self.tokens.len() > MOST_TOKENS {
            return Vec::new();
        }
        let (code, mut changes) = (Code::new(self), Vec::new());
        let is_sound = |part: &Part| {
            code.is_in_scope(part) && !code.splits_a_pair(part) && !code.stops_a_count(part)
        };
        for kind in &CHANGE_KINDS {
            let mut proposals = Proposals::default();
            (kind.propose)(&code, &mut proposals);
            for (doubt, parts) in proposals.0 {
                let line = parts.iter().find_map(|part| self.first_token(part));
                if let Some(line) = line.map(|token| self.tokens.line(token))
                    && parts.iter().all(is_sound)
                {
                    changes.push(Change { kind, doubt, line, parts });
                }
            }
        }
        changes.sort_by_key(|change| (change.kind.tier, change.doubt));
        let hasher = RandomState::new();
        let mut texts = HashSet::from([hasher.hash_one(self.tokens.source)]);
        changes.retain(|change| texts.insert(hasher.hash_one(self.changed_text(change))));
        changes
    }

    fn first_token(&self, part: &Part) -> Option<usize> {
        match part {
            Part::Replace(tokens, _) => Some(tokens.start),
            Part::Insert(place, _) => Some(place.statement(self).tokens().start),
            Part::Remove(index) => Some(self.statement(*index).tokens().start),
            Part::Import(_) => None,
        }
    }
}
