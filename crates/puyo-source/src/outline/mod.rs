//! A source as a tree of statements: as much syntax as it takes to watch a program, or change it.
//!
//! Expressions are not parsed. A statement only knows which tokens are its head and its body.

mod braces;
mod declaration;
mod indents;
mod meaning;

use std::iter;
use std::ops::Range;

pub(crate) use declaration::{Level, Variable, end_of_angles};

use crate::Language;
use crate::tokens::Tokens;

/// The most statements that may lie within each other, so that walking the tree needs little stack.
const DEEPEST: usize = 200;

/// The statements of a source in Python, C, C++ or Java.
pub struct Outline<'a> {
    pub(crate) language: Language,
    pub(crate) tokens: Tokens<'a>,
    /// In the order of the source, so each is followed by those within it. The first is the file.
    nodes: Vec<Node>,
}

/// What a statement is. Each branch of an `if` or a `try` is a statement of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The file, or a namespace.
    Module,
    /// A class, struct, record or enum.
    Type,
    /// A function, method or lambda. Its head is its parameters.
    Function,
    If,
    ElseIf,
    /// `else`, or `catch` and the like: it belongs to the statement before it.
    Else,
    While,
    DoWhile,
    /// The `for` of three parts.
    For,
    ForEach,
    /// A macro that stands for the head of a loop, such as `FOR(i, 12)`.
    MacroLoop,
    Switch,
    /// Any other statement with a body: `try`, `with`, bare braces.
    Block,
    Declaration,
    /// In Python, an assignment too.
    Expression,
    /// `return`, `break` and the like.
    Jump,
    /// What does nothing when it is reached: a label, an import, a lone `;`.
    Inert,
}

struct Node {
    kind: Kind,
    tokens: Range<usize>,
    head: Range<usize>,
    body: Range<usize>,
    parent: usize,
    /// The index after its last descendant.
    end: usize,
}

/// One statement of an outline.
#[derive(Clone, Copy)]
pub(crate) struct Statement<'a> {
    pub(crate) outline: &'a Outline<'a>,
    pub(crate) index: usize,
}

impl<'a> Outline<'a> {
    /// `None` for any other language, and for a source whose brackets do not match or nest too deeply.
    pub fn new(source: &'a str, language: Language) -> Option<Self> {
        let tokens = Tokens::new(source, language);
        if !language.has_outline() || !tokens.is_balanced {
            return None;
        }
        let mut builder =
            Builder { tokens: &tokens, language, nodes: Vec::new(), open: Vec::new() };
        builder.open(Kind::Module, 0, 0..0)?;
        match language {
            Language::Python => builder.python_file()?,
            _ => builder.members(tokens.all())?,
        }
        builder.close(tokens.all(), tokens.len());
        let nodes = builder.nodes;
        Some(Self { language, tokens, nodes })
    }

    pub(crate) fn file(&self) -> Statement<'_> {
        self.statement(0)
    }

    pub(crate) fn statement(&self, index: usize) -> Statement<'_> {
        Statement { outline: self, index }
    }

    /// The innermost statement that holds a token.
    pub(crate) fn statement_at(&self, token: usize) -> Option<Statement<'_>> {
        let started = self.nodes.partition_point(|node| node.tokens.start <= token);
        let last = self.statement(started.checked_sub(1)?);
        iter::once(last).chain(last.ancestors()).find(|it| it.tokens().contains(&token))
    }

    /// Every statement, in the order of the source.
    pub(crate) fn statements(&self) -> impl Iterator<Item = Statement<'_>> {
        self.file().descendants()
    }
}

impl Kind {
    pub(crate) fn is_loop(self) -> bool {
        matches!(self, Self::While | Self::DoWhile | Self::For | Self::ForEach | Self::MacroLoop)
    }
}

