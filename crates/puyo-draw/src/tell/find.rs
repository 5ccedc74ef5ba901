//! Findings and mistakes, a sentence each.

use puyo_hunt::watch::{Damage, DamageKind, Fault, Problem, State, Steps};
use puyo_hunt::{Diagnosis, Repair, Solution, Stage};
use puyo_lab::mistakes::{Detail, Model};
use puyo_lab::trial::Trial;
use puyo_source::Region;
use puyo_words::{Lang, plain, say};

use super::{answer, verdict};
use crate::excerpt::shown;

/// What a hunt is busy with.
pub fn stage(lang: Lang, stage: Stage) -> String {
    let id = match stage {
        Stage::Search => "stage.search",
        Stage::Confirm => "stage.confirm",
        Stage::Shrink => "stage.shrink",
        Stage::Name => "stage.name",
        Stage::Watch => "stage.watch",
        Stage::Check => "stage.check",
        Stage::Fix => "stage.fix",
        Stage::Prove => "stage.prove",
    };
    say!(lang, id)
}

/// Why a change is needed, in one sentence.
pub fn repair(lang: Lang, repair: &Repair) -> String {
    say!(lang, &format!("change.{}", repair.kind))
}

/// What was seen to go wrong, and where.
pub fn damage(lang: Lang, damage: &Damage) -> String {
    let (line, field) = (damage.line.unwrap_or(0).to_string(), damage.field.as_ref());
    let variable = field.map_or_default(|field| plain(&field.variable));
    let mut sentence = match (damage.kind, damage.line) {
        _ if damage.recurses => say!(lang, "finding.recursion", line = &line),
        (DamageKind::Crash, None) => say!(lang, "finding.crash-somewhere"),
        (DamageKind::Hang, None) => say!(lang, "finding.hang-somewhere"),
        (kind, _) => {
            say!(lang, &format!("finding.{}", kind.id()), line = &line, variable = variable)
        }
    };
    sentence.extend(damage.own_fault().map(|it| format!(" ({})", problem(lang, &it.problem))));
    let sentence =
        match field.map(|field| field.round).filter(|_| damage.kind != DamageKind::WrongCount) {
            Some(round @ 1..) => say!(lang, "finding.in-round", round = round, sentence = sentence),
            _ => {
                let mut letters = sentence.chars();
                let capital = letters.next().map(|first| first.to_ascii_uppercase());
                say!(lang, "finding", sentence = String::from_iter(capital) + letters.as_str())
            }
        };
    match (damage.kind, damage.line) {
        (DamageKind::WrongPop | DamageKind::WrongFall, Some(_)) => {
            format!("{sentence} {}", say!(lang, "finding.showed", line = line))
        }
        _ => sentence,
    }
}

/// What a fault is, in a few words.
pub fn problem(lang: Lang, problem: &Problem) -> String {
    match problem {
        Problem::Reported(words) => shown(words),
        Problem::BadIndex => say!(lang, "fault.bad-index"),
        Problem::NoReturn => say!(lang, "fault.no-return"),
        Problem::Unset(name) => say!(lang, "fault.unset", variable = plain(name)),
    }
}

/// That a program does something undefined.
pub fn fault(lang: Lang, fault: &Fault) -> String {
    let what = problem(lang, &fault.problem);
    match fault.line {
        Some(line) => say!(lang, "fault", line = line.to_string(), fault = what),
        None => say!(lang, "fault.somewhere", fault = what),
    }
}

/// Which steps were right and which wrong, if any was seen to be wrong.
pub fn steps(lang: Lang, steps: &Steps) -> Option<String> {
    let name = |step: puyo_hunt::watch::Step| say!(lang, &format!("step.{}", step.id()));
    let wrong = steps.in_state(State::Wrong).map(|(step, report)| {
        let step = name(step) + &place(lang, &report.regions);
        say!(lang, "step.wrong", step = step, count = report.boards)
    });
    let wrong = Some(Vec::from_iter(wrong)).filter(|wrong| !wrong.is_empty())?;
    let right = steps.in_state(State::Right).map(|(_, report)| report.boards).min().map(|count| {
        let names = Vec::from_iter(steps.in_state(State::Right).map(|(step, _)| name(step)));
        say!(lang, "step.right", steps = names.join(", "), count = count)
    });
    Some(Vec::from_iter(right.into_iter().chain(wrong)).join(" "))
}

/// Such as " (`dfs`, lines 14–53; lines 60–62)".
fn place(lang: Lang, regions: &[Region]) -> String {
    const MOST_FUNCTIONS: usize = 3;
    let span = |Region { first, last, .. }: &Region| {
        if first == last { first.to_string() } else { format!("{first}–{last}") }
    };
    let part = |regions: &[Region]| {
        let functions = regions.iter().flat_map(|it| &it.functions).take(MOST_FUNCTIONS);
        let functions: String = functions.map(|name| format!("`{}`, ", plain(name))).collect();
        let id =
            if matches!(regions, [it] if it.first == it.last) { "step.line" } else { "step.lines" };
        functions + &say!(lang, id, lines = Vec::from_iter(regions.iter().map(span)).join(", "))
    };
    // A function's name must not seem to cover the lines outside it.
    let parts = regions.chunk_by(|a, b| a.functions.is_empty() == b.functions.is_empty());
    match Vec::from_iter(parts.map(part)).join("; ") {
        text if text.is_empty() => text,
        text => format!(" ({text})"),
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
pub fn ignored_input(lang: Lang, solution: Option<&Solution>) -> String {
    match solution.and_then(Solution::line_that_opens_a_file) {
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

/// A sentence for each mistake, with what to do.
pub(crate) fn advice(lang: Lang, diagnosis: &Diagnosis) -> Vec<String> {
    let Diagnosis { model, also, .. } = diagnosis;
    let lead = if model.mistake.is_only_a_range() { "only-a-range" } else { "likely-mistake" };
    let also = also.map(|also| named(lang, &also, "also-likely"));
    [named(lang, model, lead)].into_iter().chain(also).collect()
}

fn named(lang: Lang, model: &Model, lead: &str) -> String {
    let advice = say!(lang, &format!("mistake-{}.advice", model.mistake.id));
    say!(lang, lead, id = model.mistake.id, what = mistake(lang, model), advice = advice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_change_has_its_sentence() {
        for kind in &puyo_source::CHANGE_KINDS {
            let repair = Repair { kind: kind.id, hunks: Vec::new() };
            for lang in [Lang::English, Lang::Korean] {
                assert!(super::repair(lang, &repair).ends_with('.'), "{}", kind.id);
            }
        }
    }

    #[test]
    fn a_name_stands_only_with_its_own_lines() {
        let dfs = Region { first: 14, last: 53, functions: vec!["dfs".to_owned()] };
        let call = Region { first: 60, last: 60, functions: Vec::new() };
        assert_eq!(place(Lang::English, &[dfs, call]), " (`dfs`, lines 14–53; line 60)");
    }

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
