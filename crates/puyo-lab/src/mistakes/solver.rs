//! A learner's solver, in which each flaw is a small departure from the right code.

use std::collections::VecDeque;

use puyo_core::{Board, COLUMNS, Color, ROWS};

use super::flaw::{EmptyRow, Flaw, Place, Resume, Style};
use crate::reference::{Grid, fall, to_grid};

/// A program that gets this far is copying puyos, and will never stop.
const ENDLESS: usize = 100;

type Marks = [[bool; COLUMNS]; ROWS];

pub(super) struct Solver<'a> {
    style: Style,
    flaws: &'a [Flaw],
    grid: Grid,
    marks: Marks,
}

impl<'a> Solver<'a> {
    /// The program's answer, or `None` if it never stops.
    pub(super) fn answer(style: Style, flaws: &'a [Flaw], board: &Board) -> Option<usize> {
        let mut solver = Self { style, flaws, grid: to_grid(board), marks: Marks::default() };
        let mut answer = 0;
        for _ in 0..ENDLESS {
            let top_row = solver.grid[0];
            let (groups, fell_early) = solver.pop_groups();
            if groups == 0 {
                return Some(answer);
            }
            if solver.gravity(top_row) || fell_early || !solver.has(Flaw::CountsFalls) {
                answer += if solver.has(Flaw::CountsGroups) { groups } else { 1 };
            }
        }
        None
    }

    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    /// Scans the field once. Returns the number of groups that popped, and whether any puyo fell.
    fn pop_groups(&mut self) -> (usize, bool) {
        if !self.has(Flaw::KeepsAllMarks) && !self.has(Flaw::KeepsPoppedMarks) {
            self.marks = Marks::default();
        }
        let (mut groups, mut fell, mut doomed) = (0, false, Vec::new());
        let ((lines, steps), mut line, mut step) = (self.style.extent(), 0, 0);
        while line < lines && (step > 0 || !self.takes_for_empty(self.style.place(line, 0).0)) {
            let start = self.style.place(line, step);
            if !doomed.contains(&start)
                && let Some(group) = self.popping_group(start)
            {
                groups += 1;
                (line, step) = self.position_after(&group, (line, step));
                if self.has(Flaw::DeletesOneByOne) || self.has(Flaw::DeletesAfterEachGroup) {
                    doomed.extend(group);
                } else {
                    group.iter().for_each(|&(row, column)| self.grid[row][column] = None);
                }
                if self.has(Flaw::FallsAfterEachGroup) || self.has(Flaw::DeletesAfterEachGroup) {
                    doomed.drain(..).for_each(|place| fell |= self.delete(place));
                    fell |= self.gravity(self.grid[0]);
                }
            }
            (line, step) = if step + 1 < steps { (line, step + 1) } else { (line + 1, 0) };
        }
        doomed.into_iter().for_each(|place| fell |= self.delete(place));
        (groups, fell)
    }

    /// Where the scan stands once a group has popped. It should not have moved.
    fn position_after(&self, group: &[Place], (line, step): (usize, usize)) -> (usize, usize) {
        let last = self.style.position(group[group.len() - 1]);
        let moved = self.flaws.iter().find_map(|flaw| match flaw {
            Flaw::ResumesAfter(Resume::EndOfLine) => Some((line, self.style.extent().1)),
            Flaw::ResumesAfter(Resume::LastPoppedCell) => Some(last),
            Flaw::ResumesAfter(Resume::LastPoppedStep) => Some((line, last.1)),
            Flaw::ResumesAfter(Resume::GroupSize) => Some((line, group.len())),
            _ => None,
        });
        moved.unwrap_or((line, step))
    }

    fn takes_for_empty(&self, row: usize) -> bool {
        let (cells, beneath) = (&self.grid[row], &self.grid[row + 1..]);
        let test = |test| match test {
            EmptyRow::FirstCellEmpty => cells[0].is_none(),
            EmptyRow::LastCellWasEmpty => {
                beneath.first().is_some_and(|row| row[COLUMNS - 1].is_none())
            }
            EmptyRow::SixEmptyCellsSoFar => {
                let empty =
                    beneath.iter().flatten().chain(&cells[..1]).filter(|cell| cell.is_none());
                empty.count() >= COLUMNS
            }
            EmptyRow::AllPopped => cells.iter().all(Option::is_none),
            EmptyRow::AllVisited => {
                cells.iter().zip(self.marks[row]).all(|(c, seen)| c.is_none() || seen)
            }
        };
        self.flaws.iter().any(|&flaw| matches!(flaw, Flaw::StopsAt(row) if test(row)))
    }

