//! Building, confining, running and scheduling users' programs.
//!
//! A [`Program`] maps a board to a run. Every process that this crate starts takes one of the
//! scheduler's [`jobs`], whichever thread asks for it.

mod build;
pub mod confine;
mod crowding;
mod hunt;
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
mod watch;
mod workspace;

pub use build::{Build, CompileError};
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
