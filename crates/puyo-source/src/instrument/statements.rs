//! The statements of a function.

use std::ops::Range;

use super::{DEEPEST, Dialect, Editor};
use crate::declaration::variables;
use crate::tokens::is_word;

impl Editor<'_> {
    /// Edits the statement that starts here, and returns the place after it.
    pub(super) fn statement(&mut self, start: usize) -> usize {
        if self.depth == DEEPEST || start >= self.tokens.len() {
            return self.tokens.len();
        }
        self.depth += 1;
        let end = self.statement_within_depth(start);
        self.depth -= 1;
        end
    }

    fn statement_within_depth(&mut self, start: usize) -> usize {
        let after_parentheses = self.closers.get(start + 1).map_or(start, |&close| close) + 1;
        match (self.text(start), self.text(start + 1)) {
            ("{", _) => {
                let mut next = start + 1;
                while next < self.closers[start] {
                    next = self.statement(next);
                }
                self.closers[start] + 1
            }
            (";" | "}", _) => start + 1,
            ("if", "(") => {
                self.condition(start + 1, after_parentheses - 1);
                let end = self.statement(after_parentheses);
                if self.text(end) == "else" { self.statement(end + 1) } else { end }
            }
            ("while", "(") => {
                self.condition(start + 1, after_parentheses - 1);
                self.turn(start, after_parentheses)
            }
            ("for", "(") => {
                let inside = self.outer(start + 2..after_parentheses - 1);
                if let [first, second] =
                    inside.filter(|&at| self.text(at) == ";").collect::<Vec<_>>()[..]
                {
                    self.condition(first, second);
                }
                self.turn(start, after_parentheses)
            }
            ("do", _) => {
                let end = self.turn(start, start + 1);
                self.find(end, ";") + 1
            }
            ("switch" | "catch" | "try" | "synchronized", "(") => self.statement(after_parentheses),
            ("try" | "finally", _) => self.statement(start + 1),
            ("case" | "default", _) => self.end_of_case(start),
            (_, ":") if self.text(start + 2) != ":" => self.statement(start + 2),
            // A macro that stands for whole statements, or for the head of a loop.
            (_, "for" | "if" | "while" | "do" | "return") => start + 1,
            (name, "(") if is_word(name) && !is_jump(name) && self.is_body(after_parentheses) => {
                self.turn(start, after_parentheses)
            }
            _ => self.simple_statement(start),
        }
    }

    fn is_body(&self, index: usize) -> bool {
        self.text(index) == "{" || is_word(self.text(index))
    }

    fn end_of_case(&self, start: usize) -> usize {
        let ends = |&at: &usize| match [self.text(at - 1), self.text(at), self.text(at + 1)] {
            [before, ":", after] => before != ":" && after != ":",
            [before, text, _] => [before, text] == ["-", ">"],
        };
        (start + 1..self.tokens.len()).find(ends).map_or(self.tokens.len(), |at| at + 1)
    }

    /// A loop's body, which reports the loop's own line at each turn.
    fn turn(&mut self, head: usize, body: usize) -> usize {
        self.before(body, format!("{{ {}; ", self.call("begin", head)));
        let end = self.statement(body);
        self.after(end - 1, " }".to_owned());
        end
    }

    /// A crash in a condition should get its own line. Java's runtime tells that by itself.
    fn condition(&mut self, open: usize, close: usize) {
        let inside = &self.tokens[open + 1..close];
        let is_plain = inside.iter().all(|it| it.text != ";") && variables(inside).is_none();
        if self.dialect != Dialect::Java && !inside.is_empty() && is_plain {
            self.after(open, format!("{}, ", self.call("at", open + 1)));
        }
    }

    fn simple_statement(&mut self, start: usize) -> usize {
        let end = self.find(start, ";");
        let (first, second) = (self.text(start), self.text(start + 1));
        // A Java constructor must begin with these.
        if self.text(end) != ";" || matches!((first, second), ("super" | "this", "(")) {
            return end + 1;
        }
        let (begin, finish) = (self.call("begin", start), self.call("end", start));
        let declared = variables(&self.tokens[start..end]).filter(|_| !is_jump(first));
        self.before(start, format!("{}{begin}; ", if declared.is_some() { "" } else { "{ " }));
        self.lambdas(start + 1..end);
        let closing = match declared {
            Some(declared) => format!("{} {finish};", self.watch_all(&declared, "PUYO_LOCAL")),
            None if is_jump(first) => " }".to_owned(),
            None => format!("{} {finish}; }}", self.watch_target(start)),
        };
        self.after(end, closing);
        end + 1
    }

    fn lambdas(&mut self, range: Range<usize>) {
        let mut index = range.start;
        while index < range.end {
            let follows_head = match self.dialect {
                Dialect::Java => {
                    self.text(index - 1) == ">" && self.text(index.saturating_sub(2)) == "-"
                }
                _ => {
                    !matches!(self.text(range.start - 1), "struct" | "class" | "union" | "typedef")
                }
            };
            let has_statements =
                || self.tokens[index..self.closers[index]].iter().any(|it| it.text == ";");
            let is_body = self.text(index) == "{" && follows_head && has_statements();
            index = if is_body { self.statement(index) } else { index + 1 };
        }
    }
}

/// Whether nothing may follow a statement that starts with this word.
fn is_jump(word: &str) -> bool {
    matches!(word, "return" | "break" | "continue" | "throw" | "goto" | "yield")
}
