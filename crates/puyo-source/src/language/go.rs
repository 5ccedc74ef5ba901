//! Go.

use super::{Facts, ONE_STANDARD, c};

pub(super) const FACTS: Facts = Facts {
    extensions: &["go"],
    tools: &["go"],
    standards: ONE_STANDARD,
    touchstone: "package main\nimport \"fmt\"\nfunc main() { fmt.Scanln(); fmt.Print(3) }",
    ..c::C
};

/// The flags of every build.
pub const FLAGS: &str = "build -tags ONLINE_JUDGE,BOJ";
