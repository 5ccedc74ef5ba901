//! Findings and mistakes, a sentence each.

use puyo_hunt::Diagnosis;
use puyo_hunt::Stage;
use puyo_hunt::watch::{Finding, FindingKind};
use puyo_lab::mistakes::{Detail, Model};
use puyo_lab::trial::Trial;
use puyo_source::line_that_opens_a_file;

use super::{answer, verdict};
use crate::excerpt::shown;
use puyo_words::{Lang, plain, say};

/// What a hunt is busy with.
pub fn stage(lang: Lang, stage: Stage) -> String {
    let id = match stage {
        Stage::Search => "stage.search",
        Stage::Confirm => "stage.confirm",
        Stage::Shrink => "stage.shrink",
        Stage::Watch => "stage.watch",
        Stage::Name => "stage.name",
    };
    say!(lang, id)
}

/// One sentence on where a program goes wrong.
pub fn finding(lang: Lang, finding: &Finding) -> String {
    let (line, field) = (finding.line.unwrap_or(0).to_string(), finding.field.as_ref());
    let variable = field.map_or_default(|field| plain(&field.variable));
    let id = format!("finding.{}", finding.kind.id());
    let sentence = match (finding.kind, finding.line) {
        _ if finding.recurses => say!(lang, "finding.recursion", line = line),
        (FindingKind::Crash, None) => say!(lang, "finding.crash-somewhere"),
        _ => say!(lang, &id, line = line, variable = variable),
    };
    let fault = finding.own_fault().map_or_default(|it| format!(" ({})", shown(&it.message)));
    match field.map(|field| field.round).filter(|_| finding.kind != FindingKind::WrongCount) {
        Some(round @ 1..) => {
            say!(lang, "finding.in-round", round = round, sentence = sentence + &fault)
        }
        _ => {
            let mut letters = sentence.chars();
            let capital = letters.next().map(|first| first.to_ascii_uppercase());
            say!(lang, "finding", sentence = String::from_iter(capital) + letters.as_str() + &fault)
        }
    }
}

/// What happens in a program with that mistake, in a few words.
pub fn mistake(lang: Lang, model: &Model) -> String {
    let id = &format!("mistake-{}", model.mistake.id);
    match model.detail() {
        Detail::None => say!(lang, id),
        Detail::Count(count) => say!(lang, id, count = count),
        Detail::Row(row) => say!(lang, id, row = row + 1),
        Detail::Column(column) => say!(lang, id, column = column + 1),
        Detail::Cell(row, column) => say!(lang, id, row = row + 1, column = column + 1),
        Detail::Color(color) => say!(lang, id, color = color.letter().to_string()),
        Detail::Colors(color, other) => {
            say!(lang, id, color = color.letter().to_string(), other = other.letter().to_string())
        }
    }
}

/// What to do about a program that never reads its input.
pub fn ignored_input(lang: Lang, source: Option<&str>) -> String {
    match source.and_then(|text| line_that_opens_a_file(text, puyo_source::Language::C)) {
        Some(line) => say!(lang, "ignored-input.remove-line", line = line.to_string()),
        None => say!(lang, "ignored-input.advice"),
    }
}

/// That two runs on one board differ.
pub fn variation(lang: Lang, first: &Trial, second: &Trial) -> String {
    let [first, second] = [first, second].map(|trial| {
        trial.halt().map_or_else(|| answer(lang, &trial.got), |_| verdict(lang, trial.verdict()))
    });
    say!(lang, "varies", first = first, second = second)
}

pub(crate) fn advice(lang: Lang, diagnosis: &Diagnosis) -> String {
    let Diagnosis { model, explained, wrong, .. } = diagnosis;
    if model.mistake.is_only_a_range() {
        return named(lang, model, "only-a-range");
    }
    let likely = named(lang, model, "likely-mistake");
    if diagnosis.is_exact() {
        return likely;
    }
    format!("{likely} {}", say!(lang, "explains-part", explained = explained, wrong = wrong))
}

pub(crate) fn named(lang: Lang, model: &Model, lead: &str) -> String {
    let advice = say!(lang, &format!("mistake-{}.advice", model.mistake.id));
    say!(lang, lead, id = model.mistake.id, what = mistake(lang, model), advice = advice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_every_mistake_has_its_words() {
        for model in Model::forms() {
            for lang in [Lang::English, Lang::Korean] {
                let advice = say!(lang, &format!("mistake-{}.advice", model.mistake.id));
                assert!(!(mistake(lang, &model) + &advice).contains('{'), "{model:?}");
            }
        }
    }
}
