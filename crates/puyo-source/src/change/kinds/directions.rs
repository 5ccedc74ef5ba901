//! The four steps from a cell to its neighbours.

use std::ops::Range;

use crate::change::code::Code;
use crate::change::{Part, Place, Proposals};
use crate::outline::Kind;

const STEPS: [[i32; 2]; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/// A list of small numbers, each with its tokens.
type Numbers = Vec<(i32, Range<usize>)>;

/// Mends a table that lacks a direction or has a wrong one, or adds the missing one of four statements.
pub(super) fn directions(code: &Code, found: &mut Proposals) {
    let tokens = code.tokens;
    let lists = tokens.all().filter(|&at| matches!(tokens.text(at), "[" | "{" | "("));
    let lists: Vec<_> = lists.filter_map(|open| Some((open, numbers(code, open)?))).collect();
    // Either a list for each coordinate,
    let long: Vec<_> = lists.iter().map(|(_, list)| list).filter(|list| list.len() > 2).collect();
    for [first, second] in
        long.as_chunks().0.iter().filter(|[first, second]| first.len() == second.len())
    {
        let steps = first.iter().zip(second.iter()).map(|(a, b)| [a.clone(), b.clone()]);
        mend(code, found, steps.collect(), |step| {
            let grown = |(list, number): (&&Numbers, i32)| {
                append(code, list[list.len() - 1].1.end, &number.to_string())
            };
            [first, second].into_iter().zip(step).map(grown).collect()
        });
    }
    // or a pair for each direction.
    let pairs: Vec<_> = lists.iter().filter(|(_, list)| list.len() == 2).collect();
    for table in pairs.chunk_by(|a, b| tokens.after(a.0) + 1 == b.0).filter(|table| table.len() > 2)
    {
        let last = table[table.len() - 1].0;
        let steps = table.iter().map(|(_, pair)| [pair[0].clone(), pair[1].clone()]);
        mend(code, found, steps.collect(), |[a, b]| {
            let pair =
                format!("{}{a}, {b}{}", tokens.text(last), tokens.text(tokens.partner(last)));
            vec![append(code, tokens.after(last), &pair)]
        });
    }
    missing_statement(code, found);
}

fn numbers(code: &Code, open: usize) -> Option<Numbers> {
    let items =
        code.tokens.split(code.tokens.inside(open), ",").into_iter().filter(|it| !it.is_empty());
    let number = |item: Range<usize>| {
        let number = String::from_iter(code.tokens.texts(item.clone())).parse().ok()?;
        (-2..=2).contains(&number).then_some((number, item))
    };
    items.map(number).collect::<Option<_>>().filter(|_| code.tokens.previous(open) != "range")
}

/// Adds an item to the list whose last one ends before a token.
fn append(code: &Code, end: usize, item: &str) -> Part {
    Part::Replace(end - 1..end, format!("{}, {item}", code.tokens.previous(end)))
}

fn mend(
    code: &Code,
    found: &mut Proposals,
    table: Vec<[(i32, Range<usize>); 2]>,
    grow: impl Fn([i32; 2]) -> Vec<Part>,
) {
    let steps: Vec<_> = table.iter().map(|[a, b]| [a.0, b.0]).collect();
    let mut missing = STEPS.into_iter().filter(|step| !steps.contains(step));
    if let ([_, _, _], Some(step)) = (&steps[..], missing.clone().next()) {
        // The table's size, and the bound of each loop over it.
        let is_count = |&at: &usize| {
            code.tokens.text(at) == "3"
                && (code.tokens.previous(at) == "["
                    || code.loops().any(|it| it.head().contains(&at)))
        };
        let counts =
            code.tokens.all().filter(is_count).map(|at| Part::Replace(at..at + 1, "4".to_owned()));
        found.add(0, grow(step).into_iter().chain(counts));
    } else if steps.len() == STEPS.len() {
        let is_wrong = |&index: &usize| {
            !STEPS.contains(&steps[index]) || steps[..index].contains(&steps[index])
        };
        let wrong = (0..steps.len()).filter(is_wrong).zip(&mut missing);
        let numbers = wrong.flat_map(|(index, step)| table[index].iter().zip(step));
        let changed = numbers.filter(|((old, _), new)| old != new);
        found.add(
            0,
            changed.map(|((_, tokens), new)| Part::Replace(tokens.clone(), new.to_string())),
        );
    }
}

/// Of three statements such as `visit(y + 1, x)`, one lacks its opposite.
fn missing_statement(code: &Code, found: &mut Proposals) {
    let tokens = code.tokens;
    let step_in = |range: Range<usize>| {
        range
            .into_iter()
            .find(|&at| matches!(tokens.text(at), "+" | "-") && tokens.text(at + 1) == "1")
    };
    for &parent in &code.statements {
        let stepping = parent.children().filter(|it| {
            matches!(it.kind(), Kind::Expression | Kind::If) && step_in(it.head()).is_some()
        });
        let stepping: Vec<_> = stepping.collect();
        for &statement in stepping.iter().filter(|_| stepping.len() == 3) {
            let text = statement.dedented();
            let (from, to) = if step_in(statement.head()).is_some_and(|at| tokens.text(at) == "+") {
                ("+", "-")
            } else {
                ("-", "+")
            };
            let opposite = text
                .replace(&format!("{from}1"), &format!("{to}1"))
                .replace(&format!("{from} 1"), &format!("{to} 1"));
            if stepping.iter().all(|it| it.dedented() != opposite) {
                found.insert(0, Place::after(statement), opposite);
            }
        }
    }
}
