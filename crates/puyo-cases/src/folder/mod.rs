//! Finding the cases of a test folder.

mod candidate;
mod file;
mod layout;
mod pair;
mod pairing;
mod walk;

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

pub use file::CaseFile;
pub use pair::{Invalid, Pair};
use puyo_draw::plain_path;

/// One finding of [`find_cases`].
#[derive(Debug)]
pub enum Entry {
    /// An input, to be read with its expected files.
    Pair(Pair),
    /// A file or folder that is invalid before it is read.
    Invalid(CaseFile, Box<Invalid>),
}

impl Entry {
    fn invalid(file: CaseFile, reason: Invalid) -> Self {
        Self::Invalid(file, Box::new(reason))
    }

    /// The file that gives the entry its name.
    pub fn file(&self) -> &CaseFile {
        match self {
            Self::Pair(pair) => pair.input(),
            Self::Invalid(file, _) => file,
        }
    }
}

/// Why a folder that was asked for gives nothing to grade.
#[derive(Debug, thiserror::Error)]
pub enum NoCases {
    /// It cannot be opened.
    #[error("{}: {}", plain_path(.0), .1)]
    Unreadable(PathBuf, io::Error),
    /// It is a file.
    #[error("{} is not a folder; name the folder that holds the cases", plain_path(.0))]
    NotAFolder(PathBuf),
    /// No file in it fits a layout.
    #[error("no case found in {}; looked for {}", plain_path(.0), layout::SUMMARY)]
    Empty(PathBuf),
}

/// Finds the cases under `roots`, in natural order, and names each root that has none.
pub fn find_cases(roots: &[PathBuf]) -> (Vec<Entry>, Vec<NoCases>) {
    let (mut barren, mut trees) = (Vec::new(), Vec::new());
    for root in roots {
        match root.canonicalize() {
            Ok(real) if real.is_dir() => trees.push((real, root.as_path())),
            Ok(_) => barren.push(NoCases::NotAFolder(root.clone())),
            Err(error) => barren.push(NoCases::Unreadable(root.clone(), error)),
        }
    }
    // Of roots that overlap, the outer one names the cases.
    trees.sort_by(|a, b| a.0.cmp(&b.0));
    let listing = walk::Listing::new(&trees);

    let mut entries = pairing::pair_up(&candidate::candidates(listing.folders));
    entries.extend(listing.unreadable.into_iter().map(|(path, error)| {
        let folder = CaseFile { folder: path.into(), name: Box::default(), special: true };
        Entry::invalid(folder, Invalid::Folder(error))
    }));
    entries.par_sort_unstable_by(|a, b| a.file().natural_order(b.file()));

    let walked =
        trees.iter().map(|(real, root)| listing.listed.get(real).map_or(*root, |path| path));
    let empty = without_cases(walked.collect(), &entries);
    barren.extend(empty.into_iter().map(|root| NoCases::Empty(root.to_owned())));
    (entries, barren)
}

fn without_cases<'a>(roots: Vec<&'a Path>, entries: &[Entry]) -> Vec<&'a Path> {
    let mut unseen: HashSet<_> = roots.iter().copied().collect();
    for entry in entries {
        if unseen.is_empty() {
            break;
        }
        let expected = if let Entry::Pair(pair) = entry { pair.expected() } else { &[] };
        for folder in expected.iter().chain([entry.file()]).flat_map(|file| file.folder.ancestors())
        {
            unseen.remove(folder);
        }
    }
    roots.into_iter().filter(|root| unseen.contains(root)).collect()
}
