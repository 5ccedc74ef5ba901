//! How a command ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use puyo_words::say;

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
            Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => Self::Success as u8,
            Err(error) => {
                print_error(crate::describe(&error));
                Self::Trouble as u8
            }
        })
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Lets a write fail if nobody reads it, for a command whose exit code still has to tell.
pub fn unless_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

/// Prints a line to stderr. It is not worth failing over if stderr is closed.
pub fn note(line: impl Display) {
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Prints an error to stderr.
pub fn print_error(message: impl Display) {
    const ERROR: Style = AnsiColor::Red.on_default().bold();
    note(format_args!("{ERROR}{}:{ERROR:#} {message}", say!(crate::error_lang(), "error")));
}
