//! The ways in which people name inputs and expected files.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::sync::LazyLock;

/// The first layout that fits a file decides. `*` is the name that the two files share. An input
/// with no sibling to follow gets the expected pattern in its own place in the list.
const LAYOUTS: [(Name, &[&str], &[&str]); 6] = [
    (Name::Any, &["input/input*.txt"], &["output/output*.txt"]),
    (Name::Any, &["in/*.txt", "input/*.txt"], &["out/*.txt", "output/*.txt"]),
    (Name::Any, &["in/*.in", "input/*.in"], &["out/*.out", "output/*.out"]),
    (Name::Any, &["*.in"], &["*.out", "*.ans", "*.expected", "*.sol"]),
    (Name::Digits, &["*"], &["*.a"]),
    (
        Name::Label,
        &["input*.txt", "in*.txt"],
        &["output*.txt", "out*.txt", "ans*.txt", "expected*.txt"],
    ),
];

/// The layouts in a few words, for a user whose folder has none of them.
pub(super) const SUMMARY: &str = "NAME.in with NAME.out, .ans, .expected or .sol; 01 with 01.a; \
    input1.txt with output1.txt; in/NAME.txt with out/NAME.txt";

/// What `*` may stand for.
#[derive(Clone, Copy, Debug)]
enum Name {
    Any,
    Digits,
    /// Anything that does not go on with the word before it: `input_2.txt`, but not `info.txt`.
    Label,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Input,
    Expected,
}

#[derive(Debug)]
pub(super) struct Pattern {
    pub(super) layout: usize,
    pub(super) role: Role,
    /// Its place among the layout's patterns of that role.
    pub(super) place: usize,
    pub(super) folder: Option<&'static str>,
    prefix: &'static str,
    extension: &'static str,
    name: Name,
}

static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let mut patterns = Vec::new();
    for (layout, (name, inputs, expected)) in LAYOUTS.into_iter().enumerate() {
        for (role, texts) in [(Role::Input, inputs), (Role::Expected, expected)] {
            for (place, text) in texts.iter().enumerate() {
                let (folder, file) =
                    text.split_once('/').map_or((None, *text), |(a, b)| (Some(a), b));
                let (prefix, extension) = file.split_once('*').expect("each pattern has a *");
                let extension = extension.trim_start_matches('.');
                patterns.push(Pattern { layout, role, place, folder, prefix, extension, name });
            }
        }
    }
    patterns
});

impl Pattern {
    /// The pattern of a file. With no `folder` name, only layouts within one folder are tried.
    pub(super) fn of(folder: Option<&OsStr>, file: &OsStr) -> Option<&'static Self> {
        let extension = Path::new(file).extension().unwrap_or_default();
        PATTERNS.iter().find(|pattern| {
            extension.eq_ignore_ascii_case(pattern.extension)
                && pattern
                    .folder
                    .is_none_or(|own| folder.is_some_and(|f| f.eq_ignore_ascii_case(own)))
                && pattern.split(file).is_some()
        })
    }

    /// Whether a folder of this name holds one side of a layout.
    pub(super) fn names_folder(name: &OsStr) -> bool {
        PATTERNS
            .iter()
            .filter_map(|pattern| pattern.folder)
            .any(|own| name.eq_ignore_ascii_case(own))
    }

    /// The part of a fitting file's name that `*` stands for.
    pub(super) fn shared_name<'a>(&self, file: &'a OsStr) -> &'a OsStr {
        self.split(file).unwrap_or_default().1
    }

    /// The usual pattern of the expected file for this pattern of input.
    pub(super) fn counterpart(&self) -> &'static Self {
        let wanted = (self.layout, Role::Expected, self.place);
        let found = PATTERNS.iter().find(|other| (other.layout, other.role, other.place) == wanted);
        found.expect("each input pattern has an expected one in its place")
    }

    /// A file name of this pattern, in the letter case of `model` if there is one.
    pub(super) fn file_name(&self, shared: &OsStr, model: Option<&OsStr>) -> OsString {
        let prefix = model.and_then(|model| self.split(model)).map_or(self.prefix, |split| split.0);
        let extension = model.and_then(|model| Path::new(model).extension());
        [prefix.as_ref(), shared, ".".as_ref(), extension.unwrap_or(self.extension.as_ref())]
            .into_iter()
            .collect()
    }

    /// A file's name before its extension, as the prefix and the shared name.
    fn split<'a>(&self, file: &'a OsStr) -> Option<(&'a str, &'a OsStr)> {
        let stem = Path::new(file).file_stem()?;
        let (prefix, shared) = match self.prefix.len() {
            0 => ("", stem),
            len => stem.to_str()?.split_at_checked(len).map(|(a, b)| (a, OsStr::new(b)))?,
        };
        let bytes = shared.as_encoded_bytes();
        let allowed = match self.name {
            Name::Any => true,
            Name::Digits => bytes.iter().all(u8::is_ascii_digit),
            Name::Label => !bytes.first().is_some_and(u8::is_ascii_alphabetic),
        };
        (allowed && prefix.eq_ignore_ascii_case(self.prefix)).then_some((prefix, shared))
    }
}
