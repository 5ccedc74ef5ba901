//! What the kinds of change ask of a source: its expressions, cells, names and places.

use std::collections::HashSet;
use std::iter;
use std::ops::Range;

use super::{Part, Place};
use crate::outline::{Kind, Statement, Variable, end_of_angles};
use crate::tokens::{Tokens, is_word};
use crate::{Language, Outline};

/// The methods that put something into a list, a queue or a set.
pub(super) const PUSHES: [&str; 10] = [
    "add",
    "addLast",
    "append",
    "appendleft",
    "emplace",
    "emplace_back",
    "insert",
    "offer",
    "push",
    "push_back",
];

pub(super) struct Code<'a> {
    pub(super) outline: &'a Outline<'a>,
    pub(super) tokens: &'a Tokens<'a>,
    pub(super) language: Language,
    /// Those that can run: a function that nothing calls is left out.
    pub(super) statements: Vec<Statement<'a>>,
    /// Each token of their expressions, with its statement.
    pub(super) operands: Vec<(Statement<'a>, usize)>,
    /// The names that are declared anywhere.
    declared: HashSet<&'a str>,
}

/// An element of a grid: `array[row][column]`, whichever way round its author thinks of them.
#[derive(Clone, Debug)]
pub(super) struct Cell<'a> {
    pub(super) tokens: Range<usize>,
    pub(super) array: &'a str,
    pub(super) indices: [&'a str; 2],
}

/// `target operator value`, as a whole statement.
pub(super) struct Assignment {
    pub(super) target: Range<usize>,
    pub(super) value: Range<usize>,
}

/// How a language spells what the changes write.
pub(super) struct Spelling {
    pub(super) and: &'static str,
    pub(super) or: &'static str,
    pub(super) not: &'static str,
    pub(super) yes: &'static str,
    pub(super) no: &'static str,
    /// What ends a statement.
    pub(super) end: &'static str,
}

impl<'a> Code<'a> {
    pub(super) fn new(outline: &'a Outline<'a>) -> Self {
        let (tokens, language) = (&outline.tokens, outline.language);
        let unused: Vec<_> = outline.statements().filter(|it| it.is_never_called()).collect();
        let can_run =
            |it: &Statement| !unused.iter().any(|f| f.tokens().contains(&it.tokens().start));
        let statements: Vec<_> = outline.statements().filter(can_run).collect();
        let operands =
            statements.iter().flat_map(|&it| operands(it).into_iter().map(move |at| (it, at)));
        let variables = outline.statements().flat_map(Statement::variables);
        let declared = variables.map(|variable| tokens.text(variable.name));
        let declared = declared.chain(outline.statements().flat_map(bindings)).collect();
        Self { outline, tokens, language, operands: operands.collect(), statements, declared }
    }

    pub(super) fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub(super) fn spelling(&self) -> Spelling {
        let braces = Spelling { and: "&&", or: "||", not: "!", yes: "true", no: "false", end: ";" };
        match self.language {
            Language::Python => {
                Spelling { and: "and", or: "or", not: "not ", yes: "True", no: "False", end: "" }
            }
            Language::C => Spelling { yes: "1", no: "0", ..braces },
            _ => braces,
        }
    }

