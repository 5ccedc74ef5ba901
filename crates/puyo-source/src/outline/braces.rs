//! The statements of C, C++ and Java.

use std::ops::Range;

use super::{Builder, Kind, declaration};
use crate::Language;
use crate::tokens::is_word;

const TYPES: [&str; 6] = ["class", "struct", "union", "interface", "record", "enum"];
const JUMPS: [&str; 6] = ["return", "break", "continue", "throw", "goto", "yield"];

impl Builder<'_> {
    /// Adds what stands in a file, a namespace or a class.
    pub(super) fn members(&mut self, range: Range<usize>) -> Option<()> {
        let mut next = range.start;
        while next < range.end {
            next = self.member(next..range.end)?;
        }
        Some(())
    }

    /// Adds the first member of a range, and returns the index after it.
    fn member(&mut self, range: Range<usize>) -> Option<usize> {
        let (tokens, start) = (self.tokens, range.start);
        if tokens.text(start + 1) == ":" {
            return self.leaf(Kind::Inert, start..start + 2);
        }
        let (mut kind, mut parameters, mut initialises) = (None, None, false);
        let mut index = start;
        while index < range.end {
            match (tokens.previous(index), tokens.text(index)) {
                (_, "template") => index = declaration::end_of_angles(tokens, index + 1)?,
                (_, "@") if tokens.text(index + 2) == "(" => index += 2,
                (_, "namespace") => kind = Some(Kind::Module),
                (_, word) if TYPES.contains(&word) && parameters.is_none() => {
                    // A record has parentheses of its own. After `struct`, they mean a function.
                    if word == "record" && is_word(tokens.text(index + 1)) {
                        index += 2;
                    }
                    kind = Some(Kind::Type);
                }
                (_, "(") => _ = parameters.get_or_insert(tokens.inside(index)),
                (_, ":") => initialises = parameters.is_some(),
                ("operator", "=") => {}
                (_, "=" | ";") => break,
                // In `Dot(int x) : x{x} {`, only the last brace opens the body.
                (before, "{") if initialises && is_word(before) => {}
                (before, "{") => match (parameters, kind) {
                    (Some(parameters), _) => return self.function(start, parameters, index),
                    (None, Some(kind)) => return self.scope(kind, start, index),
                    // An initialiser block of Java, or a record's compact constructor.
                    _ if self.language == Language::Java => {
                        return self.function(start, index..index, index);
                    }
                    _ if before.starts_with('"') => return self.scope(Kind::Module, start, index),
                    _ => break,
                },
                _ => {}
            }
            index = tokens.after(index);
        }
        self.simple_statement(range)
    }

    fn scope(&mut self, kind: Kind, start: usize, brace: usize) -> Option<usize> {
        let (body, head) = (self.tokens.inside(brace), start..brace);
        // An enum's constants come first, up to a `;` if anything follows them.
        let first = match self.tokens.find(head.clone(), &["enum"]) {
            Some(_) => self.tokens.find(body.clone(), &[";"]).unwrap_or(body.end),
            None => body.start,
        };
        self.open(kind, start, head)?;
        self.members(first..body.end)?;
        Some(self.close(body, self.tokens.after(brace)))
    }

    fn function(&mut self, start: usize, parameters: Range<usize>, brace: usize) -> Option<usize> {
        self.compound(Kind::Function, start, parameters, brace)
    }

    /// Adds a statement whose body, in braces or not, starts at the token `body`.
    fn compound(
        &mut self,
        kind: Kind,
        start: usize,
        head: Range<usize>,
        body: usize,
    ) -> Option<usize> {
        self.open(kind, start, head)?;
        let (body, end) = self.body(body)?;
        Some(self.close(body, end))
    }

    /// Adds the statements of a body. Returns their tokens, and the index after the body.
    fn body(&mut self, start: usize) -> Option<(Range<usize>, usize)> {
        if self.tokens.text(start) != "{" {
            let end = self.statement(start)?;
            return Some((start..end, end));
        }
        let inside = self.tokens.inside(start);
        let mut next = inside.start;
        while next < inside.end {
            next = self.statement(next)?;
        }
        Some((inside, self.tokens.after(start)))
    }

    /// Adds a statement of a function with all of its branches, and returns the index after them.
    fn statement(&mut self, start: usize) -> Option<usize> {
        let tokens = self.tokens;
        let (head, body) = (tokens.inside(start + 1), tokens.after(start + 1));
        match (tokens.text(start), tokens.text(start + 1)) {
            ("" | "}", _) => None,
            ("{", _) => self.compound(Kind::Block, start, start..start, start),
            ("if", "(") => {
                let end = self.compound(Kind::If, start, head, body)?;
                self.else_branches(end)
            }
            ("while", "(") => self.compound(Kind::While, start, head, body),
            ("for", "(") if tokens.find(head.clone(), &[";"]).is_some() => {
                self.compound(Kind::For, start, head, body)
            }
            ("for", "(") => self.compound(Kind::ForEach, start, head, body),
            ("do", _) => self.do_while(start),
            ("switch", "(") => self.compound(Kind::Switch, start, head, body),
            ("try" | "synchronized", "(") => self.compound(Kind::Block, start, head, body),
            ("try", _) => self.compound(Kind::Block, start, start..start, start + 1),
            ("catch", "(") => self.compound(Kind::Else, start, head, body),
            ("finally", _) => self.compound(Kind::Else, start, start..start, start + 1),
            ("case" | "default", _) => {
                let end = tokens.find(start..tokens.len(), &[":", "->", "}"])?;
                self.leaf(Kind::Inert, start..end + 1)
            }
            (label, ":") if is_word(label) => {
                self.leaf(Kind::Inert, start..start + 2)?;
                self.statement(start + 2)
            }
            (word, _) if TYPES.contains(&word) && tokens.text(start + 2) == "{" => {
                self.scope(Kind::Type, start, start + 2)
            }
            (word, _) if JUMPS.contains(&word) || !is_word(word) => {
                self.simple_statement(start..tokens.len())
            }
            // A macro that stands for whole statements.
            (_, "for" | "if" | "while" | "do" | "return") => {
                self.leaf(Kind::Inert, start..start + 1)
            }
            (_, "(") if tokens.text(body) == "{" || is_word(tokens.text(body)) => {
                self.compound(Kind::MacroLoop, start, head, body)
            }
            _ => self.simple_statement(start..tokens.len()),
        }
    }

    fn else_branches(&mut self, mut next: usize) -> Option<usize> {
        let tokens = self.tokens;
        while tokens.match_at(next, &["else", "if", "("]) {
            let (head, body) = (tokens.inside(next + 2), tokens.after(next + 2));
            next = self.compound(Kind::ElseIf, next, head, body)?;
        }
        match tokens.text(next) {
            "else" => self.compound(Kind::Else, next, next..next, next + 1),
            _ => Some(next),
        }
    }

    fn do_while(&mut self, start: usize) -> Option<usize> {
        let index = self.nodes.len();
        self.open(Kind::DoWhile, start, start..start)?;
        let (body, keyword) = self.body(start + 1)?;
        self.nodes[index].head = self.tokens.inside(keyword + 1);
        Some(self.close(body, self.tokens.after(keyword + 1) + 1))
    }

    /// Adds the first tokens of a range, up to a `;` or the end of their block.
    fn simple_statement(&mut self, range: Range<usize>) -> Option<usize> {
        let tokens = self.tokens;
        let head = range.start..tokens.find(range.clone(), &[";", "}"]).unwrap_or(range.end);
        let is_closed = tokens.text(head.end) == ";";
        let kind = match tokens.text(head.start) {
            ";" | "import" | "package" | "using" | "typedef" => Kind::Inert,
            _ if !is_closed => Kind::Inert,
            word if JUMPS.contains(&word) => Kind::Jump,
            _ if declaration::variables(tokens, head.clone()).is_some() => Kind::Declaration,
            _ => Kind::Expression,
        };
        self.open(kind, head.start, head.clone())?;
        self.bodies_within(head.clone())?;
        let end = (head.end + usize::from(is_closed)).max(head.start + 1);
        Some(self.close(end..end, end))
    }

    /// Adds the lambdas and nameless classes of an expression.
    fn bodies_within(&mut self, expression: Range<usize>) -> Option<()> {
        let (tokens, is_java) = (self.tokens, self.language == Language::Java);
        let mut index = expression.start;
        while index < expression.end {
            let before = tokens.previous(index);
            let open = tokens.partner(index.wrapping_sub(1));
            let parameters = if before == ")" { tokens.inside(open) } else { index..index };
            index = match tokens.text(index) {
                "{" if is_java && before == "->" => self.function(index, parameters, index)?,
                "{" if is_java && before == ")" && tokens.previous(open) != "switch" => {
                    self.scope(Kind::Type, index, index)?
                }
                "{" if TYPES.contains(&before)
                    || TYPES.contains(&tokens.previous(index.wrapping_sub(1))) =>
                {
                    tokens.after(index)
                }
                // In C++, braces around a statement are a lambda's. The others hold values.
                "{" if !is_java && self.holds_statements(index) => {
                    self.function(index, parameters, index)?
                }
                _ => index + 1,
            };
        }
        Some(())
    }

    fn holds_statements(&self, brace: usize) -> bool {
        self.tokens.find(self.tokens.inside(brace), &[";", "for", "while", "if"]).is_some()
    }
}
