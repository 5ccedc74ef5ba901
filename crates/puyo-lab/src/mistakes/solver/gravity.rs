//! Falling.

use puyo_core::{COLUMNS, Color, ROWS};

use super::Solver;
use crate::mistakes::flaw::{Flaw, Top};
use crate::mistakes::style::Place;

impl Solver<'_> {
    /// Takes a cell out of its column.
    pub(super) fn delete(&mut self, (row, column): Place) {
        for row in (1..=row).rev() {
            self.grid[row][column] = self.grid[row - 1][column];
        }
        if row == 0 || !self.any(|flaw| matches!(flaw, Flaw::TopStays(Top { refills: true, .. }))) {
            self.grid[0][column] = None;
        }
        self.fell |= self.grid[row][column].is_some();
    }

    /// `old_top_row` is from before the round's pops.
    pub(super) fn gravity(&mut self, old_top_row: [Option<Color>; COLUMNS]) {
        if self.any(|flaw| matches!(flaw, Flaw::BlanksAndDeletes(_))) {
            return;
        }
        let before = self.grid;
        for column in 0..COLUMNS {
            if self.has(Flaw::FallsTopDown) || self.has(Flaw::JumpsTopDown) {
                self.drop_from_the_top(column);
            } else {
                self.drop_from_the_floor(column);
            }
        }
        for flaw in self.flaws {
            if let Flaw::TopStays(Top { refills, even_if_popped }) = *flaw {
                let top_row = if even_if_popped { old_top_row } else { before[0] };
                for row in &mut self.grid[..if refills { ROWS } else { 1 }] {
                    row.iter_mut().zip(top_row).for_each(|(cell, top)| *cell = cell.or(top));
                }
            }
        }
        self.fell |= self.grid != before;
    }

    fn drop_from_the_floor(&mut self, column: usize) {
        let (mut floor, mut previous, mut gaps) = (ROWS, ROWS, 0);
        for row in (0..ROWS).rev() {
            let Some(color) = self.grid[row][column].take() else { continue };
            gaps += usize::from(previous != row + 1);
            floor = self.flaws.iter().fold(floor - 1, |landing, flaw| match *flaw {
                Flaw::FallsOneCell => landing.min(row + 1),
                Flaw::LongestFall(most) => landing.min(row + most),
                Flaw::GapsClosed(most) if gaps > most => landing.min(floor - (previous - row)),
                Flaw::RowNeverFalls(never) if never == row => row,
                Flaw::ColumnNeverFalls(never) if never == column => row,
                Flaw::NeverFalls(place) if place == (row, column) => row,
                _ => landing,
            });
            self.grid[floor][column] = Some(color);
            previous = row;
        }
        if self.has(Flaw::Reverses) {
            let stack = self.grid.map(|row| row[column]);
            self.grid[floor..]
                .iter_mut()
                .zip(stack.into_iter().rev())
                .for_each(|(row, puyo)| row[column] = puyo);
        }
    }

    fn drop_from_the_top(&mut self, column: usize) {
        for row in 0..ROWS {
            let is_empty = |row: &usize| self.grid[*row][column].is_none();
            let landing = if self.has(Flaw::JumpsTopDown) {
                (row + 1..ROWS).rfind(is_empty)
            } else {
                (row + 1..ROWS).take_while(is_empty).last()
            };
            if let Some(landing) = landing {
                self.grid[landing][column] = self.grid[row][column].take();
            }
        }
    }
}
