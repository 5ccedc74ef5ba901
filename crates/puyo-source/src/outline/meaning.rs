//! What a statement's tokens say of it: its branches, its name, its calls.

use std::iter;
use std::ops::{Range, RangeInclusive};

use super::{Kind, Statement};
use crate::tokens::is_word;

impl Kind {
    fn is_later_branch(self) -> bool {
        matches!(self, Self::ElseIf | Self::Else)
    }
}

impl<'a> Statement<'a> {
    /// Its first line, up to its last.
    pub(crate) fn lines(self) -> RangeInclusive<usize> {
        self.line()..=self.outline.tokens.line(self.tokens().end.saturating_sub(1)).max(self.line())
    }

    /// Itself, and each `else` or `catch` that follows it.
    pub(crate) fn branches(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |it| it.next().filter(|next| next.kind().is_later_branch()))
    }

    /// The `if` or `try` that an `else` or `catch` belongs to. Any other statement is its own.
    pub(crate) fn first_branch(self) -> Self {
        if !self.kind().is_later_branch() {
            return self;
        }
        let earlier = self.parent().children().take_while(|it| it.index < self.index);
        earlier.filter(|it| !it.kind().is_later_branch()).last().unwrap_or(self)
    }

    /// Its tokens, and those of the branches that follow it.
    pub(crate) fn with_branches(self) -> Range<usize> {
        self.tokens().start..self.branches().last().unwrap_or(self).tokens().end
    }

    /// Its name, if it is a function that has one.
    pub(crate) fn name(self) -> Option<&'a str> {
        let at = self.head().start.checked_sub(2).filter(|&at| at >= self.tokens().start)?;
        Some(self.outline.tokens.text(at)).filter(|it| self.kind() == Kind::Function && is_word(it))
    }

    /// Whether its tokens hold a call of that function.
    pub(crate) fn calls(self, function: Self) -> bool {
        let is_called =
            |name| self.tokens().any(|at| self.outline.tokens.match_at(at, &[name, "("]));
        function.name().is_some_and(is_called)
    }

    /// Whether it is a function whose name stands nowhere else, and which the language does not call.
    pub(crate) fn is_never_called(self) -> bool {
        let tokens = &self.outline.tokens;
        self.name().is_some_and(|name| {
            !["main", "run", "compare", "compareTo", "equals", "hashCode"].contains(&name)
                && !name.starts_with("__")
                && tokens.texts(tokens.all()).filter(|&it| it == name).count() == 1
        })
    }

    /// Whether it prints to standard output.
    pub(crate) fn prints(self) -> bool {
        const PRINTS: [&str; 7] =
            ["print", "pprint", "printf", "println", "putchar", "puts", "write"];
        let (tokens, head) = (&self.outline.tokens, self.head());
        let is_call = tokens
            .find(head.clone(), &["("])
            .is_some_and(|at| PRINTS.contains(&tokens.previous(at)));
        let is_stream = head.clone().any(|at| tokens.match_at(at, &["cout", "<<"]));
        self.kind() == Kind::Expression
            && (is_call || is_stream)
            && !tokens.texts(head).any(|it| matches!(it, "stderr" | "err"))
    }
}
