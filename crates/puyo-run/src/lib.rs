//! Building, confining, running and scheduling users' programs.
//!
//! A [`Program`] maps a board to a run. A [`Workshop`] builds them from sources. Every process that
//! this crate starts takes one of the scheduler's [`jobs`], whichever thread asks for it.

mod build;
mod compiler;
mod confine;
mod crowding;
mod hunt;
mod janitor;
mod launch;
mod limits;
mod missing;
mod ordered;
mod process;
mod program;
mod run;
mod runtime;
mod scheduler;
mod shell;
mod source;
mod toolchain;
mod warm;
mod workshop;
mod workspace;

use std::ffi::OsString;

use build::Build;
pub use build::CompileError;
pub use hunt::hunt;
use launch::Launch;
use limits::Limits;
pub use limits::{GivenLimits, MEGABYTE};
pub use missing::command_for;
pub use ordered::in_order;
pub use program::Program;
use puyo_source::Language;
pub use scheduler::{jobs, set_jobs};
pub use shell::quote;
pub use source::Source;
pub use toolchain::MissingTool;
pub use workshop::{Authors, Workshop};

/// This crate starts the command again for some jobs. If those are its arguments, the job is done.
pub fn do_own_job(args: &[OsString]) -> Option<anyhow::Result<()>> {
    match args {
        [flag, rest @ ..] if flag == confine::FLAG => Some(confine::enter(rest)),
        [flag, tag, folder @ ..] if flag == janitor::FLAG => {
            Some(janitor::work(tag, folder.first()))
        }
        _ => None,
    }
}
