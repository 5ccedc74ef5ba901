//! The end of a hunt, for people and as JSON.

use std::io::{self, Write};

use anstyle::Style;
use puyo_term::{canvas, counted};
use serde::Serialize;

use puyo_lab::hunt::{Find, Naming, Report};
use puyo_lab::trial::Verdict;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// The board, its chain and the mistake
    Text,
    /// One object
    Json,
}

pub fn write(hunt: &Report, format: Format) -> io::Result<()> {
    let out = &mut anstream::stdout().lock();
    match format {
        Format::Text => write_text(out, hunt),
        Format::Json => write_json(out, hunt),
    }
}

fn write_text(out: &mut impl Write, Report { seed, tried, find }: &Report) -> io::Result<()> {
    const BOLD: Style = Style::new().bold();
    let tried = counted(*tried, "board");
    let Some(Find { trial: smallest, fully_shrunk, naming }) = find else {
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
    writeln!(out, "{}: {}", canvas().verdict(smallest.verdict()), canvas().lang.failure(smallest))?;
    write!(out, "{}{}", smallest.board, puyo_draw::printed(smallest))?;
    writeln!(out, "\nThe right chain:\n")?;
    write!(out, "{}", canvas().chain(&smallest.board))?;
    match naming {
        Naming::Known(mistake) => {
            writeln!(
                out,
                "\nLikely mistake: {BOLD}{}{BOLD:#}\n{}",
                mistake.id,
                puyo_draw::say!(canvas().lang, &format!("mistake-{}.advice", mistake.id))
            )
        }
        // The reason has been given above.
        Naming::NoneFits if smallest.answer_is_buried() => Ok(()),
        Naming::NoneFits => writeln!(out, "\nNo known mistake fits."),
        Naming::NotCompared => {
            writeln!(out, "\nThe program is too slow to compare with known mistakes.")
        }
    }
}

#[derive(Serialize)]
struct Record {
    board: Option<String>,
    verdict: &'static str,
    expected: Option<serde_json::Value>,
    got: Option<serde_json::Value>,
    reason: Option<String>,
    mistake: Option<&'static str>,
    fully_shrunk: Option<bool>,
    tried: usize,
    seed: u64,
}

fn write_json(out: &mut impl Write, hunt: &Report) -> io::Result<()> {
    let trial = hunt.find.as_ref().map(|catch| &catch.trial);
    let record = Record {
        board: trial.map(|trial| trial.board.to_string()),
        verdict: trial.map_or(Verdict::Accepted, |trial| trial.verdict()).code(),
        expected: trial.map(|trial| crate::json::answer(&trial.expected)),
        got: trial.map(|trial| crate::json::answer(&trial.got)),
        reason: trial.and_then(|trial| puyo_draw::Lang::English.reason(trial)),
        mistake: match hunt.find {
            Some(Find { naming: Naming::Known(mistake), .. }) => Some(mistake.id),
            _ => None,
        },
        fully_shrunk: hunt.find.as_ref().map(|catch| catch.fully_shrunk),
        tried: hunt.tried,
        seed: hunt.seed,
    };
    serde_json::to_writer(&mut *out, &record)?;
    writeln!(out)
}
