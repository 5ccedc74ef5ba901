//! `cargo xtask web`: the page, as a folder of static files.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use puyo_term::{Exit, note};
use wasm_bindgen_cli_support::Bindgen;

use crate::cargo::{cargo, output_of, require_target, target_folder};
use crate::{licences, serve};

const TARGET: &str = "wasm32-unknown-unknown";
/// Lists the files of a site, so that the next build removes those and no others.
const LIST: &str = ".puyo-site";

#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder, or one that holds an earlier build [default: target/site]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Then serve it on localhost
    #[arg(long)]
    serve: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let [node, npm] = ["node", "npm"].map(|tool| {
        which::which(tool).with_context(|| {
            format!("the page needs {tool}; install Node.js 26 or later from nodejs.org")
        })
    });
    let (node, npm) = (node?, npm?);
    require_target(TARGET)?;
    let (site, target) = (crate::root().join("crates/puyo-web/site"), target_folder()?);
    let out = path::absolute(args.out.clone().unwrap_or_else(|| target.join("site")))?;
    let is_free = out.read_dir().map_or(true, |mut files| files.next().is_none());
    ensure!(
        is_free || out.join(LIST).is_file(),
        "{} holds other files; name a new folder",
        out.display()
    );

    for module in ["boards", "hunt"] {
        let build = format!("build --package puyo-web --profile web --target {TARGET}");
        output_of(cargo(&build).args(["--no-default-features", "--features", module]))?;
        Bindgen::new()
            .input_path(target.join(TARGET).join("web/puyo_web.wasm"))
            .out_name(module)
            .web(true)?
            .typescript(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(site.join("generated"))?;
    }
    fs::write(site.join("generated/licences.txt"), licences::of("-p puyo-web", TARGET)?)?;
    output_of(
        Command::new(npm)
            .args(["ci", "--no-audit", "--no-fund", "--ignore-scripts"])
            .current_dir(&site),
    )?;
    let fresh = tempfile::tempdir_in(&target)?;
    output_of(Command::new(node).arg("build.mjs").arg(fresh.path()).current_dir(&site))?;
    install(fresh.path(), &out)?;
    note(format_args!("built {}", out.display()));
    if args.serve {
        serve::run(&out)?;
    }
    Ok(Exit::Success)
}

fn install(fresh: &Path, out: &Path) -> Result<()> {
    for old in fs::read_to_string(out.join(LIST)).unwrap_or_default().lines() {
        let _ = fs::remove_file(out.join(old));
    }
    let mut list = String::new();
    for entry in walkdir::WalkDir::new(fresh) {
        let entry = entry?;
        let name = entry.path().strip_prefix(fresh)?;
        if entry.file_type().is_dir() {
            fs::create_dir_all(out.join(name))?;
        } else {
            fs::copy(entry.path(), out.join(name))?;
            list += &format!("{}\n", name.display());
        }
    }
    Ok(fs::write(out.join(LIST), list)?)
}
