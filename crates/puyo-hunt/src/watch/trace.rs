//! What a driver writes: a line of text for each event.
//!
//! ```text
//! > LINE DEPTH         a statement, or another turn of a loop, begins; DEPTH counts calls
//! = LINE NAME ROWS     that line changed an array: numbers, with `,` after each, and `|` after a row
//! ! LINE MESSAGE       an exception, or a fault that AddressSanitizer found
//! i LINE               an index out of bounds
//! r LINE               the function that starts there ended without a value
//! x LINE               any other crash
//! ~ LINE               the steps ran out
//! ```
//!
//! A name is the variable's, after a dot if its scope stands first.

use std::collections::BTreeMap;
use std::ops::Range;

use puyo_lab::trial::Trial;

use super::{Fault, Problem};

/// No search that marks its cells goes so deep, even with two calls for each of the 72.
const RUNAWAY_DEPTH: usize = 200;

#[derive(Default)]
pub(super) struct Trace<'a> {
    steps: Vec<Step>,
    pub(super) changes: BTreeMap<&'a str, Vec<Change<'a>>>,
    pub(super) fault: Option<Fault>,
    /// The line on which it crashed, if no more is known of that.
    pub(super) stopped_on: Option<usize>,
    pub(super) ran_out: bool,
}

struct Step {
    line: usize,
    depth: usize,
}

pub(super) struct Change<'a> {
    /// How many steps had begun.
    pub(super) step: usize,
    pub(super) line: usize,
    rows: &'a str,
}

impl<'a> Trace<'a> {
    pub(super) fn text_of(recording: &'a Trial) -> &'a str {
        recording.run.as_ref().map_or("", |run| &run.trace)
    }

    pub(super) fn of(recording: &'a Trial) -> Self {
        // A checked container of libstdc++ prints this, and aborts.
        let is_assertion =
            recording.run.as_ref().is_some_and(|run| run.stderr.contains("Assertion '"));
        let mut trace = Self::default();
        for event in Self::text_of(recording).lines() {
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
                (Some("x"), Some(line)) if !is_assertion => trace.stopped_on = Some(line),
                (Some(sign @ ("!" | "i" | "r" | "x")), Some(line)) => {
                    let problem = match sign {
                        "!" => Problem::Reported(rest.to_owned()),
                        "r" => Problem::NoReturn,
                        _ => Problem::BadIndex,
                    };
                    trace.fault.get_or_insert(Fault {
                        line: Some(line).filter(|&line| line > 0),
                        problem,
                    });
                }
                (Some("~"), _) => trace.ran_out = true,
                // A program that is killed may leave half a line.
                _ => {}
            }
        }
        trace
    }

    /// The line of each step.
    pub(super) fn lines(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().map(|step| step.line)
    }

    /// The lines that began at least so many of these steps.
    pub(super) fn lines_that_repeat(&self, steps: Range<usize>, times: usize) -> Vec<usize> {
        let mut lines: Vec<_> = self.steps[steps].iter().map(|step| step.line).collect();
        lines.sort_unstable();
        lines.chunk_by(|a, b| a == b).filter(|run| run.len() >= times).map(|run| run[0]).collect()
    }

    /// Where a run that did not end well was: the line that crashed, or that kept it going.
    pub(super) fn last_line(&self) -> Option<usize> {
        let crashed = self.fault.as_ref().and_then(|fault| fault.line).or(self.stopped_on);
        self.runaway_call().or(crashed).or_else(|| self.endless_line().filter(|_| self.ran_out))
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
