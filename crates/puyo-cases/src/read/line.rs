//! What one line is: blank, rows, or a caption.
//!
//! A line of cells alone is a row, or whole boards. Any other is a caption, unless it could be a
//! damaged row.

use puyo_core::{COLUMNS, Color, ROWS};

use super::error::Problem;

/// A cell is `None` if it is empty.
pub(super) type Row = [Option<Color>; COLUMNS];

pub(super) enum Line {
    Blank,
    /// The cells of one row, or of whole boards.
    Cells(Vec<Option<Color>>),
    Caption,
}

/// `is_due` says that the line stands where the run's next row would.
pub(super) fn classify(line: &str, is_due: bool) -> Result<Line, Problem> {
    let body = line.trim_start_matches(|letter| is_space(letter) || "#/*".contains(letter));
    let indent = line[..line.len() - body.len()].chars().count();
    let body = body.trim_end_matches(is_space);
    let body = body.strip_suffix("*/").unwrap_or(body);
    let letters = || (indent + 1..).zip(body.chars()).filter(|&(_, letter)| !is_separator(letter));

    let cells: Vec<_> = letters().filter_map(|(_, letter)| cell(letter)).collect();
    let stranger = letters().find(|&(_, letter)| cell(letter).is_none());
    let is_punctuated = || body.contains(|letter| is_separator(letter) && !is_space(letter));
    match (stranger, cells.len()) {
        // A bracket on a line of its own ends a run, as any caption does.
        (None, 0) => Ok(if is_punctuated() { Line::Caption } else { Line::Blank }),
        (None, count) if count == COLUMNS || count % (ROWS * COLUMNS) == 0 => {
            Ok(Line::Cells(cells))
        }
        (None, 1..=3) if is_punctuated() && !is_due => Ok(Line::Caption),
        (None, cells) => {
            let end = letters().last().map_or(0, |(column, _)| column + 1);
            let column = letters().nth(COLUMNS).map_or(end, |(column, _)| column);
            Err(Problem::RowLength { column, cells })
        }
        _ if line.contains('\0') => Err(Problem::Binary),
        (Some((column, found)), count) => {
            let is_mostly_cells = count >= 4 && 2 * count > letters().count();
            if is_mostly_cells || holds_a_row(body) || is_due && has_the_shape_of_a_row(body) {
                Err(Problem::UnknownCell { column, found })
            } else {
                Ok(Line::Caption)
            }
        }
    }
}

/// Whether six cells follow each other, in words that are nothing else.
fn holds_a_row(body: &str) -> bool {
    let words = body.split(|it: char| !it.is_alphanumeric() && it != '.');
    let mut cells = 0;
    words
        .map(|word| {
            cells = if word.chars().all(|it| cell(it).is_some()) { cells + word.len() } else { 0 };
            cells
        })
        .any(|cells| cells >= COLUMNS)
}

/// Whether it could be a row in other letters, as `ROOOOO` and `0 0 1 2 0 0` could, and `output`,
/// `case 2` and `------` could not.
fn has_the_shape_of_a_row(body: &str) -> bool {
    let words: Vec<_> = body.split(is_separator).filter(|word| !word.is_empty()).collect();
    let letters: Vec<_> = words.iter().flat_map(|word| word.chars()).collect();
    let mut strangers: Vec<_> = letters.iter().filter(|&&it| cell(it).is_none()).collect();
    strangers.dedup();
    let is_text = |it: &char| it.is_alphabetic() && !it.is_ascii_uppercase();
    (words.len() == 1 || words.len() == letters.len())
        && letters.iter().any(|&it| it.is_ascii_alphanumeric() || it == '.')
        && match letters.len().abs_diff(COLUMNS) {
            0 => strangers.len() == 1 || !letters.iter().any(is_text),
            1 => strangers.len() == 1,
            _ => false,
        }
}

fn cell(letter: char) -> Option<Option<Color>> {
    let color = Color::from_letter(letter.to_ascii_uppercase());
    (color.is_some() || letter == '.').then_some(color)
}

/// What debug prints put between cells.
fn is_separator(letter: char) -> bool {
    is_space(letter) || "[](){},;'\"‘’“”".contains(letter)
}

/// White space, with the invisible characters that web pages and joined files leave behind.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
