//! A file for each submission that fails, to hand back.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, bail};
use puyo_lab::trial::Verdict;
use puyo_term::lang;
use puyo_words::{plain_path, say};

use super::submission::Submission;

/// Ends each file, with a checksum of the rest. A file is ours only while that still holds.
const SEAL: &str = "puyo-grade feedback ";

/// Writes the feedback, or removes what an earlier run wrote for a submission that now passes.
pub fn write(folder: &Path, submission: &Submission) -> Result<()> {
    if submission.verdict == Verdict::NotRun {
        return Ok(());
    }
    let path = folder.join(&submission.file).with_added_extension("txt");
    let is_ours = match fs::symlink_metadata(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        found => Some(
            found.is_ok_and(|it| it.is_file())
                && fs::read_to_string(&path).is_ok_and(|it| is_sealed(&it)),
        ),
    };
    let text = || sealed(&text(submission));
    match (is_ours, submission.passes()) {
        (None | Some(false), true) => Ok(()),
        (Some(true), true) => fs::remove_file(&path),
        (Some(true), false) => puyo_cases::replace_file(&path, &text()),
        (None, false) => puyo_cases::create_file(&path, &text()),
        (Some(false), false) => {
            bail!(
                "{} was left alone: it is not our feedback, or has been edited",
                plain_path(&path)
            )
        }
    }
    .with_context(|| format!("cannot write {}", plain_path(&path)))
}

fn text(submission: &Submission) -> String {
    let summary = say!(lang(), "summary", count = submission.total(), passed = submission.passed());
    let mut text = format!("{}\n{summary}\n\n{}\n", submission.name(), submission.feedback);
    text += &say!(lang(), "class.by-folder");
    for tally in &submission.tallies {
        text += &format!("\n{:>5} / {:<4} {}", tally.passed, tally.total, tally.folder);
    }
    text + "\n\n"
}

fn sealed(text: &str) -> String {
    format!("{text}{SEAL}{:08x}\n", crc32fast::hash(text.as_bytes()))
}

fn is_sealed(file: &str) -> bool {
    file.rsplit_once(SEAL).is_some_and(|(text, _)| sealed(text) == file)
}
