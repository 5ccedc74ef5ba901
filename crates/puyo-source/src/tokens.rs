//! The tokens of C, C++ and Java.

/// A word or a single mark.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    /// Where it starts, in bytes.
    pub(super) offset: usize,
    /// From 1.
    pub(super) line: usize,
}

pub(super) fn is_word(text: &str) -> bool {
    text.starts_with(is_in_word)
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || "_$".contains(letter)
}

/// Leaves out comments and preprocessor lines. A literal is one token.
pub(super) fn tokens(source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut offset, mut line) = (Vec::new(), 0, 1);
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        let (len, is_code) = match first {
            '/' if rest.starts_with("//") => (rest.find('\n').unwrap_or(rest.len()), false),
            '/' if rest.starts_with("/*") => {
                (rest[2..].find("*/").map_or(rest.len(), |at| at + 4), false)
            }
            '#' => (escaped_until(rest, 1, "\n"), false),
            '"' if rest.starts_with(r#"""""#) => (escaped_until(rest, 3, r#"""""#), true),
            '"' | '\'' => (escaped_until(rest, 1, &rest[..1]), true),
            // A digit may be followed by a separator, as in 1'000.
            '0'..='9' => {
                (rest.find(|it| !is_in_word(it) && it != '\'').unwrap_or(rest.len()), true)
            }
            _ if is_in_word(first) => (rest.find(|it| !is_in_word(it)).unwrap_or(rest.len()), true),
            _ => (first.len_utf8(), !first.is_whitespace()),
        };
        tokens.extend(is_code.then_some(Token { text: &rest[..len], offset, line }));
        line += rest[..len].matches('\n').count();
        offset += len;
    }
    tokens
}

/// The length of `text` through the first `close` from `start` on that no backslash escapes.
fn escaped_until(text: &str, start: usize, close: &str) -> usize {
    let mut inside = text[start..].chars();
    while !inside.as_str().starts_with(close) {
        match inside.next() {
            Some('\\') => _ = inside.find(|&letter| letter != '\r'),
            Some(_) => {}
            None => return text.len(),
        }
    }
    text.len() - inside.as_str().len() + close.len()
}
