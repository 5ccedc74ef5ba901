//! Finding the cases of a test folder.

mod candidate;
mod file;
mod layout;
mod naming;
mod pair;
mod pairing;
mod walk;

use std::cmp::Ordering;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use rayon::prelude::*;

pub use file::CaseFile;
pub(crate) use naming::Naming;
pub use pair::{Invalid, Pair};
use puyo_words::{Lang, plain_path, say};

/// One finding of [`find_cases`].
#[derive(Debug)]
pub enum Entry {
    /// An input, to be read with its expected files.
    Pair(Pair),
    /// A file that is invalid before it is read.
    Invalid(CaseFile, Box<Invalid>),
    /// A folder that cannot be listed.
    Unlisted(PathBuf, io::Error),
}

impl Entry {
    fn invalid(file: CaseFile, reason: Invalid) -> Self {
        Self::Invalid(file, Box::new(reason))
    }

    /// The pair, or why there is none.
    pub fn pair(&self, lang: Lang) -> Result<&Pair, String> {
        match self {
            Self::Pair(pair) => Ok(pair),
            Self::Invalid(_, reason) => Err(reason.describe(lang)),
            Self::Unlisted(_, error) => Err(lang.cause(error)),
        }
    }

    /// Its folder, and its name there if it is a file.
    fn place(&self) -> (&Path, &OsStr) {
        match self {
            Self::Pair(Pair { input: file, .. }) | Self::Invalid(file, _) => {
                (&file.folder, &file.name)
            }
            Self::Unlisted(folder, _) => (folder, OsStr::new("")),
        }
    }

    /// By folder and then by name, with 2 before 10.
    fn natural_order(&self, other: &Self) -> Ordering {
        // The byte order settles names that differ only outside Unicode.
        let natural = |a: &OsStr, b: &OsStr| alphanumeric_sort::compare_os_str(a, b).then(a.cmp(b));
        let ((folder, name), (other_folder, other_name)) = (self.place(), other.place());
        if folder.as_os_str() == other_folder.as_os_str() {
            natural(name, other_name)
        } else {
            natural(folder.as_os_str(), other_folder.as_os_str())
        }
    }
}

/// The path that gives the entry its name, in plain text.
impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pair(Pair { input: file, .. }) | Self::Invalid(file, _) => file.fmt(f),
            Self::Unlisted(folder, _) => f.write_str(&plain_path(folder)),
        }
    }
}

/// Why a folder that was asked for gives nothing to grade.
#[derive(Debug)]
pub enum NoCases {
    /// It cannot be opened.
    Unreadable(PathBuf, io::Error),
    /// It is a file.
    NotAFolder(PathBuf),
    /// No file in it fits a layout.
    Empty(PathBuf),
}

impl NoCases {
    /// The folder, as it was named.
    pub fn path(&self) -> &Path {
        let (Self::Unreadable(path, _) | Self::NotAFolder(path) | Self::Empty(path)) = self;
        path
    }

    /// In words.
    pub fn describe(&self, lang: Lang) -> String {
        let folder = plain_path(self.path());
        match self {
            Self::Unreadable(_, error) => format!("{folder}: {}", lang.cause(error)),
            Self::NotAFolder(_) => say!(lang, "invalid.not-a-folder", folder = folder),
            Self::Empty(_) => say!(lang, "invalid.no-cases", folder = folder),
        }
    }
}

/// Finds the cases under `roots`, in natural order, and names each root that has none.
pub fn find_cases(roots: &[PathBuf]) -> (Vec<Entry>, Vec<NoCases>) {
    let (mut no_cases, mut trees) = (Vec::new(), Vec::new());
    for root in roots {
        match root.canonicalize() {
            Ok(real) if real.is_dir() => trees.push((real, root.as_path())),
            Ok(_) => no_cases.push(NoCases::NotAFolder(root.clone())),
            Err(error) => no_cases.push(NoCases::Unreadable(root.clone(), error)),
        }
    }
    // Of roots that overlap, the outer one names the cases.
    trees.sort_by(|a, b| a.0.cmp(&b.0));
    let listing = walk::Listing::new(&trees);

    let (candidates, others) = candidate::candidates(listing.folders);
    let mut entries = pairing::pair_up(&candidates);
    let strays = others.into_par_iter().filter(CaseFile::holds_a_test);
    entries.par_extend(strays.map(|file| Entry::invalid(file, Invalid::Stray)));
    entries
        .extend(listing.unreadable.into_iter().map(|(path, error)| Entry::Unlisted(path, error)));
    entries.par_sort_unstable_by(Entry::natural_order);

    let walked =
        trees.iter().map(|(real, root)| listing.listed.get(real).map_or(*root, |path| path));
    let empty = without_cases(walked.collect(), &entries);
    no_cases.extend(empty.into_iter().map(|root| NoCases::Empty(root.to_owned())));
    (entries, no_cases)
}

fn without_cases<'a>(roots: Vec<&'a Path>, entries: &[Entry]) -> Vec<&'a Path> {
    let mut unseen: HashSet<_> = roots.iter().copied().collect();
    for entry in entries {
        if unseen.is_empty() {
            break;
        }
        let expected = if let Entry::Pair(pair) = entry { pair.expected_files() } else { &[] };
        let folders = expected.iter().map(|file| &*file.folder).chain([entry.place().0]);
        for folder in folders.flat_map(Path::ancestors) {
            unseen.remove(folder);
        }
    }
    roots.into_iter().filter(|root| unseen.contains(root)).collect()
}
