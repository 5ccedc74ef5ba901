//! Hunts, fixes and a class, on the solutions of the grader's tests.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use puyo_lab::suite;
use puyo_source::{Language, Outline};
use rayon::prelude::*;
use serde_json::Value;

use super::commands::{Place, compare, finish};
use super::race;
use crate::cargo::output_of;

/// A text of a solution, and a wrong one to put in its place.
type Slip = [&'static str; 2];

/// A right solution, and slips that each make it wrong. Together they are too many to fix.
struct Style {
    file: &'static str,
    slips: [Slip; 5],
}

const PYTHON: Style = Style {
    file: "grid.py",
    slips: [
        [">= 4", "== 4"],
        ["0 <= nx", "0 < nx"],
        ["range(10, -1, -1)", "range(10, 0, -1)"],
        ["[0, 0, -1, 1]", "[0, 0, 1, 1]"],
        ["ans = 0", "ans = 1"],
    ],
};
const JAVA: Style = Style {
    file: "Lists.java",
    slips: [
        [">= 4", "== 4"],
        ["x >= 6", "x >= 5"],
        ["y < 0", "y <= 0"],
        ["size(x - 1, y,", "size(x + 1, y,"],
        ["static int chains", "static int chains = 1"],
    ],
};
const CPP: Style = Style {
    file: "vectors.cpp",
    slips: [
        ["size() < 4", "size() != 4"],
        ["x < 0", "x <= 0"],
        ["FOR(r, 11)", "FOR(r, 10)"],
        ["visit(y, x - 1)", "visit(y, x + 1)"],
        ["chains = 0", "chains = 1"],
    ],
};

/// A solution in a folder of its own.
struct Solution {
    folder: PathBuf,
    file: &'static str,
    /// The interpreter itself, since a version manager's shim would flatter us.
    python: String,
}

impl Solution {
    fn new(style: &Style, slips: &[Slip], folder: PathBuf) -> Result<Self> {
        let text = fs::read_to_string(
            crate::root().join("crates/puyo-grade/tests/solutions/styles").join(style.file),
        )?;
        fs::create_dir_all(&folder)?;
        let text = slips.iter().fold(text, |text, [right, wrong]| text.replace(right, wrong));
        fs::write(folder.join(style.file), text)?;
        let python = output_of(
            Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"]),
        )?;
        Ok(Self { folder, file: style.file, python })
    }

    /// The words of its build, and those that run it.
    fn commands(&self) -> [Vec<&str>; 2] {
        match self.file {
            "grid.py" => {
                [vec![&self.python, "-m", "py_compile", self.file], vec![&self.python, self.file]]
            }
            "Lists.java" => [
                vec!["javac", "-d", ".", self.file],
                vec!["java", "-XX:+UseSerialGC", "boj.gold.Lists"],
            ],
            _ => [vec!["g++", "-O2", "-static", self.file], vec!["./a.out"]],
        }
    }

    /// The bare cost: its build, and a process for each input.
    fn build_and_run<'a>(&self, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
        let [mut build, mut run] = self.commands().map(|words| {
            let mut command = Command::new(words[0]);
            command.args(&words[1..]).current_dir(&self.folder);
            command
        });
        finish(&mut build)?;
        inputs.into_iter().try_for_each(|input| finish(run.stdin(File::open(input)?)))
    }

    fn hunt(&self, place: &Place, program: &[&str]) -> Result<Value> {
        let mut hunt = place.ours("puyo-grade", "hunt");
        hunt.current_dir(&self.folder).args(["--format", "json"]).args(program);
        Ok(serde_json::from_slice(&hunt.output()?.stdout)?)
    }
}

fn suite_inputs() -> Vec<PathBuf> {
    let input = |name| crate::root().join("testdata").join(Path::new(name).with_extension("in"));
    suite::cases().iter().map(|case| input(case.name)).collect()
}

