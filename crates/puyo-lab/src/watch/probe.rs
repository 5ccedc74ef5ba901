//! Finding the field, on boards that most wrong programs still get right.

use puyo_core::Board;

use super::FindingKind;
use super::course::{Film, Frame};
use super::layout::Layout;
use super::trace::{Change, Trace};
use crate::trial::Trial;

/// An array that has not held the input after so many changes never will.
const CHANGES_TO_READ: usize = 300;

/// Each has every colour, no symmetry, and two rounds of one group. What the first needs of a
/// program (groups of four, across, at the left), the second does not.
pub(super) fn boards() -> [Board; 2] {
    [".GGG.. RRRRG. BYPBYP YPBYRB PBYRBG", "....Y. ....B. ....B. PGR.B. RPGRBP GYYYBY PRGPRG"]
        .map(|rows| Board::from_bottom_rows(rows.split(' ')).expect("the probes are boards"))
}

/// A variable that holds the field.
pub(super) struct Field {
    pub(super) name: String,
    layout: Layout,
    /// A line that runs once as each round starts, when the field is at rest.
    pub(super) round_line: Option<usize>,
}

impl Field {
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
pub(super) fn fields(probe: &Trial, trace: &Trace) -> Vec<Field> {
    let mut fields = Vec::new();
    for (name, changes) in &trace.changes {
        for (layout, read_at) in layouts(changes, &probe.board) {
            let field = Field { name: (*name).to_owned(), layout, round_line: None };
            let film = field.film(trace);
            let plays = film.frames.last().is_some_and(|frame| frame.step > read_at);
            let parting = film.follow(&probe.board).and_then(|course| course.parting);
            let misreads = parting.is_some_and(|it| it.kind == FindingKind::Misread);
            // In a program that is right here, a field that goes wrong is not the one that counts.
            if plays && (!probe.passed() || misreads || film.is_right_to_the_end(&probe.board)) {
                fields.push(Field { round_line: round_line(&film, &probe.board, trace), ..field });
            }
        }
    }
    let fewest_flaws = fields.iter().map(|field| field.layout.flaws).min();
    fields.retain(|field| Some(field.layout.flaws) == fewest_flaws);
    fields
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
    lines.sort_unstable();
    let counted = lines.chunk_by(|a, b| a == b).filter(|run| run.len() == starts.len());
    let visits = counted.map(|run| (trace.visits(run[0]), run[0]));
    let at_rest = visits.filter(|(steps, _)| {
        steps.iter().map(|&step| film.board_at(step)).eq(starts.iter().copied().map(Some))
    });
    at_rest.min().map(|(_, line)| line)
}
