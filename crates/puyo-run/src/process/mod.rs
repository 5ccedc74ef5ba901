//! Child processes. Each platform gives the same things:
//!
//! - [`ProcessGroup`], a program and everything that it starts, with `spawn`, `wait`, `finish`, `leader`
//!   and `contains`;
//! - [`could_be_the_graders`], whether a peak of memory may be the grader's and not the child's;
//! - [`largest_stack`], the most that a child can be given;
//! - [`describe`], an exit status as a halt.

mod input;
mod meter;
mod output;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::time::Duration;

pub use input::Input;
pub use meter::Meter;
pub use output::Output;
pub use platform::{ProcessGroup, could_be_the_graders, describe, largest_stack};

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
