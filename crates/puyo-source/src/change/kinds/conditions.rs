//! The parts of a condition.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::change::Proposals;
use crate::change::code::{Code, Spelling, is_name};
use crate::outline::{Kind, Statement};
use crate::tokens::is_quoted;

const ORDERINGS: [&str; 4] = ["<", "<=", ">", ">="];

/// The parts of a condition, and the word that joins them, if it has several.
fn parts(code: &Code, condition: Range<usize>) -> (Vec<Range<usize>>, Option<&'static str>) {
    let spelling = code.spelling();
    let joint = [spelling.or, spelling.and]
        .into_iter()
        .find(|it| code.tokens.find(condition.clone(), &[it]).is_some());
    (code.tokens.split(condition, joint.unwrap_or(spelling.or)), joint)
}

/// The conditions of statements, and those that functions such as `inside(y, x)` return.
fn tests<'a>(code: &Code<'a>) -> Vec<(Statement<'a>, Range<usize>)> {
    let returned = code.of_kind(Kind::Jump).map(|it| (it, it.head().start + 1..it.head().end));
    let returned = returned
        .filter(|(_, value)| code.tokens.texts(value.clone()).any(|it| ORDERINGS.contains(&it)));
    code.conditions().chain(returned).collect()
}

/// Proposes a condition with one more part, which is given as it reads when joined by `and`, and by `or`.
fn extend(
    code: &Code,
    found: &mut Proposals,
    (statement, condition): &(Statement, Range<usize>),
    [needed, ruled_out]: [String; 2],
    comes_first: bool,
) {
    let (spelling, old) = (code.spelling(), code.written(condition.clone()));
    let is_guard = statement.children().next().is_some_and(|it| it.kind() == Kind::Jump)
        && statement.branches().count() == 1;
    let joint = parts(code, condition.clone()).1.unwrap_or(if is_guard {
        spelling.or
    } else {
        spelling.and
    });
    let new = if joint == spelling.and { needed } else { ruled_out };
    found.replace(
        1,
        condition.clone(),
        if comes_first { format!("{new} {joint} {old}") } else { format!("{old} {joint} {new}") },
    );
}

/// A cell is read before the test that it lies within the field.
pub(super) fn bounds_first(code: &Code, found: &mut Proposals) {
    for (_, condition) in code.conditions() {
        let (mut parts, Some(joint)) = parts(code, condition.clone()) else { continue };
        let reads_a_cell = |part: &Range<usize>| code.mentions(part.clone(), "[");
        if !parts.is_sorted_by_key(reads_a_cell) {
            parts.sort_by_key(reads_a_cell);
            let texts = Vec::from_iter(parts.into_iter().map(|part| code.written(part)));
            found.replace(0, condition, texts.join(&format!(" {joint} ")));
        }
    }
}

/// An index is not tested against one of its bounds.
pub(super) fn add_bound(code: &Code, found: &mut Proposals) {
    let tokens = code.tokens;
    let all_indices: BTreeSet<_> =
        code.cells(tokens.all()).into_iter().flat_map(|cell| cell.indices).collect();
    for test @ (statement, condition) in tests(code).iter().filter(|(it, _)| it.kind() != Kind::For)
    {
        let is_bounded = |at: usize| {
            [tokens.previous(at), tokens.text(at + 1)].iter().any(|it| ORDERINGS.contains(it))
        };
        let compared = condition
            .clone()
            .filter(|&at| is_bounded(at) && is_name(tokens.text(at)))
            .map(|at| tokens.text(at));
        // A loop over neighbours, unlike one that counts, can leave the field.
        let counts =
            |it: &Statement| it.kind() != Kind::ForEach || code.mentions(it.head(), "range");
        let counters: Vec<_> =
            statement.ancestors().filter(counts).flat_map(|it| code.loop_variables(it)).collect();
        let cells = code.cells(condition.clone());
        let used = cells.iter().flat_map(|cell| cell.indices);
        let indices = used.chain(
            compared.filter(|it| all_indices.contains(it) || statement.kind() == Kind::Jump),
        );
        let indices = BTreeSet::from_iter(indices.filter(|it| !counters.contains(it)));
        for index in &indices {
            for (inside, outside) in [(">= 0", "< 0"), ("< 12", ">= 12"), ("< 6", ">= 6")] {
                extend(
                    code,
                    found,
                    test,
                    [inside, outside].map(|it| format!("{index} {it}")),
                    true,
                );
            }
        }
        // Who forgets that one index can be negative forgets it of both.
        let pairs = cells.iter().map(|cell| cell.indices);
        for [a, b] in pairs.filter(|pair| pair.iter().all(|it| indices.contains(it))) {
            let Spelling { and, or, .. } = code.spelling();
            let both = [format!("{a} >= 0 {and} {b} >= 0"), format!("{a} < 0 {or} {b} < 0")];
            extend(code, found, test, both, true);
        }
    }
}