pub fn hunt(place: &Place) -> Result<()> {
    let (scratch, inputs) = (tempfile::tempdir()?, suite_inputs());
    for style in [PYTHON, JAVA] {
        let right = Solution::new(&style, &[], scratch.path().join("right"))?;
        right.build_and_run([])?;
        let tried =
            |program: &[&str]| right.hunt(place, program)?["tried"].as_f64().context("no count");
        let (warm, cold) =
            (tried(&[style.file])?, tried(&[&["--"], &right.commands()[1][..]].concat())?);
        println!(
            "{:34}{warm:>9}  {:.1} × a process for each ({cold})",
            format!("boards in a hunt, {}", style.file),
            warm / cold
        );

        let wrong = Solution::new(&style, &style.slips[..1], scratch.path().join("wrong"))?;
        let ours = &mut || wrong.hunt(place, &[style.file, "--no-fix"]).map(drop);
        compare("  a wrong one, with --no-fix", "a build and 20 runs", 5, ours, &mut || {
            wrong.build_and_run(&inputs[..20])
        })?;
    }
    Ok(())
}

pub fn fix(place: &Place) -> Result<()> {
    let (scratch, inputs) = (tempfile::tempdir()?, suite_inputs());
    for style in [PYTHON, CPP, JAVA] {
        let hunt = |slips: &[Slip]| {
            let (solution, start) =
                (Solution::new(&style, slips, scratch.path().into())?, Instant::now());
            let report = solution.hunt(place, &[style.file, "--seed", "1"])?;
            anyhow::Ok((start.elapsed(), !report["fix"].is_null()))
        };
        let mut hunts: Vec<_> = style.slips.chunks(1).map(hunt).collect::<Result<_>>()?;
        hunts.sort();
        let (median, fixed) = (hunts[hunts.len() / 2].0, hunts.iter().filter(|it| it.1).count());
        println!(
            "{:34}{median:>9.2?}  {fixed} of {} fixed",
            format!("a fix, {}", style.file),
            hunts.len()
        );

        let (giving_up, is_fixed) = hunt(&style.slips)?;
        ensure!(!is_fixed, "{} was meant to be past fixing", style.file);
        // The search tries each change of the source, and then some of theirs, which are not counted.
        let text = fs::read_to_string(scratch.path().join(style.file))?;
        let outline = Language::of(style.file.as_ref()).and_then(|it| Outline::new(&text, it));
        let changes = outline.context("no outline")?.changes().len();
        let solution = Solution::new(&style, &[], scratch.path().into())?;
        let [each] = race(5, [&mut || solution.build_and_run(&inputs[..1])])?;
        let ratio =
            changes as f64 * each.div_duration_f64(giving_up) / rayon::current_num_threads() as f64;
        println!(
            "{:34}{giving_up:>9.2?}  {changes} changes, {ratio:.1} × a build and a process for each",
            "  giving up"
        );
    }
    Ok(())
}

/// Half are in Python, a third in C++, and the rest in Java; a third of each are wrong.
pub fn class(place: &Place) -> Result<()> {
    let (scratch, inputs) = (tempfile::tempdir()?, suite_inputs());
    let styles = [[&JAVA; 5].as_slice(), &[&CPP; 10], &[&PYTHON; 15]].concat();
    let solution = |(index, style): (usize, &Style)| {
        let slips = if index % 3 == 1 { &style.slips[index % 5..][..1] } else { &[] };
        Solution::new(style, slips, scratch.path().join(format!("{index}")))
    };
    let class: Vec<_> = (0..).zip(styles).map(solution).collect::<Result<_>>()?;
    let ours = &mut || {
        let mut grader = place.ours("puyo-grade", "--source");
        Ok(grader
            .arg(scratch.path())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .map(drop)?)
    };
    let bare = &mut || class.iter().par_bridge().try_for_each(|it| it.build_and_run(&inputs));
    compare("30 submissions", "their builds and runs", 1, ours, bare)
}
