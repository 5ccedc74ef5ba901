//! Listing the files under some folders, each folder once.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::{DirEntry, WalkDir};

use super::CaseFile;
use super::layout::RoleFolder;

#[derive(Default)]
pub(super) struct Listing {
    /// The files of each folder that has any.
    pub(super) folders: Vec<Vec<CaseFile>>,
    pub(super) unreadable: Vec<(PathBuf, io::Error)>,
    /// For the real path of each folder, the path by which it was listed.
    pub(super) listed: HashMap<PathBuf, Arc<Path>>,
    /// Links to folders wait, so that a folder that has a path of its own goes by that.
    links: BTreeSet<PathBuf>,
}

impl Listing {
    /// Lists the trees of `roots`, each given as its real path and as it was named.
    pub(super) fn new(roots: &[(PathBuf, &Path)]) -> Self {
        let mut listing = Self::default();
        for (real, root) in roots {
            if !listing.listed.contains_key(real) {
                listing.add_tree(root, real);
            }
        }
        while let Some(link) = listing.links.pop_first() {
            let real = link.canonicalize().unwrap_or_else(|_| link.clone());
            let holder = link.with_file_name(".").canonicalize().unwrap_or_default();
            let leads_up = holder.starts_with(&real)
                || roots.iter().any(|(root, _)| root.starts_with(&real) && *root != real);
            // The name of a side matters, so it is listed even if its files are known.
            if !leads_up && (!listing.listed.contains_key(&real) || RoleFolder::of(&link).is_some())
            {
                listing.add_tree(&link, &real);
            }
        }
        listing.folders.retain(|files| !files.is_empty());
        listing
    }

    fn add_tree(&mut self, root: &Path, real_root: &Path) {
        // The folders from the root down to the entry, and their places in `self.folders`.
        let mut open: Vec<(Arc<Path>, usize)> = Vec::new();
        // Its links were followed the first time, and following them again might never end.
        let revisit = self.listed.contains_key(real_root);
        let mut walk =
            WalkDir::new(root).into_iter().filter_entry(|it| it.depth() == 0 || !is_junk(it));
        while let Some(entry) = walk.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    self.unreadable.push((error.path().unwrap_or(root).to_owned(), cause(error)));
                    continue;
                }
            };
            open.truncate(entry.depth());
            let (is_folder, special) = kind(&entry);
            if !is_folder && let Some((folder, place)) = open.last() {
                let name = entry.file_name().into();
                self.folders[*place].push(CaseFile { folder: Arc::clone(folder), name, special });
            } else if entry.depth() > 0 && entry.path_is_symlink() {
                self.links.extend((!revisit).then(|| entry.into_path()));
            } else {
                let folder = Arc::<Path>::from(entry.path());
                let real = real_root.join(entry.path().strip_prefix(root).unwrap_or(root));
                if entry.depth() > 0 && self.listed.contains_key(&real) {
                    walk.skip_current_dir();
                    continue;
                }
                self.listed.entry(real).or_insert(Arc::clone(&folder));
                open.push((folder, self.folders.len()));
                self.folders.push(Vec::new());
            }
        }
    }
}

/// Whether an entry, or what it links to, is a folder; and whether it is other than a plain file.
fn kind(entry: &DirEntry) -> (bool, bool) {
    if entry.path_is_symlink() {
        // A broken link matters only if it is named as a case; opening it then says why.
        entry
            .path()
            .metadata()
            .map_or((false, false), |target| (target.is_dir(), !target.is_file()))
    } else {
        (entry.file_type().is_dir(), !entry.file_type().is_file())
    }
}

/// Whether an entry is hidden, or was left by an archiver.
fn is_junk(entry: &DirEntry) -> bool {
    entry.is_hidden() || entry.file_name() == "__MACOSX"
}

/// The cause alone, since the report names the path itself.
fn cause(error: walkdir::Error) -> io::Error {
    error.into_io_error().unwrap_or_else(|| io::Error::other("cannot be listed"))
}