/// A cell is not tested for being visited, empty, marked or of the right colour.
pub(super) fn add_condition(code: &Code, found: &mut Proposals) {
    let (tokens, not, end) = (code.tokens, code.spelling().not, code.spelling().end);
    // Each grid, with what its cells are compared with or set to. `None` is a test for truth.
    let mut questions = BTreeSet::new();
    let cells = code
        .statements
        .iter()
        .filter(|it| it.kind() != Kind::Declaration)
        .flat_map(|it| code.cells(it.head()));
    let mut colours = BTreeSet::new();
    for cell in cells {
        let value = code.written(code.operand_from(cell.tokens.end + 1));
        match tokens.text(cell.tokens.end) {
            "=" | "==" | "!=" if matches!(value, "true" | "True" | "false" | "False") => {
                questions.insert((cell.array, None))
            }
            "=" | "==" | "!=" if is_quoted(value) || value.parse::<u8>().is_ok() => {
                questions.insert((cell.array, Some(value)))
            }
            _ if tokens.previous(cell.tokens.start) == "="
                && is_name(tokens.text(cell.tokens.start - 2)) =>
            {
                colours.insert((cell.array, Some(tokens.text(cell.tokens.start - 2))))
            }
            _ => false,
        };
    }
    questions.extend(colours);
    for test @ (statement, condition) in
        tests(code).iter().filter(|(it, _)| matches!(it.kind(), Kind::If | Kind::ElseIf))
    {
        let pairs =
            code.pairs(condition.clone()).into_iter().map(|pair| pair.map(|it| code.written(it)));
        // A test of bounds has no brackets, but the cell is used soon after it.
        let nearby = statement
            .children()
            .chain(statement.next())
            .flat_map(|it| code.cells(it.head()))
            .map(|cell| cell.indices);
        for [a, b] in BTreeSet::from_iter(pairs.chain(nearby.take(1))) {
            for (array, value) in &questions {
                let cell = format!("{array}[{a}][{b}]");
                let [is, is_not] = match value {
                    Some(value) => [format!("{cell} == {value}"), format!("{cell} != {value}")],
                    None => [cell.clone(), format!("{not}{cell}")],
                };
                extend(code, found, test, [is_not.clone(), is.clone()], false);
                if value.is_some_and(|it| !is_quoted(it)) {
                    extend(code, found, test, [is, is_not], false);
                }
            }
        }
    }
    // A count that must wait for a flag.
    for statement in code
        .of_kind(Kind::Expression)
        .filter(|it| it.head().len() <= 3 && tokens.find(it.head(), &["++", "+="]).is_some())
    {
        let is_flag = |&(_, at): &(Statement, usize)| {
            tokens.text(at + 1) == "=" && matches!(tokens.text(at + 2), "true" | "True")
        };
        for flag in BTreeSet::from_iter(
            code.operands
                .iter()
                .filter(|it| is_flag(it))
                .map(|&(_, at)| tokens.text(at))
                .filter(|it| is_name(it)),
        ) {
            let head =
                if code.is_python() { format!("if {flag}:") } else { format!("if ({flag})") };
            if statement.has_own_lines() && !statement.is_bare_body() {
                found.replace(
                    1,
                    statement.tokens(),
                    format!("{head} {}{end}", code.written(statement.head())),
                );
            }
        }
    }
}

/// `and` for `or`, a `not` too many or too few, or a part that does not belong.
pub(super) fn logic(code: &Code, found: &mut Proposals) {
    let (tokens, spelling) = (code.tokens, code.spelling());
    for &(_, at) in &code.operands {
        match tokens.text(at) {
            text if text == spelling.and => found.replace_token(0, at, spelling.or),
            text if text == spelling.or => found.replace_token(0, at, spelling.and),
            text if text == spelling.not.trim() => {
                found.replace(0, at..at + 2, tokens.text(at + 1));
            }
            _ => {}
        }
    }
    for (_, condition) in tests(code) {
        let (parts, joint) = parts(code, condition.clone());
        for (index, part) in parts.iter().enumerate().filter(|(_, part)| !part.is_empty()) {
            if let Some(at) = tokens
                .find(part.clone(), &["in"])
                .filter(|&at| code.is_python() && tokens.previous(at) != "not")
            {
                found.replace_token(0, at, "not in");
            } else if code.operand_from(part.start) == *part && is_name(tokens.text(part.start)) {
                found.replace(
                    0,
                    part.clone(),
                    format!("{}{}", spelling.not, code.written(part.clone())),
                );
            }
            if let Some(joint) = joint {
                let others = parts
                    .iter()
                    .enumerate()
                    .filter(|(other, _)| *other != index)
                    .map(|(_, it)| code.written(it.clone()));
                found.replace(
                    1,
                    condition.clone(),
                    Vec::from_iter(others).join(&format!(" {joint} ")),
                );
            }
        }
    }
}
