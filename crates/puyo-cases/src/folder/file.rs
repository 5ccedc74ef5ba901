//! A file of a test folder.

use std::ffi::OsStr;
use std::fmt;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use puyo_words::plain_path;

/// A file of a test folder. It displays as its path, in plain text.
#[derive(Clone, Debug)]
pub struct CaseFile {
    // Shared, since a folder can hold millions of files.
    pub(super) folder: Arc<Path>,
    pub(super) name: Box<OsStr>,
    /// A pipe, socket or device, where opening or reading could block for ever.
    pub(super) special: bool,
}

impl CaseFile {
    /// Its path, starting with the folder that was searched.
    pub fn path(&self) -> PathBuf {
        let mut path = PathBuf::with_capacity(self.folder.as_os_str().len() + 1 + self.name.len());
        path.extend([self.folder.as_os_str(), &self.name]);
        path
    }

    pub(super) fn open(&self) -> io::Result<impl Read + Send + use<>> {
        if self.special {
            return Err(io::Error::other("not a regular file"));
        }
        // A regular file gives less than was asked for only at its end, so one call reads most.
        let (mut file, mut start) = (File::open(self.path())?, [0; 256]);
        let read = file.read(&mut start)?;
        let rest = file.take(if read < start.len() { 0 } else { u64::MAX });
        Ok(Cursor::new(start).take(read as u64).chain(rest))
    }

    /// Whether it begins with a board, and is no text, program or backup that merely quotes one.
    pub(super) fn holds_a_test(&self) -> bool {
        const NOT_DATA: &str =
            "md html htm tex rst bak orig old c cc cpp cxx h java kt py rs go js";
        let name = self.name.to_string_lossy().to_lowercase();
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        !(NOT_DATA.split(' ').any(|it| it == extension)
            || name.starts_with("readme")
            || name.ends_with('~'))
            && self.open().is_ok_and(|file| crate::first_board(file).is_ok())
    }

    /// Whether this is a compiler's output that only looks like an expected file.
    pub(super) fn is_program(&self) -> bool {
        // ELF, Windows, Mach-O and its universal form, a script.
        const MAGIC: [&[u8]; 5] =
            [b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"#!"];
        let mut start = Vec::new();
        Path::new(&self.name).extension() == Some("out".as_ref())
            && self
                .open()
                .and_then(|file| crate::decode(file).take(64).read_to_end(&mut start))
                .is_ok()
            && (MAGIC.iter().any(|magic| start.starts_with(magic))
                || &*self.name == "a.out" && start.contains(&0))
    }
}

impl fmt::Display for CaseFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&plain_path(&self.path()))
    }
}
