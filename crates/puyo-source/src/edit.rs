//! Every change to a source is a list of edits.

use std::ops::Range;

/// Text to put in place of some bytes of a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    pub(crate) span: Range<usize>,
    pub(crate) text: String,
}

impl Edit {
    pub(crate) fn replace(span: Range<usize>, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    pub(crate) fn insert(offset: usize, text: impl Into<String>) -> Self {
        Self::replace(offset..offset, text)
    }
}

/// The source after some edits. Insertions at one offset keep their order, and come before what is
/// replaced there. Of edits that overlap, only the first is made.
pub(crate) fn apply(source: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| (edit.span.start, !edit.span.is_empty()));
    let (mut edited, mut copied) = (String::new(), 0);
    for Edit { span, text } in edits {
        if span.start >= copied {
            edited.extend([&source[copied..span.start], &text]);
            copied = span.end;
        }
    }
    edited + &source[copied..]
}
