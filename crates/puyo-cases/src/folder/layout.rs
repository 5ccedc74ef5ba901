//! The ways in which people name inputs and expected files.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use Shared::{Any, Around, Digits, Suffix};

/// The first layout that fits a file decides, and within it the longest word.
pub(super) const LAYOUTS: &[Layout] = &[
    Layout {
        sided: true,
        inputs: &[
            pattern("input", Suffix, "txt"),
            pattern("in", Digits, "txt"),
            pattern("", Any, "txt"),
            pattern("", Any, "in"),
        ],
        expected: &[
            pattern("output", Suffix, "txt"),
            pattern("out", Digits, "txt"),
            pattern("", Any, "txt"),
            pattern("", Any, "out"),
            pattern("", Any, "ans"),
            pattern("input", Suffix, "txt"),
            pattern("in", Digits, "txt"),
        ],
    },
    Layout {
        sided: false,
        inputs: &[pattern("", Any, "in"), loose("", Any, "inp"), loose("", Any, "input")],
        expected: &[
            pattern("", Any, "out"),
            pattern("", Any, "ans"),
            pattern("", Any, "expected"),
            pattern("", Any, "sol"),
            loose("", Any, "output"),
        ],
    },
    Layout {
        sided: false,
        inputs: &[pattern("", Digits, "")],
        expected: &[pattern("", Digits, "a")],
    },
    Layout {
        sided: false,
        inputs: &[pattern("input", Suffix, "txt"), pattern("in", Suffix, "txt")],
        expected: &[
            pattern("output", Suffix, "txt"),
            pattern("out", Suffix, "txt"),
            pattern("ans", Suffix, "txt"),
            pattern("expected", Suffix, "txt"),
        ],
    },
    Layout {
        sided: false,
        inputs: &[loose("input", Around, "txt"), loose("in", Around, "txt")],
        expected: &[
            loose("output", Around, "txt"),
            loose("out", Around, "txt"),
            loose("answer", Around, "txt"),
            loose("ans", Around, "txt"),
            loose("expected", Around, "txt"),
        ],
    },
];

/// The spellings of `in/` and `out/`.
const SIDES: [[&str; 2]; 2] = [["in", "out"], ["input", "output"]];

/// Names of inputs, and of the expected files that go with any of them.
pub(super) struct Layout {
    /// Whether each kind has a folder of its own: a [`RoleFolder`].
    pub(super) sided: bool,
    inputs: &'static [Pattern],
    /// An input with no sibling to follow gets the one that has its own place in the list.
    expected: &'static [Pattern],
}

/// A file name: a word, the part that the files of a case share, and an extension.
struct Pattern {
    word: &'static str,
    shared: Shared,
    extension: &'static str,
    /// Many other files have such a name, so one that is alone counts only if it holds a board.
    loose: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Shared {
    Any,
    Digits,
    /// Anything that does not go on with the word: `input_2.txt`, but not `info.txt`.
    Suffix,
    /// Whatever stands around the word, as in `2.in.txt`, `a_input0.txt` and `test.in.1`. The name
    /// ends in the extension or has no more letters, and is shared with `/` for the word.
    Around,
}

const fn pattern(word: &'static str, shared: Shared, extension: &'static str) -> Pattern {
    Pattern { word, shared, extension, loose: false }
}

const fn loose(word: &'static str, shared: Shared, extension: &'static str) -> Pattern {
    Pattern { word, shared, extension, loose: true }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Input,
    Expected,
}

/// A folder that holds only one role's files, such as `in` or `Output`.
#[derive(Clone, Copy)]
pub(super) struct RoleFolder {
    pub(super) role: Role,
    /// The name of the folder of expected files that is spelled as this one is.
    pub(super) partner: &'static str,
}

impl RoleFolder {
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

/// One pattern of one layout.
#[derive(Clone, Copy, Debug)]
pub(super) struct Kind {
    pub(super) layout: u8,
    pub(super) role: Role,
    /// Its place among the layout's patterns of that role.
    pub(super) place: u8,
}

impl Kind {
    /// The kind of a file, in a folder that may be a side.
    pub(super) fn of(side: Option<RoleFolder>, file: &OsStr) -> Option<Self> {
        let extension = Path::new(file).extension().unwrap_or_default();
        (0..).zip(LAYOUTS).find_map(|(layout, Layout { sided, inputs, expected })| {
            let roles = [(Role::Input, inputs), (Role::Expected, expected)].into_iter();
            roles
                .filter(|(role, _)| !sided || side.is_some_and(|side| side.role == *role))
                .flat_map(|(role, patterns)| (0..).zip(*patterns).map(move |it| (role, it)))
                .filter(|(_, (_, pattern))| pattern.fits(file, extension))
                .max_by_key(|(_, (_, pattern))| pattern.word.len())
                .map(|(role, (place, _))| Self { layout, role, place })
        })
    }

