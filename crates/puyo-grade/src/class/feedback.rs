//! A file for each submission that has something to learn from, to hand back.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error};
use puyo_term::{lang, note, problem};
use puyo_words::{plain_path, say};
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::submission::Submission;

/// Ends each file, with a checksum of the rest. A file is ours only while that still holds.
const SEAL: &str = "puyo-grade feedback ";

/// Writes the feedback, and removes what earlier runs wrote that no longer holds. That of a submission
/// which was not judged stays as it is.
pub fn write(folder: &Path, class: &[Submission]) -> Vec<Error> {
    let (mut errors, mut current, mut unjudged) = (Vec::new(), HashSet::new(), HashSet::new());
    for submission in class {
        let outcome = match &submission.feedback {
            None => Err(None),
            Some(story) if story.is_empty() => continue,
            Some(story) => write_one(folder, submission, story).map_err(Some),
        };
        match outcome {
            Ok(path) => _ = current.insert(composed(&path.to_string_lossy())),
            Err(error) => {
                unjudged.insert(submission.name());
                errors.extend(error);
            }
        }
    }
    for path in WalkDir::new(folder).into_iter().flatten().map(|entry| entry.into_path()) {
        if !current.contains(&composed(&path.to_string_lossy()))
            && subject(folder, &path).is_some_and(|name| !unjudged.contains(&name))
        {
            let removed = fs::remove_file(&path);
            errors.extend(
                removed.with_context(|| problem!("cannot-write", file = plain_path(&path))).err(),
            );
            // Only an empty folder can be removed so.
            _ = path
                .ancestors()
                .skip(1)
                .take_while(|it| *it != folder)
                .try_for_each(fs::remove_dir);
        }
    }
    errors
}

/// Whether a file was written as feedback, even if it was edited since.
pub fn has_our_seal(file: &[u8]) -> bool {
    String::from_utf8_lossy(file).lines().any(|line| line.starts_with(SEAL))
}

/// It goes beside any file that is not ours, or has been edited.
fn write_one(folder: &Path, submission: &Submission, story: &str) -> anyhow::Result<PathBuf> {
    let usual = folder.join(PathBuf::from_iter(submission.path.iter().map(|name| file_name(name))));
    let (text, mut path) = (sealed(&text(submission, story)), usual.with_added_extension("txt"));
    let mut write = || -> io::Result<()> {
        loop {
            match path.symlink_metadata() {
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    return puyo_cases::create_file(&path, &text);
                }
                Err(error) => return Err(error),
                Ok(_) if read_if_ours(&path).is_some() => {
                    return puyo_cases::replace_file(&path, &text);
                }
                Ok(_) => path.set_extension("new.txt"),
            };
        }
    };
    write().with_context(|| problem!("cannot-write", file = plain_path(&path)))?;
    if path != usual.with_added_extension("txt") {
        note(say!(lang(), "class.kept", file = plain_path(&path)));
    }
    Ok(path)
}

/// A name from a zip may hold what Windows allows in none.
fn file_name(name: &str) -> String {
    name.replace(|it: char| it.is_control() || cfg!(windows) && "<>:\"|?*".contains(it), "_")
}

/// The submission that a file is about, if the file is ours and lies where we put it.
fn subject(folder: &Path, path: &Path) -> Option<String> {
    path.extension().filter(|it| *it == "txt")?;
    let text = read_if_ours(path)?;
    let name = composed(text.lines().next()?);
    let place = composed(&plain_path(path.strip_prefix(folder).ok()?));
    (place.trim_suffix(".txt").trim_end_matches(".new") == file_name(&name)).then_some(name)
}

fn read_if_ours(path: &Path) -> Option<String> {
    const LONGEST: u64 = 4 << 20;
    path.symlink_metadata().ok().filter(|it| it.is_file() && it.len() <= LONGEST)?;
    let file = fs::read_to_string(path).ok()?;
    file.rsplit_once(SEAL).is_some_and(|(text, _)| sealed(text) == file).then_some(file)
}

fn composed(name: &str) -> String {
    name.nfc().collect()
}

fn text(submission: &Submission, story: &str) -> String {
    let summary = say!(lang(), "summary", count = submission.total(), passed = submission.passed());
    let mut text = format!("{}\n{summary}\n\n{story}\n", submission.name());
    text += &say!(lang(), "class.by-folder");
    for tally in &submission.tallies {
        text += &format!("\n{:>5} / {:<4} {}", tally.passed, tally.total, tally.folder);
    }
    text + "\n\n"
}

fn sealed(text: &str) -> String {
    format!("{text}{SEAL}{:08x}\n", crc32fast::hash(text.as_bytes()))
}
