//! Hunts and a class, on the solutions of the grader's tests.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use puyo_lab::suite;
use rayon::prelude::*;
use serde_json::Value;

use super::commands::{Place, compare, finish};
use crate::cargo::output_of;

/// A right solution, and the edit that makes it wrong.
struct Style {
    file: &'static str,
    slip: [&'static str; 2],
}

const PYTHON: Style = Style { file: "grid.py", slip: [">= 4", "== 4"] };
const JAVA: Style = Style { file: "Lists.java", slip: [">= 4", "== 4"] };
const CPP: Style = Style { file: "vectors.cpp", slip: ["size() < 4", "size() != 4"] };

/// A solution in a folder of its own.
struct Solution {
    folder: PathBuf,
    file: &'static str,
    /// The interpreter itself, since a version manager's shim would flatter us.
    python: String,
}

impl Solution {
    fn new(style: &Style, is_wrong: bool, folder: PathBuf) -> Result<Self> {
        let text = fs::read_to_string(
            crate::root().join("crates/puyo-grade/tests/solutions/styles").join(style.file),
        )?;
        fs::create_dir_all(&folder)?;
        fs::write(
            folder.join(style.file),
            if is_wrong { text.replace(style.slip[0], style.slip[1]) } else { text },
        )?;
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
        let right = Solution::new(&style, false, scratch.path().join("right"))?;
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

        let wrong = Solution::new(&style, true, scratch.path().join("wrong"))?;
        let ours = &mut || wrong.hunt(place, &[style.file]).map(drop);
        compare("  a whole hunt, when it is wrong", "a build and 20 runs", 5, ours, &mut || {
            wrong.build_and_run(&inputs[..20])
        })?;
    }
    Ok(())
}

/// Half are in Python, a third in C++, and the rest in Java; a third of each are wrong.
pub fn class(place: &Place) -> Result<()> {
    let (scratch, inputs) = (tempfile::tempdir()?, suite_inputs());
    let styles = [[&JAVA; 5].as_slice(), &[&CPP; 10], &[&PYTHON; 15]].concat();
    let solution = |(index, style)| {
        Solution::new(style, index % 3 == 1, scratch.path().join(format!("{index}")))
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
