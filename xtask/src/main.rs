//! `cargo xtask`: upkeep of this repository.

mod bench;
mod cargo;
mod dist;
mod licences;
mod serve;
mod suite;
mod web;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use puyo_term::Exit;

/// Upkeep of this repository
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write a folder's expected outputs from the reference solver
    Regen {
        /// A folder of cases [default: testdata]
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
        /// Write nothing, and fail if anything would change
        #[arg(long)]
        check: bool,
    },
    /// Write testdata/ and the table in docs/suite.md from the suite's source
    Suite {
        /// Write nothing, and fail if anything would change
        #[arg(long)]
        check: bool,
    },
    /// Time the engine and the commands
    Bench(bench::Args),
    /// Build archives of both commands for Linux and Windows
    Dist(dist::Args),
    /// Build the page, a folder of static files
    Web(web::Args),
}

fn main() -> ExitCode {
    Exit::code(match Task::parse() {
        Task::Regen { folder, check } => {
            puyo_cli::regen::run(folder.unwrap_or_else(|| root().join("testdata")), check)
        }
        Task::Suite { check } => suite::run(root(), check),
        Task::Bench(args) => bench::run(&args),
        Task::Dist(args) => dist::run(&args),
        Task::Web(args) => web::run(&args),
    })
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}
