//! The end of a hunt, for people and as JSON.

use std::io::{self, Write};

use anstyle::Style;
use puyo_term::{canvas, counted};
use serde::Serialize;

use super::name::Naming;
use super::{Catch, Hunt};
use crate::trial::{Answer, Verdict};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// The board, its chain and the mistake
    Text,
    /// One object
    Json,
}

pub fn write(hunt: &Hunt, format: Format) -> io::Result<()> {
    let out = &mut anstream::stdout().lock();
    match format {
        Format::Text => write_text(out, hunt),
        Format::Json => write_json(out, hunt),
    }
}

fn write_text(out: &mut impl Write, Hunt { seed, tried, catch }: &Hunt) -> io::Result<()> {
    const BOLD: Style = Style::new().bold();
    let tried = counted(*tried, "board");
    let Some(Catch { smallest, fully_shrunk, naming }) = catch else {
        return writeln!(
            out,
            "No failure in {tried} (seed {seed}). That is no proof; --duration tries more."
        );
    };
    let puyos = counted(smallest.board.puyos().len(), "puyo");
    write!(out, "Found a failure after {tried} (seed {seed})")?;
    match fully_shrunk {
        true => writeln!(out, ", and shrank it to {puyos}.\n")?,
        false => writeln!(out, ". Shrinking ran out of time; the smallest so far has {puyos}.\n")?,
    }
    writeln!(out, "{}: {}", smallest.verdict().styled(), smallest.message())?;
    smallest.write_evidence(out)?;
    writeln!(out, "\nThe right chain:\n")?;
    write!(out, "{}", canvas().chain(&smallest.board))?;
    match naming {
        Naming::Known(mistake) => {
            writeln!(out, "\nLikely mistake: {BOLD}{}{BOLD:#}\n{}", mistake.id, mistake.advice)
        }
        // The reason has been given above.
        Naming::NoneFits if smallest.run.as_ref().is_some_and(|run| run.answer_is_buried) => Ok(()),
        Naming::NoneFits => writeln!(out, "\nNo known mistake fits."),
        Naming::OutOfTime => {
            writeln!(out, "\nThe program is too slow to compare with known mistakes.")
        }
    }
}

#[derive(Serialize)]
struct Record<'a> {
    board: Option<String>,
    verdict: &'static str,
    expected: Option<&'a Answer>,
    got: Option<&'a Answer>,
    reason: Option<String>,
    mistake: Option<&'static str>,
    fully_shrunk: Option<bool>,
    tried: usize,
    seed: u64,
}

fn write_json(out: &mut impl Write, hunt: &Hunt) -> io::Result<()> {
    let trial = hunt.catch.as_ref().map(|catch| &catch.smallest);
    let record = Record {
        board: trial.map(|trial| trial.board.to_string()),
        verdict: trial.map_or(Verdict::Accepted, |trial| trial.verdict()).code(),
        expected: trial.map(|trial| &trial.expected),
        got: trial.map(|trial| &trial.got),
        reason: trial.and_then(|trial| trial.reason()),
        mistake: match hunt.catch {
            Some(Catch { naming: Naming::Known(mistake), .. }) => Some(mistake.id),
            _ => None,
        },
        fully_shrunk: hunt.catch.as_ref().map(|catch| catch.fully_shrunk),
        tried: hunt.tried,
        seed: hunt.seed,
    };
    serde_json::to_writer(&mut *out, &record)?;
    writeln!(out)
}
