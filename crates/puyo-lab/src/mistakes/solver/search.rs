//! The flood fill.

use std::collections::{HashSet, VecDeque};

use puyo_core::{COLUMNS, Cell, Color, ROWS};

use super::Solver;
use crate::mistakes::flaw::Flaw;
use crate::mistakes::style::{Place, Step, Style};

/// A row and a column as the program holds them, which may be below zero.
type Index = (isize, isize);

impl Solver<'_> {
    /// The bit of `marks` that stands for a cell.
    pub(super) fn mark(&self, (row, column): Place) -> u128 {
        let key = self.flaws.iter().fold(row * COLUMNS + column, |key, flaw| match *flaw {
            Flaw::KeysCollide(a_row, a_column) => row * a_row + column * a_column,
            _ => key,
        });
        1 << key
    }

    /// Fills `group` with cells in the order found, and returns the depth that the search reached.
    pub(super) fn search(&mut self, start: Place, color: Color, group: &mut Vec<Place>) -> usize {
        group.clear();
        if self.has(Flaw::PoolsByColor) {
            let places = Cell::all().map(|cell| (cell.row(), cell.column()));
            group.extend(places.filter(|&(row, column)| self.grid[row][column] == Some(color)));
            return group.len();
        }
        let (mut pending, mut deepest) = (VecDeque::with_capacity(32), 0);
        pending.push_back(((start.0 as isize, start.1 as isize), 1));
        while let Some((index, depth)) = pending.pop_front() {
            let place = wrapped(index);
            if self.marks & self.mark(place) != 0 {
                continue;
            }
            self.marks |= self.mark(place);
            group.push(place);
            deepest = deepest.max(depth);
            if self.has(Flaw::StopsAfterMarkingQueue(group.len())) {
                pending.drain(..).for_each(|(index, _)| self.marks |= self.mark(wrapped(index)));
            } else if self.has(Flaw::StopsAfter(group.len())) {
                pending.clear();
            } else {
                let next = self.neighbours(index, color).map(|next| (next, depth + 1));
                if self.style.depth_first {
                    next.rev().for_each(|next| pending.push_front(next));
                } else {
                    pending.extend(next);
                }
            }
        }
        for flaw in self.flaws {
            if let Flaw::QueueOverflows(room) = *flaw {
                group.truncate(reached_before_overflow(group, room));
            }
        }
        deepest
    }

    /// The cells that the search takes to be joined to one.
    fn neighbours(&self, from: Index, color: Color) -> impl DoubleEndedIterator<Item = Index> {
        let far = self.flaws.iter().flat_map(|flaw| match *flaw {
            Flaw::JoinsAcross((rows, columns)) => {
                [Some((rows, columns)), Some((-rows, -columns)), None, None]
            }
            Flaw::JoinsDiagonally => [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(Some),
            _ => [None; 4],
        });
        let steps = self.style.directions.into_iter().chain(far.flatten());
        steps.filter_map(move |step| self.join(from, step, color))
    }

    fn join(&self, from: Index, step: Step, color: Color) -> Option<Index> {
        let (to, size) = ((from.0 + step.0, from.1 + step.1), (ROWS as isize, COLUMNS as isize));
        let lowest = if self.has(Flaw::IndexWraps) { (-size.0, -size.1) } else { (0, 0) };
        if !(lowest.0..size.0).contains(&to.0) || !(lowest.1..size.1).contains(&to.1) {
            return None;
        }
        let (here, there) = (wrapped(from), wrapped(to));
        let other = self.grid[there.0][there.1]?;
        let alike = other == color
            || self.has(Flaw::IgnoresColor)
            || self.has(Flaw::ColorsJoin(color.min(other), color.max(other)));
        let barred = |flaw| match flaw {
            Flaw::NeverMoves(never) => step == never,
            Flaw::NeverEntersRow(row) => there.0 == row,
            Flaw::NeverEntersColumn(column) => there.1 == column,
            Flaw::NeverJoins(place) => place == here || place == there,
            Flaw::JoinMissing(place, (rows, columns)) => {
                place == here.min(there) && (rows, columns) == (step.0.abs(), step.1.abs())
            }
            _ => false,
        };
        (alike && !self.any(barred)).then_some(to)
    }
}

fn wrapped((row, column): Index) -> Place {
    (row.rem_euclid(ROWS as isize) as usize, column.rem_euclid(COLUMNS as isize) as usize)
}

/// How many cells of a group a search reaches, if it marks them late and its queue is finite.
fn reached_before_overflow(group: &[Place], room: usize) -> usize {
    let (mut queue, mut seen) = (VecDeque::from([group[0]]), HashSet::new());
    while let Some((row, column)) = queue.pop_front().filter(|_| queue.len() < room) {
        seen.insert((row, column));
        let step = |by: Step| (row.wrapping_add_signed(by.0), column.wrapping_add_signed(by.1));
        let near = Style::USUAL.directions.map(step);
        queue.extend(near.into_iter().filter(|to| group.contains(to) && !seen.contains(to)));
    }
    seen.len()
}
