//! A source file, as it was saved and as text.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use puyo_words::plain_path;

use super::{Language, MEGABYTE};

const LARGEST: u64 = 16 * MEGABYTE;

/// A solution in one file.
pub struct Source {
    /// What its user calls it, as plain text.
    pub name: String,
    /// By its name.
    pub language: Language,
    /// As saved, but never with a byte order mark.
    pub(crate) bytes: Vec<u8>,
    /// Decoded.
    pub text: String,
}

impl Source {
    /// Reads a file that reports are to call `name`.
    pub fn read(path: &Path, name: &Path) -> Result<Self> {
        let name = plain_path(name);
        let bytes = read(path).with_context(|| name.clone())?;
        let language = Language::of(path).with_context(|| {
            let known = Language::ALL.map(|language| language.extension()).join(", .");
            format!(
                "{name}: the name must end in one of .{known}; for others, give a command after --"
            )
        })?;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes, true);
        let text = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(&bytes).0.into_owned();
        Ok(Self { name, language, bytes, text })
    }

    /// The forms in which to offer it to its toolchain, in turn. C and Python can take a file in a
    /// Korean code page as it is, and Python's `coding` line depends on that.
    pub(crate) fn copies(&self) -> Vec<&[u8]> {
        let takes_bytes = matches!(self.language, Language::C | Language::Cpp | Language::Python);
        let mut copies = Vec::from_iter(takes_bytes.then_some(&*self.bytes));
        copies.push(self.text.as_bytes());
        copies.dedup();
        copies
    }

    pub(crate) fn asks_for_pypy(&self) -> bool {
        self.language == Language::Python && puyo_source::python::asks_for_pypy(&self.text)
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    puyo_cases::decode(File::open(path)?).take(LARGEST + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= LARGEST, "larger than {} MB", LARGEST / MEGABYTE);
    Ok(bytes)
}
