//! Writing cases without losing anything.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use puyo_core::Board;
use tempfile::{Builder, NamedTempFile};

use crate::Answers;

/// Creates an expected file in one step. It fails if something has that name.
pub fn create_answers(path: &Path, answers: &Answers) -> io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    draft(path, answers)?.persist_noclobber(path)?;
    Ok(())
}

/// Replaces an expected file in one step, and keeps its permissions.
pub fn replace_answers(path: &Path, answers: &Answers) -> io::Result<()> {
    let draft = draft(path, answers)?;
    draft.as_file().set_permissions(fs::metadata(path)?.permissions())?;
    draft.persist(path)?;
    Ok(())
}

/// A hidden file beside `path`.
fn draft(path: &Path, answers: &Answers) -> io::Result<NamedTempFile> {
    // `make_in` gives the usual permissions; a plain temporary file would be private.
    let mut draft =
        Builder::new().make_in(path.with_file_name(""), |path| File::create_new(path))?;
    draft.write_all(answers.to_string().as_bytes())?;
    Ok(draft)
}

/// Adds numbered pairs, such as `001.in` and `001.out`, to a folder. It never overwrites.
pub struct PairWriter {
    folder: PathBuf,
    prefix: &'static str,
    number: u64,
    taken: HashSet<String>,
}

impl PairWriter {
    /// Creates the folder if need be. Each name will start with `prefix`.
    pub fn new(folder: &Path, prefix: &'static str) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        // A name is taken whatever its extension: `001.ans` would pair with a new `001.in`.
        let mut taken = HashSet::new();
        for entry in fs::read_dir(folder)? {
            let stem = entry?.path().file_stem().unwrap_or_default().to_ascii_lowercase();
            taken.extend(stem.into_string());
        }
        Ok(Self { folder: folder.to_owned(), prefix, number: 0, taken })
    }

    /// Writes a board and its answer under the next free number, and returns the input's path.
    pub fn add(&mut self, board: &Board, answer: u8) -> io::Result<PathBuf> {
        let input = loop {
            self.number += 1;
            let stem = format!("{}{:03}", self.prefix, self.number);
            if !self.taken.contains(&stem) {
                break self.folder.join(stem + ".in");
            }
        };
        File::create_new(&input)?.write_all(board.to_string().as_bytes())?;
        let answers = Answers::from_counts(&[answer]).to_string();
        File::create_new(input.with_extension("out"))?.write_all(answers.as_bytes())?;
        Ok(input)
    }
}
