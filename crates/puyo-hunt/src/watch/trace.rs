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

/// No search that marks its cells goes so deep, even with two calls for each of the 72.
const RUNAWAY_DEPTH: usize = 200;

#[derive(Default)]
pub(super) struct Trace<'a> {
    pub(super) steps: Vec<Step>,
    pub(super) changes: BTreeMap<&'a str, Vec<Change<'a>>>,
    /// The first one, and how many steps had begun.
    pub(super) fault: Option<(Fault, usize)>,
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

/// An exception, a bad index or the like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1, if it is in the program's own code.
    pub line: Option<usize>,
    /// In the words of the runtime.
    pub message: String,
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
                (Some("!"), Some(line)) if trace.fault.is_none() => {
                    let line = Some(line).filter(|&line| line > 0);
                    trace.fault = Some((Fault { line, message: rest.to_owned() }, step));
                }
                (Some("i"), Some(line)) => {
                    trace.fault = Some((
                        Fault { line: Some(line), message: "an index out of bounds".to_owned() },
                        step,
                    ));
                }
                (Some("~"), _) => trace.ran_out = true,
                // A program that is killed may leave half a line.
                _ => {}
            }
        }
        trace
    }

    /// The places among the steps at which a line began. Its further statements are no new visit.
    pub(super) fn visits(&self, line: usize) -> Vec<usize> {
        let is_at = |place: usize| self.steps[place].line == line;
        let begins = |&place: &usize| is_at(place) && !place.checked_sub(1).is_some_and(is_at);
        (0..self.steps.len()).filter(begins).collect()
    }

    /// The line of a call that has led back to itself, deeper and deeper, up to the end.
    pub(super) fn runaway_call(&self) -> Option<usize> {
        let depth = self.steps.last().filter(|step| step.depth >= RUNAWAY_DEPTH)?.depth;
        // The deepest calls may be helpers. Halfway down, the last step is a call that is still open.
        Some(self.steps.iter().rfind(|step| step.depth <= depth / 2)?.line)
    }

    /// The head of the outermost loop that was still turning, or the call that never returned.
    pub(super) fn endless_line(&self) -> Option<usize> {
        let late = &self.steps[self.steps.len() / 2..];
        let mut visits = BTreeMap::<_, Vec<usize>>::new();
        for (place, step) in late.iter().enumerate() {
            visits.entry((step.depth, step.line)).or_default().push(place);
        }
        // A loop around the endless one has not come round for far longer than it used to take.
        let is_turning = |places: &[usize]| {
            let longest = places.windows(2).map(|pair| pair[1] - pair[0]).max();
            longest.zip(places.last()).is_some_and(|(gap, last)| late.len() - last <= 2 * gap)
        };
        let turning =
            visits.iter().find(|(_, places)| is_turning(places)).map(|((_, line), _)| *line);
        turning.or_else(|| Some(late.iter().rev().min_by_key(|step| step.depth)?.line))
    }
}

impl Change<'_> {
    pub(super) fn rows(&self) -> Vec<Vec<i64>> {
        let row =
            |row: &str| row.split_terminator(',').map(|it| it.parse().unwrap_or(-1)).collect();
        self.rows.split_terminator('|').map(row).collect()
    }
}
