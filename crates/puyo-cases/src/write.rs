//! Writing cases without losing anything.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use puyo_core::Board;

use crate::Answers;

/// Creates or replaces an expected file in one step. A file that was there keeps its permissions.
pub fn replace_answers(path: &Path, answers: &Answers) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    // `make_in` gives the usual permissions; a plain temporary file would be private.
    let draft = || tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    let mut draft = draft().or_else(|_| fs::create_dir_all(folder).and_then(|()| draft()))?;
    draft.write_all(answers.to_string().as_bytes())?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(path)?;
    Ok(())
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
