//! Files, classes and the heads of functions.

use std::ops::Range;

use super::{Dialect, Editor};
use crate::declaration::{Variable, variables};
use crate::tokens::is_word;

impl<'a> Editor<'a> {
    /// What stands in a file or a class.
    pub(super) fn members(&mut self, range: Range<usize>, in_class: bool) {
        let (mut start, mut index, mut fields) = (range.start, range.start, Vec::new());
        while index < range.end {
            let head: Vec<_> = self.outer(start..index).map(|at| self.text(at)).collect();
            let has = |word| head.contains(&word);
            let is_type = ["class", "struct", "interface", "record", "union"].into_iter().any(has);
            let body = index + 1..self.closers[index];
            match self.text(index) {
                ";" if self.dialect != Dialect::Java => {
                    let declared = variables(&self.tokens[start..index]).unwrap_or_default();
                    if in_class {
                        fields.extend(declared);
                    } else {
                        self.after(index, self.watch_all(&declared, "PUYO_GLOBAL"));
                    }
                }
                ";" => {}
                ":" if matches!(head[..], ["public" | "private" | "protected"]) => {}
                "{" if has("namespace") => self.members(body, false),
                "{" if is_type && !has("enum") && !has("=") && (!has("(") || has("record")) => {
                    self.members(body, true);
                }
                "{" if self.opens_function(&head) => {
                    let fields = if has("static") || has("friend") { &[] } else { &fields[..] };
                    if !has("constexpr") {
                        self.function(start..index, fields);
                    }
                }
                _ => {
                    index = self.closers[index] + 1;
                    continue;
                }
            }
            index = self.closers[index] + 1;
            start = index;
        }
    }

    fn opens_function(&self, head: &[&str]) -> bool {
        let is_value = head.contains(&"=") && !head.contains(&"operator");
        // In `Dot(int x) : x{x} {`, only the last brace opens the body.
        let initialises =
            head.contains(&":") && head.last().is_some_and(|it| is_word(it) && *it != "const");
        !is_value && !initialises && (head.contains(&"(") || head == ["static"])
    }

    /// A function, given what stands before its body.
    fn function(&mut self, head: Range<usize>, fields: &[Variable<'a>]) {
        if self.dialect != Dialect::Java {
            let open =
                self.outer(head.clone()).find(|&at| self.text(at) == "(").unwrap_or(head.end);
            let mut parameters = self.parameters(open);
            let is_visible = |it: &&Variable| parameters.iter().all(|other| other.name != it.name);
            let mut seen: Vec<_> = fields.iter().filter(is_visible).copied().collect();
            // An array that is passed is only a pointer to one that is watched already.
            parameters.retain(|parameter| parameter.dimensions == 0);
            seen.append(&mut parameters);
            let (watch, begin) =
                (self.watch_all(&seen, "PUYO_LOCAL"), self.call("begin", head.end));
            self.after(head.end, format!(" PUYO_CALL;{watch} {begin};"));
        }
        self.statement(head.end);
    }

    fn parameters(&self, open: usize) -> Vec<Variable<'a>> {
        let (mut parameters, mut start, mut angles) = (Vec::new(), open + 1, 0);
        for at in self.outer(open + 1..self.closers[open] + 1) {
            angles += i32::from(self.text(at) == "<") - i32::from(self.text(at) == ">");
            if angles == 0 && matches!(self.text(at), "," | ")") {
                parameters.extend(variables(&self.tokens[start..at]).unwrap_or_default());
                start = at + 1;
            }
        }
        parameters
    }
}
