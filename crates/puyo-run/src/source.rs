//! A solution as it was saved and as text, with the files beside it that it refers to.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8};
use puyo_source::{decode, files_referred_to, has_entry_point};
use puyo_term::problem;
use puyo_words::plain_path;

use super::{Language, MEGABYTE};

const MOST_HELPERS: usize = 32;

/// A solution.
#[derive(Clone)]
pub struct Source {
    /// What its user calls its main file, as plain text.
    pub name: String,
    /// What it is written in.
    pub language: Language,
    /// The main file, decoded.
    pub text: String,
    /// The texts of the other files, by their paths from its folder.
    pub helpers: BTreeMap<String, String>,
    /// That of the file, unless a byte order mark told it.
    encoding: &'static Encoding,
}

impl Source {
    /// The most bytes in a file.
    pub const LARGEST: u64 = 16 * MEGABYTE;

    /// From a file's bytes, without helpers.
    pub fn new(name: String, language: Language, bytes: &[u8]) -> Self {
        let (text, encoding) = decode(bytes);
        Self {
            name,
            language,
            text,
            helpers: BTreeMap::new(),
            encoding: encoding.output_encoding(),
        }
    }

    /// Reads a file, and its helpers.
    pub fn read(path: &Path) -> Result<Self> {
        let name = plain_path(path);
        let bytes = read(path).with_context(|| name.clone())?;
        ensure!(
            bytes.len() as u64 <= Self::LARGEST,
            problem!("source.too-large", file = &name, most = Self::LARGEST / MEGABYTE)
        );
        let language = Language::of(path).with_context(|| {
            let known = Language::ALL.map(|language| language.extension()).join(", .");
            problem!("source.unknown-kind", file = &name, known = known)
        })?;
        let mut source = Self::new(name, language, &bytes);
        source.find_helpers(|name| {
            let helper = path.with_file_name(name);
            (helper != path && helper.is_file()).then(|| read(&helper).ok()).flatten()
        });
        Ok(source)
    }

    /// Takes in the files that it refers to, and those that they do, as far as `beside` has them.
    pub fn find_helpers(&mut self, beside: impl Fn(&str) -> Option<Vec<u8>>) {
        let stays_inside =
            |name: &str| Path::new(name).components().all(|it| matches!(it, Component::Normal(_)));
        let mut wanted = files_referred_to(&self.text, self.language);
        while let Some(name) = wanted.pop_first().filter(|_| self.helpers.len() < MOST_HELPERS) {
            if stays_inside(&name)
                && !self.helpers.contains_key(&name)
                && let Some((text, _)) = beside(&name).map(|bytes| decode(&bytes))
                // Two of C's `main` cannot be linked, so that is another solution.
                && !(self.language.is_c_family() && has_entry_point(&text, self.language))
            {
                wanted.extend(files_referred_to(&text, self.language));
                self.helpers.insert(name, text);
            }
        }
    }

    pub(crate) fn touchstone(language: Language) -> Self {
        let name = format!("touchstone.{}", language.extension());
        Self::new(name, language, language.facts().touchstone.as_bytes())
    }

    /// The encodings in which to offer it to its toolchain, in turn. C and Python can take a file in a
    /// Korean code page as it is, and Python's `coding` line depends on that.
    pub(crate) fn encodings(&self) -> Vec<&'static Encoding> {
        let takes_bytes = matches!(self.language, Language::C | Language::Cpp | Language::Python);
        let own = Some(self.encoding).filter(|&it| takes_bytes && it != UTF_8);
        own.into_iter().chain([UTF_8]).collect()
    }

    pub(crate) fn asks_for_pypy(&self) -> bool {
        self.language == Language::Python && puyo_source::python::asks_for_pypy(&self.text)
    }
}

/// One byte more than the limit, at the most.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Source::LARGEST + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
