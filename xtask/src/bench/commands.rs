//! The commands, each beside the least that the same job could cost.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use puyo_cases::Answers;
use puyo_lab::reference;
use rayon::prelude::*;
use walkdir::WalkDir;

use super::{race, workloads};

type Job<'a> = &'a mut dyn FnMut() -> Result<()>;

pub struct Place {
    /// The release builds.
    pub programs: PathBuf,
    pub data: PathBuf,
}

impl Place {
    /// A command of ours, with one argument.
    pub fn ours(&self, name: &str, argument: impl AsRef<OsStr>) -> Command {
        command(self.programs.join(name), argument)
    }

    pub fn solve(&self) -> Result<()> {
        let file = |name: &str, count, line_end: &str, gap: &str| -> Result<PathBuf> {
            let path = self.data.join(name);
            let mut out = BufWriter::new(File::create(&path)?);
            for board in workloads::random(0, 5).take(count) {
                write!(out, "{}{gap}", board.to_string().replace('\n', line_end))?;
            }
            out.into_inner()?.sync_all()?;
            Ok(path)
        };
        let puyo = |path: &Path| finish(&mut self.ours("puyo", path));
        let piped = |path: &Path, mut reader: Command| {
            let mut cat = command("cat", path).stdout(Stdio::piped()).spawn()?;
            finish(reader.stdin(cat.stdout.take().context("no pipe")?))?;
            Ok(cat.wait().map(drop)?)
        };

        let one = file("one.txt", 1, "\n", "")?;
        let cat = &mut || finish(&mut command("cat", &one));
        compare("puyo, one board", "cat", 500, &mut || puyo(&one), cat)?;
        let some = file("some.txt", 20_000, "\n", "")?;
        let explain =
            |format| finish(self.ours("puyo", "explain").arg(&some).args(["--format", format]));
        compare("explain, 20,000 boards", "JSON", 15, &mut || explain("text"), &mut || {
            explain("json")
        })?;
        let clean = file("clean.txt", 5_000_000, "\n", "")?;
        let wc = &mut || finish(command("wc", "-l").arg(&clean));
        compare("puyo, 5,000,000 boards", "wc -l", 15, &mut || puyo(&clean), wc)?;
        // The kernel keeps such a file in larger pages, and reads it faster.
        let whole = self.data.join("whole.txt");
        fs::write(&whole, fs::read(&clean)?)?;
        File::open(&whole)?.sync_all()?;
        let wc = &mut || finish(command("wc", "-l").arg(&whole));
        compare("  written in one piece", "wc -l", 15, &mut || puyo(&whole), wc)?;
        let (ours, wc) = (|| self.ours("puyo", "-"), || command("wc", "-l"));
        let theirs = &mut || piped(&clean, wc());
        compare("  from a pipe", "cat | wc -l", 9, &mut || piped(&clean, ours()), theirs)?;
        for (label, line_end, gap) in
            [("  with CRLF", "\r\n", ""), ("  with blank lines", "\n", "\n")]
        {
            let other = file("other.txt", 5_000_000, line_end, gap)?;
            compare(label, "the clean file", 15, &mut || puyo(&other), &mut || puyo(&clean))?;
            fs::remove_file(other)?;
        }
        Ok(())
    }

    pub fn grade(&self, pairs: usize) -> Result<()> {
        for (shape, per_folder) in [("flat", pairs), ("nested", 100)] {
            let folder = self.folder(pairs, per_folder)?;
            let (label, floor) = (format!("{pairs} pairs, {shape}"), "reading the files");
            let read = &mut || read_all(folder.path());
            let grade = &mut || finish(&mut self.ours("puyo-grade", folder.path()));
            compare(&format!("puyo-grade, {label}"), floor, 5, grade, read)?;
            let regen = &mut || finish(self.ours("puyo", "regen").arg(folder.path()));
            compare(&format!("regen, {label}"), floor, 3, regen, read)?;
        }
        Ok(())
    }

    /// `puyo` stands in for the solution, so that no compiler is needed.
    pub fn judge(&self) -> Result<()> {
        let (folder, solution) = (self.folder(500, 500)?, self.programs.join("puyo"));
        let two_threads = rayon::ThreadPoolBuilder::new().num_threads(2).build()?;
        let spawn = |index| {
            let input = File::open(folder.path().join(format!("0/{index}.in")))?;
            finish(Command::new(&solution).stdin(input))
        };
        let mut judge = self.ours("puyo-grade", folder.path());
        judge.args(["--jobs", "2", "--"]).arg(&solution);
        let bare = &mut || two_threads.install(|| (0..500).into_par_iter().try_for_each(spawn));
        compare(
            "puyo-grade, 500 runs, 2 jobs",
            "spawn and wait",
            15,
            &mut || finish(&mut judge),
            bare,
        )
    }

    fn folder(&self, pairs: usize, per_folder: usize) -> Result<tempfile::TempDir> {
        let root = tempfile::tempdir()?;
        for (index, board) in workloads::random(0, 5).take(pairs).enumerate() {
            let folder = root.path().join((index / per_folder).to_string());
            if index % per_folder == 0 {
                fs::create_dir(&folder)?;
            }
            fs::write(folder.join(format!("{index}.in")), board.to_string())?;
            let answers = Answers::from_counts(&[reference::chain_count(&board)]);
            fs::write(folder.join(format!("{index}.out")), answers.to_string())?;
        }
        Ok(root)
    }
}

fn command(program: impl AsRef<OsStr>, argument: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.arg(argument);
    command
}

pub fn finish(command: &mut Command) -> Result<()> {
    let status = command.stdout(Stdio::null()).status().with_context(|| format!("{command:?}"))?;
    ensure!(status.success(), "{command:?}: {status}");
    Ok(())
}

/// One thread that lists, opens, reads once and closes.
fn read_all(folder: &Path) -> Result<()> {
    let mut buffer = [0; 4096];
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            ensure!(File::open(entry.path())?.read(&mut buffer)? > 0, "an empty file");
        }
    }
    Ok(())
}

pub fn compare(label: &str, baseline: &str, laps: usize, ours: Job, theirs: Job) -> Result<()> {
    let [ours, theirs] = race(laps, [ours, theirs])?;
    let ratio = ours.div_duration_f64(theirs);
    println!("{label:34}{ours:>9.2?}  {ratio:.2} × {baseline} ({theirs:.2?})");
    Ok(())
}
