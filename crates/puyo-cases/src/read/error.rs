//! What can be wrong with a file of boards, and how to mend it.

use std::{fmt, io};

use puyo_core::{COLUMNS, ROWS};

use super::{LONGEST_LINE, MOST_CAPTIONS, MOST_IDLE_LINES};
use puyo_draw::plain;

/// Why boards could not be read. The first line of its message is the cause; the lines after it
/// quote the text and give the fix.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The file could not be opened or read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text has no row.
    #[error("no board found\n  fix: give 12 rows of 6 cells, each one of . R G B P Y")]
    NoBoard,
    /// A line or a run of rows is damaged.
    #[error("{0}")]
    Damaged(Box<Damage>),
}

/// A problem and the line where it shows.
#[derive(Debug)]
pub struct Damage {
    line: u64,
    text: String,
    problem: Problem,
}

#[derive(Debug)]
pub(super) enum Problem {
    UnknownCell { column: usize, found: char },
    RowLength { column: usize, cells: usize },
    RowCount { first_line: u64, rows: usize },
    TooManyCaptions,
    TooManyIdleLines,
    LongLine,
    Binary,
}

impl Problem {
    pub(super) fn at(self, line: u64, text: &str) -> ReadError {
        const SHOWN: usize = 80;
        let mut text: String = text.chars().take(SHOWN + 1).collect();
        if let Some((cut, _)) = text.char_indices().nth(SHOWN) {
            text.replace_range(cut.., "…");
        }
        ReadError::Damaged(Box::new(Damage { line, text: plain(&text), problem: self }))
    }

    fn cause(&self) -> String {
        match *self {
            Self::UnknownCell { found, .. } => format!("{found:?} is not a cell"),
            Self::RowLength { cells: 1, .. } => format!("this row has 1 cell, not {COLUMNS}"),
            Self::RowLength { cells, .. } => format!("this row has {cells} cells, not {COLUMNS}"),
            Self::RowCount { rows: 1, .. } => format!("1 row stands alone; a board has {ROWS}"),
            Self::RowCount { first_line, rows } => {
                format!("the run from line {first_line} has {rows} rows; a board has {ROWS}")
            }
            Self::TooManyCaptions => format!("more than {MOST_CAPTIONS} lines that are not rows"),
            Self::TooManyIdleLines => format!("more than {MOST_IDLE_LINES} lines without a board"),
            Self::LongLine => format!("this line is longer than {LONGEST_LINE} bytes"),
            Self::Binary => "a NUL byte: this is a binary file, or UTF-16 with no BOM".to_owned(),
        }
    }

    fn fix(&self) -> &'static str {
        match *self {
            Self::UnknownCell { .. } => "write . for an empty cell, and R, G, B, P or Y for a puyo",
            Self::RowLength { .. } | Self::LongLine => {
                "put each row of 6 cells on its own line, with . for an empty cell"
            }
            Self::RowCount { rows, .. } if rows < ROWS => {
                "write all 12 rows, the empty ones as ......, with no stray line among them"
            }
            Self::RowCount { .. } => "remove the extra rows, or add the ones that are missing",
            Self::TooManyCaptions => {
                "write rows with only . R G B P Y, and keep the text around a board short"
            }
            Self::TooManyIdleLines => "remove the blank lines",
            Self::Binary => "save the board as UTF-8 text",
        }
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, text, problem } = self;
        write!(f, "line {line}")?;
        if let Problem::UnknownCell { column, .. } | Problem::RowLength { column, .. } = problem {
            write!(f, ", column {column}")?;
        }
        write!(f, ": {}", problem.cause())?;
        if !text.is_empty() && !matches!(problem, Problem::Binary) {
            write!(f, "\n  {line} | {text}")?;
        }
        write!(f, "\n  fix: {}", problem.fix())
    }
}
