//! A copy of a solution in C, C++ or Java that tells the watcher of each statement and each array.
//!
//! No line break is added, so every line keeps its number. A copy that does not compile, or that
//! answers otherwise than the original, is not used.
//!
//! ```text
//! char b[12][6];     puyo_begin(3); char b[12][6]; PUYO_LOCAL(PUYO_GRID(b, 0, 0), b, 3); puyo_end(3);
//! b[r][c] = '.';     { puyo_begin(4); b[r][c] = '.'; puyo_end(4); }
//! ```

use std::ops::Range;

use crate::edit::{Edit, apply};
use crate::outline::{Kind, Level, Statement, Variable};
use crate::tokens::{Tokens, is_word};
use crate::{Language, Outline};

/// The watcher must know the size of a block before it reads through a pointer to it.
const ALLOCATORS: [&str; 4] = ["malloc", "calloc", "realloc", "free"];

/// A local variable of C or C++ that is declared without a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unset {
    /// Its name.
    pub name: String,
    /// From 1.
    pub line: usize,
}

impl Outline<'_> {
    /// The text to build for watching. Python is traced as it is.
    pub fn instrumented(&self) -> String {
        let mut writer = Writer {
            tokens: &self.tokens,
            language: self.language,
            edits: Vec::new(),
            unset: 0,
            has_met_goto: false,
        };
        if self.language != Language::Python {
            writer.members(self.file());
        }
        if self.language.is_c_family() {
            writer.redirect_allocators();
        }
        apply(self.tokens.source, writer.edits)
    }

    /// The variables that an instrumented run can be told to fill, by their number from 1.
    pub fn unset_variables(&self) -> Vec<Unset> {
        let variables = self.statements().flat_map(unset_variables);
        let unset = |Variable { name, .. }| Unset {
            name: self.tokens.text(name).to_owned(),
            line: self.tokens.line(name),
        };
        variables.filter(|_| self.language.is_c_family()).map(unset).collect()
    }
}

/// The local numbers, and arrays of them, that a statement declares without a value.
pub(crate) fn unset_variables(statement: Statement) -> Vec<Variable> {
    let is_local = statement.kind() == Kind::Declaration
        && !matches!(statement.parent().kind(), Kind::Module | Kind::Type)
        && !statement.function().is_some_and(is_constant)
        && !matches!(statement.first_word(), "static" | "register" | "final");
    let mut variables = if is_local { statement.variables() } else { Vec::new() };
    variables
        .retain(|it| it.of_scalars && it.value.is_none() && !it.levels.contains(&Level::Pointer));
    variables
}

/// Whether the compiler itself may have to run a function, which then can call nothing of ours.
pub(crate) fn is_constant(function: Statement) -> bool {
    let signature = function.tokens().start..function.head().start;
    function.outline.tokens.find(signature, &["constexpr", "consteval"]).is_some()
}

struct Writer<'a> {
    tokens: &'a Tokens<'a>,
    language: Language,
    edits: Vec<Edit>,
    /// How many unset variables have been met.
    unset: usize,
    /// In this function. C++ lets no `goto` jump over a variable of ours.
    has_met_goto: bool,
}

