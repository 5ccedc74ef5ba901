//! What a hunt found, in sentences and panels. The command prints it, and the page lays it out.

use puyo_core::{Board, Cell, Cells};
use puyo_hunt::watch::{Damage, DamageKind, Fault, FieldView};
use puyo_hunt::{Cause, Failure, Fix, Repair, Solution};
use puyo_lab::trial::Verdict;
use puyo_source::{Hunk, Language};
use puyo_words::{Lang, plain, say};

use crate::excerpt::shown;
use crate::{Panel, tell};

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
    /// The changes of a fix. With a fix, little else is told.
    pub changes: Vec<Passage>,
    /// What the fix has passed.
    pub proof: Option<String>,
    /// Where the program was seen to go wrong.
    pub finding: Option<Passage>,
    /// The program's field beside the right one, or else the right chain.
    pub panels: Vec<Panel>,
    /// Its steps, the mistake with its advice, and whatever else can be said.
    pub advice: Vec<String>,
}

/// A sentence about some code.
#[derive(Debug)]
pub struct Passage {
    /// What is to be said.
    pub sentence: String,
    /// The code.
    pub lines: Vec<Line>,
}

/// A line of code, as plain text.
#[derive(Debug)]
pub struct Line {
    /// In the original, from 1.
    pub number: usize,
    /// `-` if it is to go, `+` if it is to come, and `|` if it is only quoted.
    pub sign: char,
    /// Without the indent that all lines of its passage share.
    pub text: String,
}

impl Story {
    /// Tells of a failure. `solution` is the program's text, where that is known.
    pub fn new(failure: &Failure, solution: Option<&Solution>, lang: Lang) -> Self {
        let (trial, damage) = (&failure.trial, failure.damage.as_ref());
        let mut story = Self {
            board: failure.board(),
            verdict: trial.verdict(),
            failure: match &failure.cause {
                Cause::Varies(other) => tell::variation(lang, trial, other),
                _ => tell::failure(lang, trial),
            },
            // The damage gives the cause and the line of a crash in fewer words.
            printed: match damage.and_then(Damage::own_fault) {
                Some(_) => String::new(),
                None => tell::printed(trial),
            },
            changes: Vec::new(),
            proof: None,
            finding: None,
            panels: Vec::new(),
            advice: Vec::new(),
        };
        match &failure.fix {
            Some(fix) => story.tell_fix(failure, fix, solution, lang),
            None => story.tell_cause(failure, solution, lang),
        }
        story
    }

    /// Leaves a fix for its reader to write: each change only quotes its line.
    pub fn withhold_code(&mut self, failure: &Failure, solution: Option<&Solution>, lang: Lang) {
        let Some(fix) = &failure.fix else { return };
        let hint =
            |repair| Passage::quoting(tell::repair(lang, repair), solution, repair.lines().next());
        self.changes = fix.repairs.iter().map(hint).collect();
        self.proof = Some(say!(lang, "proof.withheld", count = fix.boards));
    }

    fn tell_fix(&mut self, failure: &Failure, fix: &Fix, solution: Option<&Solution>, lang: Lang) {
        self.printed.clear();
        self.changes =
            fix.repairs.iter().map(|repair| Passage::of_repair(repair, solution, lang)).collect();
        let id = if fix.repairs.len() == 1 { "proof" } else { "proof.several" };
        self.proof = Some(say!(lang, id, count = fix.boards));
        let crash = failure.damage.as_ref().filter(|it| it.own_fault().is_some() || it.recurses);
        self.advice
            .extend(crash.map(|it| say!(lang, "before-the-fix", finding = tell::damage(lang, it))));
        // A name that the fix does not bear out would only be a second, weaker opinion.
        let model = failure.diagnosis().map(|it| it.model);
        let model = model.filter(|it| fix.repairs.iter().any(|repair| repair.mends(it.mistake.id)));
        self.advice.extend(model.map(|it| {
            say!(lang, "mended-mistake", id = it.mistake.id, what = tell::mistake(lang, &it))
        }));
    }

    fn tell_cause(&mut self, failure: &Failure, solution: Option<&Solution>, lang: Lang) {
        let damage = failure.damage.as_ref();
        self.finding = damage.map(|it| Passage::quoting(tell::damage(lang, it), solution, it.line));
        self.advice.extend(tell::steps(lang, &failure.steps));
        self.advice.extend(damage.filter(|it| it.recurses).map(|_| say!(lang, "recursion-advice")));
        let mut mistakes = failure.diagnosis().map_or_default(|it| tell::advice(lang, it));
        match failure.cause {
            Cause::Varies(_) => self.advice.push(say!(lang, "varies.advice")),
            Cause::IgnoredInput => {
                let line = solution.and_then(Solution::line_that_opens_a_file);
                self.finding =
                    Some(Passage::quoting(tell::ignored_input(lang, solution), solution, line));
                mistakes.retain(|_| line.is_none());
            }
            Cause::Board { .. }
                if failure.trial.answer_is_buried() || failure.trial.board == Board::EMPTY => {}
            Cause::Board { .. } => self.panels = panels(failure, lang),
        }
        self.advice.extend(mistakes);
        self.advice.extend(damage.and_then(Damage::other_fault).map(|it| tell::fault(lang, it)));
    }
}

