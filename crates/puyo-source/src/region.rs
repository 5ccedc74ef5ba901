//! From the lines that were seen to do some work, to the loops and functions that do it.

use std::collections::BTreeSet;

use crate::Outline;
use crate::outline::{Kind, Statement};
use crate::tokens::is_word;

/// Pieces with no more lines than this between them are told as one.
const SMALL_GAP: usize = 2;

/// Some lines of a source, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    /// The first.
    pub first: usize,
    /// The last.
    pub last: usize,
    /// The functions that lie wholly within it.
    pub functions: Vec<String>,
}

impl Region {
    /// Whether a line lies within it.
    pub fn contains(&self, line: usize) -> bool {
        (self.first..=self.last).contains(&line)
    }
}

impl Outline<'_> {
    /// The largest statements around the `seeds` that neither hold nor call any of the `foreign`
    /// lines, with the functions that they call.
    pub fn regions(&self, seeds: &BTreeSet<usize>, foreign: &BTreeSet<usize>) -> Vec<Region> {
        let foreign = self.with_callers(foreign);
        let is_own = |it: &Statement| {
            !matches!(it.kind(), Kind::Module | Kind::Type)
                && foreign.range(it.lines()).next().is_none()
        };
        let mut found: Vec<_> = self
            .statements()
            .filter(|it| {
                is_own(it) && !is_own(&it.parent()) && seeds.range(it.lines()).next().is_some()
            })
            .collect();
        let is_called = |function: &Statement| found.iter().any(|it| it.calls(*function));
        let callees: Vec<_> = self.statements().filter(|it| is_own(it) && is_called(it)).collect();
        found.extend(callees);
        found.sort_by_key(|it| it.index);
        found.dedup_by_key(|it| it.index);

        let mut regions = Vec::<Region>::new();
        for statement in found {
            let (first, last) = statement.lines().into_inner();
            let functions = Vec::from_iter(statement.name().map(str::to_owned));
            match regions.last_mut() {
                Some(region)
                    if first <= region.last + 1 + SMALL_GAP
                        && foreign.range(region.last.min(first)..first).next().is_none() =>
                {
                    region.last = region.last.max(last);
                    region.functions.extend(functions);
                }
                _ => regions.push(Region { first, last, functions }),
            }
        }
        regions
    }

    /// The lines that print, and those that change a plain variable that is printed.
    pub fn counting_lines(&self) -> BTreeSet<usize> {
        let tokens = &self.tokens;
        let prints = || {
            self.statements()
                .filter(|it| it.prints() && !it.function().is_some_and(Statement::is_never_called))
        };
        let mut names: BTreeSet<_> =
            prints().flat_map(|it| tokens.texts(it.head())).filter(|it| is_word(it)).collect();
        // The answer may be what a function returns.
        let returns = self.statements().filter(|it| {
            it.first_word() == "return"
                && it.function().and_then(Statement::name).is_some_and(|name| names.contains(name))
        });
        names.extend(Vec::from_iter(returns.flat_map(|it| tokens.texts(it.head()))));
        let counts = |it: &Statement| {
            it.kind() == Kind::Expression
                && tokens.find(it.head(), &["++", "--", "+=", "-="]).is_some()
                && tokens.texts(it.head()).take(3).any(|name| is_word(name) && names.contains(name))
        };
        self.statements().filter(counts).chain(prints()).map(Statement::line).collect()
    }

    /// Some lines, and each line whose calls can lead to one of them.
    fn with_callers(&self, lines: &BTreeSet<usize>) -> BTreeSet<usize> {
        let mut lines = lines.clone();
        loop {
            let holders = self.statements().filter(|it| lines.range(it.lines()).next().is_some());
            let names: BTreeSet<_> = holders.filter_map(Statement::name).collect();
            let is_call = |&at: &usize| {
                names.contains(self.tokens.text(at)) && self.tokens.text(at + 1) == "("
            };
            let count = lines.len();
            lines.extend(self.tokens.all().filter(is_call).map(|at| self.tokens.line(at)));
            if lines.len() == count {
                return lines;
            }
        }
    }
}
