//! `puyo suite`: the built-in suite, for a judge of one's own.

use std::fs::File;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use puyo_lab::{reference, suite};
use puyo_term::{Exit, lang, note, problem};
use puyo_words::{plain_path, say};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::generate::write_pairs;

pub fn run(out: &Path) -> Result<Exit> {
    let name = plain_path(out);
    if out.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) && !out.is_dir() {
        let zip = zipped()?;
        File::create_new(out)
            .and_then(|mut file| file.write_all(&zip))
            .with_context(|| problem!("cannot-write", file = &name))?;
        note(say!(lang(), "added", count = suite::cases().len(), folder = name));
    } else {
        let (entries, _) = puyo_cases::find_cases(&[out.to_owned()]);
        ensure!(entries.is_empty(), problem!("misuse.has-cases", folder = name));
        write_pairs(out, suite::boards().map(Ok))?;
    }
    Ok(Exit::Success)
}

fn zipped() -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (number, board) in (1..).zip(suite::boards()) {
        zip.start_file(format!("{number:03}.in"), SimpleFileOptions::default())?;
        write!(zip, "{board}")?;
        zip.start_file(format!("{number:03}.out"), SimpleFileOptions::default())?;
        writeln!(zip, "{}", reference::chain_count(&board))?;
    }
    Ok(zip.finish()?.into_inner())
}