impl Passage {
    /// That a program passed, though a checked build found a fault in it.
    pub fn caution(fault: &Fault, solution: Option<&Solution>, lang: Lang) -> Self {
        let sentence = format!("{} {}", tell::fault(lang, fault), say!(lang, "fault.by-luck"));
        Self::quoting(sentence, solution, fault.line)
    }

    /// A sentence with the line that it speaks of.
    pub fn quoting(sentence: String, solution: Option<&Solution>, line: Option<usize>) -> Self {
        let quote = |number: usize| {
            let text = solution?.text.lines().nth(number.checked_sub(1)?)?;
            Some(Line { number, sign: '|', text: shown(text.trim()) })
        };
        Self { sentence, lines: Vec::from_iter(line.and_then(quote)) }
    }

    fn of_repair(repair: &Repair, solution: Option<&Solution>, lang: Lang) -> Self {
        let mut lines = Vec::new();
        for Hunk { line, old, new } in &repair.hunks {
            for (sign, texts) in [('-', old), ('+', new)] {
                let last = line + old.len().saturating_sub(1);
                let numbered = texts.iter().zip(*line..);
                lines.extend(numbered.map(|(text, number)| Line {
                    number: number.min(last),
                    sign,
                    text: shown(text.trim_end()),
                }));
            }
        }
        // A new line by itself would not show how deep it is indented.
        if let Some(solution) = solution.filter(|it| it.language == Language::Python)
            && let [Hunk { line, old, new }] = &repair.hunks[..]
            && let ([], [first, ..]) = (&old[..], &new[..])
            && let Some(neighbour) = neighbour(solution, *line, first)
        {
            lines.insert(if neighbour.number < *line { 0 } else { lines.len() }, neighbour);
        }
        // In Python, the difference between two indents can be the whole change.
        let indent = |line: &Line| line.text.find(|it| it != ' ');
        let shared = lines.iter().filter_map(indent).min().unwrap_or(0);
        lines.iter_mut().for_each(|line| _ = line.text.drain(..shared.min(line.text.len())));
        Self { sentence: tell::repair(lang, repair), lines }
    }
}

/// The line after a new one if it is indented alike, and otherwise the line before.
fn neighbour(solution: &Solution, place: usize, new: &str) -> Option<Line> {
    let indent = |text: &str| text.len() - text.trim_start().len();
    let written = (1..).zip(solution.text.lines()).filter(|(_, text)| !text.trim().is_empty());
    let (above, below): (Vec<_>, Vec<_>) = written.partition(|&(number, _)| number < place);
    let next = below.first().filter(|(_, text)| indent(text) == indent(new));
    let &(number, text) = next.or(above.last())?;
    Some(Line { number, sign: '|', text: shown(text.trim_end()) })
}

fn panels(failure: &Failure, lang: Lang) -> Vec<Panel> {
    let damage = failure.damage.as_ref().filter(|it| it.kind != DamageKind::WrongCount);
    let Some(FieldView { variable, round, start, right, yours, marks }) =
        damage.and_then(|it| it.field.as_ref())
    else {
        let mut panels = Panel::chain(&failure.trial.board, lang);
        panels.iter_mut().for_each(|panel| panel.caption.clear());
        panels[0].title = say!(lang, "panel.right-chain", title = &panels[0].title);
        return panels;
    };
    let popping = start.rounds().next().filter(|_| *round > 0).map(|round| round.popped());
    let differs: Cells = Cell::all()
        .filter(|&cell| yours.get(cell) != right.get(cell) || marks.contains(cell))
        .collect();
    // In the midst of a round, a field may well differ from the end of it.
    let is_midway =
        damage.is_some_and(|it| matches!(it.kind, DamageKind::Crash | DamageKind::Hang));
    let title = say!(lang, "panel.yours", variable = plain(variable));
    let mut panels = vec![
        Panel::new(say!(lang, "panel.start"), *start, popping.unwrap_or_default()),
        Panel::new(say!(lang, "panel.right"), *right, Cells::EMPTY),
        Panel {
            unknown: *marks,
            ..Panel::new(title, *yours, if is_midway { Cells::EMPTY } else { differs })
        },
    ];
    panels.drain(..usize::from(*round == 0));
    panels
}
