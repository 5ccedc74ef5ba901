//! Listing the files under some folders.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::{DirEntry, WalkDir};

use super::CaseFile;

#[derive(Default)]
pub(super) struct Listing {
    /// The files of each folder.
    pub(super) folders: Vec<Vec<CaseFile>>,
    pub(super) unreadable: Vec<(PathBuf, io::Error)>,
    numbers: HashMap<Arc<Path>, usize>,
    latest: usize,
}

impl Listing {
    pub(super) fn add_tree(&mut self, root: &Path) {
        let mut entered: Vec<_> = root.canonicalize().into_iter().collect();
        let mut walk = WalkDir::new(root).follow_links(true).into_iter();
        while let Some(entry) = walk.next() {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {
                    if self.numbers.contains_key(entry.path())
                        || entry.depth() > 0
                            && (is_junk(&entry) || leads_back(&entry, &mut entered))
                    {
                        walk.skip_current_dir();
                    }
                }
                Ok(entry) if is_junk(&entry) => {}
                Ok(entry) => self.add_file(entry.path(), !entry.file_type().is_file()),
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) => match error.path().unwrap_or(root).to_owned() {
                    path if path.is_dir() => self.unreadable.push((path, io_error(error))),
                    // A broken link matters only if it is named as a case; opening it says why.
                    path => self.add_file(&path, false),
                },
            }
        }
    }

    fn add_file(&mut self, path: &Path, special: bool) {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return };
        let is_latest = |files: &Vec<CaseFile>| files[0].folder.as_os_str() == folder.as_os_str();
        if !self.folders.get(self.latest).is_some_and(is_latest) {
            self.latest = self.numbers.get(folder).copied().unwrap_or(self.folders.len());
        }
        let file = |folder| CaseFile { folder, name: name.into(), special };
        if let Some(files) = self.folders.get_mut(self.latest) {
            files.push(file(Arc::clone(&files[0].folder)));
        } else {
            let folder = Arc::<Path>::from(folder);
            self.numbers.insert(Arc::clone(&folder), self.latest);
            self.folders.push(vec![file(folder)]);
        }
    }
}

fn is_junk(entry: &DirEntry) -> bool {
    entry.is_hidden() || entry.file_name() == "__MACOSX"
}

/// Whether a link points into, or above, a tree that this walk has entered.
fn leads_back(entry: &DirEntry, entered: &mut Vec<PathBuf>) -> bool {
    let Some(Ok(target)) = entry.path_is_symlink().then(|| entry.path().canonicalize()) else {
        return false;
    };
    let known = entered.iter().any(|tree| target.starts_with(tree) || tree.starts_with(&target));
    if !known {
        entered.push(target);
    }
    known
}

/// The cause alone, since the report names the path itself.
fn io_error(error: walkdir::Error) -> io::Error {
    error.into_io_error().unwrap_or_else(|| io::Error::other("cannot be listed"))
}
