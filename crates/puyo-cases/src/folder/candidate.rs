//! The files that fit a layout, and which of them belong together.

use std::collections::HashMap;
use std::ffi::OsStr;

use rayon::prelude::*;

use super::CaseFile;
use super::layout::{Kind, Role, Side};

pub(super) struct Candidate {
    pub(super) file: CaseFile,
    pub(super) kind: Kind,
    pub(super) key: Key,
}

/// Equal for the files of one case.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    /// Their home folder and their layout.
    pub(super) family: (usize, u8),
    /// The name's length and last bytes. They settle most comparisons without following a pointer,
    /// and put numbered names in their final order.
    digest: (usize, u64),
    /// The shared name, in lower case.
    name: Box<OsStr>,
}

impl Key {
    fn new(home: usize, kind: Kind, file: &OsStr) -> Self {
        let name = kind.shared_name(file);
        let name = name.to_str().map_or_else(|| name.to_owned(), |name| name.to_lowercase().into());
        let last =
            name.as_encoded_bytes().iter().fold(0, |last, &byte| last << 8 | u64::from(byte));
        Self { family: (home, kind.layout), digest: (name.len(), last), name: name.into() }
    }
}

impl Candidate {
    pub(super) fn shared_name(&self) -> &OsStr {
        self.kind.shared_name(&self.file.name)
    }

    pub(super) fn is_input(&self) -> bool {
        self.kind.role == Role::Input
    }

    pub(super) fn affinity(&self, other: &Self) -> Affinity {
        let spelling = |it: &Self| Side::of(&it.file.folder).map(|side| side.partner);
        Affinity {
            same_letter_case: self.shared_name() == other.shared_name(),
            same_side_spelling: spelling(self) == spelling(other),
            same_place: self.kind.place == other.kind.place,
        }
    }
}

/// How alike two files of one key are named. It picks among inputs, by the earlier field first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Affinity {
    /// `A.in` or `a.in`.
    same_letter_case: bool,
    /// `in/` or `input/`.
    same_side_spelling: bool,
    /// `in.txt` or `input.txt`.
    same_place: bool,
}

/// The candidates among the files of each folder, sorted by key.
pub(super) fn candidates(folders: Vec<Vec<CaseFile>>) -> Vec<Candidate> {
    let mut candidates = Vec::with_capacity(folders.iter().map(Vec::len).sum());
    let mut homes = HashMap::new();
    for (number, files) in folders.into_iter().enumerate() {
        let folder = &files[0].folder;
        // A folder that is called `in` or `out` but holds whole cases is just a folder.
        let has = |role| {
            let fits =
                |file: &&CaseFile| Kind::of(None, &file.name).is_some_and(|kind| kind.role == role);
            files.iter().filter(fits).any(|file| !file.is_program())
        };
        let side = Side::of(folder).filter(|_| !(has(Role::Input) && has(Role::Expected)));
        let shared_home = side.map(|_| {
            let parent = folder.with_file_name(".");
            *homes.entry(parent.canonicalize().unwrap_or(parent)).or_insert(number)
        });
        candidates.par_extend(files.into_par_iter().with_min_len(1024).filter_map(|file| {
            let kind = Kind::of(side, &file.name)?;
            let home = shared_home.filter(|_| kind.is_sided()).unwrap_or(number);
            let compiled = &*file.name == "a.out" && file.is_program();
            (!compiled).then(|| Candidate { key: Key::new(home, kind, &file.name), file, kind })
        }));
    }
    candidates.par_sort_unstable_by(|a, b| (&a.key, &a.file.name).cmp(&(&b.key, &b.file.name)));
    candidates
}
