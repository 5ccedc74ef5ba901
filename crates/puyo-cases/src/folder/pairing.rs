//! Matching each input with its expected files.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use super::layout::{Pattern, Role};
use super::{CaseFile, Entry, Invalid, Pair};

/// A file that fits a layout.
struct Candidate {
    file: CaseFile,
    pattern: &'static Pattern,
    key: Key,
}

/// Equal for the files of one case.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    /// Their home folder and their layout.
    family: (usize, usize),
    /// The name's length and last bytes. They settle most comparisons without following a pointer,
    /// and put numbered names in their final order.
    digest: (usize, u64),
    /// The shared name, in lower case.
    name: Box<OsStr>,
}

impl Key {
    fn new(home: usize, pattern: &Pattern, file: &OsStr) -> Self {
        let name = pattern.shared_name(file);
        let name = name.to_str().map_or_else(|| name.to_owned(), |name| name.to_lowercase().into());
        let last =
            name.as_encoded_bytes().iter().fold(0, |last, &byte| last << 8 | u64::from(byte));
        Self { family: (home, pattern.layout), digest: (name.len(), last), name: name.into() }
    }
}

impl Candidate {
    fn shared_name(&self) -> &OsStr {
        self.pattern.shared_name(&self.file.name)
    }

    fn is_input(&self) -> bool {
        self.pattern.role == Role::Input
    }

    /// Picks among inputs of one key: `A.in` or `a.in`, `input.txt` or `in.txt`.
    fn affinity(&self, other: &Self) -> (bool, bool) {
        (self.shared_name() == other.shared_name(), self.pattern.place == other.pattern.place)
    }
}

/// Turns the files of each folder into entries, in no particular order.
pub(super) fn pair_up(folders: Vec<Vec<CaseFile>>) -> Vec<Entry> {
    let mut candidates = candidates(folders);
    candidates
        .par_sort_unstable_by(|a, b| a.key.cmp(&b.key).then_with(|| a.file.name.cmp(&b.file.name)));
    let mut entries = Vec::new();
    for siblings in candidates.chunk_by(|a, b| a.key.family == b.key.family) {
        let mut model = None;
        for case in siblings.chunk_by(|a, b| a.key == b.key) {
            pair_case(case, &mut entries, |input| {
                name_expected(input, *model.get_or_insert_with(|| usual_expected(siblings)))
            });
        }
    }
    entries
}

fn candidates(folders: Vec<Vec<CaseFile>>) -> Vec<Candidate> {
    let mut candidates = Vec::with_capacity(folders.iter().map(Vec::len).sum());
    let mut homes = HashMap::new();
    for (number, files) in folders.into_iter().enumerate() {
        let folder = Arc::clone(&files[0].folder);
        // A folder that is called `in` or `out` but holds whole cases is just a folder.
        let has =
            |role| files.iter().any(|f| Pattern::of(None, &f.name).is_some_and(|p| p.role == role));
        let side = (folder.file_name()).filter(|name| {
            Pattern::names_folder(name) && !(has(Role::Input) && has(Role::Expected))
        });
        let shared_home = side.map(|_| *homes.entry(folder.with_file_name("")).or_insert(number));
        candidates.par_extend(files.into_par_iter().with_min_len(1024).filter_map(|file| {
            let pattern = Pattern::of(side, &file.name)?;
            let home = pattern.folder.and(shared_home).unwrap_or(number);
            Some(Candidate { key: Key::new(home, pattern, &file.name), file, pattern })
        }));
    }
    candidates
}

/// Makes the entries for the files of one key: nearly always one input and one expected file.
fn pair_case(
    case: &[Candidate],
    entries: &mut Vec<Entry>,
    mut name_expected: impl FnMut(&Candidate) -> CaseFile,
) {
    let inputs = || case.iter().filter(|file| file.is_input());
    let expected = || case.iter().filter(|file| !file.is_input());
    if inputs().next().is_none() {
        let orphans = expected().filter(|orphan| !super::pair::is_program(&orphan.file));
        entries.extend(orphans.map(|orphan| Entry::invalid(orphan.file.clone(), Invalid::NoInput)));
    }
    for input in inputs() {
        let rivals = || inputs().filter(|rival| !std::ptr::eq(*rival, input));
        let own =
            |file: &&Candidate| rivals().all(|rival| rival.affinity(file) <= input.affinity(file));
        let tie = expected()
            .filter(own)
            .find_map(|file| rivals().find(|rival| rival.affinity(file) == input.affinity(file)));
        let files: Vec<_> = expected().filter(own).map(|file| file.file.clone()).collect();
        let file = input.file.clone();
        entries.push(match tie {
            Some(rival) => Entry::invalid(file, Invalid::Rival(rival.file.clone())),
            None if files.is_empty() => Entry::Pair(Pair::missing(file, name_expected(input))),
            None => Entry::Pair(Pair::new(file, files)),
        });
    }
}

/// An expected file of the kind that most of these cases have.
fn usual_expected(siblings: &[Candidate]) -> Option<&Candidate> {
    let cases = siblings.chunk_by(|a, b| a.key == b.key);
    let paired = cases.filter(|case| case.iter().any(Candidate::is_input)).flatten();
    let expected = paired.filter(|file| !file.is_input());
    let votes = |place| expected.clone().filter(|file| file.pattern.place == place).count();
    let last = expected.clone().map(|file| file.pattern.place).max()?;
    let usual = (0..=last).rev().max_by_key(|&place| votes(place))?;
    expected.clone().find(|file| file.pattern.place == usual)
}

/// The expected file that an input should have, named as `model` is.
fn name_expected(input: &Candidate, model: Option<&Candidate>) -> CaseFile {
    let pattern = model.map_or(input.pattern.counterpart(), |model| model.pattern);
    let folder: Arc<Path> = match (model, pattern.folder) {
        (Some(model), _) => Arc::clone(&model.file.folder),
        (None, Some(name)) => input.file.folder.with_file_name(name).into(),
        (None, None) => Arc::clone(&input.file.folder),
    };
    let name = pattern.file_name(input.shared_name(), model.map(|model| &*model.file.name));
    CaseFile { folder, name: name.into(), special: false }
}
