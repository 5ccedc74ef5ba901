//! One token in place of another.

use std::collections::BTreeSet;

use super::MASKING;
use crate::change::code::{Code, is_name};
use crate::change::{Part, Proposals};
use crate::outline::{Kind, Statement, Variable};
use crate::tokens::is_quoted;

/// A list of the colours that lacks one: `"RGBY"`, `['R', 'G', 'B', 'Y']` or a row of tests.
pub(super) fn missing_colour(code: &Code, found: &mut Proposals) {
    const COLOURS: &str = "RGBPY";
    let tokens = code.tokens;
    let letters = |at: usize| tokens.text(at).trim_matches(['"', '\'']);
    let is_of_colours = |&at: &usize| {
        is_quoted(tokens.text(at))
            && !letters(at).is_empty()
            && letters(at).chars().all(|it| COLOURS.contains(it))
    };
    for statement in &code.statements {
        let literals = Vec::from_iter(statement.head().filter(is_of_colours));
        let listed = String::from_iter(literals.iter().map(|&at| letters(at)));
        let missing = Vec::from_iter(COLOURS.chars().filter(|&it| !listed.contains(it)));
        let ([colour], Some(&last)) = (&missing[..], literals.last()) else { continue };
        let (text, old) = (tokens.text(last), letters(last));
        let longer = match literals[..] {
            [.., before, _] => {
                let joint = &tokens.source[tokens.end(before)..tokens.start(last)];
                format!("{text}{joint}{}", text.replace(old, &colour.to_string()))
            }
            _ => text.replace(old, &format!("{old}{colour}")),
        };
        found.replace_token(0, last, longer);
    }
}

/// A sign, a truth value or a method, in place of its opposite.
pub(super) fn operator(code: &Code, found: &mut Proposals) {
    const OPPOSITES: [[&str; 2]; 15] = [
        ["+", "-"],
        ["++", "--"],
        ["+=", "-="],
        ["/", "%"],
        ["//", "%"],
        ["True", "False"],
        ["true", "false"],
        ["first", "second"],
        ["front", "back"],
        ["append", "appendleft"],
        ["pop", "popleft"],
        ["push_back", "push_front"],
        ["pop_back", "pop_front"],
        ["pollFirst", "pollLast"],
        ["min", "max"],
    ];
    let tokens = code.tokens;
    for &(statement, at) in &code.operands {
        let text = tokens.text(at);
        for [a, b] in OPPOSITES.into_iter().filter(|pair| pair.contains(&text)) {
            let opposite = if text == a { b } else { a };
            let is_foreign = matches!(opposite, "//" | "popleft") != code.is_python()
                && matches!(opposite, "/" | "//" | "popleft");
            let is_a_variable = opposite == "back" && tokens.previous(at) != ".";
            if !is_foreign && !is_a_variable && code.written(statement.head()) != text {
                // A count that runs down never reaches its test, which only switches that test off.
                let is_a_count =
                    statement.kind() == Kind::Expression && matches!(text, "++" | "+=");
                found.replace_token(if is_a_count { MASKING } else { 0 }, at, opposite);
            }
        }
        if statement.kind() == Kind::Expression && text == "+=" {
            found.replace_token(1, at, "=");
        } else if text == "="
            && code.assignment(statement).is_some_and(|it| {
                it.value.start == at + 1 && !tokens.text(at + 1).ends_with(['\'', '"'])
            })
        {
            found.replace_token(0, at, "+=");
            // A flag or a set that the next group overwrites.
            if code.calls_own_function(statement)
                || tokens.all().any(|it| tokens.match_at(it, &[tokens.previous(at), "=", "set"]))
                || tokens.find(statement.head(), &[">", ">="]).is_some()
            {
                found.replace_token(0, at, "|=");
            }
        }
    }
}

