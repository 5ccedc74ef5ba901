//! Writing files without losing anything, or leaving anything half done.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use puyo_core::Board;
use tempfile::{Builder, NamedTempFile};

use crate::Answers;
use crate::folder::Naming;

/// Creates a file in one step. It fails if something has that name.
pub fn create_file(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    draft(path, text)?.persist_noclobber(path)?;
    Ok(())
}

/// Replaces a file in one step, and keeps its permissions.
pub fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    let draft = draft(path, text)?;
    draft.as_file().set_permissions(fs::metadata(path)?.permissions())?;
    draft.persist(path)?;
    Ok(())
}

/// A hidden file beside `path`.
fn draft(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    // `make_in` gives the usual permissions; a plain temporary file would be private.
    let mut draft =
        Builder::new().make_in(path.with_file_name(""), |path| File::create_new(path))?;
    draft.write_all(text.as_bytes())?;
    Ok(draft)
}

/// Adds numbered pairs to a folder, named as those that it has, or else as `001.in` and `001.out`.
/// It never overwrites, and other writers may be at work in the same folder.
pub struct PairWriter {
    naming: Naming,
    number: u64,
    taken: HashSet<OsString>,
}

impl PairWriter {
    /// Creates the folder if need be. Names start with `prefix` where its layout allows that.
    pub fn new(folder: &Path, prefix: &str) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (naming, mut taken) = (Naming::of(folder, prefix), HashSet::new());
        for path in naming.paths(0) {
            for entry in fs::read_dir(path.with_file_name("."))? {
                taken.insert(stem(&entry?.path()));
            }
        }
        Ok(Self { naming, number: 0, taken })
    }

    /// Writes a board and its answer under the next free number, or neither. Returns the input's
    /// path.
    pub fn add(&mut self, board: &Board, answer: u8) -> io::Result<PathBuf> {
        let texts = [board.to_string(), Answers::from_counts(&[answer]).to_string()];
        loop {
            self.number += 1;
            let paths = self.naming.paths(self.number);
            if paths.iter().any(|path| self.taken.contains(&stem(path))) {
                continue;
            }
            match create_pair(&paths, &texts) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                created => return created.map(|()| paths[0].clone()),
            }
        }
    }
}

/// A name is taken whatever its extension: `001.ans` would pair with a new `001.in`.
fn stem(path: &Path) -> OsString {
    let is_numbered =
        path.extension().is_some_and(|it| it.as_encoded_bytes().iter().all(u8::is_ascii_digit));
    (if is_numbered { path.file_name() } else { path.file_stem() })
        .unwrap_or_default()
        .to_ascii_lowercase()
}

/// Both are written before either gets its name, so a full disk leaves neither.
fn create_pair([input, expected]: &[PathBuf; 2], texts: &[String; 2]) -> io::Result<()> {
    let drafts = (draft(input, &texts[0])?, draft(expected, &texts[1])?);
    drafts.0.persist_noclobber(input)?;
    if let Err(refusal) = drafts.1.persist_noclobber(expected) {
        fs::remove_file(input)?;
        return Err(refusal.error);
    }
    Ok(())
}
