//! The size of the field, and places in it.

use core::fmt;

/// The height of the field.
pub const ROWS: usize = 12;
/// The width of the field.
pub const COLUMNS: usize = 6;

/// A place in the field. Rows count from 0 at the top, columns from 0 at the left.
///
/// It displays the way people count, from 1:
///
/// ```
/// # use puyo_core::Cell;
/// assert_eq!(Cell::new(11, 0).unwrap().to_string(), "row 12, column 1");
/// assert_eq!(Cell::new(12, 0), None);
/// ```
///
/// Its two constructors take their arguments in different orders:
///
/// ```
/// # use puyo_core::Cell;
/// let (row, column, height) = (11, 2, 0);
/// assert_eq!(Cell::new(row, column), Cell::at_height(column, height));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at that place, if the field has one.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < ROWS && column < COLUMNS {
            Some(Self { row: row as u8, column: column as u8 })
        } else {
            None
        }
    }

    /// The cell of a column that has `height` cells beneath it, if the field has one.
    #[inline]
    pub const fn at_height(column: usize, height: usize) -> Option<Self> {
        if height < ROWS { Self::new(ROWS - 1 - height, column) } else { None }
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..ROWS as u8).flat_map(|row| (0..COLUMNS as u8).map(move |column| Self { row, column }))
    }

    /// The row: 0 at the top, 11 on the floor.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column: 0 at the left, 5 at the right.
    #[inline]
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The number of cells beneath this one.
    #[inline]
    pub const fn height(self) -> usize {
        ROWS - 1 - self.row()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}
