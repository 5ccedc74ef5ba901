//! Plainer versions of a board.

use std::collections::HashSet;

use puyo_core::{Board, COLUMNS, Cell, Color, ROWS};

use super::stacks::Stacks;

/// Settled boards that are one edit from `board` and plainer than it, the boldest edits first.
///
/// Plainer is a strict order, so taking any of them again and again comes to an end. Each board
/// with one puyo removed is among them.
pub fn plainer_boards(board: &Board) -> Vec<Board> {
    let stacks = Stacks::of(board);
    let edits = (bold_cuts(board).into_iter())
        .chain(cuts(&stacks))
        .chain(narrowings(board))
        .chain(column_moves(&stacks))
        .chain(recolorings(board))
        .chain(puyo_moves(&stacks));
    let (limit, mut seen) = (complexity(board), HashSet::new());
    edits.filter(|edit| complexity(edit) < limit && seen.insert(*edit)).collect()
}

/// Fewer puyos, then fewer colours, then lower, then further left, then earlier colours.
fn complexity(board: &Board) -> impl Ord + use<> {
    let colors: Vec<_> = Cell::all().rev().filter_map(|cell| board.get(cell)).collect();
    let distinct = Color::ALL.iter().filter(|color| colors.contains(color)).count();
    let sum = |measure: fn(Cell) -> usize| board.puyos().iter().map(measure).sum::<usize>();
    (colors.len(), distinct, sum(|cell| ROWS - cell.row()), sum(Cell::column), colors)
}

fn keep(board: &Board, kept: impl Fn(Cell) -> bool) -> Board {
    board.without(Cell::all().filter(|&cell| !kept(cell)).collect()).settled()
}

/// Cuts that take much at once, and those that leave the rest of the chain as it was.
fn bold_cuts(board: &Board) -> Vec<Board> {
    let mut cuts = vec![Board::EMPTY];
    for round in board.rounds() {
        cuts.push(round.after());
        cuts.extend(
            round.groups().map(|group| keep(&round.before(), |c| !group.cells.contains(c))),
        );
    }
    for (row, column) in (1..COLUMNS).map(|column| (2 * column, column)) {
        cuts.push(keep(board, |cell| cell.column() < column));
        cuts.push(keep(board, |cell| cell.column() >= column));
        cuts.push(keep(board, |cell| cell.row() < row));
        cuts.push(keep(board, |cell| cell.row() >= row));
    }
    cuts.extend((0..COLUMNS).map(|column| keep(board, |cell| cell.column() != column)));
    cuts.extend((0..ROWS).map(|row| keep(board, |cell| cell.row() != row)));
    cuts.extend(Color::ALL.map(|color| keep(board, |cell| board.get(cell) != Some(color))));
    cuts.sort_by_cached_key(|cut| cut.puyos().len());
    cuts
}

/// Takes a few puyos off a column's top, then one from anywhere, then two that lie side by side.
fn cuts(stacks: &Stacks) -> Vec<Board> {
    let tops = (0..COLUMNS).flat_map(|column| [4, 2].map(|count| (column, count)));
    let mut cuts: Vec<_> = tops
        .map(|(column, count)| {
            stacks.edited(|s| s[column].truncate(s[column].len().saturating_sub(count)))
        })
        .collect();
    cuts.extend(
        stacks.places().map(|(column, height)| stacks.edited(|s| _ = s[column].remove(height))),
    );
    cuts.extend(stacks.places().map(|(column, height)| {
        stacks.edited(|stacks| {
            for stack in stacks.iter_mut().skip(column).take(2).filter(|stack| height < stack.len())
            {
                stack.remove(height);
            }
        })
    }));
    cuts
}

/// Takes a column out, and gives a group that it cut as many puyos back, by recolouring its
/// neighbours. A group that must lie high keeps its place, and needs one column less under it.
fn narrowings(board: &Board) -> Vec<Board> {
    let groups: Vec<_> = board.rounds().take(1).flat_map(|round| round.groups()).collect();
    // In its own colour, the group would join more than it was given.
    let uses = |color| board.puyos().iter().filter(|&cell| board.get(cell) == Some(color)).count();
    let rarest = Color::ALL.into_iter().min_by_key(|&color| uses(color));
    let mut boards = Vec::new();
    for (group, column) in groups.iter().flat_map(|it| (0..COLUMNS).map(move |c| (it, c))) {
        let (lost, kept): (Vec<_>, Vec<_>) =
            group.cells.iter().partition(|it| it.column() == column);
        for &from in [kept.first(), kept.last()].into_iter().flatten().filter(|_| !lost.is_empty())
        {
            let mut narrow = keep(board, |cell| cell.column() != column);
            let mut others: Vec<_> = (narrow.puyos() - group.cells).iter().collect();
            others.sort_by_key(|it| {
                (it.column().abs_diff(from.column()), it.row().abs_diff(from.row()))
            });
            let regrown = kept.iter().chain(others.iter().take(lost.len()));
            regrown.for_each(|&cell| narrow.set(cell, rarest));
            boards.push(narrow);
        }
    }
    boards
}

/// Closes up to the left, and mirrors.
fn column_moves(stacks: &Stacks) -> Vec<Board> {
    let shifts = (0..COLUMNS).flat_map(|from| (1..COLUMNS - from).rev().map(move |by| (from, by)));
    (shifts.filter(|&(from, by)| stacks.0[from..from + by].iter().all(Vec::is_empty)))
        .map(|(from, by)| stacks.edited(|stacks| stacks[from..].rotate_left(by)))
        .chain([stacks.edited(|stacks| stacks.reverse())])
        .collect()
}

/// Merges two colours, or swaps them.
fn recolorings(board: &Board) -> Vec<Board> {
    let mut boards = Vec::new();
    for (index, early) in Color::ALL.into_iter().enumerate() {
        for &late in &Color::ALL[index + 1..] {
            for early_becomes in [early, late] {
                boards.push(Board::from_fn(|cell| match board.get(cell)? {
                    color if color == late => Some(early),
                    color if color == early => Some(early_becomes),
                    color => Some(color),
                }));
            }
        }
    }
    boards
}

/// Moves a column's top puyo to the top of another column.
fn puyo_moves(stacks: &Stacks) -> Vec<Board> {
    let moves = (0..COLUMNS).flat_map(|from| (0..COLUMNS).map(move |to| (from, to)));
    let move_top = |(from, to): (usize, usize)| {
        stacks.edited(|stacks| {
            let puyo = stacks[from].pop();
            stacks[to].extend(puyo);
        })
    };
    moves.map(move_top).collect()
}
