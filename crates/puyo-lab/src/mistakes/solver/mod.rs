//! A learner's solver, in which each flaw is a small departure from the right code.

mod gravity;
mod scan;
mod search;

use puyo_core::{Board, Color};

use super::flaw::Flaw;
use super::style::Style;
use crate::reference::{Grid, to_grid};

/// A program that gets this far is copying puyos, and will never stop.
const ENDLESS: usize = 40;

pub(super) struct Solver<'a> {
    style: Style,
    flaws: &'a [Flaw],
    grid: Grid,
    /// A bit for each visited cell.
    marks: u128,
    /// The colour of each group that has popped in this round.
    popped: Vec<Color>,
    /// Whether any puyo has moved in this round.
    fell: bool,
}

impl<'a> Solver<'a> {
    /// The program's answer, or `None` if it never stops. `see` gets the field after each scan.
    pub(super) fn play(
        style: Style,
        flaws: &'a [Flaw],
        board: &Board,
        mut see: impl FnMut(&Grid),
    ) -> Option<usize> {
        let grid = to_grid(board);
        let mut solver = Self { style, flaws, grid, marks: 0, popped: Vec::new(), fell: false };
        let mut answer = usize::from(solver.has(Flaw::CountsLastScan));
        for round in 0..ENDLESS {
            let top_row = solver.grid[0];
            if solver.has(Flaw::MostRounds(round)) || !solver.scan() {
                see(&solver.grid);
                return Some(answer.saturating_sub(solver.has(Flaw::MissesOneRound).into()));
            }
            solver.gravity(top_row);
            see(&solver.grid);
            answer += solver.worth_of_round();
            solver.clear_for_next_round();
        }
        None
    }

    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    fn any(&self, test: impl Fn(Flaw) -> bool) -> bool {
        self.flaws.iter().copied().any(test)
    }

    fn worth_of_round(&self) -> usize {
        let counts_twice = |same_color| {
            let pair = |index| self.popped[..index].iter().map(move |it| (it, &self.popped[index]));
            self.has(Flaw::CountsTwice { same_color })
                && (0..self.popped.len()).flat_map(pair).any(|(a, b)| (a == b) == same_color)
        };
        if self.has(Flaw::CountsFalls) && !self.fell {
            0
        } else if self.has(Flaw::CountsGroups) {
            self.popped.len()
        } else {
            1 + usize::from(counts_twice(true) || counts_twice(false))
        }
    }

    fn clear_for_next_round(&mut self) {
        self.marks &= self.flaws.iter().fold(0, |kept, flaw| match *flaw {
            Flaw::KeepsAllMarks | Flaw::KeepsPoppedMarks => u128::MAX,
            Flaw::KeepsMark(place) => kept | self.mark(place),
            _ => kept,
        });
        self.popped.clear();
        self.fell = false;
    }
}
