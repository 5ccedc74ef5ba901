//! Matching each input with its expected files, or naming the one that it lacks.

use std::cell::OnceCell;
use std::path::Path;
use std::ptr;
use std::sync::Arc;

use super::candidate::Candidate;
use super::layout::{Role, RoleFolder};
use super::pair::Expected;
use super::{CaseFile, Entry, Invalid, Pair};

/// Turns candidates that are sorted by key into entries.
pub(super) fn pair_up(candidates: &[Candidate]) -> Vec<Entry> {
    let mut entries = Vec::new();
    for files in candidates.chunk_by(|a, b| a.key.family == b.key.family) {
        let siblings = Siblings { files, model: OnceCell::new(), folder: OnceCell::new() };
        for case in files.chunk_by(|a, b| a.key == b.key) {
            if case.iter().any(Candidate::is_input) {
                let is_alone = case.iter().all(Candidate::is_input);
                let counts =
                    |it: &Candidate| !(is_alone && it.kind.is_loose()) || it.file.holds_a_test();
                let inputs = case.iter().filter(|file| file.is_input() && counts(file));
                entries.extend(inputs.map(|input| pair(input, case, &siblings)));
            } else {
                let orphans = case.iter().filter(|it| !it.kind.is_loose() && !it.file.is_program());
                entries.extend(orphans.map(|it| Entry::invalid(it.file.clone(), Invalid::NoInput)));
            }
        }
    }
    entries
}

/// The entry of one input among the files of its key, which are nearly always it and one other.
fn pair(input: &Candidate, case: &[Candidate], siblings: &Siblings) -> Entry {
    let rivals = || case.iter().filter(|other| other.is_input() && !ptr::eq(*other, input));
    let contested =
        |rival: &Candidate| Entry::invalid(input.file.clone(), Invalid::Rival(rival.file.clone()));
    if let Some(twin) = rivals().find(|rival| rival.affinity(input) == input.affinity(input)) {
        return contested(twin);
    }
    let mut own = Vec::new();
    for expected in case.iter().filter(|file| !file.is_input()) {
        match rivals().max_by_key(|rival| rival.affinity(expected)) {
            Some(rival) if rival.affinity(expected) > input.affinity(expected) => {}
            Some(rival) if rival.affinity(expected) == input.affinity(expected) => {
                return contested(rival);
            }
            _ => own.push(expected.file.clone()),
        }
    }
    let expected = if own.is_empty() {
        // Rivals that followed their siblings would want the same file.
        Expected::Missing(wanted(input, rivals().next().is_none().then_some(siblings)).into())
    } else {
        Expected::Files(own.into())
    };
    Entry::Pair(Pair { input: input.file.clone(), expected })
}

/// The expected file that an input should have.
fn wanted(input: &Candidate, siblings: Option<&Siblings>) -> CaseFile {
    let model =
        siblings.and_then(Siblings::model).filter(|it| it.kind.allows(&input.shared_name()));
    let kind = model.map_or(input.kind.counterpart(), |model| model.kind);
    let folder = match RoleFolder::of(&input.file.folder).filter(|_| kind.is_sided()) {
        Some(side) => (model.map(|model| Arc::clone(&model.file.folder)))
            .or_else(|| siblings?.folder(input, side))
            .unwrap_or_else(|| input.file.folder.with_file_name(side.partner).into()),
        None => Arc::clone(&input.file.folder),
    };
    let name = kind.file_name(&input.shared_name(), model.map(|model| &*model.file.name));
    CaseFile { folder, name: name.into(), special: false }
}

/// The cases of one folder and layout, and how they name their expected files.
struct Siblings<'a> {
    files: &'a [Candidate],
    model: OnceCell<Option<&'a Candidate>>,
    folder: OnceCell<Option<Arc<Path>>>,
}

impl<'a> Siblings<'a> {
    /// An expected file of the most common pattern, and of the earlier one in a tie.
    fn model(&self) -> Option<&'a Candidate> {
        *self.model.get_or_init(|| {
            let cases = self.files.chunk_by(|a, b| a.key == b.key);
            let paired = cases.filter(|case| case.iter().any(Candidate::is_input)).flatten();
            let mut expected: Vec<_> = paired.filter(|file| !file.is_input()).collect();
            expected.sort_by_key(|file| file.kind.place);
            let kinds = expected.chunk_by(|a, b| a.kind.place == b.kind.place);
            kinds.rev().max_by_key(|kind| kind.len()).map(|kind| kind[0])
        })
    }

    /// A folder for expected files that is already there, though it may be empty.
    fn folder(&self, input: &Candidate, own: RoleFolder) -> Option<Arc<Path>> {
        let search = || {
            let listing = input.file.folder.with_file_name(".").read_dir().ok()?.flatten();
            let paths = listing.map(|entry| input.file.folder.with_file_name(entry.file_name()));
            let sides = paths.filter_map(|path| Some((RoleFolder::of(&path)?, path)));
            let outs = sides.filter(|(side, path)| side.role == Role::Expected && path.is_dir());
            outs.max_by_key(|(side, _)| side.partner == own.partner).map(|(_, path)| path.into())
        };
        self.folder.get_or_init(search).clone()
    }
}