/// The wrong one of two like variables: `x` for `nx`, `i` for `j`.
pub(super) fn other_variable(code: &Code, found: &mut Proposals) {
    let tokens = code.tokens;
    // What stands around a name tells a member from a variable, and an array from a number.
    let role = |at: usize| {
        (matches!(tokens.previous(at), "." | "->"), matches!(tokens.text(at + 1), "[" | "."))
    };
    let is_variable = |&(_, at): &(Statement, usize)| {
        is_name(tokens.text(at))
            && !matches!(tokens.text(at + 1), "(" | "::")
            && !matches!(tokens.text(at), "_" | "cin" | "cout" | "endl" | "System")
    };
    // Python's `for` may bind the wrong name too.
    let targets = code.of_kind(Kind::ForEach).filter(|_| code.is_python()).flat_map(|statement| {
        statement.head().take_while(|&at| tokens.text(at) != "in").map(move |at| (statement, at))
    });
    let uses: Vec<_> = code.operands.iter().copied().chain(targets).filter(is_variable).collect();
    // The variable that was meant may now have no use at all.
    let declared = code.statements.iter().flat_map(|it| it.variables()).map(|it| it.name);
    let places = uses.iter().map(|&(_, at)| at).chain(declared);
    let names: BTreeSet<_> = places.map(|at| (role(at), tokens.text(at))).collect();
    for &(statement, at) in &uses {
        for &(_, other) in names.iter().filter(|(other_role, _)| *other_role == role(at)) {
            // Where no declaration tells, a name that is indexed holds several values.
            let shape = |name| holds_several(code, statement, name).unwrap_or(role(at).1);
            // A compiler would refuse the others too, but one such error hides the next from it.
            if let Some(doubt) = likeness(tokens.text(at), other)
                && (role(at).0 || shape(tokens.text(at)) == shape(other))
            {
                found.replace_token(doubt, at, other);
            }
        }
    }
    // Both coordinates at once, in one statement or in two: `y, x` for `cy, cx`.
    let affixes: BTreeSet<_> = names
        .iter()
        .flat_map(|(_, long)| names.iter().filter_map(move |(_, short)| long.split_once(short)))
        .collect();
    for (before, after) in
        affixes.into_iter().filter(|(before, after)| before.is_empty() != after.is_empty())
    {
        let longer = |name: &str| Some(format!("{before}{name}{after}"));
        let shorter = |name: &str| Some(name.strip_prefix(before)?.strip_suffix(after)?.to_owned());
        for rename in [&longer as &dyn Fn(&str) -> Option<String>, &shorter] {
            let renamed = uses.iter().filter_map(|&(statement, at)| {
                let new = rename(tokens.text(at)).filter(|new| names.contains(&(role(at), new)))?;
                Some((statement.index, Part::Replace(at..at + 1, new)))
            });
            for [(first, a), (second, b)] in Vec::from_iter(renamed).array_windows() {
                if second.abs_diff(*first) <= 1 {
                    found.add(1, [a.clone(), b.clone()]);
                }
            }
        }
    }
}

/// Whether a variable is an array or a container, if its declaration tells.
fn holds_several<'a>(code: &Code<'a>, statement: Statement<'a>, name: &str) -> Option<bool> {
    let own = statement.variables().into_iter().find(|it| code.tokens.text(it.name) == name);
    let Variable { base, of_scalars, levels, .. } =
        own.or_else(|| code.declaration(statement, name))?;
    let is_container = code.tokens.texts(base).any(|it| matches!(it, "<" | "string" | "String"));
    let several = is_container || !levels.is_empty();
    (several || of_scalars).then_some(several)
}

/// How doubtful it is that one name was written for another. `None` if they are not alike at all.
fn likeness(name: &str, other: &str) -> Option<u8> {
    const PARTNERS: [&str; 9] = ["ij", "jk", "ik", "xy", "rc", "nm", "ab", "hw", "uv"];
    let (name, other) = (name.to_lowercase(), other.to_lowercase());
    let (short, long) = if name.len() <= other.len() { (&name, &other) } else { (&other, &name) };
    let unsided =
        |name: &str| name.replace("column", "row").replace("col", "row").replace("height", "width");
    if name == other {
        None
    } else if long.len() == 1 {
        Some(if PARTNERS.iter().any(|it| it.contains(short) && it.contains(long)) { 0 } else { 2 })
    } else if unsided(short) == unsided(long) || strsim::hamming(short, long) == Ok(1) {
        Some(0)
    } else {
        let has_affix = long.starts_with(short) || long.ends_with(short);
        (has_affix && long.len() - short.len() <= 5)
            .then_some(u8::from(long.len() - short.len() > 1))
    }
}

/// A row and a column in each other's place.
pub(super) fn swap_indices(code: &Code, found: &mut Proposals) {
    for &statement in
        code.statements.iter().filter(|it| !matches!(it.kind(), Kind::Function | Kind::Type))
    {
        let mut pairs = code.pairs(statement.head());
        // Python unpacks a pair with no brackets.
        let start = statement.head().start;
        if code.is_python() && code.tokens.text(start + 1) == "," {
            pairs.push([start..start + 1, start + 2..start + 3]);
        }
        for [a, b] in pairs {
            found.add(
                0,
                [
                    Part::Replace(a.clone(), code.written(b.clone()).to_owned()),
                    Part::Replace(b, code.written(a).to_owned()),
                ],
            );
        }
    }
}
