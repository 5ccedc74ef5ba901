//! How a command ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};

/// A command's exit status. Of two, the later one is the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// 0: all is well.
    Success,
    /// 1: the command worked, and found a fault.
    Failure,
    /// 2: bad input or usage.
    Trouble,
}

impl Exit {
    /// Turns a command's result into its exit code, and prints its error.
    pub fn code(result: anyhow::Result<Self>) -> ExitCode {
        ExitCode::from(match result {
            Ok(exit) => exit as u8,
            Err(error) if is_closed_pipe(&error) => Self::Success as u8,
            Err(error) => {
                print_error(format_args!("{error:#}"));
                Self::Trouble as u8
            }
        })
    }
}

/// Whether the error only means that nobody reads the output any more.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Prints an error to stderr.
pub fn print_error(message: impl Display) {
    const ERROR: Style = AnsiColor::Red.on_default().bold();
    // With stderr gone too, the exit code is all that is left to say.
    let _ = writeln!(anstream::stderr(), "{ERROR}error:{ERROR:#} {message}");
}
