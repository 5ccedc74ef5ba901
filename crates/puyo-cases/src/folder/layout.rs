//! The ways in which people name inputs and expected files.

use std::cmp::Reverse;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::sync::LazyLock;

/// Patterns of inputs, and of their expected files. The first layout that fits a file decides, and
/// within it the longest prefix. An input with no sibling to follow gets the expected pattern in
/// its own place in the list.
///
/// The name that the two files share is `*` for anything, `#` for digits, and `+` for anything that
/// does not go on with the word before it: `input_2.txt`, but not `info.txt`.
const LAYOUTS: [(&str, &str); 4] = [
    (
        "in/input+.txt in/in#.txt in/*.txt in/*.in",
        "out/output+.txt out/out#.txt out/*.txt out/*.out out/*.ans out/input+.txt out/in#.txt",
    ),
    ("*.in", "*.out *.ans *.expected *.sol"),
    ("#", "#.a"),
    ("input+.txt in+.txt", "output+.txt out+.txt ans+.txt expected+.txt"),
];

/// The spellings of `in/` and `out/`.
const SIDES: [[&str; 2]; 2] = [["in", "out"], ["input", "output"]];

/// The layouts in a few words, for a user whose folder has none of them.
pub(super) const SUMMARY: &str = "NAME.in with NAME.out, .ans, .expected or .sol; 01 with 01.a; \
    input1.txt with output1.txt; in/NAME.txt with out/NAME.txt; input/input00.txt with \
    output/output00.txt";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Input,
    Expected,
}

/// A folder that holds only one role's files, such as `in` or `Output`.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub(super) role: Role,
    /// The name of the folder of expected files that is spelled as this one is.
    pub(super) partner: &'static str,
}

impl Side {
    pub(super) fn of(folder: &Path) -> Option<Self> {
        let name = folder.file_name()?;
        SIDES.into_iter().find_map(|[input, partner]| {
            let mut names = [(input, Role::Input), (partner, Role::Expected)].into_iter();
            names
                .find(|own| name.eq_ignore_ascii_case(own.0))
                .map(|(_, role)| Self { role, partner })
        })
    }
}

#[derive(Debug)]
pub(super) struct Pattern {
    pub(super) layout: usize,
    pub(super) role: Role,
    /// Its place among the layout's patterns of that role.
    pub(super) place: usize,
    /// Whether its files are in a [`Side`].
    pub(super) sided: bool,
    prefix: &'static str,
    wildcard: u8,
    extension: &'static str,
}

static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let mut patterns = Vec::new();
    for (layout, (inputs, expected)) in LAYOUTS.into_iter().enumerate() {
        for (role, texts) in [(Role::Input, inputs), (Role::Expected, expected)] {
            for (place, text) in texts.split(' ').enumerate() {
                let (sided, file) = text.split_once('/').map_or((false, text), |(_, f)| (true, f));
                let (stem, extension) = file.split_once('.').unwrap_or((file, ""));
                let (prefix, wildcard) = (&stem[..stem.len() - 1], stem.as_bytes()[stem.len() - 1]);
                patterns.push(Pattern { layout, role, place, sided, prefix, wildcard, extension });
            }
        }
    }
    patterns.sort_by_key(|pattern| (pattern.layout, Reverse(pattern.prefix.len())));
    patterns
});

impl Pattern {
    /// The pattern of a file, in a folder that may be a side.
    pub(super) fn of(side: Option<Side>, file: &OsStr) -> Option<&'static Self> {
        let extension = Path::new(file).extension().unwrap_or_default();
        PATTERNS.iter().find(|pattern| {
            (!pattern.sided || side.is_some_and(|side| side.role == pattern.role))
                && extension.eq_ignore_ascii_case(pattern.extension)
                && pattern.split(file).is_some()
        })
    }

    /// The part of a fitting file's name that the wildcard stands for.
    pub(super) fn shared_name<'a>(&self, file: &'a OsStr) -> &'a OsStr {
        self.split(file).unwrap_or_default().1
    }

    /// Whether the wildcard can stand for this.
    pub(super) fn allows(&self, shared: &OsStr) -> bool {
        match (self.wildcard, shared.as_encoded_bytes()) {
            (b'#', bytes) => bytes.iter().all(u8::is_ascii_digit),
            (b'+', [first, ..]) => !first.is_ascii_alphabetic(),
            // With nothing before the dot, a file would be hidden.
            (_, bytes) => !bytes.is_empty() || !self.prefix.is_empty(),
        }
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
        (prefix.eq_ignore_ascii_case(self.prefix) && self.allows(shared))
            .then_some((prefix, shared))
    }
}
