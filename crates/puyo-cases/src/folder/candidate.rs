//! The files that fit a layout, and which of them belong together.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ffi::OsStr;

use rayon::iter::Either;
use rayon::prelude::*;

use super::CaseFile;
use super::layout::{Kind, Role, RoleFolder};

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
        let name =
            name.to_str().map_or_else(|| name.to_os_string(), |name| name.to_lowercase().into());
        let last =
            name.as_encoded_bytes().iter().fold(0, |last, &byte| last << 8 | u64::from(byte));
        Self { family: (home, kind.layout), digest: (name.len(), last), name: name.into() }
    }
}

impl Candidate {
    pub(super) fn shared_name(&self) -> Cow<'_, OsStr> {
        self.kind.shared_name(&self.file.name)
    }

    pub(super) fn is_input(&self) -> bool {
        self.kind.role == Role::Input
    }

    pub(super) fn affinity(&self, other: &Self) -> Affinity {
        let spelling = |it: &Self| RoleFolder::of(&it.file.folder).map(|side| side.partner);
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

/// The candidates among the files of each folder, sorted by key, and the other files.
pub(super) fn candidates(folders: Vec<Vec<CaseFile>>) -> (Vec<Candidate>, Vec<CaseFile>) {
    let mut sorted = (Vec::with_capacity(folders.iter().map(Vec::len).sum()), Vec::new());
    let mut homes = HashMap::new();
    for (number, files) in folders.into_iter().enumerate() {
        let folder = &files[0].folder;
        // A folder that is called `in` or `out` but holds whole cases is just a folder.
        let has = |role| {
            let fits = |file: &&CaseFile| {
                Kind::of(None, &file.name).is_some_and(|it| it.role == role && !it.is_loose())
            };
            files.iter().filter(fits).any(|file| !file.is_program())
        };
        let side = RoleFolder::of(folder).filter(|_| !(has(Role::Input) && has(Role::Expected)));
        let shared_home = side.map(|_| {
            let parent = folder.with_file_name(".");
            *homes.entry(parent.canonicalize().unwrap_or(parent)).or_insert(number)
        });
        let sort = |file: CaseFile| match Kind::of(side, &file.name) {
            Some(kind) if !(&*file.name == "a.out" && file.is_program()) => {
                let home = shared_home.filter(|_| kind.is_sided()).unwrap_or(number);
                Either::Left(Candidate { key: Key::new(home, kind, &file.name), file, kind })
            }
            _ => Either::Right(file),
        };
        sorted.par_extend(files.into_par_iter().with_min_len(1024).map(sort));
    }
    let order = |a: &Candidate, b: &Candidate| (&a.key, &a.file.name).cmp(&(&b.key, &b.file.name));
    sorted.0.par_sort_unstable_by(order);
    sorted
}