    pub(super) fn of_kind(&self, kind: Kind) -> impl Iterator<Item = Statement<'a>> {
        self.statements.iter().copied().filter(move |it| it.kind() == kind)
    }

    pub(super) fn loops(&self) -> impl Iterator<Item = Statement<'a>> {
        self.statements.iter().copied().filter(|it| it.kind().is_loop())
    }

    pub(super) fn conditions(&self) -> impl Iterator<Item = (Statement<'a>, Range<usize>)> {
        self.statements.iter().filter_map(|&it| Some((it, it.condition()?)))
    }

    /// The operands with that text.
    pub(super) fn occurrences(&self, text: &str) -> impl Iterator<Item = (Statement<'a>, usize)> {
        self.operands.iter().copied().filter(move |&(_, at)| self.tokens.text(at) == text)
    }

    pub(super) fn written(&self, range: Range<usize>) -> &'a str {
        self.tokens.written(range)
    }

    pub(super) fn mentions(&self, range: Range<usize>, text: &str) -> bool {
        self.tokens.texts(range).any(|it| it == text)
    }

    /// A name that the source does not use, made from one that it does.
    pub(super) fn fresh_name(&self, like: &str) -> String {
        let names =
            iter::once(like.to_owned()).chain((2..).map(|number| format!("{like}{number}")));
        names.into_iter().find(|name| !self.mentions(self.tokens.all(), name)).unwrap_or_default()
    }

    /// The tokens of the name, call or element that ends before a token: `self.rows[y].size()`.
    pub(super) fn operand_before(&self, end: usize) -> Range<usize> {
        let mut start = end;
        while start > 0 {
            let is_bracket = matches!(self.tokens.previous(start), ")" | "]");
            start = self.tokens.partner(start - 1).min(start - 1);
            match self.tokens.previous(start) {
                "." | "->" if !is_bracket => start -= 1,
                before if is_bracket && (matches!(before, ")" | "]") || is_name(before)) => {}
                _ => break,
            }
        }
        start..end
    }

    /// The tokens of the name, call or element that starts at a token.
    pub(super) fn operand_from(&self, start: usize) -> Range<usize> {
        let mut end = self.tokens.after(start);
        while let step @ ("." | "->" | "(" | "[") = self.tokens.text(end) {
            end = if matches!(step, "." | "->") { end + 2 } else { self.tokens.after(end) };
        }
        start..end
    }

    /// The elements of grids in some tokens.
    pub(super) fn cells(&self, range: Range<usize>) -> Vec<Cell<'a>> {
        let tokens = self.tokens;
        let cell = |open: usize| {
            let second = tokens.after(open);
            let array = self.operand_before(open);
            let is_grid = tokens.text(open) == "["
                && tokens.text(second) == "["
                && is_name(tokens.previous(open));
            (is_grid && tokens.previous(array.start) != "new").then(|| Cell {
                tokens: array.start..tokens.after(second),
                array: self.written(array),
                indices: [open, second].map(|bracket| self.written(tokens.inside(bracket))),
            })
        };
        range.filter_map(cell).collect()
    }

    /// The cell that some tokens are, if they are just one.
    pub(super) fn as_cell(&self, range: Range<usize>) -> Option<Cell<'a>> {
        self.cells(range.clone()).into_iter().find(|cell| cell.tokens == range)
    }

    /// The two neighbouring expressions that may be a cell's coordinates: `[a][b]`, `(a, b)`, `{a, b}`.
    pub(super) fn pairs(&self, range: Range<usize>) -> Vec<[Range<usize>; 2]> {
        let tokens = self.tokens;
        let pair = |open: usize| match (tokens.text(open), tokens.text(tokens.after(open))) {
            ("[", "[") => Some([open, tokens.after(open)].map(|bracket| tokens.inside(bracket))),
            ("(" | "[" | "{", _) if tokens.previous(open) != "range" => {
                let mut items = tokens.split(tokens.inside(open), ",").into_iter();
                Some([items.next()?, items.next()?])
            }
            _ => None,
        };
        let is_a_value = |item: &Range<usize>| {
            // As one of a lambda's parameters is.
            let is_declared = !self.is_python()
                && item.len() > 1
                && item.clone().all(|at| is_word(tokens.text(at)));
            !is_declared && tokens.texts(item.clone()).any(is_name)
        };
        range.filter_map(pair).filter(|pair| pair.iter().all(is_a_value)).collect()
    }

    pub(super) fn assignment(&self, statement: Statement) -> Option<Assignment> {
        let head = statement.head();
        let sign = self
            .tokens
            .find(head.clone(), &["="])
            .filter(|_| statement.kind() == Kind::Expression)?;
        Some(Assignment { target: head.start..sign, value: sign + 1..head.end })
    }

    /// What stands for an empty cell.
    pub(super) fn empty_cell(&self) -> &'a str {
        let is_dot = |at: &usize| matches!(self.tokens.text(*at), "'.'" | "\".\"");
        let beside_a_cell = self.tokens.all().filter(is_dot).find(|&at| {
            self.tokens.previous(at) == "="
                || self.tokens.text(at.wrapping_sub(2)) == "]" && !self.stores_zeros()
        });
        beside_a_cell.map_or("0", |at| self.tokens.text(at))
    }

    /// Whether letters are turned into numbers as they are read.
    fn stores_zeros(&self) -> bool {
        self.tokens.all().all(|at| {
            !self.tokens.match_at(at, &["=", "'.'"]) && !self.tokens.match_at(at, &["=", "\".\""])
        }) && self.tokens.texts(self.tokens.all()).any(|it| it == "'R'")
    }

    /// The variable that a name means in a statement. Python declares none.
    pub(super) fn declaration(&self, statement: Statement<'a>, name: &str) -> Option<Variable> {
        iter::once(statement).chain(statement.ancestors()).find_map(|inner| {
            let parent = inner.parent();
            let sees = |it: &Statement| it.index < inner.index || parent.kind() == Kind::Type;
            let siblings =
                parent.children().filter(|it| it.kind() == Kind::Declaration).filter(sees);
            let mut variables = siblings.chain([parent]).flat_map(Statement::variables);
            variables.find(|variable| self.tokens.text(variable.name) == name)
        })
    }

    /// Whether the names in a part's new text exist where it puts them. Compiling would tell too, but
    /// far more slowly.
    pub(super) fn is_in_scope(&self, part: &Part) -> bool {
        let (statement, text, replaced) = match part {
            Part::Insert(place, text) => (place.statement(self.outline), text, 0..0),
            Part::Replace(tokens, text)
                if let Some(statement) = self.outline.statement_at(tokens.start) =>
            {
                (statement, text, tokens.clone())
            }
            _ => return true,
        };
        let new = Tokens::new(text, self.language);
        let is_declared_in_it =
            |name| new.all().any(|at| new.text(at) == name && is_a_type(new.previous(at)));
        let is_known = |name| {
            if self.is_python() {
                let is_in_sight = |it: Statement| {
                    it.function().is_none_or(|f| f.tokens().contains(&statement.tokens().start))
                };
                let mut uses = self.occurrences(name).peekable();
                return uses.peek().is_none()
                    || uses.any(|(it, _)| is_in_sight(it))
                    || is_declared_in_it(name);
            }
            let is_ready = |it: &Variable| {
                self.tokens.text(it.name) == name
                    && it.value.as_ref().is_none_or(|value| !value.contains(&replaced.start))
            };
            let is_own = statement.variables().iter().any(is_ready)
                && !matches!(part, Part::Insert(Place::Before(_), _))
                && (statement.kind() == Kind::Declaration || matches!(part, Part::Replace(..)));
            !self.declared.contains(name)
                || is_own
                || self.declaration(statement, name).is_some()
                || is_declared_in_it(name)
                || self.is_bound_otherwise(statement, part, name)
        };
        let is_variable = |&at: &usize| {
            is_name(new.text(at))
                && !matches!(new.previous(at), "." | "->")
                && new.text(at + 1) != "("
        };
        let names = new.all().filter(is_variable).map(|at| new.text(at));
        let mut calls = new.all().filter(|&at| new.text(at + 1) == "(").map(|at| new.text(at));
        names.filter(|name| !self.mentions(replaced.clone(), name)).all(is_known)
            && !calls.any(|name| self.comes_too_late(name, statement))
    }

    /// Whether a function of C or C++ is first declared below a statement. Clang would complain of
    /// the function, and not of the call.
    fn comes_too_late(&self, function: &str, statement: Statement) -> bool {
        let mut free = self.outline.file().children().filter(|it| it.kind() == Kind::Function);
        self.language.is_c_family()
            && free.any(|it| it.name() == Some(function))
            && !self.mentions(0..statement.tokens().end, function)
    }

    /// Whether a part would part a label from its loop, or come before a constructor's `super()`.
    pub(super) fn splits_a_pair(&self, part: &Part) -> bool {
        let next = match part {
            Part::Insert(Place::Before(index), _) | Part::Remove(index) => {
                self.outline.statement(*index).tokens().start
            }
            Part::Insert(Place::After(index), _) => {
                self.outline.statement(*index).with_branches().end
            }
            _ => return false,
        };
        let is_labelled = self.tokens.previous(next) == ":"
            && matches!(self.tokens.text(next), "for" | "while" | "do");
        let is_chained =
            matches!(self.tokens.text(next), "super" | "this") && self.tokens.text(next + 1) == "(";
        self.language == Language::Java && (is_labelled || is_chained)
    }

    /// Whether a part would reset a counter before each of its steps, so that it never counts past
    /// one. That can only mask a fault in how the count is used.
    pub(super) fn stops_a_count(&self, part: &Part) -> bool {
        let Part::Insert(place, text) = part else { return false };
        let Some((name, "0" | "0;" | "1" | "1;")) = text.split_once(" = ") else {
            return false;
        };
        let scope = |it: Statement| {
            let mut around = it.ancestors();
            around.find(|it| it.kind().is_loop() || it.kind() == Kind::Function).map(|it| it.index)
        };
        let is_step = |&(_, at): &(Statement, usize)| {
            self.tokens.text(at + 1) == "++" || self.tokens.match_at(at + 1, &["+=", "1"])
        };
        let steps = Vec::from_iter(self.occurrences(name).filter(is_step));
        let here = scope(place.statement(self.outline));
        !steps.is_empty() && steps.iter().all(|&(step, _)| scope(step) == here)
    }

    /// Whether a macro's loop, a lambda or an `auto [a, b]` brings the name.
    fn is_bound_otherwise(&self, statement: Statement, part: &Part, name: &str) -> bool {
        let end = statement.index + usize::from(matches!(part, Part::Insert(Place::After(_), _)));
        let around = || statement.ancestors().filter(|it| it.kind() != Kind::Module);
        let mut earlier = around().flat_map(Statement::children).filter(|it| it.index < end);
        around().any(|it| self.mentions(it.head(), name))
            || earlier.any(|it| it.kind() == Kind::Declaration && bindings(it).contains(&name))
    }

    /// The places in a body at which a statement may be missing: its start, its end, and after each
    /// of its loops and conditions.
    pub(super) fn places_in(&self, parent: Statement<'a>) -> Vec<Place> {
        let children: Vec<_> =
            parent.children().filter(|it| it.first_branch().index == it.index).collect();
        if matches!(parent.kind(), Kind::Type | Kind::Switch)
            || parent.body().is_empty()
            || parent.kind() == Kind::Module && !self.is_python()
        {
            return Vec::new();
        }
        let is_definition = |it: &Statement| {
            matches!(it.kind(), Kind::Function | Kind::Type)
                || it.kind() == Kind::Inert && it.first_word() != "pass"
        };
        let mut places = Vec::from_iter(
            children.iter().find(|it| !is_definition(it)).map(|&it| Place::before(it)),
        );
        for (index, &child) in children.iter().enumerate().filter(|(_, it)| !is_definition(it)) {
            let is_last = index + 1 == children.len();
            match child.kind() {
                Kind::Jump => places.push(Place::before(child)),
                Kind::Expression | Kind::Declaration
                    if !is_last && !self.calls_own_function(child) => {}
                _ => places.push(Place::after(child)),
            }
        }
        places
    }

    /// Every such place within a loop or a function.
    pub(super) fn places(&self) -> Vec<Place> {
        self.statements.iter().flat_map(|&it| self.places_in(it)).collect()
    }

    /// The functions of the source that a statement's head calls.
    pub(super) fn callees(&self, statement: Statement<'a>) -> impl Iterator<Item = Statement<'a>> {
        let is_called =
            move |name| statement.head().any(|at| self.tokens.match_at(at, &[name, "("]));
        self.of_kind(Kind::Function).filter(move |it| {
            statement.kind() != Kind::Function && it.name().is_some_and(is_called)
        })
    }

    pub(super) fn calls_own_function(&self, statement: Statement<'a>) -> bool {
        self.callees(statement).next().is_some()
    }

    /// The names that a loop's head gives values to.
    pub(super) fn loop_variables(&self, statement: Statement) -> Vec<&'a str> {
        let head = statement.head();
        let end = match statement.kind() {
            Kind::ForEach => self.tokens.find(head.clone(), &["in", ":"]),
            Kind::For => self.tokens.find(head.clone(), &["=", ";"]),
            Kind::MacroLoop => Some(head.start + 1),
            _ => None,
        };
        let names =
            self.tokens.texts(head.start..end.unwrap_or(head.start)).filter(|it| is_name(it));
        names.filter(|&name| name != "_").collect()
    }

    /// Removes a statement, and with it an `if` that holds nothing else.
    pub(super) fn removal(&self, statement: Statement) -> Part {
        let parent = statement.parent();
        let is_emptied = parent.kind() == Kind::If
            && parent.body() == statement.with_branches()
            && parent.branches().count() == 1
            && !self.calls_own_function(parent);
        Part::Remove(if is_emptied { parent.index } else { statement.index })
    }

    /// The line that makes a header's names known, unless the source has it.
    pub(super) fn include(&self, headers: &[&str]) -> Option<Part> {
        let has = |header: &&str| self.tokens.source.contains(&format!("<{header}>"));
        let is_there =
            !self.language.is_c_family() || headers.iter().chain(&["bits/stdc++.h"]).any(has);
        (!is_there).then(|| Part::Import(format!("#include <{}>", headers[0])))
    }
}

