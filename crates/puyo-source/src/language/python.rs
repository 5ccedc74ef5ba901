//! Python.

use std::time::Duration;

use super::{Facts, ONE_STANDARD};

pub(super) const FACTS: Facts = Facts {
    extensions: &["py"],
    tools: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3"] },
    standards: ONE_STANDARD,
    time_limit: Duration::from_secs(5),
    megabytes: 544,
    touchstone: "input()\nprint(3)",
};

/// Checks a solution, runs it on board after board, or watches it.
pub const DRIVER: &str = include_str!("../../drivers/puyo_driver.py");

/// Lets a confined solution use `multiprocessing`.
pub const SITE: &str = include_str!("../../drivers/sitecustomize.py");

/// Whether a source's first line asks for another interpreter than the usual one.
pub fn asks_for_pypy(source: &str) -> bool {
    source.lines().next().is_some_and(|line| line.starts_with("#!") && line.contains("pypy"))
}
