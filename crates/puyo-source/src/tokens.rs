//! A source as words, literals and marks, with its brackets paired.

use std::iter;
use std::ops::Range;

use crate::Language;

/// The marks of several characters, the longest first.
const OPERATORS: [&str; 22] = [
    "<<=", ">>=", ">>>", "...", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=", "*=",
    "/=", "%=", "&=", "|=", "^=", "<<", ">>",
];
const PYTHON_OPERATORS: [&str; 6] = ["//=", "**=", "//", "**", ":=", "->"];
const BRACE_OPERATORS: [&str; 2] = ["->", "::"];
/// What follows these is not compiled on a judge.
const SWITCHED_OFF: [&str; 3] = ["#ifndefONLINE_JUDGE", "#ifndefBOJ", "#if0"];

/// The tokens of a source, without its comments and preprocessor lines.
///
/// A token is known by its index, and a run of them by a range. An index past either end is a token
/// with no text, so that code may look ahead and behind freely.
pub(crate) struct Tokens<'a> {
    pub(crate) source: &'a str,
    list: Vec<Token>,
    /// Every bracket has its partner.
    pub(crate) is_balanced: bool,
}

/// Small, since a source may have millions.
struct Token {
    start: u32,
    end: u32,
    line: u32,
    /// For a bracket, the other one; otherwise the token itself.
    partner: u32,
}

impl<'a> Tokens<'a> {
    pub(crate) fn new(source: &'a str, language: Language) -> Self {
        let mut tokens = Self { source, list: Vec::new(), is_balanced: true };
        let (mut start, mut line) = (0, 1);
        while start < source.len() {
            let rest = &source[start..];
            let skipped = skipped_length(rest, language);
            let end = start + skipped.unwrap_or_else(|| token_length(rest, language));
            if skipped.is_none() {
                let partner = tokens.len() as u32;
                tokens.list.push(Token { start: start as u32, end: end as u32, line, partner });
            }
            line += source[start..end].bytes().filter(|&byte| byte == b'\n').count() as u32;
            start = end;
        }
        tokens.pair_brackets();
        tokens
    }

    fn pair_brackets(&mut self) {
        let mut unclosed = Vec::new();
        for index in self.all() {
            match self.text(index) {
                "(" | "[" | "{" => unclosed.push(index),
                ")" | "]" | "}" if let Some(open) = unclosed.pop() => {
                    self.list[open].partner = index as u32;
                    self.list[index].partner = open as u32;
                }
                ")" | "]" | "}" => self.is_balanced = false,
                _ => {}
            }
        }
        self.is_balanced &= unclosed.is_empty();
    }

    pub(crate) fn len(&self) -> usize {
        self.list.len()
    }

    pub(crate) fn all(&self) -> Range<usize> {
        0..self.len()
    }

    pub(crate) fn text(&self, index: usize) -> &'a str {
        self.list.get(index).map_or("", |it| &self.source[it.start as usize..it.end as usize])
    }

    /// The text of the token before this one.
    pub(crate) fn previous(&self, index: usize) -> &'a str {
        self.text(index.wrapping_sub(1))
    }

    pub(crate) fn texts(&self, range: Range<usize>) -> impl Iterator<Item = &'a str> {
        range.map(|index| self.text(index))
    }

    /// Whether these texts stand from that index on.
    pub(crate) fn match_at(&self, index: usize, texts: &[&str]) -> bool {
        self.texts(index..index + texts.len()).eq(texts.iter().copied())
    }

    /// From 1.
    pub(crate) fn line(&self, index: usize) -> usize {
        self.list.get(index).or(self.list.last()).map_or(1, |token| token.line as usize)
    }

    /// The offset in the source at which a token starts.
    pub(crate) fn start(&self, index: usize) -> usize {
        self.list.get(index).map_or(self.source.len(), |token| token.start as usize)
    }

    /// The offset in the source just past a token.
    pub(crate) fn end(&self, index: usize) -> usize {
        self.list.get(index).map_or(self.source.len(), |token| token.end as usize)
    }

    /// The bytes of the source that some tokens cover.
    pub(crate) fn span(&self, range: Range<usize>) -> Range<usize> {
        let start = self.start(range.start);
        start..if range.is_empty() { start } else { self.end(range.end - 1) }
    }

    /// Some tokens as they were written, with what stands between them.
    pub(crate) fn written(&self, range: Range<usize>) -> &'a str {
        &self.source[self.span(range)]
    }

    /// The other bracket of a pair. Any other token is its own partner.
    pub(crate) fn partner(&self, index: usize) -> usize {
        self.list.get(index).map_or(index, |token| token.partner as usize)
    }

    /// The tokens between an opening bracket and its partner.
    pub(crate) fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.after(open).max(open + 2) - 1
    }

    /// The index after a token, or after its partner if it opens a bracket.
    pub(crate) fn after(&self, index: usize) -> usize {
        self.partner(index).max(index) + 1
    }

    /// The indices of a range that lie within none of its brackets. Of a pair, the first is given.
    pub(crate) fn outer(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let indices = iter::successors(Some(range.start), |&index| Some(self.after(index)));
        indices.take_while(move |&index| index < range.end)
    }

    /// The first of these texts that lies within no bracket of the range.
    pub(crate) fn find(&self, range: Range<usize>, texts: &[&str]) -> Option<usize> {
        self.outer(range).find(|&index| texts.contains(&self.text(index)))
    }

    /// The parts between the separators that lie within no bracket of the range.
    pub(crate) fn split(&self, range: Range<usize>, separator: &str) -> Vec<Range<usize>> {
        let (mut parts, mut start) = (Vec::new(), range.start);
        for index in self.outer(range.clone()).filter(|&index| self.text(index) == separator) {
            parts.push(start..index);
            start = index + 1;
        }
        parts.push(start..range.end);
        parts
    }

    /// The text from the start of a token's line up to the token.
    pub(crate) fn margin(&self, index: usize) -> &'a str {
        let before = &self.source[..self.start(index)];
        before.rsplit_once('\n').map_or(before, |(_, margin)| margin)
    }
}

