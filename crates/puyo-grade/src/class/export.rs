//! The files of a class's folder or zip, with every zip within it opened. Nothing is unpacked to disk.

use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use puyo_run::{MEGABYTE, Source};
use puyo_source::{Language, decode};
use puyo_term::{check_interrupt, describe, problem};
use puyo_words::plain_path;
use serde::de::IgnoredAny;
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

/// For the zip of a whole class, and for a student's.
const CLASS: Bounds = Bounds { entries: 200_000, bytes: 1024 * MEGABYTE };
const STUDENT: Bounds = Bounds { entries: 20_000, bytes: 128 * MEGABYTE };
/// How many zips may lie within each other.
const DEEPEST: usize = 3;
/// What systems, editors and tools leave. Names that start with a dot are skipped too.
const JUNK: [&str; 8] = [
    "__MACOSX",
    "Thumbs.db",
    "desktop.ini",
    "__pycache__",
    "site-packages",
    "node_modules",
    "conda-meta",
    "CMakeFiles",
];
/// What may hold code, beside the sources.
const READABLE: [&str; 8] = ["h", "hpp", "hh", "txt", "ipynb", "html", "htm", "zip"];

pub struct Item {
    /// From the top of the export. A zip counts as a folder.
    pub path: Vec<String>,
    pub content: Content,
}

pub enum Content {
    Folder,
    Bytes(Vec<u8>),
    /// A file that cannot hold code.
    Other,
    /// With the cause.
    Unreadable(String),
}

/// What may still be taken out of an archive.
#[derive(Clone, Copy)]
struct Bounds {
    entries: usize,
    bytes: u64,
}

impl Item {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", |name| name)
    }
}

/// The end of a name, in lower case.
pub fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or_default(|(_, extension)| extension.to_lowercase())
}

/// Reads an export, but for the paths that are `ours`.
pub fn read(root: &Path, ours: &[PathBuf]) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    let real = root.canonicalize().with_context(|| plain_path(root))?;
    if !real.is_dir() {
        let file = File::open(real).with_context(|| plain_path(root))?;
        unzip(file, &[], 1, &mut { CLASS }, &mut items).with_context(|| plain_path(root))?;
        return Ok(items);
    }
    real.read_dir().with_context(|| plain_path(root))?;
    let is_wanted = |entry: &DirEntry| {
        entry.depth() == 0
            || !is_junk(&entry.file_name().to_string_lossy())
                && !ours.iter().any(|it| it == entry.path())
    };
    let path_of = |path: &Path| {
        let names = path.strip_prefix(&real).unwrap_or(path).iter();
        Vec::from_iter(names.map(|name| as_meant(name.as_encoded_bytes(), name.as_encoded_bytes())))
    };
    for entry in WalkDir::new(&real).into_iter().filter_entry(is_wanted).skip(1) {
        check_interrupt()?;
        let (path, content) = match entry {
            Err(error) => {
                let path = path_of(error.path().unwrap_or(&real));
                (
                    path,
                    Err(error.into_io_error().expect("no link is followed, so none loops").into()),
                )
            }
            Ok(entry) if entry.file_type().is_dir() => (path_of(entry.path()), Ok(Content::Folder)),
            // A link could make the grader read one of the teacher's files, and quote it in the feedback.
            Ok(entry) if !entry.file_type().is_file() => {
                (path_of(entry.path()), Err(problem!("class.not-a-file")))
            }
            Ok(entry) => {
                let path = path_of(entry.path());
                let content = take(
                    &path,
                    File::open(entry.path()).map_err(Into::into),
                    0,
                    &mut { CLASS },
                    &mut items,
                );
                (path, content)
            }
        };
        items.push(Item { path, content: content.unwrap_or_else(unreadable) });
    }
    Ok(items)
}

fn unreadable(error: anyhow::Error) -> Content {
    Content::Unreadable(describe(&error))
}

fn is_junk(name: &str) -> bool {
    name.starts_with('.') || JUNK.contains(&name)
}

/// A name in the encoding that `all` names together suggest, with macOS's Hangul composed again.
fn as_meant(name: &[u8], all: &[u8]) -> String {
    let name = str::from_utf8(name).map_or_else(|_| decode(all).1.decode(name).0, Into::into);
    name.nfc().collect()
}

/// A file's content. If it is a zip, its own files join the `items`.
fn take(
    path: &[String],
    file: Result<impl Read>,
    depth: usize,
    left: &mut Bounds,
    items: &mut Vec<Item>,
) -> Result<Content> {
    let name = path.last().map_or("", |name| name);
    let (is_zip, extension) = (extension(name) == "zip", extension(name));
    if Language::of(name.as_ref()).is_none() && !READABLE.contains(&&*extension) {
        return Ok(Content::Other);
    }
    let (most, mut bytes) = (if is_zip { STUDENT.bytes } else { Source::LARGEST }, Vec::new());
    file?.take(most + 1).read_to_end(&mut bytes)?;
    left.bytes = left.bytes.saturating_sub(bytes.len() as u64);
    ensure!(bytes.len() as u64 <= most, problem!("archive.large-file", most = most / MEGABYTE));
    let is_json = || serde_json::from_str::<IgnoredAny>(&decode(&bytes).0).is_ok();
    ensure!(extension != "ipynb" || is_json(), problem!("class.damaged-notebook"));
    if !is_zip {
        return Ok(Content::Bytes(bytes));
    }
    let (mut own, mut inner) = (
        Bounds { entries: left.entries.min(STUDENT.entries), bytes: left.bytes.min(STUDENT.bytes) },
        Vec::new(),
    );
    let given = own;
    let outcome = unzip(Cursor::new(bytes), path, depth + 1, &mut own, &mut inner);
    left.entries -= given.entries - own.entries;
    left.bytes -= given.bytes - own.bytes;
    outcome?;
    items.extend(inner);
    Ok(Content::Folder)
}

fn unzip(
    zip: impl Read + Seek,
    at: &[String],
    depth: usize,
    left: &mut Bounds,
    items: &mut Vec<Item>,
) -> Result<()> {
    ensure!(depth <= DEEPEST, problem!("archive.too-deep", most = DEEPEST));
    let mut zip = ZipArchive::new(zip).map_err(|_| problem!("archive.damaged"))?;
    let given = *left;
    left.entries = left
        .entries
        .checked_sub(zip.len())
        .with_context(|| problem!("archive.too-many", most = given.entries))?;
    let names = (0..zip.len()).map(|index| Ok(zip.by_index_raw(index)?.name_raw().to_vec()));
    let names = names.collect::<Result<Vec<_>>>().map_err(|_| problem!("archive.damaged"))?;
    let legacy = Vec::from_iter(names.iter().filter(|name| str::from_utf8(name).is_err()).cloned())
        .join(&b' ');
    let legacy = &legacy[..legacy.len().min(1024)];
    for (index, name) in names.iter().enumerate() {
        check_interrupt()?;
        let name = as_meant(name, legacy);
        // No part of a name may lead out of the folder of feedback.
        let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
        let path = Vec::from_iter(at.iter().cloned().chain(parts.map(str::to_owned)));
        if path.len() == at.len() || path.iter().any(|name| is_junk(name)) {
            continue;
        }
        let content = if name.ends_with(['/', '\\']) {
            Content::Folder
        } else {
            let file = zip.by_index(index).map_err(|_| problem!("archive.locked"));
            take(&path, file, depth, left, items).unwrap_or_else(unreadable)
        };
        ensure!(left.bytes > 0, problem!("archive.too-large", most = given.bytes / MEGABYTE));
        items.push(Item { path, content });
    }
    Ok(())
}
