//! The statements of Python.

use std::ops::Range;

use super::{Builder, Kind};

impl Builder<'_> {
    pub(super) fn python_file(&mut self) -> Option<()> {
        let mut next = 0;
        while next < self.tokens.len() {
            next = self.python_line(next)?;
        }
        Some(())
    }

    /// Adds what a logical line starts, and returns the index after that.
    fn python_line(&mut self, start: usize) -> Option<usize> {
        let line = start..self.end_of_line(start);
        let Some((kind, colon)) = self.suite_opener(line.clone()) else {
            return self.simple_statements(line);
        };
        let head = match kind {
            Kind::Function => self.tokens.inside(self.tokens.find(line.clone(), &["("])?),
            _ => start + 1..colon,
        };
        self.open(kind, start, head)?;
        let mut end = self.simple_statements(colon + 1..line.end)?;
        let indent = self.tokens.margin(start).len();
        while end < self.tokens.len() && self.tokens.margin(end).len() > indent {
            end = self.python_line(end)?;
        }
        Some(self.close(colon + 1..end, end))
    }

    /// The kind of a line that opens a body, and the colon that ends its head.
    fn suite_opener(&self, line: Range<usize>) -> Option<(Kind, usize)> {
        let kind = match self.tokens.text(line.start) {
            "def" | "async" => Kind::Function,
            "class" => Kind::Type,
            "if" => Kind::If,
            "elif" => Kind::ElseIf,
            "else" | "except" | "finally" => Kind::Else,
            "while" => Kind::While,
            "for" => Kind::ForEach,
            "try" | "with" => Kind::Block,
            // These two are also ordinary names.
            "match" | "case" if self.tokens.previous(line.end) == ":" => Kind::Block,
            _ => return None,
        };
        Some((kind, self.tokens.find(line, &[":"])?))
    }

    fn simple_statements(&mut self, line: Range<usize>) -> Option<usize> {
        for part in self.tokens.split(line.clone(), ";").into_iter().filter(|it| !it.is_empty()) {
            let kind = match self.tokens.text(part.start) {
                "return" | "break" | "continue" | "raise" => Kind::Jump,
                "import" | "from" | "global" | "nonlocal" | "pass" | "@" => Kind::Inert,
                text if part.len() == 1 && crate::tokens::is_quoted(text) => Kind::Inert,
                _ => Kind::Expression,
            };
            self.leaf(kind, part)?;
        }
        Some(line.end)
    }

    /// A line goes on within brackets, and after a backslash.
    fn end_of_line(&self, start: usize) -> usize {
        let tokens = self.tokens;
        let starts_line = |&index: &usize| {
            let gap = &tokens.source[tokens.end(index - 1)..tokens.start(index)];
            gap.contains('\n') && !gap.trim_start().starts_with('\\')
        };
        tokens.outer(start..tokens.len()).skip(1).find(starts_line).unwrap_or(tokens.len())
    }
}
