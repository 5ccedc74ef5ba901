//! `cargo xtask` as its users run it, and the examples of the README.

mod readme;
mod regen;

use std::path::Path;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}