    pub(super) fn is_sided(self) -> bool {
        LAYOUTS[usize::from(self.layout)].sided
    }

    pub(super) fn is_loose(self) -> bool {
        self.pattern().loose
    }

    /// The usual kind of expected file for this kind of input.
    pub(super) fn counterpart(self) -> Self {
        let follows_first = self.is_loose() && self.pattern().shared == Any;
        Self { role: Role::Expected, place: if follows_first { 0 } else { self.place }, ..self }
    }

    /// The part of a fitting file's name that the files of its case share.
    pub(super) fn shared_name(self, file: &OsStr) -> Cow<'_, OsStr> {
        self.pattern().split(file).unwrap_or_default().1
    }

    /// Whether files of this kind can share that name.
    pub(super) fn allows(self, shared: &OsStr) -> bool {
        self.pattern().allows(shared)
    }

    /// A file name of this kind, in the letter case of `model` if there is one.
    pub(super) fn file_name(self, shared: &OsStr, model: Option<&OsStr>) -> OsString {
        let pattern = self.pattern();
        let word = model.and_then(|model| pattern.split(model)).map_or(pattern.word, |it| it.0);
        if pattern.shared == Around {
            return shared.to_string_lossy().replace('/', word).into();
        }
        let extension = model.and_then(|model| Path::new(model).extension());
        let extension = extension.unwrap_or(pattern.extension.as_ref());
        let dot = if extension.is_empty() { "" } else { "." };
        [word.as_ref(), shared, dot.as_ref(), extension].into_iter().collect()
    }

    fn pattern(self) -> &'static Pattern {
        let Layout { inputs, expected, .. } = LAYOUTS[usize::from(self.layout)];
        &(if self.role == Role::Input { inputs } else { expected })[usize::from(self.place)]
    }
}

impl Pattern {
    fn fits(&self, file: &OsStr, extension: &OsStr) -> bool {
        (self.shared == Around || extension.eq_ignore_ascii_case(self.extension))
            && self.split(file).is_some()
    }

    fn allows(&self, shared: &OsStr) -> bool {
        match (self.shared, shared.as_encoded_bytes()) {
            (Around, bytes) => bytes.contains(&b'/'),
            (Digits, bytes) => bytes.iter().all(u8::is_ascii_digit),
            (Suffix, [first, ..]) => !first.is_ascii_alphabetic(),
            // With nothing before the dot, a file would be hidden.
            (_, bytes) => !bytes.is_empty() || !self.word.is_empty(),
        }
    }

    /// A file's name before its extension, as the word and the shared name.
    fn split<'a>(&self, file: &'a OsStr) -> Option<(&'a str, Cow<'a, OsStr>)> {
        if self.shared == Around {
            return self.split_around(file.to_str()?);
        }
        let stem = Path::new(file).file_stem()?;
        let (word, shared) = match self.word.len() {
            0 => ("", stem),
            len => stem.to_str()?.split_at_checked(len).map(|(a, b)| (a, OsStr::new(b)))?,
        };
        (word.eq_ignore_ascii_case(self.word) && self.allows(shared))
            .then_some((word, shared.into()))
    }

    fn split_around<'a>(&self, file: &'a str) -> Option<(&'a str, Cow<'a, OsStr>)> {
        let (lower, is_letter) = (file.to_ascii_lowercase(), |it: char| it.is_ascii_alphabetic());
        let (start, _) = lower.rmatch_indices(self.word).find(|&(start, word)| {
            let (before, after) = (&lower[..start], &lower[start + word.len()..]);
            let ends_well =
                after.rsplit('.').next() == Some(self.extension) || !after.contains(is_letter);
            !before.ends_with(is_letter) && !after.starts_with(is_letter) && ends_well
        })?;
        let (before, word, after) =
            (&file[..start], &file[start..][..self.word.len()], &file[start + self.word.len()..]);
        Some((word, OsString::from(format!("{before}/{after}")).into()))
    }
}
