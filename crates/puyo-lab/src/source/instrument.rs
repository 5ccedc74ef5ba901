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

use std::ops::Range;

use super::declaration::{Variable, variables};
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
    /// What stands in a file or a class.
    fn members(&mut self, range: Range<usize>, in_class: bool) {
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

    /// Edits the statement that starts here, and returns the place after it.
    fn statement(&mut self, start: usize) -> usize {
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

/// Whether nothing may follow a statement that starts with this word.
fn is_jump(word: &str) -> bool {
    matches!(word, "return" | "break" | "continue" | "throw" | "goto" | "yield")
}

fn see_in_java(variable: &str) -> String {
    format!(" puyo_driver.Watch.see(\"{}\", {variable});", variable.trim_start_matches("this."))
}
