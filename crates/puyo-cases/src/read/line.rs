//! What one line is: blank, a row, or a caption.

use puyo_core::{COLUMNS, Color};

use super::error::Problem;

pub(super) type Row = [Option<Color>; COLUMNS];

pub(super) enum Line {
    Blank,
    Row(Row),
    Caption,
}

/// The one rule: a line in which more than half of the characters are cells is meant as a row, and
/// must be exactly six cells. White space and comment marks do not count.
pub(super) fn classify(line: &str) -> Result<Line, Problem> {
    let body = line.trim_start_matches(|letter| is_space(letter) || "#/*".contains(letter));
    let indent = &line[..line.len() - body.len()];
    let body = body.trim_end_matches(is_space);
    let body = body.strip_suffix("*/").unwrap_or(body);

    let (mut row, mut cells, mut strangers) = (Row::default(), 0, 0);
    let (mut first_stranger, mut end) = (None, 0);
    for (index, letter) in body.chars().enumerate().filter(|&(_, letter)| !is_space(letter)) {
        let color = Color::from_letter(letter.to_ascii_uppercase());
        if color.is_none() && letter != '.' {
            strangers += 1;
            first_stranger.get_or_insert((index, letter));
            continue;
        }
        if let Some(cell) = row.get_mut(cells) {
            *cell = color;
            end = index + 1;
        } else if cells == COLUMNS {
            end = index;
        }
        cells += 1;
    }

    let column = |index: usize| indent.chars().count() + index + 1;
    match first_stranger {
        None if cells == 0 => Ok(Line::Blank),
        None if cells == COLUMNS => Ok(Line::Row(row)),
        None => Err(Problem::RowLength { column: column(end), cells }),
        Some(_) if line.contains('\0') => Err(Problem::Binary),
        Some(_) if cells <= strangers => Ok(Line::Caption),
        Some((index, found)) => Err(Problem::UnknownCell { column: column(index), found }),
    }
}

/// White space, with the invisible characters that web pages and joined files leave behind.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
