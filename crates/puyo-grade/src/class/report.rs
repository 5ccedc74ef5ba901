//! A class as a table, in each format.

use std::cmp::Reverse;
use std::io::{self, Write};

use puyo_draw::{Canvas, tell};
use puyo_hunt::watch::Damage;
use puyo_lab::mistakes::Model;
use puyo_lab::trial::Verdict;
use puyo_words::say;
use serde_json::{Map, Value, json};
use textwrap::core::display_width;

use super::submission::Submission;
use crate::options::{Format, Options};
use crate::{json, junit};

/// How many of the commonest mistakes a person is told.
const COMMONEST: usize = 5;

/// `trouble` is what kept some submissions from being judged.
pub fn write(
    out: &mut impl Write,
    class: &[Submission],
    trouble: Option<&str>,
    options: &Options,
) -> io::Result<()> {
    match options.format {
        Format::Text if class.is_empty() => Ok(()),
        Format::Text => out.write_all(text(class, options.canvas()).as_bytes()),
        Format::Json => writeln!(out, "{}", object(class, trouble)),
        Format::Csv => out.write_all(&csv(class, trouble)?),
        Format::Junit => {
            let tests = class.iter().map(|it| {
                let tally = format!("{} of {} cases passed", it.passed(), it.total());
                junit::test(&it.name(), it.verdict, &it.cause, &tally)
            });
            let trouble =
                trouble.map(|reason| junit::test("puyo-grade", Verdict::Invalid, reason, reason));
            junit::write(out, tests.chain(trouble))
        }
    }
}

fn model(submission: &Submission) -> Option<Model> {
    Some(submission.failure.as_ref()?.diagnosis()?.model)
}

fn mistake(submission: &Submission) -> Option<&'static str> {
    model(submission).map(|model| model.mistake.id)
}

fn damage(submission: &Submission) -> Option<&Damage> {
    submission.failure.as_ref()?.damage.as_ref()
}

/// Each mistake with how many made it, and one form of it.
fn commonest(class: &[Submission]) -> Vec<(usize, &'static str, Model)> {
    let mut named: Vec<_> =
        class.iter().filter_map(|it| Some((mistake(it)?, model(it)?))).collect();
    named.sort_by_key(|(id, _)| *id);
    let mut counts: Vec<_> =
        named.chunk_by(|a, b| a.0 == b.0).map(|all| (all.len(), all[0].0, all[0].1)).collect();
    counts.sort_by_key(|(count, ..)| Reverse(*count));
    counts
}

fn passing(class: &[Submission]) -> usize {
    class.iter().filter(|submission| submission.passes()).count()
}

fn text(class: &[Submission], canvas: Canvas) -> String {
    let lang = canvas.lang;
    let head = ["class.student", "class.file", "verdict", "class.passed", "class.cause"]
        .map(|id| say!(lang, id));
    let row = |it: &Submission| {
        [
            it.student.clone(),
            it.file
                .rsplit('/')
                .next()
                .filter(|_| class.iter().filter(|other| other.student == it.student).count() == 1)
                .unwrap_or(&it.file)
                .to_owned(),
            canvas.verdict(it.verdict),
            format!("{:>3}/{}", it.passed(), it.total()),
            it.cause.clone(),
        ]
    };
    let rows: Vec<_> = [head].into_iter().chain(class.iter().map(row)).collect();
    let widths =
        [0, 1, 2, 3].map(|column| rows.iter().map(|row| display_width(&row[column])).max());
    let mut text = String::new();
    for row in &rows {
        let padded = |(cell, width): (&String, Option<usize>)| {
            format!("{cell}{}", " ".repeat(2 + width.unwrap_or(0) - display_width(cell)))
        };
        text += (row.iter().zip(widths).map(padded).collect::<String>() + &row[4]).trim_end();
        text += "\n";
    }
    text += &format!("\n{}\n", say!(lang, "class", count = class.len(), passed = passing(class)));
    for (place, (count, id, example)) in commonest(class).into_iter().take(COMMONEST).enumerate() {
        if place == 0 {
            text += &format!("{}\n", say!(lang, "class.commonest"));
        }
        text += &format!("{count:>4}  {id}: {}\n", tell::mistake(lang, &example));
    }
    text
}

fn object(class: &[Submission], trouble: Option<&str>) -> Value {
    let row = |it: &Submission| {
        let (failure, tallies) = (it.failure.as_ref(), it.tallies.iter());
        let tallies = tallies
            .map(|it| (it.folder.clone(), json!({ "passed": it.passed, "total": it.total })));
        json!({
            "student": it.student,
            "file": it.name(),
            "verdict": it.verdict.code(),
            "passed": it.passed(),
            "total": it.total(),
            "folders": Map::from_iter(tallies),
            "cause": Some(&it.cause).filter(|cause| !cause.is_empty()),
            "mistake": mistake(it),
            "line": it.line(),
            "watch": damage(it).map(json::watch),
            "fix": failure.and_then(|it| it.fix.as_ref()).map(json::fix),
            "steps": failure.map(|it| json::steps(&it.steps)),
            "caution": it.caution.as_ref().map(json::caution),
            "board": failure.and_then(|it| it.board()).map(|board| board.to_string()),
        })
    };
    let mistakes =
        commonest(class).into_iter().map(|(count, id, _)| json!({ "mistake": id, "count": count }));
    json!({
        "submissions": Vec::from_iter(class.iter().map(row)),
        "summary": {
            "total": class.len(),
            "passed": passing(class),
            "failed": class.len() - passing(class),
            "mistakes": Vec::from_iter(mistakes),
        },
        "error": trouble,
    })
}

/// Korean Excel takes a file without a byte order mark for CP949, and `12/178` for a date.
fn csv(class: &[Submission], trouble: Option<&str>) -> io::Result<Vec<u8>> {
    let start = "\u{feff}".as_bytes().to_vec();
    let mut table = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
    table.write_record([
        "file", "verdict", "passed", "total", "mistake", "finding", "line", "cause", "student",
    ])?;
    for it in class {
        table.write_record([
            &*as_text(&it.name()),
            it.verdict.code(),
            &it.passed().to_string(),
            &it.total().to_string(),
            mistake(it).unwrap_or_default(),
            damage(it).map_or("", |damage| damage.kind.id()),
            &it.line().map_or_default(|line| line.to_string()),
            &as_text(&it.cause),
            &as_text(&it.student),
        ])?;
    }
    if let Some(reason) = trouble {
        table.write_record([
            "",
            Verdict::Invalid.code(),
            "",
            "",
            "",
            "",
            "",
            &as_text(reason),
            "",
        ])?;
    }
    table.into_inner().map_err(|error| error.into_error())
}

/// Keeps a spreadsheet from taking a cell for a formula.
fn as_text(cell: &str) -> String {
    let starts_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{cell}", if starts_formula { "'" } else { "" })
}
