//! Findings and mistakes, a sentence each.

use puyo_lab::hunt::Stage;
use puyo_lab::mistakes::{Detail, Diagnosis, Model};
use puyo_lab::source::line_that_opens_a_file;
use puyo_lab::trial::Trial;
use puyo_lab::watch::{Finding, FindingKind};

use crate::excerpt::shown;
use crate::{Lang, plain, say};

impl Lang {
    /// What a hunt is busy with.
    pub fn stage(self, stage: Stage) -> String {
        let id = match stage {
            Stage::Search => "stage.search",
            Stage::Confirm => "stage.confirm",
            Stage::Shrink => "stage.shrink",
            Stage::Watch => "stage.watch",
            Stage::Name => "stage.name",
        };
        say!(self, id)
    }

    /// One sentence on where a program goes wrong.
    pub fn finding(self, finding: &Finding) -> String {
        let (line, field) = (finding.line.unwrap_or(0).to_string(), finding.field.as_ref());
        let variable = field.map_or(String::new(), |field| plain(&field.variable));
        let id = format!("finding.{}", finding.kind.id());
        let sentence = match (finding.kind, finding.line) {
            _ if finding.recurses => say!(self, "finding.recursion", line = line),
            (FindingKind::Crash, None) => say!(self, "finding.crash-somewhere"),
            _ => say!(self, &id, line = line, variable = variable),
        };
        let fault =
            finding.own_fault().map_or(String::new(), |it| format!(" ({})", shown(&it.message)));
        match field.map(|field| field.round).filter(|_| finding.kind != FindingKind::WrongCount) {
            Some(round @ 1..) => {
                say!(self, "finding.in-round", round = round, sentence = sentence + &fault)
            }
            _ => {
                let mut letters = sentence.chars();
                let capital = letters.next().map(|first| first.to_ascii_uppercase());
                say!(
                    self,
                    "finding",
                    sentence = String::from_iter(capital) + letters.as_str() + &fault
                )
            }
        }
    }

    /// What happens in a program with that mistake, in a few words.
    pub fn mistake(self, model: &Model) -> String {
        let id = &format!("mistake-{}", model.mistake.id);
        match model.detail() {
            Detail::None => say!(self, id),
            Detail::Count(count) => say!(self, id, count = count),
            Detail::Row(row) => say!(self, id, row = row + 1),
            Detail::Column(column) => say!(self, id, column = column + 1),
            Detail::Cell(row, column) => say!(self, id, row = row + 1, column = column + 1),
            Detail::Color(color) => say!(self, id, color = color.letter().to_string()),
            Detail::Colors(color, other) => {
                say!(
                    self,
                    id,
                    color = color.letter().to_string(),
                    other = other.letter().to_string()
                )
            }
        }
    }

    /// What to do about a program that never reads its input.
    pub fn ignored_input(self, source: Option<&str>) -> String {
        match source.and_then(line_that_opens_a_file) {
            Some(line) => say!(self, "ignored-input.remove-line", line = line.to_string()),
            None => say!(self, "ignored-input.advice"),
        }
    }

    /// That two runs on one board differ.
    pub fn variation(self, first: &Trial, second: &Trial) -> String {
        let [first, second] = [first, second].map(|trial| {
            trial.halt().map_or_else(|| self.answer(&trial.got), |_| self.verdict(trial.verdict()))
        });
        say!(self, "varies", first = first, second = second)
    }

    pub(crate) fn advice(self, diagnosis: &Diagnosis) -> String {
        let Diagnosis { model, explained, wrong, .. } = diagnosis;
        if model.mistake.is_only_a_range() {
            return self.named(model, "only-a-range");
        }
        let named = self.named(model, "likely-mistake");
        if diagnosis.is_exact() {
            return named;
        }
        format!("{named} {}", say!(self, "explains-part", explained = explained, wrong = wrong))
    }

    pub(crate) fn named(self, model: &Model, lead: &str) -> String {
        let advice = say!(self, &format!("mistake-{}.advice", model.mistake.id));
        say!(self, lead, id = model.mistake.id, what = self.mistake(model), advice = advice)
    }
}
