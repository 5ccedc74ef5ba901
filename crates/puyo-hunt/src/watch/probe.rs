//! Finding the field, on boards that most wrong programs still get right.

use std::collections::HashSet;

use puyo_core::Board;

use super::course::{Film, Frame};
use super::layout::Layout;
use super::trace::{Change, Trace};

/// An array that has not held the input after so many changes never will.
const CHANGES_TO_READ: usize = 300;

/// Each has every colour, no symmetry, and two rounds of one group. What the first needs of a
/// program (groups of four, across, at the left, and that three stay), the second does not.
/// On the last, nothing pops.
pub(super) fn boards() -> [Board; 3] {
    [
        ".GGG.. RRRRG. BYPBYP YPBYRB PBYRBG",
        "....Y. ....Y. ....B. ....B. PGR.B. RPGRBP GBYYBY PRGPRG",
        ".GG... RRBRG. BYPBYP YPBYRB PBYRBG",
    ]
    .map(|rows| Board::from_bottom_rows(rows.split(' ')).expect("the probes are boards"))
}

/// A variable that holds the field.
pub(super) struct Field {
    pub(super) name: String,
    layout: Layout,
    /// It went through a probe's chain as it should.
    pub(super) is_proven: bool,
    /// A line that runs once as each round starts, when the field is at rest.
    pub(super) round_line: Option<usize>,
    /// Where the field went wrong on the probe, the lines that might be that one.
    candidates: Vec<usize>,
}

impl Field {
    /// Takes the trace of a board on which nothing pops: a line that starts each round runs once.
    pub(super) fn settle_round_line(&mut self, trace: &Trace) {
        let mut candidates = self.candidates.iter().copied();
        self.round_line = self.round_line.or(candidates.find(|&it| trace.visits(it).len() == 1));
    }

    pub(super) fn film(&self, trace: &Trace) -> Film {
        let changes = trace.changes.get(&*self.name).into_iter().flatten();
        let mut frames: Vec<_> = changes
            .map(|it| Frame { step: it.step, line: it.line, board: self.layout.read(&it.rows()) })
            .collect();
        frames.dedup_by_key(|frame| frame.board);
        Film { frames, scans: self.round_line.map(|line| trace.visits(line)) }
    }
}

/// The variables that may be the field. Copies of the input, and scratch copies, are left out.
pub(super) fn fields(probe: &Board, trace: &Trace) -> Vec<Field> {
    let mut found = Vec::new();
    for (name, changes) in &trace.changes {
        for (layout, read_at) in layouts(changes, probe) {
            let (name, candidates) = ((*name).to_owned(), Vec::new());
            let mut field = Field { name, layout, is_proven: false, round_line: None, candidates };
            let film = field.film(trace);
            let Some(&last) = film.frames.last().filter(|it| it.step > read_at) else { continue };
            (field.is_proven, field.round_line) =
                (film.is_right_to_the_end(probe), round_line(&film, probe, trace));
            // What is right as each round starts, and wrong in the end, is a copy to search in.
            if field.is_proven || field.round_line.is_none() {
                field.candidates = round_line_candidates(&film, read_at, trace);
                // A copy to search in is also given away by becoming the input again and again.
                let resets = film.frames.iter().filter(|it| it.board == *probe).count() > 1;
                let doubts = (!field.is_proven, field.layout.flaws, resets && !field.is_proven);
                found.push((doubts, field, last));
            }
        }
    }
    let fewest = found.iter().map(|(doubts, ..)| *doubts).min();
    found.retain(|(doubts, ..)| Some(*doubts) == fewest);
    // Where each round makes a new field, the old one stops changing.
    let end = found.iter().map(|(.., last)| last).max_by_key(|it| it.step).map(|it| it.board);
    found.into_iter().filter(|(.., it)| Some(it.board) == end).map(|(_, field, _)| field).collect()
}

/// The layouts in which a variable comes closest to the input, each with the step at which it first
/// does. A program may read its field by rows, and then turn it.
fn layouts(changes: &[Change], board: &Board) -> Vec<(Layout, usize)> {
    let found = |change: &Change| Some((Layout::find(&change.rows(), board)?, change.step));
    let mut layouts: Vec<_> = changes.iter().take(CHANGES_TO_READ).filter_map(found).collect();
    let fewest_flaws = layouts.iter().map(|(layout, _)| layout.flaws).min();
    layouts.retain(|(layout, _)| Some(layout.flaws) == fewest_flaws);
    layouts.dedup_by(|a, b| a.0 == b.0);
    layouts
}

/// The first line that runs just once on each of the chain's boards.
fn round_line(film: &Film, board: &Board, trace: &Trace) -> Option<usize> {
    let starts: Vec<_> =
        board.rounds().map(|it| it.before()).chain([board.final_board()]).collect();
    let mut lines: Vec<_> = trace.steps.iter().map(|step| step.line).collect();
    lines.dedup();
    lines.sort_unstable();
    let counted = lines.chunk_by(|a, b| a == b).filter(|run| run.len() == starts.len());
    let visits = counted.map(|run| (trace.visits(run[0]), run[0]));
    let at_rest = visits.filter(|(steps, _)| {
        steps.iter().map(|&step| film.board_at(step)).eq(starts.iter().copied().map(Some))
    });
    at_rest.min().map(|(_, line)| line)
}

/// The lines that run once between the reading and the first pop, and again when all that follows a
/// pop is over. That needs no right board after the first.
fn round_line_candidates(film: &Film, read_at: usize, trace: &Trace) -> Vec<usize> {
    let next_change = |step: usize| film.frames.iter().find(|frame| frame.step > step);
    let Some(first_pop) = next_change(read_at) else { return Vec::new() };
    let mut lines: Vec<_> = trace.steps[read_at..first_pop.step].iter().map(|it| it.line).collect();
    let mut seen = HashSet::new();
    lines.retain(|&line| seen.insert(line));
    lines.retain(|&line| match trace.visits(line)[..] {
        [first, again, ..] if first >= read_at && again >= first_pop.step => {
            // A program may let its puyos fall at the start of the next round.
            let is_unmoved = |it: &Frame| {
                Some(it.board) == film.board_at(again).map(|board| board.without(!it.board.puyos()))
            };
            next_change(again).is_none_or(|it| it.line == first_pop.line && is_unmoved(it))
        }
        _ => false,
    });
    lines
}