/// The names that a macro's loop or an `auto [a, b]` brings.
fn bindings<'a>(statement: Statement<'a>) -> Vec<&'a str> {
    let (tokens, head) = (&statement.outline.tokens, statement.head());
    let follows_auto = |&open: &usize| {
        tokens.text(open) == "["
            && (open.saturating_sub(2)..open).any(|at| tokens.text(at) == "auto")
    };
    let names = match tokens.outer(head.clone()).find(follows_auto) {
        Some(open) => tokens.inside(open),
        None if statement.kind() == Kind::MacroLoop => head.start..head.start + 1,
        None => 0..0,
    };
    tokens.texts(names).filter(|it| is_name(it)).collect()
}

/// Whether a token is a name of the author's or a library's, and no keyword.
pub(super) fn is_name(text: &str) -> bool {
    const KEYWORDS: &str = "False NULL None True and break continue del elif else false for if in is \
        lambda new not null nullptr or return self sizeof this true while \
        auto bool boolean case char const default int long size_t super switch unsigned var void yield";
    is_word(text) && !KEYWORDS.split(' ').any(|keyword| keyword == text)
}

fn is_a_type(text: &str) -> bool {
    is_name(text) || matches!(text, "auto" | "bool" | "boolean" | "char" | "int" | "long" | "var")
}

