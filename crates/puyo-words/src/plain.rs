//! Users' text, made safe to show.

use std::path::Path;

/// Spells out each character that could steer a terminal, reorder a line or break XML.
///
/// ```
/// assert_eq!(puyo_words::plain("\x1b[2J예제\n"), r"\u{1b}[2J예제\n");
/// ```
pub fn plain(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '\0'..='\x1f'
            | '\x7f'..='\u{9f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}'
            | '\u{feff}'
            | '\u{fffe}'..='\u{ffff}' => shown.extend(letter.escape_default()),
            _ => shown.push(letter),
        }
    }
    shown
}

/// A path as [`plain`] text.
pub fn plain_path(path: &Path) -> String {
    plain(&path.to_string_lossy())
}
