//! One pass over the field: where searches start, and what becomes of their groups.

use puyo_core::{COLUMNS, Color};

use super::Solver;
use crate::mistakes::flaw::{Deletion, EmptyRow, Flaw, Resume};
use crate::mistakes::style::Place;

/// The scan's loop variables.
#[derive(Clone, Copy, Default)]
struct Cursor {
    line: usize,
    step: usize,
    /// The line that is looked at until this one ends, if a pop has overwritten the variable.
    stray_line: Option<usize>,
}

impl Solver<'_> {
    /// Pops what it finds, and tells whether the program takes that for a round.
    pub(super) fn scan(&mut self) -> bool {
        let ((lines, steps), mut at) = (self.style.extent(), Cursor::default());
        let (mut group, mut leftovers, mut doomed) = (Vec::new(), Vec::new(), Vec::new());
        let mut last_search_popped = false;
        while at.line < lines
            && (at.step > 0 || !self.takes_for_empty(self.style.place(at.line, 0).0))
        {
            let start @ (row, column) = self.style.place(at.stray_line.unwrap_or(at.line), at.step);
            match self.grid[row][column] {
                None if self.has(Flaw::SkipsCellAfterEmpty) => at.step += 1,
                Some(color) if self.starts_at(start) && !doomed.contains(&start) => {
                    last_search_popped = self.finds_pop(start, color, &mut group, &mut leftovers);
                    if last_search_popped {
                        self.popped.push(color);
                        at = self.cursor_after(&group, at);
                        self.remove(&mut group, &mut doomed);
                    }
                }
                _ => {}
            }
            at.step += 1;
            if at.step >= steps {
                at = Cursor { line: at.line + 1, ..Cursor::default() };
            }
        }
        doomed.into_iter().for_each(|place| self.delete(place));
        if self.has(Flaw::FlagOverwritten) { last_search_popped } else { !self.popped.is_empty() }
    }

    fn starts_at(&self, place @ (row, column): Place) -> bool {
        self.marks & self.mark(place) == 0
            && !self.has(Flaw::SkipsRow(row))
            && !self.has(Flaw::SkipsColumn(column))
            && !self.has(Flaw::GroupsInARound(self.popped.len()))
    }

    /// Searches from a cell, and tells whether the cells that it leaves in `group` are to go.
    fn finds_pop(
        &mut self,
        start: Place,
        color: Color,
        group: &mut Vec<Place>,
        leftovers: &mut Vec<Place>,
    ) -> bool {
        let earlier_marks = self.marks;
        let depth = self.search(start, color, group);
        if self.has(Flaw::PoolsUntilPop) {
            group.append(leftovers);
        }
        let size = if self.has(Flaw::DepthAsSize) { depth } else { group.len() };
        let pops = self.accepts(group, size, color);
        if self.has(Flaw::RemovesEarlierSearches) && pops {
            group.append(leftovers);
        } else if !pops && (self.has(Flaw::PoolsUntilPop) || self.has(Flaw::RemovesEarlierSearches))
        {
            leftovers.append(group);
        }
        let forgets = if self.has(Flaw::KeepsPoppedMarks) {
            !pops
        } else {
            self.style.marks_per_search && !self.has(Flaw::KeepsAllMarks)
        };
        if forgets {
            self.marks = earlier_marks;
        }
        pops
    }

    fn accepts(&self, group: &[Place], size: usize, color: Color) -> bool {
        let threshold = self.flaws.iter().fold(4, |threshold, flaw| match *flaw {
            Flaw::Threshold(size) => size,
            _ => threshold,
        });
        size >= threshold
            && !self.any(|flaw| match flaw {
                Flaw::LargestGroup(largest) => size > largest,
                Flaw::SizeNeverPops(never) => size == never,
                Flaw::ColorNeverPops(never) => color == never,
                Flaw::ShapeNeverPops(never) => group.len() == 4 && shape(group) == Some(never),
                Flaw::ColorsInARound(most) => {
                    let colors = Color::ALL.iter().filter(|color| self.popped.contains(color));
                    colors.count() == most && !self.popped.contains(&color)
                }
                _ => false,
            })
    }

    /// Empties a group's cells, or adds them to those that will be taken out of their columns.
    fn remove(&mut self, group: &mut Vec<Place>, doomed: &mut Vec<Place>) {
        if self.has(Flaw::RemovesOnlyFour) {
            group.truncate(4);
        }
        let deletion = self.deletion();
        if deletion == Some(Deletion::SortedWithinGroups) {
            group.sort_unstable();
        }
        let blanks = !self.any(|flaw| matches!(flaw, Flaw::Deletes(_)));
        for &place in &group[self.has(Flaw::StartCellStays).into()..] {
            if deletion.is_some() {
                doomed.push(place);
            }
            if blanks && !self.has(Flaw::NeverEmpties(place)) {
                self.grid[place.0][place.1] = None;
            }
        }
        if self.has(Flaw::FallsAfterEachGroup) || deletion == Some(Deletion::AfterEachGroup) {
            doomed.drain(..).for_each(|place| self.delete(place));
            self.gravity(self.grid[0]);
        }
    }

    fn deletion(&self) -> Option<Deletion> {
        self.flaws.iter().find_map(|flaw| match *flaw {
            Flaw::Deletes(deletion) | Flaw::BlanksAndDeletes(deletion) => Some(deletion),
            _ => None,
        })
    }

    /// Where the scan stands once a group has popped. It should not have moved.
    fn cursor_after(&self, group: &[Place], at: Cursor) -> Cursor {
        let (lines, steps) = self.style.extent();
        let (line, step) = self.style.position(group[group.len() - 1]);
        self.flaws.iter().fold(at, |at, flaw| match flaw {
            Flaw::ResumesAfter(Resume::EndOfLine) => Cursor { step: steps, ..at },
            Flaw::ResumesAfter(Resume::LastPoppedCell) => Cursor { line, step, ..at },
            Flaw::ResumesAfter(Resume::LastPoppedStep) => Cursor { step, ..at },
            Flaw::ResumesAfter(Resume::GroupSize) => Cursor { step: group.len(), ..at },
            Flaw::ResumesAfter(Resume::RestInPoppedLine) => Cursor { stray_line: Some(line), ..at },
            Flaw::ResumesAfter(Resume::RestInLastLine) => {
                Cursor { stray_line: Some(lines - 1), ..at }
            }
            _ => at,
        })
    }

    fn takes_for_empty(&self, row: usize) -> bool {
        let (cells, beneath) = (&self.grid[row], &self.grid[row + 1..]);
        let empty = |cells: &[Option<Color>]| cells.iter().filter(|cell| cell.is_none()).count();
        let test = |test| match test {
            EmptyRow::FirstCellEmpty => cells[0].is_none(),
            EmptyRow::LastCellWasEmpty => {
                beneath.first().is_some_and(|row| row[COLUMNS - 1].is_none())
            }
            EmptyRow::FiveWereEmpty => beneath.first().is_some_and(|row| empty(row) == 5),
            EmptyRow::SixEmptyCellsSoFar => {
                empty(beneath.as_flattened()) + empty(&cells[..1]) >= COLUMNS
            }
            EmptyRow::AllPopped => empty(cells) == COLUMNS,
            EmptyRow::AllVisited => (0..COLUMNS).all(|column| {
                cells[column].is_none() || self.marks & self.mark((row, column)) != 0
            }),
        };
        self.any(|flaw| matches!(flaw, Flaw::StopsAt(row) if test(row)))
    }
}

/// The cells as bits of a 4×4 square at their top left, if they fit one.
fn shape(group: &[Place]) -> Option<u16> {
    let top = group.iter().map(|place| place.0).min()?;
    let left = group.iter().map(|place| place.1).min()?;
    group.iter().try_fold(0, |bits, &(row, column)| {
        let (row, column) = (row - top, column - left);
        (row < 4 && column < 4).then(|| bits | 1 << (4 * row + column))
    })
}
