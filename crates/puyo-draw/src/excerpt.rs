//! What a program printed, cut to what is worth reading and made safe to show.

use crate::plain;

const LINES: usize = 10;

/// The end of some output, as lines of plain text.
pub fn last_lines(text: &str) -> String {
    let text = text.trim_end();
    let start = text.rmatch_indices('\n').nth(LINES - 1).map_or(0, |(index, _)| index + 1);
    let lines: Vec<_> = text[start..].lines().map(shown).collect();
    format!("{}{}", if start > 0 { "…\n" } else { "" }, lines.join("\n"))
}

fn shown(line: &str) -> String {
    plain(&ending(line, 200).replace('\t', "    "))
}

/// The last so many characters.
pub(crate) fn ending(text: &str, characters: usize) -> String {
    match text.char_indices().nth_back(characters - 1) {
        Some((start @ 1.., _)) => format!("…{}", &text[start..]),
        _ => text.to_owned(),
    }
}