impl Writer<'_> {
    /// What stands in a file or a class.
    fn members(&mut self, scope: Statement) {
        let declarations = scope.children().filter(|it| it.kind() == Kind::Declaration);
        let fields: Vec<_> = match scope.kind() {
            Kind::Type => declarations.flat_map(Statement::variables).collect(),
            _ => Vec::new(),
        };
        for member in scope.children() {
            match member.kind() {
                Kind::Module | Kind::Type => self.members(member),
                Kind::Function => self.function(member, &fields),
                _ => self.statements_in(member),
            }
            if member.kind() == Kind::Declaration && scope.kind() == Kind::Module && !self.is_java()
            {
                self.after(member.tokens(), self.watch_all(&member.variables(), "PUYO_GLOBAL"));
            }
        }
    }

    fn function(&mut self, function: Statement, fields: &[Variable]) {
        /// More fields than this are no solution's, and each method names them all.
        const MOST_FIELDS: usize = 32;
        if is_constant(function) {
            return;
        } else if self.is_java() {
            return self.statements_in(function);
        }
        let (tokens, body) = (self.tokens, function.body());
        let signature = function.tokens().start..function.head().start;
        let parameters = function.variables();
        let is_hidden = |field: &Variable| {
            tokens.find(signature.clone(), &["static", "friend"]).is_some()
                || parameters.iter().any(|it| tokens.text(it.name) == tokens.text(field.name))
        };
        let fields = fields.iter().take(MOST_FIELDS).filter(|field| !is_hidden(field));
        // An array that is passed is only a pointer to one that is watched already.
        let copies = parameters.iter().filter(|parameter| parameter.levels.is_empty());
        let watch = self.watch_all(&Vec::from_iter(fields.chain(copies).cloned()), "PUYO_LOCAL");
        let begin = self.call("begin", body.start - 1);
        self.after(0..body.start, format!(" PUYO_CALL;{watch} {begin};"));
        self.has_met_goto = false;
        self.statements_in(function);
        if self.language == Language::Cpp && must_return(function) {
            self.before(body.end, format!("{}; ", self.call("no_return", function.tokens().start)));
        }
    }

    fn statements_in(&mut self, parent: Statement) {
        parent.children().for_each(|child| self.statement(child));
    }

    fn statement(&mut self, statement: Statement) {
        if let Some(condition) = statement.condition() {
            self.condition(statement, condition);
        }
        if let Some([.., step]) = statement.for_parts().filter(|[.., step]| !step.is_empty()) {
            self.before(step.start, format!("{}, ", self.call("at", step.start)));
        }
        match statement.kind() {
            Kind::Type => self.members(statement),
            Kind::Function => self.function(statement, &[]),
            Kind::Declaration | Kind::Expression | Kind::Jump => self.simple_statement(statement),
            // Each turn reports the loop's own line.
            kind if kind.is_loop() => {
                let (begin, body) =
                    (self.call("begin", statement.tokens().start), statement.body());
                self.after(0..body.start, format!(" {{ {begin};"));
                self.statements_in(statement);
                self.after(0..body.end, " }".to_owned());
            }
            _ => self.statements_in(statement),
        }
    }

    /// A crash or a write in a condition should get the condition's line.
    fn condition(&mut self, statement: Statement, condition: Range<usize>) {
        let at = self.call("at", condition.start);
        let has =
            |texts: &[&str]| self.tokens.texts(condition.clone()).any(|it| texts.contains(&it));
        if !self.is_java() && !has(&[";"]) && !statement.declares(condition.clone()) {
            self.before(condition.start, format!("{at}, "));
        } else if self.is_java() && has(&["="]) {
            // Java's runtime tells the line of a crash, and its compiler must see `while (true)`.
            self.before(condition.start, format!("{at} && ("));
            self.after(condition, ")".to_owned());
        }
    }

    fn simple_statement(&mut self, statement: Statement) {
        let start = statement.tokens().start;
        // A Java constructor must begin with these.
        if matches!(statement.first_word(), "super" | "this") && self.tokens.text(start + 1) == "("
        {
            return;
        }
        let (begin, end) = (self.call("begin", start), self.call("end", start));
        let (opening, closing) = match statement.kind() {
            Kind::Declaration => ("", format!("{} {end};", self.declare(statement))),
            Kind::Jump => ("{ ", " }".to_owned()),
            _ => ("{ ", format!("{} {end}; }}", self.watch_target(start))),
        };
        self.has_met_goto |= statement.first_word() == "goto";
        self.before(start, format!("{opening}{begin}; "));
        self.statements_in(statement);
        self.after(statement.tokens(), closing);
    }

    /// What follows a local declaration.
    fn declare(&mut self, declaration: Statement) -> String {
        let mut text = String::new();
        if !self.is_java() {
            for variable in unset_variables(declaration) {
                self.unset += 1;
                text +=
                    &format!(" PUYO_UNSET({}, {});", self.tokens.text(variable.name), self.unset);
            }
        }
        // A `case` is jumped to, just as a label is.
        if !self.has_met_goto && (self.is_java() || declaration.parent().kind() != Kind::Switch) {
            text += &self.watch_all(&declaration.variables(), "PUYO_LOCAL");
        }
        text
    }

    /// The text that has the watcher keep an eye on those variables that could hold a field.
    fn watch_all(&self, variables: &[Variable], scope: &str) -> String {
        let watch = |Variable { name, of_scalars, levels, value, .. }: &Variable| {
            let (line, name) = (self.tokens.line(*name), self.tokens.text(*name));
            let points = |level: usize| u8::from(levels[level] == Level::Pointer);
            let shape = match (self.language, levels.len()) {
                (_, 0) if *of_scalars => return None,
                (Language::Java, _) => return value.as_ref().map(|_| see_in_java(name)),
                _ if !of_scalars && levels.contains(&Level::Pointer) => return None,
                (Language::Cpp, _) if !of_scalars => format!("PUYO_ANY({name})"),
                (_, 1) => format!("PUYO_FLAT({name}, {})", points(0)),
                (_, 2) => format!("PUYO_GRID({name}, {}, {})", points(0), points(1)),
                _ => return None,
            };
            Some(format!(" {scope}({shape}, {name}, {line});"))
        };
        variables.iter().filter_map(watch).collect()
    }

    /// Java's variables are followed by what they refer to, so one that is written is shown again.
    fn watch_target(&self, start: usize) -> String {
        let name = if self.tokens.text(start) == "this" { start + 2 } else { start };
        let is_written =
            is_word(self.tokens.text(name)) && matches!(self.tokens.text(name + 1), "=" | "[");
        if !self.is_java() || !is_written {
            return String::new();
        }
        see_in_java(&String::from_iter(self.tokens.texts(start..name + 1)))
    }

    fn redirect_allocators(&mut self) {
        let tokens = self.tokens;
        let is_call = |&index: &usize| {
            ALLOCATORS.contains(&tokens.text(index))
                && tokens.text(index + 1) == "("
                && !matches!(tokens.previous(index), "." | "->")
        };
        for index in tokens.all().filter(is_call) {
            let start =
                if tokens.previous(index) == "::" { index.saturating_sub(2) } else { index };
            let ours = format!("puyo_{}", tokens.text(index));
            self.edits.push(Edit::replace(tokens.span(start..index + 1), ours));
        }
    }

    fn is_java(&self) -> bool {
        self.language == Language::Java
    }

    /// A call of the watcher's with the line of a token.
    fn call(&self, event: &str, token: usize) -> String {
        let prefix = if self.is_java() { "puyo_driver.Watch." } else { "puyo_" };
        format!("{prefix}{event}({})", self.tokens.line(token))
    }

    fn before(&mut self, token: usize, text: String) {
        self.edits.push(Edit::insert(self.tokens.start(token), text));
    }

    fn after(&mut self, tokens: Range<usize>, text: String) {
        self.edits.push(Edit::insert(self.tokens.end(tokens.end - 1), text));
    }
}

/// Whether a function is declared to return a number, and is not `main`.
pub(crate) fn must_return(function: Statement) -> bool {
    let tokens = &function.outline.tokens;
    let name = function.head().start.wrapping_sub(2);
    matches!(tokens.previous(name), "int" | "bool" | "char" | "long") && tokens.text(name) != "main"
}

fn see_in_java(variable: &str) -> String {
    format!(" puyo_driver.Watch.see(\"{}\", {variable});", variable.trim_prefix("this."))
}
