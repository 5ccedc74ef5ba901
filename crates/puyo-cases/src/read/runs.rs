//! From lines to boards.
//!
//! A *run* is a stretch of rows with the same number of blank lines, mostly none, between each two.
//! It must hold a multiple of twelve. One lost row shifts every board after it, so a run's boards
//! are confirmed only when it ends.

use puyo_core::{Board, ROWS};

use super::error::{Problem, ReadError};
use super::line::{Line, Row, classify};
use super::{LONGEST_LINE, MOST_CAPTIONS, MOST_IDLE_LINES};

#[derive(Default)]
pub(super) struct Runs {
    /// Boards in runs that have ended whole.
    pub(super) confirmed: usize,
    line: u64,
    /// Lines since the last row.
    idle: usize,
    /// Those of them that were not blank.
    captions: usize,
    run: RowRun,
    /// The rows of the board in the making.
    rows: [Row; ROWS],
    last_row: String,
}

#[derive(Default)]
struct RowRun {
    first_line: u64,
    rows: usize,
    /// Blank lines between rows; known from the second row on.
    spacing: Option<usize>,
}

impl Runs {
    /// Takes whole boards in the official form from the start of `text`, and returns their bytes.
    /// It has the same effect as [`Self::take_line`] on each of their lines.
    #[inline]
    pub(super) fn take_official(&mut self, text: &[u8], boards: &mut Vec<Board>) -> usize {
        let RowRun { rows, spacing, .. } = self.run;
        if rows > 0 && (rows % ROWS != 0 || spacing != Some(0)) {
            return 0;
        }
        let before = boards.len();
        let taken = puyo_core::scan_official(text, |board| boards.push(board));
        if taken > 0 {
            self.line += 1;
            self.add_rows((boards.len() - before) * ROWS);
            self.run.spacing = Some(0);
            self.line += ((boards.len() - before) * ROWS - 1) as u64;
        }
        taken
    }

    /// Takes a line without its end, and appends the boards that it completes.
    pub(super) fn take_line(
        &mut self,
        bytes: &[u8],
        boards: &mut Vec<Board>,
    ) -> Result<(), ReadError> {
        let text = String::from_utf8_lossy(bytes);
        let kind = match bytes.len() > LONGEST_LINE {
            true if bytes[..LONGEST_LINE].contains(&0) => Err(Problem::Binary),
            true => Err(Problem::LongLine),
            false => {
                classify(&text, self.run.rows > 0 && self.idle == self.run.spacing.unwrap_or(0))
            }
        };
        match kind.map_err(|problem| problem.at(self.line + 1, &text))? {
            Line::Blank => self.take_blank(),
            Line::Caption => self.take_caption(&text),
            Line::Cells(cells) => self.take_rows(cells.as_chunks().0, &text, boards),
        }
    }

    /// Marks the end of the text.
    pub(super) fn finish(&mut self) -> Result<(), ReadError> {
        self.end_run(None)?;
        if self.confirmed == 0 { Err(ReadError::NoBoard) } else { Ok(()) }
    }

    #[inline]
    pub(super) fn take_blank(&mut self) -> Result<(), ReadError> {
        self.line += 1;
        self.idle += 1;
        if self.idle > MOST_IDLE_LINES {
            return Err(Problem::TooManyIdleLines.at(self.line, ""));
        }
        if self.run.spacing.is_some_and(|spacing| self.idle > spacing) {
            self.end_run(None)?;
        }
        Ok(())
    }

    fn take_caption(&mut self, text: &str) -> Result<(), ReadError> {
        self.line += 1;
        self.idle += 1;
        self.captions += 1;
        if self.captions > MOST_CAPTIONS {
            return Err(Problem::TooManyCaptions.at(self.line, text));
        }
        self.end_run(Some(text))
    }

    fn take_rows(
        &mut self,
        rows: &[Row],
        text: &str,
        boards: &mut Vec<Board>,
    ) -> Result<(), ReadError> {
        // Whole boards on one line are a run of their own.
        let stands_alone = rows.len() > 1;
        if stands_alone
            || self.run.rows > 0 && *self.run.spacing.get_or_insert(self.idle) != self.idle
        {
            self.end_run(None)?;
        }
        self.line += 1;
        text.clone_into(&mut self.last_row);
        for &row in rows {
            self.rows[self.run.rows % ROWS] = row;
            self.add_rows(1);
            if self.run.rows.is_multiple_of(ROWS) {
                boards.push(Board::from_fn(|cell| self.rows[cell.row()][cell.column()]));
            }
        }
        if stands_alone { self.end_run(None) } else { Ok(()) }
    }

    /// Counts rows that start at the current line.
    #[inline]
    fn add_rows(&mut self, rows: usize) {
        if self.run.rows == 0 {
            self.run.first_line = self.line;
        }
        self.run.rows += rows;
        (self.idle, self.captions) = (0, 0);
    }

    /// A caption that cuts a run short is the likely culprit, so the error quotes it.
    #[inline]
    fn end_run(&mut self, caption: Option<&str>) -> Result<(), ReadError> {
        let RowRun { first_line, rows, .. } = std::mem::take(&mut self.run);
        if rows % ROWS != 0 {
            let problem = Problem::RowCount { first_line, rows };
            return Err(match caption {
                Some(text) => problem.at(self.line, text),
                None => problem.at(self.line - self.idle as u64, &self.last_row),
            });
        }
        self.confirmed += rows / ROWS;
        Ok(())
    }
}
