//! Rust.

use super::{Facts, Standard, c};

pub(super) const FACTS: Facts = Facts {
    extensions: &["rs"],
    tools: &["rustc"],
    standards: &[
        Standard { name: "Rust 2021", flags: "--edition 2021" },
        Standard { name: "Rust 2024", flags: "--edition 2024" },
    ],
    touchstone: r#"fn main() { std::io::stdin().lines().next(); print!("3"); }"#,
    ..c::C
};

/// The flags of every build.
pub const FLAGS: &str = "-O --cfg ONLINE_JUDGE --cfg BOJ";
