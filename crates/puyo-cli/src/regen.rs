//! `puyo regen`: expected outputs, from the reference solver.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use puyo_cases::{Answers, CaseFile, Entry, Invalid, create_file, find_cases, replace_file};
use puyo_lab::reference;
use puyo_term::{
    Exit, InterruptGuard, check_interrupt, describe, lang, note, print_error, problem,
    progress_bar, unless_closed_pipe,
};
use puyo_words::say;
use rayon::prelude::*;

/// What becomes of one entry.
enum Plan {
    Unchanged,
    Change(Change),
    LeftAlone(String),
}

/// The expected files of one input that do not hold its answers.
struct Change {
    files: Vec<CaseFile>,
    old: Option<Answers>,
    new: Answers,
}

/// Writes the expected files of a folder or, with `check`, only tells which would change.
pub fn run(folder: PathBuf, check: bool) -> Result<Exit> {
    let (entries, no_cases) = find_cases(&[folder]);
    if let Some(reason) = no_cases.into_iter().next() {
        bail!(reason.describe(lang()));
    }
    // Everything is solved first, so that nothing is written if the two solvers disagree.
    let bar = progress_bar(say!(lang(), "progress.inputs"), Some(entries.len() as u64));
    let plan = |entry| {
        bar.inc(1);
        plan(entry)
    };
    let mut plans = entries.par_iter().map(plan).collect::<Result<Vec<_>>>()?;
    leave_shared_files_alone(&entries, &mut plans);

    // From here on, an interrupt waits until what was changed has been listed.
    let _guard = InterruptGuard::new()?;
    bar.reset();
    plans.par_iter_mut().filter(|_| !check).for_each(|plan| {
        bar.inc(1);
        if let Plan::Change(change) = plan {
            match check_interrupt().map(|()| change.apply()) {
                Ok(Ok(())) => {}
                Ok(Err(error)) => *plan = Plan::LeftAlone(describe(&error)),
                Err(_) => *plan = Plan::Unchanged,
            }
        }
    });
    drop(bar);

    let (mut out, mut changed, mut troubled) = (BufWriter::new(io::stdout().lock()), 0, 0);
    for (entry, outcome) in entries.iter().zip(plans) {
        match outcome {
            Plan::Unchanged => {}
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
    let mut summary = say!(
        lang(),
        if check { "regen.would" } else { "regen" },
        inputs = entries.len(),
        count = changed
    );
    summary.extend(
        (troubled > 0).then(|| format!(", {}", say!(lang(), "regen.left", count = troubled))),
    );
    summary.extend(check_interrupt().err().map(|error| format!("; {error}")));
    unless_closed_pipe(writeln!(out, "{summary}").and_then(|()| out.flush()))?;
    Ok(match (troubled, changed) {
        (1.., _) => Exit::Trouble,
        (0, 1..) if check => Exit::Failure,
        _ => Exit::Success,
    })
}

/// Through links, one file can hold the answers of two inputs. Writing it for one would spoil it for
/// the other.
fn leave_shared_files_alone(entries: &[Entry], plans: &mut [Plan]) {
    if !plans.iter().any(|plan| matches!(plan, Plan::Change(_))) {
        return;
    }
    // A link that is written is replaced, so only the links on the way to it count.
    let written = |file: &CaseFile| {
        let path = file.path();
        let folder = path.with_file_name(".").canonicalize();
        folder.map_or(path.clone(), |folder| folder.join(path.file_name().unwrap_or_default()))
    };
    let claims = |(entry, plan): (&Entry, &Plan)| match (entry, plan) {
        (_, Plan::Change(change)) => change.files.iter().map(written).collect(),
        (Entry::Pair(pair), _) => {
            pair.expected_files().iter().flat_map(|file| file.path().canonicalize()).collect()
        }
        _ => Vec::new(),
    };
    let claims: Vec<Vec<PathBuf>> = entries.par_iter().zip(&*plans).map(claims).collect();
    let mut claimants = HashMap::<_, Vec<usize>>::new();
    for (index, paths) in claims.iter().enumerate() {
        paths.iter().for_each(|path| claimants.entry(path).or_default().push(index));
    }
    for (index, plan) in plans.iter_mut().enumerate().filter(|it| matches!(it.1, Plan::Change(_))) {
        let mut others = claims[index].iter().flat_map(|path| &claimants[path]);
        if let Some(&other) = others.find(|&&other| other != index) {
            let other = &entries[other];
            *plan = Plan::LeftAlone(say!(lang(), "regen.shared", other = other.to_string()));
        }
    }
}

/// Fails only if the engine disagrees with the reference.
fn plan(entry: &Entry) -> Result<Plan> {
    let pair = match entry.pair(lang()) {
        Ok(pair) => pair,
        Err(reason) => return Ok(Plan::LeftAlone(reason)),
    };
    let boards = match pair.boards() {
        Ok(boards) => boards,
        Err(reason) => return Ok(Plan::LeftAlone(reason.describe(lang()))),
    };
    if let Some(cell) = boards.iter().find_map(|board| board.floating().iter().next()) {
        let reason =
            say!(lang(), "unfair.floating", row = cell.row() + 1, column = cell.column() + 1);
        note(say!(lang(), "unfair.note", name = entry.to_string(), reason = reason));
    }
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
        Ok((old, _)) if old == new => return Ok(Plan::Unchanged),
        Ok((old, files)) => (Some(old), files.into_iter().cloned().collect()),
        Err(Invalid::NoExpected(file)) => (None, vec![file]),
        Err(reason) => return Ok(Plan::LeftAlone(reason.describe(lang()))),
    };
    Ok(Plan::Change(Change { files, old, new }))
}

impl Change {
    fn apply(&self) -> Result<()> {
        let write = if self.old.is_some() { replace_file } else { create_file };
        self.files.iter().try_for_each(|file| {
            write(&file.path(), &self.new.to_string())
                .with_context(|| problem!("cannot-write", file = file.to_string()))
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
            if tokens.is_empty() { say!(lang(), "regen.nothing") } else { tokens.join(" ") }
        };
        let from = if skipped > 0 {
            say!(lang(), "regen.from", count = skipped + 1) + " "
        } else {
            String::new()
        };
        format!(
            "{from}{} → {}",
            self.old.as_ref().map_or_else(|| say!(lang(), "regen.missing"), show),
            show(&self.new)
        )
    }
}
