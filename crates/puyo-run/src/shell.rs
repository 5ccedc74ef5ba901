//! Commands for the user to copy.

use std::ffi::OsStr;

use puyo_words::plain;

/// A word that the user's shell reads as itself.
pub fn quote(word: &OsStr) -> String {
    let word = plain(&word.to_string_lossy());
    let is_plain =
        |it: char| it.is_alphanumeric() || "-_./:+".contains(it) || cfg!(windows) && it == '\\';
    if !word.is_empty() && word.chars().all(is_plain) {
        return word;
    }
    cfg_select! {
        unix => shlex::try_quote(&word).map_or_else(|_| word.clone(), Into::into),
        // Both of Windows's shells take double quotes, but PowerShell expands within them.
        _ => match word.contains(['$', '`', '"']) {
            true => format!("'{}'", word.replace('\'', "''")),
            false => format!("\"{word}\""),
        },
    }
}
