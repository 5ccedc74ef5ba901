//! Child processes. Each platform gives the same four things:
//!
//! - [`Group`], a program and everything that it starts, with `spawn`, `wait`, `finish`, `leader`
//!   and `contains`;
//! - [`input_file`], for its stdin. A file never blocks, and solutions may `mmap` or `fstat` it;
//! - [`could_be_the_graders`], whether a peak of memory may be the grader's and not the child's;
//! - [`describe`], an exit status in words.

mod meter;
mod output;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::time::Duration;

pub use meter::Meter;
pub use output::Output;
pub use platform::{Group, could_be_the_graders, describe, input_file};

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// CPU time, user and system.
    pub time: Duration,
    /// Resident bytes. What is only reserved does not count.
    pub memory: u64,
}

impl From<wait4::ResourceUsage> for Usage {
    fn from(usage: wait4::ResourceUsage) -> Self {
        Self { time: usage.utime + usage.stime, memory: usage.maxrss }
    }
}
