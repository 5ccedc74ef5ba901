//! A copy of a solution that tells the watcher of each statement and each array.
//!
//! Text is only added, and never a line break, so every line keeps its number. No more syntax is
//! understood than that takes. A copy that does not compile, or that answers otherwise than the
//! original, is not used.
//!
//! ```text
//! char b[12][6];     puyo_begin(3); char b[12][6]; PUYO_LOCAL(PUYO_GRID, b, 3); puyo_end(3);
//! b[r][c] = '.';     { puyo_begin(4); b[r][c] = '.'; puyo_end(4); }
//! ```

mod members;
mod statements;

use std::ops::Range;

use super::declaration::Variable;
use super::tokens::{Token, is_word, tokens};

/// Statements within statements that are followed, so that the stack stays small.
const DEEPEST: usize = 200;

/// A language of the C family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Dialect {
    C,
    Cpp,
    Java,
}

/// The copy, or `None` if the source's brackets do not match.
pub fn instrument(source: &str, dialect: Dialect) -> Option<String> {
    let tokens = tokens(source);
    let closers = closers(&tokens)?;
    let mut editor = Editor { tokens, closers, dialect, additions: Vec::new(), depth: 0 };
    editor.members(0..editor.tokens.len(), false);
    // The sort is stable, and what closes a statement was added before what opens the next.
    editor.additions.sort_by_key(|addition| addition.0);
    let (mut copy, mut copied) = (String::new(), 0);
    for (offset, text) in editor.additions {
        copy.extend([&source[copied..offset], &text]);
        copied = offset;
    }
    Some(copy + &source[copied..])
}

/// For each opening bracket, the place of its partner; for any other token, its own.
fn closers(tokens: &[Token]) -> Option<Vec<usize>> {
    let (mut closers, mut open) = (Vec::from_iter(0..tokens.len()), Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" if open.len() < DEEPEST => open.push(index),
            ")" | "]" | "}" => closers[open.pop()?] = index,
            _ => {}
        }
    }
    open.is_empty().then_some(closers)
}

struct Editor<'a> {
    tokens: Vec<Token<'a>>,
    closers: Vec<usize>,
    dialect: Dialect,
    /// Each with its offset in the source.
    additions: Vec<(usize, String)>,
    depth: usize,
}

impl<'a> Editor<'a> {
    /// The text that has the watcher keep an eye on those variables that could hold a field.
    fn watch_all(&self, variables: &[Variable], scope: &str) -> String {
        let watch = |&Variable { name, line, of_scalars, dimensions, has_value }: &Variable| {
            let reader = match (self.dialect, dimensions) {
                (_, 0) if of_scalars => return None,
                (Dialect::Java, _) => return has_value.then(|| see_in_java(name)),
                (Dialect::Cpp, _) if !of_scalars => "PUYO_ANY",
                (_, 1) => "PUYO_FLAT",
                (_, 2) => "PUYO_GRID",
                _ => return None,
            };
            Some(format!(" {scope}({reader}, {name}, {line});"))
        };
        variables.iter().filter_map(watch).collect()
    }

    /// Java's variables are followed by what they refer to, so one that is written is shown again.
    fn watch_target(&self, start: usize) -> String {
        let name = if self.text(start) == "this" { start + 2 } else { start };
        let is_written = is_word(self.text(name)) && matches!(self.text(name + 1), "=" | "[");
        if self.dialect != Dialect::Java || !is_written {
            return String::new();
        }
        see_in_java(&self.tokens[start..=name].iter().map(|it| it.text).collect::<String>())
    }

    fn call(&self, event: &str, at: usize) -> String {
        let prefix = if self.dialect == Dialect::Java { "puyo_driver.Watch." } else { "puyo_" };
        format!("{prefix}{event}({})", self.tokens[at].line)
    }

    fn text(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The places of a range that lie within none of its brackets.
    fn outer(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let places =
            std::iter::successors(Some(range.start), |&at| Some(self.closers.get(at)? + 1));
        places.take_while(move |&at| at < range.end)
    }

    /// The next such mark outside brackets, or the end of the block.
    fn find(&self, start: usize, mark: &str) -> usize {
        let mut places = self.outer(start..self.tokens.len());
        places.find(|&at| [mark, "}"].contains(&self.text(at))).unwrap_or(self.tokens.len())
    }

    fn before(&mut self, index: usize, text: String) {
        self.additions.extend(self.tokens.get(index).map(|token| (token.offset, text)));
    }

    fn after(&mut self, index: usize, text: String) {
        self.additions.extend(self.tokens.get(index).map(|it| (it.offset + it.text.len(), text)));
    }
}

fn see_in_java(variable: &str) -> String {
    format!(" puyo_driver.Watch.see(\"{}\", {variable});", variable.trim_start_matches("this."))
}
