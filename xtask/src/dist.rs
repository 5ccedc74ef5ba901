//! `cargo xtask dist`: both commands in an archive, for those who have no Rust.

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use puyo_term::Exit;
use sha2::{Digest, Sha256};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::cargo::{cargo, output_of, require_target, target_folder};
use crate::licences;

const PACKAGES: &str = "-p puyo-cli -p puyo-grade";
const COMMANDS: [&str; 2] = ["puyo", "puyo-grade"];
/// Files of the repository, and their names in an archive.
const PAGES: [(&str, &str); 5] = [
    ("docs/quick-start.md", "README.md"),
    ("docs/ko.md", "README.ko.md"),
    ("docs/wrong.py", "wrong.py"),
    ("LICENSE-APACHE", "LICENSE-APACHE"),
    ("LICENSE-MIT", "LICENSE-MIT"),
];

#[derive(clap::Args)]
pub struct Args {
    /// What to build for [default: both]
    systems: Vec<System>,
    /// Where the archives and their checksums go [default: target/dist]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum System {
    Linux,
    Windows,
}

/// A path within an archive, and its bytes.
type Member = (String, Vec<u8>);

pub fn run(args: &Args) -> Result<Exit> {
    let out = args.out.clone().map_or_else(|| target_folder().map(|it| it.join("dist")), Ok)?;
    let systems =
        if args.systems.is_empty() { &[System::Linux, System::Windows] } else { &args.systems[..] };
    systems.iter().try_for_each(|system| require_target(system.target()))?;
    fs::create_dir_all(&out)?;
    let mut checksums = String::new();
    for &system in systems {
        let (name, archive) = archive(system)?;
        let digest: String =
            Sha256::digest(&archive).iter().map(|byte| format!("{byte:02x}")).collect();
        checksums += &format!("{digest}  {name}\n");
        fs::write(out.join(&name), archive)?;
        println!("{}", out.join(name).display());
    }
    fs::write(out.join("SHA256SUMS"), checksums)?;
    Ok(Exit::Success)
}

impl System {
    fn target(self) -> &'static str {
        match self {
            Self::Linux => "x86_64-unknown-linux-gnu",
            Self::Windows => "x86_64-pc-windows-gnu",
        }
    }
}

fn archive(system: System) -> Result<(String, Vec<u8>)> {
    let target = system.target();
    // With the C runtime built in, the commands run whatever the system's own is.
    let flags =
        format!("target.{target}.rustflags=['-Ctarget-feature=+crt-static','-Cstrip=symbols']");
    output_of(&mut cargo(&format!(
        "build --release {PACKAGES} --target {target} --config {flags}"
    )))?;

    let (label, suffix) = if system == System::Linux { ("linux", "") } else { ("windows", ".exe") };
    let folder = format!("puyo-{}-{label}-x86_64", env!("CARGO_PKG_VERSION"));
    let mut members = vec![("THIRD-PARTY.txt".to_owned(), licences::of(PACKAGES, target)?.into())];
    for name in COMMANDS.map(|command| format!("{command}{suffix}")) {
        let program = fs::read(target_folder()?.join(target).join("release").join(&name))?;
        members.push((name, program));
    }
    for (path, name) in PAGES {
        members.push((name.to_owned(), fs::read(crate::root().join(path))?));
    }
    Ok(match system {
        System::Linux => (format!("{folder}.tar.gz"), tar(&folder, &members)?),
        System::Windows => (format!("{folder}.zip"), zip(&folder, &members)?),
    })
}

fn tar(folder: &str, members: &[Member]) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    for (name, bytes) in members {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        header.set_mode(if COMMANDS.contains(&&**name) { 0o755 } else { 0o644 });
        header.set_mtime(std::time::UNIX_EPOCH.elapsed()?.as_secs());
        archive.append_data(&mut header, format!("{folder}/{name}"), &bytes[..])?;
    }
    Ok(archive.into_inner()?.finish()?)
}

fn zip(folder: &str, members: &[Member]) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive.start_file(format!("{folder}/{name}"), SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
