//! The licences of what is linked into a build.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::cargo::{cargo, output_of};

/// Each licence text once, after the crates that it covers. `packages` is as `-p a -p b`.
pub fn of(packages: &str, target: &str) -> Result<String> {
    let linked = output_of(&mut cargo(&format!(
        "tree {packages} --target {target} --edges normal,no-proc-macro --prefix none"
    )))?;
    let metadata =
        output_of(&mut cargo(&format!("metadata --format-version 1 --filter-platform {target}")))?;
    let metadata: Value = metadata.parse()?;
    let mut crates_by_text = BTreeMap::<String, Vec<String>>::new();
    for package in metadata["packages"].as_array().context("cargo lists packages")? {
        let field = |name| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if linked.lines().any(|line| line.starts_with(&name)) {
            let is_ours = package["source"].is_null();
            let folder = if is_ours {
                crate::root().to_owned()
            } else {
                Path::new(field("manifest_path")).with_file_name("")
            };
            crates_by_text
                .entry(texts_in(&folder)?)
                .or_default()
                .push(format!("== {name} ({})\n", field("license")));
        }
    }
    Ok(crates_by_text
        .iter()
        .map(|(text, crates)| format!("{}\n{text}\n", crates.concat()))
        .collect())
}

fn texts_in(folder: &Path) -> Result<String> {
    let mut files: Vec<_> =
        fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect::<Result<_>>()?;
    files.retain(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        file.is_file()
            && ["LICENSE", "COPYRIGHT", "COPYING", "NOTICE"].iter().any(|it| name.starts_with(it))
    });
    files.sort();
    files.iter().map(|file| Ok(fs::read_to_string(file)? + "\n")).collect()
}
