//! Building a solution from its source, as a judge does.

mod java;
mod languages;

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, bail, ensure};
use puyo_draw::{plain, plain_path};
use puyo_term::spinner;

use super::{Launch, MEGABYTE};
use languages::LANGUAGES;
pub use languages::Language;

/// For the languages that have no preprocessor to define them in.
const JUDGE_ENV: &[(&str, &str)] = &[("ONLINE_JUDGE", "1"), ("BOJ", "1")];
const LARGEST_SOURCE: u64 = 16 * MEGABYTE;

/// Whether a name is that of a source file or a script.
pub fn is_code(path: &Path) -> bool {
    Language::of(path).is_some()
        || path.extension().is_some_and(|it| ["jar", "sh", "rb"].iter().any(|other| it == *other))
}

pub(super) fn build(path: &Path) -> Result<Launch> {
    let shown = plain_path(path);
    let text = read(path).with_context(|| shown.clone())?;
    let language = Language::of(path).with_context(|| {
        let known = LANGUAGES.map(|language| language.extensions[0]).join(", .");
        format!(
            "{shown}: the name must end in one of .{known}; for others, give a command after --"
        )
    })?;

    let extension = language.extensions[0];
    let names = if extension == "java" { java::names(&text) } else { java::Names::default() };
    let (source, binary) = (format!("{}.{extension}", names.file), format!("Main{EXE_SUFFIX}"));
    let folder = tempfile::Builder::new().prefix("puyo-grade-").tempdir()?;
    fs::write(folder.path().join(&source), text)?;
    let args = |line: &str| {
        let fill = |word| match word {
            "{source}" => &source,
            "{binary}" => &binary,
            "{class}" => &names.class,
            word => word,
        };
        line.split(' ').skip(1).map(|word| fill(word).into()).collect()
    };

    // Both tools are looked for first, since a build can be slow.
    let run = language.run.join(" ");
    let compiler = tool(language.build, &shown)?;
    let (executable, env) = match &*run {
        "{binary}" => (folder.path().join(&binary), &[][..]),
        _ => (tool(&run, &shown)?, JUDGE_ENV),
    };
    let build = Launch {
        executable: compiler,
        args: args(language.build),
        env: JUDGE_ENV,
        folder: Some(folder),
    };
    if let Some(errors) = compile(&build, &shown)? {
        bail!("{shown} does not compile:\n{}", errors.replace(&source, &shown));
    }
    Ok(Launch { executable, args: args(&run), env, folder: build.folder })
}

/// Compilers refuse a BOM, UTF-16 or a comment in a Korean code page, which a judge's web form
/// would never have passed on.
fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    puyo_cases::decode(File::open(path)?).take(LARGEST_SOURCE + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= LARGEST_SOURCE, "larger than {} MB", LARGEST_SOURCE / MEGABYTE);
    Ok(String::from_utf8_lossy(&bytes).replace(char::REPLACEMENT_CHARACTER, "?"))
}

fn tool(line: &str, source: &str) -> Result<PathBuf> {
    let names = line.split(' ').next().unwrap_or_default();
    let found = names.split('|').find_map(|name| which::which(name).ok());
    found.with_context(|| format!("{source} needs {} on the PATH", names.replace('|', " or ")))
}

/// Returns all that the compiler said, as plain text, if it failed.
fn compile(build: &Launch, source: &str) -> Result<Option<String>> {
    let _spinner = spinner(format!("building {source}"));
    let output = (build.command().stdin(Stdio::null()).output())
        .with_context(|| format!("cannot run {}", plain_path(&build.executable)))?;
    Ok((!output.status.success()).then(|| {
        let said =
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).replace('\t', " ");
        said.lines().map(plain).collect::<Vec<_>>().join("\n")
    }))
}
