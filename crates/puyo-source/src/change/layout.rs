//! Making a change as its author would type it: in the source's own indent and line ends.

use std::ops::Range;

use super::{Change, Part, Place};
use crate::edit::{Edit, apply};
use crate::outline::{Kind, Statement};
use crate::{Language, Outline};

/// A source after a change.
#[derive(Clone, Debug)]
pub struct Changed {
    /// The whole of it.
    pub text: String,
    /// The lines that differ, in their order.
    pub hunks: Vec<Hunk>,
}

/// Some lines of a source, and those that take their place. Either may be none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunk {
    /// The first old line, from 1. If there is none, the line that the new ones come before.
    pub line: usize,
    /// Without their line ends.
    pub old: Vec<String>,
    /// Likewise.
    pub new: Vec<String>,
}

impl Hunk {
    /// Whether it only adds a line that another part of the change needs.
    pub fn is_import(&self) -> bool {
        self.old.is_empty() && self.new.iter().all(|line| line.starts_with("#include"))
    }
}

impl Outline<'_> {
    /// The source after one of its [`changes`](Self::changes).
    pub fn changed(&self, change: &Change) -> Changed {
        let source = self.tokens.source;
        let mut edits = self.edits(change);
        edits.sort_by_key(|edit| edit.span.start);
        let mut groups = Vec::<(Range<usize>, Vec<Edit>)>::new();
        for edit in edits {
            let lines = line_start(source, edit.span.start)..line_end(source, edit.span.end);
            match groups.last_mut() {
                Some((span, group)) if lines.start <= span.end => {
                    span.end = span.end.max(lines.end);
                    group.push(edit);
                }
                _ => groups.push((lines, vec![edit])),
            }
        }
        let hunks = groups.into_iter().map(|(span, edits)| hunk(source, span, edits)).collect();
        Changed { text: self.changed_text(change), hunks }
    }

    pub(super) fn changed_text(&self, change: &Change) -> String {
        apply(self.tokens.source, self.edits(change))
    }

    fn edits(&self, change: &Change) -> Vec<Edit> {
        let newline = if self.tokens.source.contains("\r\n") { "\r\n" } else { "\n" };
        let edits = change.parts.iter().flat_map(|part| match part {
            Part::Replace(tokens, text) => {
                vec![Edit::replace(self.tokens.span(tokens.clone()), text)]
            }
            Part::Insert(place, text) => self.insertion(*place, text),
            Part::Remove(index) => vec![self.removal(self.statement(*index))],
            Part::Import(line) => vec![self.import(line)],
        });
        let with_own_line_ends = |edit: Edit| Edit {
            text: edit.text.replace("\r\n", "\n").replace('\n', newline),
            ..edit
        };
        edits.map(with_own_line_ends).collect()
    }

    /// It goes with the other includes, since a precompiled header must stay first.
    pub(super) fn import(&self, line: &str) -> Edit {
        let source = self.tokens.source;
        let first = source.find("#include").map(|at| line_end(source, at));
        first.map_or(Edit::insert(0, format!("{line}\n")), |end| {
            Edit::insert(end, format!("\n{line}"))
        })
    }

    fn insertion(&self, place: Place, text: &str) -> Vec<Edit> {
        let (tokens, statement) = (&self.tokens, place.statement(self));
        let (span, indent) = (tokens.span(statement.with_branches()), statement.indent());
        let has_own_lines = statement.has_own_lines();
        let lines = text.replace('\n', &format!("\n{indent}"));
        let gap = if self.language == Language::Python { "; " } else { " " };
        let end = if has_own_lines { line_end(tokens.source, span.end) } else { span.end };
        let mut edits = vec![match (place, has_own_lines) {
            (Place::Before(_), true) => Edit::insert(span.start, format!("{lines}\n{indent}")),
            (Place::Before(_), false) => Edit::insert(span.start, format!("{lines}{gap}")),
            (Place::After(_), true) => Edit::insert(end, format!("\n{indent}{lines}")),
            (Place::After(_), false) => Edit::insert(end, format!("{gap}{lines}")),
        }];
        if statement.is_bare_body() {
            let parent = statement.parent();
            let closing =
                if has_own_lines { format!("\n{}}}", parent.indent()) } else { " }".into() };
            edits.insert(0, Edit::insert(tokens.end(parent.body().start - 1), " {"));
            edits.push(Edit::insert(end, closing));
        }
        edits
    }

    fn removal(&self, statement: Statement) -> Edit {
        let (tokens, source) = (&self.tokens, self.tokens.source);
        let mut range = statement.with_branches();
        let is_alone = statement.parent().body() == range;
        if statement.is_bare_body() {
            return Edit::replace(tokens.span(range), "{}");
        } else if self.language == Language::Python && is_alone {
            return Edit::replace(tokens.span(range), "pass");
        } else if self.language == Language::Python && tokens.text(range.end) == ";" {
            range.end += 1;
        }
        let span = tokens.span(range);
        let (start, end) = (line_start(source, span.start), line_end(source, span.end));
        let (before, after) = (&source[start..span.start], &source[span.end..end]);
        let span = match (before.trim().is_empty(), after.trim().is_empty()) {
            // It takes the line end before it, so that something else may be put after its parent.
            (true, true) if start > 0 => source[..start - 1].trim_suffix('\r').len()..end,
            (true, true) => start..source[end..].find('\n').map_or(end, |at| end + at + 1),
            (false, true) => start + before.trim_end().len()..end,
            _ => span.start..end - after.trim_start().len(),
        };
        Edit::replace(span, "")
    }
}

