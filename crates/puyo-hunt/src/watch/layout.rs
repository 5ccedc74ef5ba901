//! How an array holds a board: by rows or columns, from either end, padded or not, in any numbers.

use puyo_core::{Board, COLUMNS, Cell, Cells, Color, ROWS};

/// The cells of padding that may come before the field.
const MOST_PADDING: usize = 2;
/// The cells that may differ from the input, as when a row or a column is never read.
const MOST_MISREAD: usize = ROWS;

/// `None` lies past the end of a stack.
type Code = Option<i64>;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Layout {
    shape: Shape,
    /// The code of an empty cell, and of each colour.
    codes: [Code; 6],
    /// The cells that the probe's input was not found in, and the colours that lost their code.
    pub(super) flaws: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Shape {
    by_columns: bool,
    rows: Axis,
    columns: Axis,
    /// In an array of one dimension, the distance between two lines.
    stride: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Axis {
    reversed: bool,
    padding: usize,
}

impl Layout {
    /// The layout in which an array is most like a board that has all colours and no symmetry.
    pub(super) fn find(array: &[Vec<i64>], board: &Board) -> Option<Self> {
        let mut values = array.concat();
        values.sort_unstable();
        values.dedup();
        if values.len() < Color::ALL.len() - 1 {
            return None;
        }
        let fits = Shape::all(array.len() == 1).filter_map(|shape| Self::fit(shape, array, board));
        fits.min_by_key(|layout| layout.flaws)
    }

    /// The puyos of an array, and the cells that hold some other mark.
    pub(super) fn read(&self, array: &[Vec<i64>]) -> (Board, Cells) {
        let known = |cell| self.codes.iter().position(|&code| code == self.shape.code(array, cell));
        let board = Board::from_fn(|cell| Some(Color::ALL[known(cell)?.checked_sub(1)?]));
        let is_mark =
            |&cell: &Cell| known(cell).is_none() && self.shape.code(array, cell).is_some();
        (board, Cell::all().filter(is_mark).collect())
    }

    fn fit(shape: Shape, array: &[Vec<i64>], board: &Board) -> Option<Self> {
        let (mut codes, mut misread) = ([None; 6], 0);
        // Colours first: they rule most shapes out.
        for (index, color) in (1..).zip(Color::ALL.map(Some)).chain([(0, None)]) {
            let cells = if color.is_some() { board.puyos() } else { !board.puyos() };
            let cells = cells.iter().filter(|&cell| board.get(cell) == color);
            let mut found: Vec<_> = cells.map(|cell| shape.code(array, cell)).collect();
            found.sort_unstable();
            let commonest = found.chunk_by(|a, b| a == b).max_by_key(|run| run.len())?;
            codes[index] = commonest[0];
            misread += found.len() - commonest.len();
            if misread > if color.is_some() { COLUMNS } else { MOST_MISREAD } {
                return None;
            }
        }
        let shared =
            (1..codes.len()).filter(|&index| codes[..index].contains(&codes[index])).count();
        (shared <= 1).then_some(Self { shape, codes, flaws: misread + shared })
    }
}

impl Shape {
    fn all(flat: bool) -> impl Iterator<Item = Self> {
        let axes = || {
            let axis = |padding| [false, true].map(|reversed| Axis { reversed, padding });
            (0..=MOST_PADDING).flat_map(axis)
        };
        let pairs = axes().flat_map(move |rows| axes().map(move |columns| (rows, columns)));
        pairs.flat_map(move |(rows, columns)| {
            [(false, COLUMNS), (true, ROWS)].into_iter().flat_map(move |(by_columns, line)| {
                let strides = line..=if flat { line + MOST_PADDING } else { line };
                strides.map(move |stride| Self {
                    by_columns,
                    rows,
                    columns,
                    stride: flat.then_some(stride),
                })
            })
        })
    }

    fn code(self, array: &[Vec<i64>], cell: Cell) -> Code {
        let (row, column) =
            (self.rows.index(cell.row(), ROWS), self.columns.index(cell.column(), COLUMNS));
        let (outer, inner) = if self.by_columns { (column, row) } else { (row, column) };
        match self.stride {
            Some(stride) => array.first()?.get(outer * stride + inner).copied(),
            None => array.get(outer)?.get(inner).copied(),
        }
    }
}

impl Axis {
    fn index(self, place: usize, size: usize) -> usize {
        self.padding + if self.reversed { size - 1 - place } else { place }
    }
}