/// Whether a token is a name or a keyword.
pub(crate) fn is_word(text: &str) -> bool {
    text.starts_with(|letter: char| is_in_word(letter) && !letter.is_ascii_digit())
        && !is_quoted(text)
}

/// Whether a token is a string or a character.
pub(crate) fn is_quoted(text: &str) -> bool {
    text.ends_with(['"', '\'', '`'])
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || "_$".contains(letter)
}

/// The length of the space, comment or preprocessor line that a text starts with, if it does.
fn skipped_length(text: &str, language: Language) -> Option<usize> {
    let line = || text.find('\n').unwrap_or(text.len());
    match text.as_bytes() {
        [b'#', ..] if language == Language::Python => Some(line()),
        [b'#', ..] if SWITCHED_OFF.contains(&&*text[..line()].replace(char::is_whitespace, "")) => {
            let is_off = |line: &&str| !line.contains("#else") && !line.contains("#endif");
            Some(text.split_inclusive('\n').take_while(is_off).map(str::len).sum())
        }
        [b'#', ..] => Some(length_through(text, 1, "\n")),
        [b'/', b'/', ..] if language != Language::Python => Some(line()),
        [b'/', b'*', ..] if language != Language::Python => {
            Some(text[2..].find("*/").map_or(text.len(), |at| at + 4))
        }
        [b'\\', ..] => Some(1),
        _ => Some(text.len() - text.trim_start().len()).filter(|&length| length > 0),
    }
}

fn token_length(text: &str, language: Language) -> usize {
    let length_of = |belongs: fn(char) -> bool| text.find(|it| !belongs(it)).unwrap_or(text.len());
    if text.starts_with(|letter: char| letter.is_ascii_digit()) {
        // C++ parts the digits of a number with `'`.
        return length_of(|letter| is_in_word(letter) || "'.".contains(letter));
    }
    let (word, rest) = text.split_at(length_of(is_in_word));
    let is_prefix = word.len() <= 2 && word.chars().all(|letter| "fFrRbBuUL".contains(letter));
    if word == "R" && language == Language::Cpp && rest.starts_with("\"(") {
        text.find(")\"").map_or(text.len(), |at| at + 2)
    } else if is_prefix && rest.starts_with(['"', '\'', '`']) {
        word.len() + quoted_length(rest)
    } else if word.is_empty() {
        let own: &[_] =
            if language == Language::Python { &PYTHON_OPERATORS } else { &BRACE_OPERATORS };
        let operator = own.iter().chain(&OPERATORS).find(|operator| text.starts_with(**operator));
        operator.map_or(text.ceil_char_boundary(1), |operator| operator.len())
    } else {
        word.len()
    }
}

fn quoted_length(text: &str) -> usize {
    let is_triple = text.starts_with(r#"""""#) || text.starts_with("'''");
    let quote = &text[..if is_triple { 3 } else { 1 }];
    length_through(text, quote.len(), quote)
}

/// The length of `text` through the first `close` from `start` on that no backslash escapes. A
/// single quotation mark that is never closed, such as a lifetime's in Rust, ends with its line.
fn length_through(text: &str, start: usize, close: &str) -> usize {
    let mut inside = text[start..].chars();
    while !inside.as_str().starts_with(close) {
        match inside.next() {
            Some('\\') => _ = inside.find(|&letter| letter != '\r'),
            Some('\n') if matches!(close, "'" | "\"") => return text.len() - inside.as_str().len(),
            Some(_) => {}
            None => return text.len(),
        }
    }
    text.len() - inside.as_str().len() + close.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spaced(source: &str, language: Language) -> String {
        let tokens = Tokens::new(source, language);
        Vec::from_iter(tokens.texts(tokens.all())).join(" ")
    }

    #[test]
    fn comments_go_and_literals_stay_whole() {
        let cpp = "#define A \\\n{\nx>>=1'000;/*{*/c='\\'';s=R\"(\")\";//}\np->q";
        assert_eq!(spaced(cpp, Language::Cpp), r#"x >>= 1'000 ; c = '\'' ; s = R"(")" ; p -> q"#);
        let python = "필드=a//2 #(\nprint(f'{a}','''\n)''',\\\n1.5)";
        assert_eq!(
            spaced(python, Language::Python),
            "필드 = a // 2 print ( f'{a}' , '''\n)''' , 1.5 )"
        );
    }

    #[test]
    fn what_a_judge_does_not_compile_is_left_out() {
        let source = "a;\n#ifndef ONLINE_JUDGE\nfreopen(f);\n#else\nb;\n#endif\nc;";
        assert_eq!(spaced(source, Language::C), "a ; b ; c ;");
    }
}
