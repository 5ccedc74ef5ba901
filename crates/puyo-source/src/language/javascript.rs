//! JavaScript, on Node.

use std::time::Duration;

use super::{Facts, ONE_STANDARD};

pub(super) const FACTS: Facts = Facts {
    extensions: &["js", "mjs", "cjs"],
    tools: &["node"],
    standards: ONE_STANDARD,
    time_limit: Duration::from_secs(5),
    megabytes: 512,
    touchstone: "require('fs').readFileSync('/dev/stdin'); console.log(3);",
};

/// Makes Node look as it does on a judge.
pub const DRIVER: &str = include_str!("../../drivers/judge.cjs");
