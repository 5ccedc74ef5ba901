//! Names for new pairs, after those that a folder has.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::layout::{Kind, RoleFolder};
use super::{CaseFile, Entry, find_cases};

pub(crate) struct Naming {
    /// An input and its expected file, to copy the names of.
    models: [CaseFile; 2],
    /// What the files of a pair share: the text before the number, its digits, and the text after.
    before: String,
    digits: usize,
    after: String,
}

impl Naming {
    /// Follows the commonest kind of pair in the folder itself, or in its `in` and `out`. Where the
    /// layout leaves the name free and there is a `prefix`, the names begin with that.
    pub(crate) fn of(folder: &Path, prefix: &str) -> Self {
        let is_here = |file: &CaseFile| {
            *file.folder == *folder
                || RoleFolder::of(&file.folder).is_some() && file.folder.parent() == Some(folder)
        };
        let (entries, _) = find_cases(&[folder.to_owned()]);
        let mut pairs: Vec<_> = (entries.iter())
            .filter_map(|entry| match entry {
                Entry::Pair(pair) => Some([pair.input(), pair.expected_files().first()?]),
                _ => None,
            })
            .filter(|[input, _]| is_here(input))
            .collect();
        let kinds = |pair: &[&CaseFile; 2]| pair.map(|file| (kind(file).layout, kind(file).place));
        pairs.sort_by_cached_key(kinds);
        let commonest =
            pairs.chunk_by(|a, b| kinds(a) == kinds(b)).rev().max_by_key(|all| all.len());
        let usual = |name: &str| CaseFile {
            folder: folder.into(),
            name: OsStr::new(name).into(),
            special: false,
        };
        let models = commonest
            .map_or_else(|| ["001.in", "001.out"].map(usual), |all| all[0].map(Clone::clone));

        let shared = kind(&models[0]).shared_name(&models[0].name).to_string_lossy().into_owned();
        let is_free = models.iter().all(|file| kind(file).allows("a".as_ref()));
        let end = shared.rfind(|it: char| it.is_ascii_digit()).map(|last| last + 1);
        let (before, digits, after) = match end {
            _ if is_free && (end.is_none() || !prefix.is_empty()) => (prefix, 3, ""),
            Some(end) => {
                let before = shared[..end].trim_end_matches(|it: char| it.is_ascii_digit());
                (before, end - before.len(), &shared[end..])
            }
            None => {
                let (before, after) =
                    shared.split_at(shared.find('/').map_or(shared.len(), |at| at + 1));
                (before, 1, after)
            }
        };
        Self { before: before.to_owned(), digits, after: after.to_owned(), models }
    }

    /// The input and the expected file of that number.
    pub(crate) fn paths(&self, number: u64) -> [PathBuf; 2] {
        let Self { before, digits, after, .. } = self;
        let shared = format!("{before}{number:0digits$}{after}");
        let path = |model: &CaseFile| {
            model.folder.join(kind(model).file_name(shared.as_ref(), Some(&model.name)))
        };
        self.models.each_ref().map(path)
    }
}

fn kind(file: &CaseFile) -> Kind {
    Kind::of(RoleFolder::of(&file.folder), &file.name).expect("a file of a pair fits a layout")
}
