//! Numbers, and the comparisons with them.

use std::collections::BTreeSet;
use std::ops::Range;

use super::MASKING;
use crate::change::Proposals;
use crate::change::code::{Code, is_name};
use crate::outline::{Kind, Statement};

/// The numbers of the problem: a group's size, and the field's.
const TRUE_NUMBERS: [i64; 3] = [4, 6, 12];

/// Whether a comparison is one such as `>= 4` or `<= 11`.
fn states_the_truth(code: &Code, sign: usize) -> bool {
    let bound = code.tokens.text(sign + 1).parse::<i64>();
    match code.tokens.text(sign) {
        ">=" | "<" => bound.is_ok_and(|it| TRUE_NUMBERS.contains(&it)),
        ">" | "<=" => bound.is_ok_and(|it| TRUE_NUMBERS.contains(&(it + 1))),
        _ => false,
    }
}

pub(super) fn comparison(code: &Code, found: &mut Proposals) {
    for &(_, at) in &code.operands {
        let (likely, others): (&[_], &[_]) = match code.tokens.text(at) {
            "<" => (&["<="], &[">", ">="]),
            "<=" => (&["<"], &[">=", ">"]),
            ">" => (&[">="], &["<", "<="]),
            ">=" => (&[">"], &["<=", "<"]),
            "==" => (&["!=", ">="], &["<="]),
            "!=" => (&["=="], &[">=", "<"]),
            _ => continue,
        };
        // Only numbers are ordered to any purpose.
        let is_of_cells = [code.tokens.previous(at), code.tokens.text(at + 1)]
            .iter()
            .any(|it| it.ends_with(['\'', '"', ']']));
        let wanted = |sign: &&&str| {
            !is_of_cells
                || matches!(**sign, "==" | "!=")
                || !matches!(code.tokens.text(at), "==" | "!=")
        };
        let doubt = if states_the_truth(code, at) { MASKING } else { 0 };
        likely.iter().filter(wanted).for_each(|&sign| found.replace_token(doubt, at, sign));
        others.iter().filter(wanted).for_each(|&sign| found.replace_token(1, at, sign));
    }
}

/// A number that is off, or a `- 1` too many or too few.
pub(super) fn number(code: &Code, found: &mut Proposals) {
    other_numbers(code, found);
    for amount in added_variables(code) {
        found.replace(0, amount, "1");
    }
    whole_group(code, found);
    for bound in bounds(code) {
        for offset in ["- 1", "+ 1"] {
            found.replace(1, bound.clone(), format!("{} {offset}", code.written(bound.clone())));
        }
    }
}

/// One more, one less, or another of the field's sizes.
fn other_numbers(code: &Code, found: &mut Proposals) {
    let tokens = code.tokens;
    for &(statement, at) in &code.operands {
        let Ok(digits) = tokens.text(at).parse::<i64>() else { continue };
        let follows_a_value = |sign| {
            is_name(tokens.previous(sign))
                || tokens.previous(sign).ends_with([')', ']'])
                || tokens.previous(sign).parse::<u32>().is_ok()
        };
        let is_term = matches!(tokens.previous(at), "+" | "-") && follows_a_value(at - 1);
        let is_negative = tokens.previous(at) == "-" && !is_term;
        let (value, range) =
            if is_negative { (-digits, at - 1..at + 1) } else { (digits, at..at + 1) };
        let swapped = match value {
            6 => Some(12),
            12 => Some(6),
            5 => Some(11),
            11 => Some(5),
            2 => Some(4),
            _ => None,
        };
        for new in [value - 1, value + 1].into_iter().chain(swapped).filter(|_| value <= 100) {
            let leaves_the_truth = TRUE_NUMBERS.contains(&value) && !TRUE_NUMBERS.contains(&new);
            // A constant needs a build of its own, so only the likely ones are worth it.
            if statement.function().is_none()
                && !code.is_python()
                && !is_likely_constant(code, statement, new)
            {
                continue;
            } else if is_term && new == 0 {
                found.replace(0, at - 2..at + 1, tokens.text(at - 2));
            } else {
                // A test for equality with a number far off would simply never hold.
                let is_masking = match Some(new) == swapped {
                    true => tokens.previous(at) == "==",
                    false if tokens.previous(at) == "==" => {
                        new < 0 || leaves_the_truth && new > value
                    }
                    false => states_the_truth(code, at - 1),
                };
                found.replace(
                    if is_masking { MASKING } else { u8::from(leaves_the_truth || new < -1) },
                    range.clone(),
                    new.to_string(),
                );
            }
        }
        if (7..72).contains(&value) && !matches!(value, 11 | 12) {
            found.replace(1, range.clone(), "72");
        }
        // Too few passes of gravity.
        if statement.kind().is_loop() && (2..11).contains(&value) && value != 6 && !is_term {
            found.replace(1, range, "12");
        }
    }
}

/// A loop that removes four puyos should run to the size that was tested.
fn whole_group(code: &Code, found: &mut Proposals) {
    let tokens = code.tokens;
    let is_a_test = |&(it, at): &(Statement, usize)| {
        !it.kind().is_loop() && matches!(tokens.previous(at), ">=" | "<" | "==" | ">")
    };
    let tests = code.occurrences("4").chain(code.occurrences("3")).filter(is_a_test);
    for size in BTreeSet::from_iter(tests.map(|(_, at)| code.written(code.operand_before(at - 1))))
    {
        for (_, at) in code.occurrences("4").filter(|(it, _)| it.kind().is_loop()) {
            found.replace_token(1, at, size);
        }
    }
}

/// The answer grows by a count of groups, where it should grow by one.
pub(super) fn count_rounds(code: &Code, found: &mut Proposals) {
    let lines = code.outline.counting_lines();
    for amount in added_variables(code).filter(|it| lines.contains(&code.tokens.line(it.start))) {
        found.replace(0, amount, "1");
    }
}

fn added_variables(code: &Code) -> impl Iterator<Item = Range<usize>> {
    let adds = |&(statement, at): &(Statement, usize)| {
        statement.kind() == Kind::Expression && is_name(code.tokens.text(at + 1))
    };
    code.occurrences("+=").filter(adds).map(|(_, at)| code.operand_from(at + 1))
}

fn is_likely_constant(code: &Code, statement: Statement, new: i64) -> bool {
    let is_table = code.mentions(statement.head(), "{");
    !is_table && (TRUE_NUMBERS.contains(&new) || new == 0 || code.mentions(statement.head(), "new"))
}

/// The names that may lack an offset: bounds of loops, indices of cells that are moved, and the answer.
fn bounds(code: &Code) -> Vec<Range<usize>> {
    let tokens = code.tokens;
    let is_bound = |&&(statement, at): &&(Statement, usize)| {
        let is_whole = matches!(
            tokens.previous(at),
            "(" | "," | "[" | "=" | "<" | "<=" | ">" | ">=" | "<<" | "return"
        ) && matches!(
            tokens.text(code.operand_from(at).end),
            ")" | "," | "]" | ";" | "<<" | ""
        );
        let moves_a_cell = tokens.previous(at) == "["
            && statement.kind() == Kind::Expression
            && code.cells(statement.head()).len() > 1;
        is_name(tokens.text(at))
            && is_whole
            && (matches!(statement.kind(), Kind::For | Kind::ForEach)
                || moves_a_cell
                || statement.prints())
    };
    code.operands.iter().filter(is_bound).map(|&(_, at)| code.operand_from(at)).collect()
}
