//! What a driver writes: a line of text for each event.
//!
//! ```text
//! > LINE DEPTH         a statement, or another turn of a loop, begins; DEPTH counts calls
//! = LINE NAME ROWS     that line changed an array: numbers, with `,` after each, and `|` after a row
//! ! LINE MESSAGE       a crash, or a fault that a checked build found
//! ~                    the steps ran out
//! ```
//!
//! A name is the variable's, after a dot if its scope stands first.

use std::collections::BTreeMap;

#[derive(Default)]
pub(super) struct Trace<'a> {
    pub(super) steps: Vec<Step>,
    pub(super) changes: BTreeMap<&'a str, Vec<Change<'a>>>,
    /// The first one.
    pub(super) fault: Option<Fault<'a>>,
    pub(super) ran_out: bool,
}

pub(super) struct Step {
    pub(super) line: usize,
    depth: usize,
}

pub(super) struct Change<'a> {
    /// How many steps had begun.
    pub(super) step: usize,
    pub(super) line: usize,
    rows: &'a str,
}

pub(super) struct Fault<'a> {
    pub(super) step: usize,
    pub(super) line: usize,
    pub(super) message: &'a str,
}

impl<'a> Trace<'a> {
    pub(super) fn parse(text: &'a str) -> Self {
        let mut trace = Self::default();
        for event in text.lines() {
            let mut words = event.splitn(3, ' ');
            let (sign, line) = (words.next(), words.next().and_then(|line| line.parse().ok()));
            let (rest, step) = (words.next().unwrap_or_default(), trace.steps.len());
            match (sign, line) {
                (Some(">"), Some(line)) => {
                    trace.steps.push(Step { line, depth: rest.parse().unwrap_or(0) });
                }
                (Some("="), Some(line)) if let Some((name, rows)) = rest.split_once(' ') => {
                    trace.changes.entry(name).or_default().push(Change { step, line, rows });
                }
                (Some("!"), Some(line)) => {
                    trace.fault.get_or_insert(Fault { step, line, message: rest });
                }
                (Some("~"), _) => trace.ran_out = true,
                // A program that is killed may leave half a line.
                _ => {}
            }
        }
        trace
    }

    /// The places among the steps at which a line began.
    pub(super) fn visits(&self, line: usize) -> Vec<usize> {
        (0..self.steps.len()).filter(|&index| self.steps[index].line == line).collect()
    }

    /// The head of the outermost loop that was still turning, or the call that never returned.
    pub(super) fn endless_line(&self) -> Option<usize> {
        let late = &self.steps[self.steps.len() / 2..];
        let depth = late.iter().map(|step| step.depth).min()?;
        let mut lines: Vec<_> =
            late.iter().filter(|it| it.depth == depth).map(|it| it.line).collect();
        let last = lines.last().copied();
        lines.sort_unstable();
        lines.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]).or(last)
    }
}

impl Change<'_> {
    pub(super) fn rows(&self) -> Vec<Vec<i64>> {
        let row =
            |row: &str| row.split_terminator(',').map(|it| it.parse().unwrap_or(-1)).collect();
        self.rows.split_terminator('|').map(row).collect()
    }
}