impl<'a> Statement<'a> {
    /// The white space that starts its line.
    pub(super) fn indent(self) -> &'a str {
        let margin = self.outline.tokens.margin(self.tokens().start);
        &margin[..margin.len() - margin.trim_start().len()]
    }

    /// Whether no other code shares a line with it and its branches.
    pub(super) fn has_own_lines(self) -> bool {
        let (tokens, range) = (&self.outline.tokens, self.with_branches());
        tokens.margin(range.start).trim().is_empty()
            && (range.end == tokens.len() || tokens.line(range.end) > tokens.line(range.end - 1))
    }

    /// Whether it is the body of an `if` or a loop that has no braces.
    pub(super) fn is_bare_body(self) -> bool {
        let parent = self.parent();
        self.outline.language != Language::Python
            && !matches!(parent.kind(), Kind::Module | Kind::Type)
            && self.outline.tokens.previous(parent.body().start) != "{"
    }

    /// Its text with that of its branches, as if it stood at the left margin.
    pub(super) fn dedented(self) -> String {
        let text = self.outline.tokens.written(self.with_branches());
        text.replace(&format!("\n{}", self.indent()), "\n")
    }
}

fn line_start(source: &str, offset: usize) -> usize {
    source[..offset].rfind('\n').map_or(0, |at| at + 1)
}

/// The offset of the line break after an offset.
fn line_end(source: &str, offset: usize) -> usize {
    source[offset..].find(['\r', '\n']).map_or(source.len(), |at| offset + at)
}

/// The lines that some edits change within a span of whole lines.
fn hunk(source: &str, span: Range<usize>, mut edits: Vec<Edit>) -> Hunk {
    for edit in &mut edits {
        edit.span = edit.span.start - span.start..edit.span.end - span.start;
    }
    let lines = |text: &str| Vec::from_iter(text.lines().map(str::to_owned));
    let (mut old, mut new) =
        (lines(&source[span.clone()]), lines(&apply(&source[span.clone()], edits)));
    let same = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    while old.len().min(new.len()) > same && old.last() == new.last() {
        old.pop();
        new.pop();
    }
    let line = source[..span.start].matches('\n').count() + 1 + same;
    Hunk { line, old: old.split_off(same), new: new.split_off(same) }
}