    /// Searches from a cell, and returns the cells to remove if the group counts as large enough.
    fn popping_group(&mut self, start @ (row, column): Place) -> Option<Vec<Place>> {
        let skipped = self.has(Flaw::SkipsTopRow) && row == 0
            || self.has(Flaw::SkipsLastColumn) && column == COLUMNS - 1;
        let color = self.grid[row][column].filter(|_| !skipped && !self.marks[row][column])?;
        let earlier_marks = self.marks;
        let (mut group, depth) = self.search(start, color);
        let pops = if self.has(Flaw::DepthAsSize) { depth } else { group.len() } >= 4;
        let forgets = match self.has(Flaw::KeepsPoppedMarks) {
            true => !pops,
            false => self.style.marks_per_search && !self.has(Flaw::KeepsAllMarks),
        };
        if forgets {
            self.marks = earlier_marks;
        }
        if self.has(Flaw::RemovesOnlyFour) {
            group.truncate(4);
        }
        pops.then_some(group)
    }

    /// The cells of a group in the order found, and the depth that the search reached.
    fn search(&mut self, start: Place, color: Color) -> (Vec<Place>, usize) {
        let (mut group, mut deepest) = (Vec::new(), 0);
        let mut pending = VecDeque::from([(start, 1)]);
        while let Some((place @ (row, column), depth)) = pending.pop_front() {
            if self.marks[row][column] || self.grid[row][column] != Some(color) {
                continue;
            }
            self.marks[row][column] = true;
            group.push(place);
            deepest = deepest.max(depth);
            if group.len() == 4 && self.has(Flaw::StopsAtFourWithQueueMarked) {
                for ((row, column), _) in pending {
                    self.marks[row][column] |= self.grid[row][column] == Some(color);
                }
                break;
            } else if group.len() == 4 && self.has(Flaw::StopsAtFour) {
                break;
            }
            let ways =
                self.style.directions.into_iter().filter(|&way| !self.has(Flaw::NeverMoves(way)));
            let next = ways.filter_map(|way| Some((way.step(place)?, depth + 1)));
            match self.style.depth_first {
                true => next.rev().for_each(|next| pending.push_front(next)),
                false => pending.extend(next),
            }
        }
        (group, deepest)
    }

    /// Takes a cell out of its column, and tells whether a puyo came down.
    fn delete(&mut self, (row, column): Place) -> bool {
        for row in (1..=row).rev() {
            self.grid[row][column] = self.grid[row - 1][column];
        }
        if !self.has(Flaw::TopRefills) || row == 0 {
            self.grid[0][column] = None;
        }
        self.grid[row][column].is_some()
    }

    /// Tells whether any puyo moved. `old_top_row` is from before the round's pops.
    fn gravity(&mut self, old_top_row: [Option<Color>; COLUMNS]) -> bool {
        let before = self.grid;
        if self.has(Flaw::FallsOneCell) {
            for (row, column) in (1..ROWS).rev().flat_map(|row| (0..COLUMNS).map(move |c| (row, c)))
            {
                if self.grid[row][column].is_none() {
                    self.grid[row][column] = self.grid[row - 1][column].take();
                }
            }
        } else {
            fall(&mut self.grid);
        }

        let (top_row, rows) = match () {
            () if self.has(Flaw::TopRefills) => (before[0], ROWS),
            () if self.has(Flaw::TopRefillsEvenIfPopped) => (old_top_row, ROWS),
            () if self.has(Flaw::TopStaysAloft) => (before[0], 1),
            () => (before[0], 0),
        };
        for row in &mut self.grid[..rows] {
            row.iter_mut().zip(top_row).for_each(|(cell, top)| *cell = cell.or(top));
        }
        self.grid != before
    }
}