impl<'a> Statement<'a> {
    fn node(self) -> &'a Node {
        &self.outline.nodes[self.index]
    }

    pub(crate) fn kind(self) -> Kind {
        self.node().kind
    }

    /// All of its tokens.
    pub(crate) fn tokens(self) -> Range<usize> {
        self.node().tokens.clone()
    }

    /// What stands in the parentheses after its keyword. Of a statement with no body, all but the `;`.
    pub(crate) fn head(self) -> Range<usize> {
        self.node().head.clone()
    }

    /// The tokens of the statements within it, without the braces around them.
    pub(crate) fn body(self) -> Range<usize> {
        self.node().body.clone()
    }

    pub(crate) fn first_word(self) -> &'a str {
        self.outline.tokens.text(self.tokens().start)
    }

    pub(crate) fn line(self) -> usize {
        self.outline.tokens.line(self.tokens().start)
    }

    /// The file is its own parent.
    pub(crate) fn parent(self) -> Self {
        self.outline.statement(self.node().parent)
    }

    /// The statements around it, from the nearest out to the file.
    pub(crate) fn ancestors(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |it| (it.index > 0).then(|| it.parent())).skip(1)
    }

    pub(crate) fn descendants(self) -> impl Iterator<Item = Self> {
        (self.index + 1..self.node().end).map(move |index| self.outline.statement(index))
    }

    pub(crate) fn children(self) -> impl Iterator<Item = Self> {
        iter::successors(self.descendants().next(), |child| child.next())
    }

    /// The statement after it in the same body.
    pub(crate) fn next(self) -> Option<Self> {
        let end = self.node().end;
        (end < self.parent().node().end).then(|| self.outline.statement(end))
    }

    /// The function that it is in.
    pub(crate) fn function(self) -> Option<Self> {
        self.ancestors().find(|it| it.kind() == Kind::Function)
    }

    /// What it tests, if anything.
    pub(crate) fn condition(self) -> Option<Range<usize>> {
        let condition = match self.kind() {
            Kind::If | Kind::ElseIf | Kind::While | Kind::DoWhile => self.head(),
            _ => self.for_parts()?[1].clone(),
        };
        (!condition.is_empty()).then_some(condition)
    }

    /// The start, the condition and the step of a `for`.
    pub(crate) fn for_parts(self) -> Option<[Range<usize>; 3]> {
        (self.kind() == Kind::For)
            .then(|| self.outline.tokens.split(self.head(), ";"))?
            .try_into()
            .ok()
    }

    /// The variables that it declares: for a function, its parameters. Python has no declarations.
    pub(crate) fn variables(self) -> Vec<Variable> {
        let tokens = &self.outline.tokens;
        let declarations = match self.kind() {
            _ if self.outline.language == Language::Python => Vec::new(),
            Kind::Declaration | Kind::ForEach => vec![self.head()],
            Kind::For => Vec::from_iter(self.for_parts().map(|[start, ..]| start)),
            Kind::Function => declaration::parameters(tokens, self.head()),
            _ => Vec::new(),
        };
        declarations
            .into_iter()
            .filter_map(|it| declaration::variables(tokens, it))
            .flatten()
            .collect()
    }

    /// Whether these tokens of it declare something, as a condition of C++ may.
    pub(crate) fn declares(self, range: Range<usize>) -> bool {
        let variables = declaration::variables(&self.outline.tokens, range);
        variables.is_some_and(|all| all.iter().any(|it| it.value.is_some()))
    }
}

/// What the two parsers share.
struct Builder<'a> {
    tokens: &'a Tokens<'a>,
    language: Language,
    nodes: Vec<Node>,
    /// The statements that have begun and not yet ended, the outermost first.
    open: Vec<usize>,
}

impl Builder<'_> {
    /// Begins a statement at a token. Those that follow lie within it until it is closed.
    fn open(&mut self, kind: Kind, start: usize, head: Range<usize>) -> Option<()> {
        let (index, parent) = (self.nodes.len(), self.open.last().copied().unwrap_or(0));
        self.nodes.push(Node { kind, tokens: start..start, head, body: 0..0, parent, end: index });
        self.open.push(index);
        (self.open.len() <= DEEPEST).then_some(())
    }

    /// Ends the innermost open statement before the token `end`, and returns that.
    fn close(&mut self, body: Range<usize>, end: usize) -> usize {
        let (index, count) = (self.open.pop().expect("it was opened"), self.nodes.len());
        let node = &mut self.nodes[index];
        (node.body, node.tokens.end, node.end) = (body, end, count);
        end
    }

    /// Adds a statement with nothing in it, and returns the index after it.
    fn leaf(&mut self, kind: Kind, tokens: Range<usize>) -> Option<usize> {
        self.open(kind, tokens.start, tokens.clone())?;
        Some(self.close(tokens.end..tokens.end, tokens.end))
    }
}

/// Each statement on a line: its number, its kind and its head.
impl std::fmt::Debug for Outline<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.statements().try_for_each(|it| {
            let head = Vec::from_iter(self.tokens.texts(it.head()).take(12)).join(" ");
            let indent = 2 * it.ancestors().count();
            let line = format!("{:3}{:indent$}{:?} {head}", it.line(), "", it.kind());
            writeln!(f, "{}", line.trim_end())
        })
    }
}
