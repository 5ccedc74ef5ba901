//! A program's standard input. It is a file: that never blocks, and solutions may `mmap` it.

use std::fs::{File, FileTimes};
use std::io::{self, Seek, Write};
use std::process::Stdio;
use std::time::SystemTime;

pub struct Input(File);

impl Input {
    pub fn new(bytes: &[u8]) -> io::Result<Self> {
        let mut file = cfg_select! {
            target_os = "linux" => {
                File::from(rustix::fs::memfd_create(c"board", rustix::fs::MemfdFlags::CLOEXEC)?)
            }
            _ => tempfile::tempfile()?,
        };
        file.write_all(bytes)?;
        file.rewind()?;
        file.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH))?;
        Ok(Self(file))
    }

    /// The child's handle shares its position with ours.
    pub fn stdio(&self) -> io::Result<Stdio> {
        Ok(self.0.try_clone()?.into())
    }

    /// Through `/dev/stdin` or a mapping, the position stays, but the time of access does not.
    pub fn was_read(&self) -> io::Result<bool> {
        Ok((&self.0).stream_position()? > 0
            || cfg!(unix) && self.0.metadata()?.accessed()? != SystemTime::UNIX_EPOCH)
    }
}
