//! What a hunt found, in sentences and panels. The command prints it, and the page lays it out.

use puyo_core::{Board, Cell, Cells};
use puyo_hunt::watch::{Fault, FieldView, FindingKind, Lost};
use puyo_hunt::{Cause, Difference, Find, Naming, Nearest};
use puyo_lab::trial::Verdict;
use puyo_source::line_that_opens_a_file;

use crate::excerpt::shown;
use crate::tell::printed;
use crate::{Panel, tell};
use puyo_words::{Lang, plain, say};

/// The parts of a report on a failure, in the order in which to read them.
#[derive(Debug)]
pub struct Story {
    /// The board to blame.
    pub board: Option<Board>,
    /// The verdict.
    pub verdict: Verdict,
    /// The answers and the reason.
    pub failure: String,
    /// What the program printed beyond that.
    pub printed: String,
    /// Where it goes wrong.
    pub finding: Option<String>,
    /// The line that the finding speaks of, from 1, and its text.
    pub line: Option<(usize, String)>,
    /// The program's field beside the right one, or else the right chain.
    pub panels: Vec<Panel>,
    /// The mistake with its advice, or whatever else can be said.
    pub advice: Vec<String>,
}

impl Story {
    /// Tells a find. `source` is the program's text, where that is known.
    pub fn new(find: &Find, source: Option<&str>, lang: Lang) -> Self {
        let (trial, finding) = (&find.trial, find.finding());
        let mut story = Self {
            board: find.board(),
            verdict: trial.verdict(),
            failure: tell::failure(lang, trial),
            // A finding gives the cause and the line of a crash in fewer words.
            printed: if finding.is_some_and(|it| it.own_fault().is_some()) {
                String::new()
            } else {
                printed(trial)
            },
            finding: finding.map(|finding| tell::finding(lang, finding)),
            line: finding.and_then(|finding| source_line(source?, finding.line?)),
            panels: Vec::new(),
            advice: Vec::new(),
        };
        match &find.cause {
            Cause::Varies(other) => {
                story.failure = tell::variation(lang, trial, other);
                story.advice.push(say!(lang, "varies.advice"));
            }
            Cause::IgnoredInput => {
                story.line = source.and_then(|text| {
                    source_line(text, line_that_opens_a_file(text, puyo_source::Language::C)?)
                });
                story.finding = Some(tell::ignored_input(lang, source));
                story.advice.extend(
                    find.diagnosis()
                        .filter(|_| story.line.is_none())
                        .map(|it| tell::advice(lang, it)),
                );
            }
            Cause::Board { .. } if trial.answer_is_buried() => {}
            Cause::Board { fully_shrunk } => {
                story.panels = panels(find, lang);
                story.advice = advice(find, *fully_shrunk, lang);
            }
        }
        story
    }
}

/// A line of a source, from 1, as plain text without its indent.
pub fn source_line(source: &str, line: usize) -> Option<(usize, String)> {
    Some((line, shown(source.lines().nth(line.checked_sub(1)?)?.trim())))
}

fn panels(find: &Find, lang: Lang) -> Vec<Panel> {
    let board = find.trial.board;
    let finding = find.finding().filter(|finding| finding.kind != FindingKind::WrongCount);
    if let Some(FieldView { variable, round, start, right, yours }) =
        finding.and_then(|it| it.field.as_ref())
    {
        let popping = start.rounds().next().filter(|_| *round > 0).map(|round| round.popped());
        let differs = Cell::all().filter(|&cell| yours.get(cell) != right.get(cell)).collect();
        // In the midst of a round, a field may well differ from the end of it.
        let is_midway =
            finding.is_some_and(|it| matches!(it.kind, FindingKind::Crash | FindingKind::Hang));
        let mut panels = vec![
            Panel::new(say!(lang, "panel.start"), *start, popping.unwrap_or_default()),
            Panel::new(say!(lang, "panel.right"), *right, Cells::EMPTY),
            Panel::new(
                say!(lang, "panel.yours", variable = plain(variable)),
                *yours,
                if is_midway { Cells::EMPTY } else { differs },
            ),
        ];
        panels.drain(..usize::from(*round == 0));
        return panels;
    }
    let mut panels = Panel::chain(&board, lang);
    panels.iter_mut().for_each(|panel| panel.caption.clear());
    panels[0].title = say!(lang, "panel.right-chain", title = &panels[0].title);
    panels.extend(
        find.nearest.map(|it| Panel::new(say!(lang, "panel.passes"), it.board, Cells::EMPTY)),
    );
    panels
}

fn advice(find: &Find, fully_shrunk: bool, lang: Lang) -> Vec<String> {
    let mut advice = Vec::new();
    match &find.watch {
        Some(Err(Lost::NotBuilt)) => advice.push(say!(lang, "lost.not-built")),
        Some(Err(Lost::NotFound)) => advice.push(say!(lang, "lost.not-found")),
        Some(Err(_)) => advice.push(say!(lang, "lost.not-followed")),
        _ => {}
    }
    if find.finding().is_some_and(|it| it.recurses) {
        advice.push(say!(lang, "recursion-advice"));
    }
    match &find.naming {
        Naming::Known(diagnosis) => {
            advice.push(tell::advice(lang, diagnosis));
            advice.extend(diagnosis.also.map(|also| tell::named(lang, &also, "also-likely")));
        }
        Naming::NoneFits if find.finding().is_some() => {}
        Naming::NoneFits => advice.push(say!(lang, "none-fits")),
        Naming::NotCompared => advice.push(say!(lang, "not-compared")),
    }
    if let Some(Fault { line: Some(line), message }) =
        find.finding().and_then(|it| it.other_fault())
    {
        advice.push(say!(lang, "other-fault", line = line.to_string(), fault = shown(message)));
    }
    advice.extend(find.nearest.map(|Nearest { difference, .. }| match difference {
        Difference::Moved => say!(lang, "nearest.moved"),
        Difference::Mirrored => say!(lang, "nearest.mirrored"),
        Difference::Recolored => say!(lang, "nearest.recoloured"),
        Difference::Without(cell) => {
            say!(lang, "nearest.without", height = cell.height() + 1, column = cell.column() + 1)
        }
    }));
    advice.extend((!fully_shrunk).then(|| say!(lang, "not-fully-shrunk")));
    advice
}
