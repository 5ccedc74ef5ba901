//! One board as text.

use core::str::FromStr;
use core::{fmt, iter};

use crate::{Board, COLUMNS, Cell, Color, ROWS};

/// Why a text is not a board. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    /// A character is not a cell.
    #[error("row {row}, column {column}: {found:?} is not a cell; use one of . R G B P Y")]
    UnknownCell {
        /// Its row.
        row: usize,
        /// Its column.
        column: usize,
        /// The character.
        found: char,
    },
    /// A row ends early or goes on too long.
    #[error("row {row}, column {column}: a row has exactly {COLUMNS} cells")]
    RowLength {
        /// The row.
        row: usize,
        /// The first column that is missing or surplus.
        column: usize,
    },
    /// The text ends early or goes on too long.
    #[error("row {row}: a board has exactly {ROWS} rows")]
    RowCount {
        /// The first row that is missing or surplus.
        row: usize,
    },
}

impl Board {
    /// Reads the rows from the highest puyo down to the floor. The rows above are empty.
    ///
    /// ```
    /// # use puyo_core::Board;
    /// let sample = Board::from_bottom_rows(".Y.... .YG... RRYG.. RRYGG.".split(' '))?;
    /// assert_eq!(sample.chain_count(), 3);
    /// # Ok::<(), puyo_core::ParseError>(())
    /// ```
    pub fn from_bottom_rows<'a>(
        rows: impl IntoIterator<Item = &'a str, IntoIter: Clone>,
    ) -> Result<Self, ParseError> {
        let rows = rows.into_iter();
        let empty = ROWS.saturating_sub(rows.clone().count());
        Self::from_rows(iter::repeat_n("......", empty).chain(rows))
    }

    fn from_rows<'a>(mut lines: impl Iterator<Item = &'a str>) -> Result<Self, ParseError> {
        let mut board = Self::EMPTY;
        for row in 1..=ROWS {
            let mut letters = lines.next().ok_or(ParseError::RowCount { row })?.trim().chars();
            for column in 1.. {
                match (Cell::new(row - 1, column - 1), letters.next()) {
                    (None, None) => break,
                    (Some(_), Some('.')) => {}
                    (Some(cell), Some(found)) => match Color::from_letter(found) {
                        None => return Err(ParseError::UnknownCell { row, column, found }),
                        color => board.set(cell, color),
                    },
                    _ => return Err(ParseError::RowLength { row, column }),
                }
            }
        }
        lines.next().map_or(Ok(board), |_| Err(ParseError::RowCount { row: ROWS + 1 }))
    }
}

/// Reads twelve lines of six cells. White space around the lines and the whole is ignored.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_rows(text.trim().lines())
    }
}

/// Writes the official form: twelve lines, each ending in a line feed.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = [[b'\n'; COLUMNS + 1]; ROWS];
        Cell::all().for_each(|cell| {
            text[cell.row()][cell.column()] = self.get(cell).map_or('.', Color::letter) as u8;
        });
        f.write_str(str::from_utf8(text.as_flattened()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board(\n{self})")
    }
}
