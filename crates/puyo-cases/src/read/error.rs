//! What can be wrong with a file of boards, and how to mend it.

use std::io;

use puyo_core::ROWS;

use super::{LONGEST_LINE, MOST_CAPTIONS, MOST_IDLE_LINES};
use puyo_words::{Lang, plain, say};

/// Why boards could not be read. It displays in English.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Lang::English))]
pub enum ReadError {
    /// The file could not be opened or read.
    Io(io::Error),
    /// The text has no row.
    NoBoard,
    /// A line or a run of rows is damaged.
    Damaged(Box<Damage>),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl ReadError {
    /// The first line is the cause; the lines after it quote the text and give the fix.
    pub fn describe(&self, lang: Lang) -> String {
        let (cause, fix) = match self {
            Self::Io(error) => return lang.cause(error),
            Self::NoBoard => (say!(lang, "damage.no-board"), "fix.no-board"),
            Self::Damaged(damage) => (damage.describe(lang), damage.problem.fix()),
        };
        format!("{cause}\n  {}", say!(lang, "fix", fix = say!(lang, fix)))
    }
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

    fn cause(&self, lang: Lang) -> String {
        match *self {
            Self::UnknownCell { found, .. } => {
                say!(lang, "damage.unknown-cell", found = format!("{found:?}"))
            }
            Self::RowLength { cells, .. } => say!(lang, "damage.row-length", count = cells),
            Self::RowCount { rows: 1, .. } => say!(lang, "damage.lone-row"),
            Self::RowCount { first_line, rows } => {
                say!(lang, "damage.row-count", line = first_line.to_string(), count = rows)
            }
            Self::TooManyCaptions => say!(lang, "damage.captions", most = MOST_CAPTIONS),
            Self::TooManyIdleLines => {
                say!(lang, "damage.idle-lines", most = MOST_IDLE_LINES.to_string())
            }
            Self::LongLine => say!(lang, "damage.long-line", most = LONGEST_LINE.to_string()),
            Self::Binary => say!(lang, "damage.binary"),
        }
    }

    fn fix(&self) -> &'static str {
        match *self {
            Self::UnknownCell { .. } => "fix.unknown-cell",
            Self::RowLength { .. } | Self::LongLine => "fix.row-length",
            Self::RowCount { rows, .. } if rows < ROWS => "fix.too-few-rows",
            Self::RowCount { .. } => "fix.too-many-rows",
            Self::TooManyCaptions => "fix.captions",
            Self::TooManyIdleLines => "fix.idle-lines",
            Self::Binary => "fix.binary",
        }
    }
}

impl Damage {
    fn describe(&self, lang: Lang) -> String {
        let (Self { text, problem, .. }, line) = (self, self.line.to_string());
        let place = match problem {
            Problem::UnknownCell { column, .. } | Problem::RowLength { column, .. } => {
                say!(lang, "damage.at-column", line = &line, column = column.to_string())
            }
            _ => say!(lang, "damage", line = &line),
        };
        let is_quoted = !text.is_empty() && !matches!(problem, Problem::Binary);
        let quote = if is_quoted { format!("\n  {line} | {text}") } else { String::new() };
        format!("{place}: {}{quote}", problem.cause(lang))
    }
}
