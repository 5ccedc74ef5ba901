//! Telling a command that names no program from a program that fails.

use std::path::Path;

use anyhow::Error;
use puyo_term::problem;
use puyo_words::{plain, plain_path};

use super::{Language, Launch};

/// What Python and Java say when they cannot find the program that they were to run.
const COMPLAINTS: [&str; 2] = [": can't open file '", "Could not find or load main class"];
/// The exit code with which a shell or `env` says the same.
const NOT_FOUND: i32 = 127;
/// That of `cmd`, and of the stub with which Windows offers Python from its Store.
const NOT_FOUND_ON_WINDOWS: i32 = 9009;

/// The arguments that would judge a file, if its name is that of a program.
pub fn command_for(file: &Path) -> Option<String> {
    let start = match file.extension()?.to_str()? {
        _ if Language::of(file).is_some() => "--source",
        "jar" => "-- java -jar",
        "sh" => "-- sh",
        "rb" => "-- ruby",
        "exe" => "--",
        _ => return None,
    };
    Some(format!("{start} {}", crate::shell::quote(file.as_os_str())))
}

/// Why a command's first word cannot be started.
pub(crate) fn before_start(name: &Path) -> Error {
    let shown = plain_path(name);
    if !name.is_file() && shown.contains(' ') {
        problem!("no-program.quoted", name = shown)
    } else if !name.is_file() {
        problem!("no-program", name = shown)
    } else if Language::of(name).is_some() {
        problem!("no-program.source", name = shown)
    } else if name.components().count() == 1 {
        problem!("no-program.here", name = shown, here = plain_path(&Path::new(".").join(name)))
    } else {
        problem!("no-program.not-executable", name = shown)
    }
}

/// An interpreter starts well without its script, and then complains of it on every board. This is
/// for a run that failed without touching its input.
pub(crate) fn after_start(launch: &Launch, code: i32, stderr: &str) -> Option<Error> {
    let is_missing = |arg: &&Path| {
        let name = arg.file_name().unwrap_or_default().to_string_lossy();
        command_for(arg).is_some() && !arg.exists() && stderr.contains(&*name)
    };
    if let Some(script) = launch.args.iter().map(Path::new).find(is_missing) {
        return Some(problem!("no-program.script", name = plain_path(script)));
    } else if code == NOT_FOUND_ON_WINDOWS {
        return Some(problem!("no-program.stub", name = plain_path(&launch.executable)));
    }
    // The JVM complains in the user's language. Had the program begun, there would be a trace.
    let is_java = launch.executable.file_stem().is_some_and(|name| name == "java");
    let complaint = stderr.lines().next().filter(|line| {
        code == NOT_FOUND
            || COMPLAINTS.iter().any(|words| line.contains(words))
            || is_java && code == 1 && !stderr.contains("\tat ")
    });
    complaint.map(|line| problem!("no-program.complaint", words = plain(line)))
}