/// The tokens of a statement that are worked out when it runs: no types, and no bodies within it.
fn operands(statement: Statement) -> Vec<usize> {
    let tokens = &statement.outline.tokens;
    let values = || Vec::from_iter(statement.variables().into_iter().filter_map(|it| it.value));
    let expressions = match (statement.kind(), statement.for_parts()) {
        (Kind::Module | Kind::Type | Kind::Function | Kind::Inert | Kind::Else, _) => Vec::new(),
        (Kind::Declaration, _) => values(),
        (_, Some([_, condition, step])) if !values().is_empty() => {
            [values(), vec![condition, step]].concat()
        }
        (Kind::ForEach, _) => Vec::from_iter(
            tokens.find(statement.head(), &["in", ":"]).map(|at| at + 1..statement.head().end),
        ),
        _ => vec![statement.head()],
    };
    let mut operands = Vec::new();
    for Range { start: mut index, end } in expressions {
        while index < end {
            let inner = statement
                .children()
                .find(|it| it.tokens().start == index)
                .map(|it| it.tokens().end - 1);
            let generic = end_of_angles(tokens, index)
                .filter(|_| statement.outline.language != Language::Python);
            operands.extend(inner.or(generic).is_none().then_some(index));
            index = inner.or(generic).unwrap_or(index) + 1;
        }
    }
    operands
}
