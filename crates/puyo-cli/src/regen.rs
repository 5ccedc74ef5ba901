//! `cargo xtask regen`: expected outputs, from the reference solver.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use puyo_cases::{Answers, CaseFile, Entry, Invalid, create_answers, find_cases, replace_answers};
use puyo_lab::reference;
use puyo_term::{Exit, counted, print_error, progress_bar, unless_closed_pipe};
use rayon::prelude::*;

/// What becomes of one entry.
enum Plan {
    Right,
    Change(Change),
    LeftAlone(String),
}

/// The expected files of one input that do not hold its answers.
struct Change {
    files: Vec<CaseFile>,
    old: Option<Answers>,
    new: Answers,
}

pub fn run(folder: PathBuf, check: bool) -> Result<Exit> {
    let (entries, no_cases) = find_cases(&[folder]);
    if let Some(reason) = no_cases.into_iter().next() {
        bail!(reason);
    }
    // Everything is solved first, so that nothing is written if the two solvers disagree.
    let bar = progress_bar("inputs", Some(entries.len() as u64));
    let plans = entries.par_iter().inspect(|_| bar.inc(1)).map(plan).collect::<Result<Vec<_>>>()?;
    bar.reset();
    let outcomes: Vec<_> = (plans.into_par_iter().inspect(|_| bar.inc(1)))
        .map(|plan| match &plan {
            Plan::Change(change) if !check && let Err(error) = change.apply() => {
                Plan::LeftAlone(format!("{error:#}"))
            }
            _ => plan,
        })
        .collect();
    drop(bar);

    let (mut out, mut changed, mut troubled) = (BufWriter::new(io::stdout().lock()), 0, 0);
    for (entry, outcome) in entries.iter().zip(outcomes) {
        match outcome {
            Plan::Right => {}
            Plan::Change(change) => {
                changed += change.files.len();
                let summary = change.summary();
                let list = |file| writeln!(out, "{file}: {summary}");
                unless_closed_pipe(change.files.iter().try_for_each(list))?;
            }
            Plan::LeftAlone(reason) => {
                troubled += 1;
                print_error(format_args!("{entry}: {reason}"));
            }
        }
    }
    let (inputs, files) = (counted(entries.len(), "input"), counted(changed, "file"));
    let verb = if check { "would change" } else { "written" };
    let left = if troubled > 0 { format!(", {troubled} left alone") } else { String::new() };
    unless_closed_pipe(writeln!(out, "{inputs}: {files} {verb}{left}").and_then(|()| out.flush()))?;
    Ok(match (troubled, changed) {
        (1.., _) => Exit::Trouble,
        (0, 1..) if check => Exit::Failure,
        _ => Exit::Success,
    })
}

/// Fails only if the engine disagrees with the reference.
fn plan(entry: &Entry) -> Result<Plan> {
    let pair = match entry.pair() {
        Ok(pair) => pair,
        Err(reason) => return Ok(Plan::LeftAlone(reason)),
    };
    let boards = match pair.boards() {
        Ok(boards) => boards,
        Err(reason) => return Ok(Plan::LeftAlone(reason.to_string())),
    };
    let counts: Vec<_> = boards.par_iter().with_min_len(256).map(reference::chain_count).collect();
    let mut engine = vec![0; boards.len()];
    puyo_core::chain_counts(&boards, &mut engine);
    if let Some(index) = (0..boards.len()).find(|&index| counts[index] != engine[index]) {
        let (file, board, ours, engine) =
            (pair.input(), boards[index], counts[index], engine[index]);
        bail!("{file}: the reference gives {ours}, the engine {engine}; nothing written\n{board}");
    }

    let new = Answers::from_counts(&counts);
    let (old, files) = match pair.answers() {
        Ok((old, _)) if old == new => return Ok(Plan::Right),
        Ok((old, files)) => (Some(old), files.into_iter().cloned().collect()),
        Err(Invalid::NoExpected(file)) => (None, vec![file]),
        Err(reason) => return Ok(Plan::LeftAlone(reason.to_string())),
    };
    Ok(Plan::Change(Change { files, old, new }))
}

impl Change {
    fn apply(&self) -> Result<()> {
        let write = if self.old.is_some() { replace_answers } else { create_answers };
        self.files.iter().try_for_each(|file| {
            write(&file.path(), &self.new).with_context(|| format!("cannot write {file}"))
        })
    }

    /// Old → new, from the first answer that differs.
    fn summary(&self) -> String {
        const SHOWN: usize = 8;
        let pairs = self.old.iter().flat_map(Answers::tokens).zip(self.new.tokens());
        let alike = pairs.take_while(|(old, new)| old == new).count();
        let skipped = if alike < SHOWN { 0 } else { alike };
        let show = |answers: &Answers| {
            let mut tokens: Vec<_> = answers.tokens().skip(skipped).take(SHOWN + 1).collect();
            if tokens.len() > SHOWN {
                tokens[SHOWN] = "…";
            }
            if tokens.is_empty() { "(nothing)".to_owned() } else { tokens.join(" ") }
        };
        let from =
            if skipped > 0 { format!("from answer {}, ", skipped + 1) } else { String::new() };
        format!(
            "{from}{} → {}",
            self.old.as_ref().map_or("(missing)".into(), show),
            show(&self.new)
        )
    }
}
