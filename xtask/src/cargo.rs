//! Running the toolchain that is on the PATH.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// Cargo in the repository, with the lock file as it is. `args` are parted by spaces.
pub fn cargo(args: &str) -> Command {
    let mut command = Command::new("cargo");
    command.current_dir(crate::root()).args(args.split(' ')).arg("--locked");
    command
}

/// Runs a command to its end, and returns its stdout.
pub fn output_of(command: &mut Command) -> Result<String> {
    let output =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("{command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

/// Where cargo builds. This task's own program lies two levels down.
pub fn target_folder() -> Result<PathBuf> {
    Ok(std::env::current_exe()?.ancestors().nth(2).context("cargo built this")?.to_owned())
}

/// Fails, with the way to get it, if the standard library of a target is not to be had.
pub fn require_target(target: &str) -> Result<()> {
    let libraries =
        output_of(Command::new("rustc").args(["--print", "target-libdir", "--target", target]))?;
    ensure!(
        Path::new(libraries.trim()).is_dir()
            || std::env::var_os("CARGO_UNSTABLE_BUILD_STD").is_some(),
        "Rust has no {target} here; get it with `rustup target add {target}`"
    );
    Ok(())
}
