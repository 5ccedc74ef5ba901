//! Telling a command that names no program from a program that fails.

use std::ffi::OsString;
use std::path::Path;

use puyo_draw::plain_path;

use super::is_code;
use super::source::Language;

/// What Python and Java say when they cannot find the program that they were to run.
const COMPLAINTS: [&str; 2] = [": can't open file '", "Could not find or load main class"];
/// The exit code with which a shell or `env` says the same.
const NOT_FOUND: i32 = 127;

/// Why a command's first word cannot be started.
pub fn before_start(name: &Path) -> String {
    let shown = plain_path(name);
    if !name.is_file() && shown.contains(' ') {
        format!("{shown}: no such program; if these are several words, leave out the quotes")
    } else if !name.is_file() {
        format!("{shown}: no such program")
    } else if Language::of(name).is_some() {
        format!("{shown} is not a program; to build and run it, write --source {shown}")
    } else if name.components().count() == 1 {
        let here = plain_path(&Path::new(".").join(name));
        format!("{shown}: no such program on the PATH; write {here}")
    } else {
        format!("{shown} is not executable")
    }
}

/// An interpreter starts well without its script, and then complains of it on every board.
pub fn after_start(args: &[OsString], code: i32, stderr: &str) -> Option<String> {
    let named = |script: &Path| {
        stderr.contains(&plain_path(script.file_name().unwrap_or_default().as_ref()))
    };
    let script = args.iter().map(Path::new).find(|arg| is_code(arg) && !arg.exists() && named(arg));
    let complaint = stderr
        .lines()
        .next()
        .filter(|line| code == NOT_FOUND || COMPLAINTS.iter().any(|words| line.contains(words)));
    (script.map(|script| format!("{}: no such file", plain_path(script))))
        .or_else(|| complaint.map(|line| format!("the program did not start: {line}")))
}
