//! The traps of each language.

use std::collections::BTreeSet;

use crate::Language;
use crate::change::code::{Code, is_name};
use crate::change::{Part, Place, Proposals};
use crate::instrument::{must_return, unset_variables};
use crate::outline::{Kind, Level, Statement};

/// `%c` reads a line's end as a cell.
pub(super) fn skip_line_ends(code: &Code, found: &mut Proposals) {
    for (_, at) in code.occurrences("\"%c\"").filter(|&(_, at)| code.tokens.text(at - 2) == "scanf")
    {
        found.replace_token(0, at, "\" %c\"");
    }
}

/// In Python, a misspelt name fails only when it is reached.
pub(super) fn spelling(code: &Code, found: &mut Proposals) {
    const USUAL: &str = "append appendleft collections deque enumerate extend False input itertools \
        popleft print range readline reversed rstrip sorted stdin strip True";
    let tokens = code.tokens;
    let names: BTreeSet<_> =
        tokens.texts(tokens.all()).filter(|it| code.is_python() && it.len() > 3).collect();
    let uses = |name: &str| Vec::from_iter(tokens.all().filter(|&at| tokens.text(at) == name));
    for &name in
        names.iter().filter(|it| is_name(it) && !USUAL.split(' ').any(|usual| usual == **it))
    {
        let commoner =
            names.iter().copied().filter(|other| uses(name).len() == 1 && uses(other).len() > 1);
        for meant in
            USUAL.split(' ').chain(commoner).filter(|it| strsim::osa_distance(name, it) == 1)
        {
            found.add(
                0,
                uses(name).into_iter().map(|at| Part::Replace(at..at + 1, meant.to_owned())),
            );
        }
    }
}

/// `=` in a condition, and `==` as a statement.
pub(super) fn assign_or_compare(code: &Code, found: &mut Proposals) {
    for (_, condition) in code.conditions() {
        for at in condition.filter(|&at| code.tokens.text(at) == "=") {
            found.replace_token(0, at, "==");
        }
    }
    for statement in code.of_kind(Kind::Expression).filter(|&it| code.assignment(it).is_none()) {
        if let Some(at) = code.tokens.find(statement.head(), &["=="]) {
            found.replace_token(0, at, "=");
        }
    }
}

/// Java's `==` asks whether two strings are one object.
pub(super) fn equals(code: &Code, found: &mut Proposals) {
    let is_object = |statement, name| {
        let variable =
            code.declaration(statement, name).filter(|_| code.language == Language::Java);
        variable.is_some_and(|it| code.mentions(it.base, "String"))
    };
    let mut all = Vec::new();
    for (statement, at) in code.occurrences("==").chain(code.occurrences("!=")) {
        let (left, right) = (code.operand_before(at), code.operand_from(at + 1));
        let last = code.tokens.previous(left.end);
        if is_object(statement, code.tokens.text(left.start))
            && last != ")"
            && code.tokens.text(right.start) != "null"
        {
            let not = if code.tokens.text(at) == "!=" { "!" } else { "" };
            let text = format!(
                "{not}{}.equals({})",
                code.written(left.clone()),
                code.written(right.clone())
            );
            all.push(Part::Replace(left.start..right.end, text));
        }
    }
    found.add(0, all);
}

/// A function makes a variable of its own where it means the global one.
pub(super) fn global(code: &Code, found: &mut Proposals) {
    let tokens = code.tokens;
    for &statement in &code.statements {
        let Some(function) = statement.function() else { continue };
        let name = statement.first_word();
        let is_assigned = matches!(tokens.text(statement.head().start + 1), "=" | "+=" | "-=");
        if code.is_python() && is_assigned && statement.kind() == Kind::Expression {
            let is_global = code
                .occurrences(name)
                .any(|(it, at)| it.function().is_none() && tokens.text(at + 1) == "=");
            let declares =
                |it: Statement| it.first_word() == "global" && code.mentions(it.tokens(), name);
            if let Some(first) = function
                .children()
                .next()
                .filter(|_| is_global && !function.children().any(declares))
            {
                found.insert(0, Place::before(first), format!("global {name}"));
            }
        } else if let ([local], Kind::Declaration) = (&statement.variables()[..], statement.kind())
            && local.value.is_some()
            && code.declaration(function, tokens.text(local.name)).is_some()
        {
            found.replace(0, local.base.start..local.name + 1, tokens.text(local.name));
        }
    }
}

/// `[[0] * 6] * 12` is one row twelve times.
pub(super) fn shared_rows(code: &Code, found: &mut Proposals) {
    let tokens = code.tokens;
    for (_, open) in
        code.occurrences("[").filter(|&(_, at)| code.is_python() && tokens.text(at + 1) == "[")
    {
        let times = tokens.after(open);
        if tokens.text(times) == "*" {
            let (row, count) = (tokens.inside(open), code.operand_from(times + 1));
            let rows =
                format!("[{} for _ in range({})]", code.written(row), code.written(count.clone()));
            found.replace(0, open..count.end, rows);
        }
    }
}

/// In C and C++, a local variable starts with whatever was there before.
pub(super) fn initialise(code: &Code, found: &mut Proposals) {
    for &statement in code.statements.iter().filter(|_| code.language.is_c_family()) {
        for variable in unset_variables(statement) {
            let name = code.tokens.text(variable.name);
            let zero = match variable.levels.len() {
                0 if code.mentions(variable.base, "bool") => "false",
                0 => "0",
                _ => "{0}",
            };
            // One that is given a value at its first mention needs none here.
            let first_use = (statement.tokens().end..code.tokens.len())
                .find(|&at| code.tokens.text(at) == name);
            let is_set = first_use.is_none_or(|at| {
                let end = code.operand_from(at).end;
                matches!(code.tokens.previous(at), ">>" | "&")
                    || end == at + 1 && code.tokens.text(end) == "="
                    || matches!(code.tokens.text(at.wrapping_sub(2)), "memset")
                    || code.tokens.previous(at) == ","
            });
            if !is_set {
                let declarator = code.operand_from(variable.name);
                found.replace(
                    0,
                    declarator.clone(),
                    format!("{} = {zero}", code.written(declarator)),
                );
            }
        }
    }
}

/// A function whose end is reached without the value that its callers want.
pub(super) fn missing_return(code: &Code, found: &mut Proposals) {
    let (tokens, spelling) = (code.tokens, code.spelling());
    for function in code.of_kind(Kind::Function) {
        let (Some(name), Some(last)) = (function.name(), function.children().last()) else {
            continue;
        };
        let is_wanted = code.occurrences(name).any(|(it, at)| {
            it.kind() != Kind::Expression || code.operand_before(at + 1).start != it.head().start
        });
        let always_returns = last.kind() == Kind::Jump
            || last.kind() == Kind::Else
                && last
                    .first_branch()
                    .branches()
                    .all(|it| it.children().last().is_some_and(|it| it.kind() == Kind::Jump))
            || last.kind() == Kind::While
                && matches!(code.written(last.head()), "true" | "True" | "1");
        if always_returns
            || code.language == Language::Java
            || !code.is_python() && !must_return(function)
        {
            continue;
        } else if !is_wanted && !code.mentions(function.body(), "return") {
            if code.language == Language::Cpp {
                found.replace_token(0, function.head().start - 3, "void");
            }
            continue;
        } else if !is_wanted && code.is_python() {
            continue;
        }
        let assigned = function
            .children()
            .flat_map(Statement::tokens)
            .filter(|&at| tokens.text(at + 1) == "=");
        let locals: BTreeSet<_> =
            assigned.map(|at| tokens.text(at)).filter(|it| is_name(it)).collect();
        for value in locals.into_iter().chain([spelling.no, spelling.yes, "0"]) {
            found.insert(0, Place::after(last), format!("return {value}{}", spelling.end));
        }
    }
}

/// Once one group has popped, `popped or pop(…)` and `any(pop(…) for …)` make no further call.
pub(super) fn short_circuit(code: &Code, found: &mut Proposals) {
    let (tokens, or) = (code.tokens, code.spelling().or);
    for (statement, at) in code.occurrences(or).filter(|&(it, _)| code.calls_own_function(it)) {
        let (flag, call) = (code.operand_before(at), code.operand_from(at + 1));
        if code
            .assignment(statement)
            .is_some_and(|it| code.written(it.target) == code.written(flag.clone()))
        {
            let swapped =
                format!("{} {or} {}", code.written(call.clone()), code.written(flag.clone()));
            found.replace(0, flag.start..call.end, swapped);
        }
    }
    for (statement, at) in code.occurrences("any").filter(|_| code.is_python()) {
        let calls = tokens.inside(at + 1);
        if code.calls_own_function(statement) && tokens.find(calls.clone(), &["for"]).is_some() {
            found.replace(0, calls.clone(), format!("[{}]", code.written(calls)));
        }
    }
}

/// `column.remove(column[y])` takes out the first puyo of that colour, wherever it lies.
pub(super) fn by_position(code: &Code, found: &mut Proposals) {
    for (statement, at) in code
        .occurrences("remove")
        .filter(|&(_, at)| code.is_python() && code.tokens.previous(at) == ".")
    {
        let (list, element) =
            (code.written(code.operand_before(at - 1)), code.tokens.inside(at + 1));
        if statement.kind() == Kind::Expression
            && code.written(element.clone()).starts_with(&format!("{list}["))
        {
            found.replace(0, statement.head(), format!("del {}", code.written(element)));
        }
    }
}

/// `memset` counts bytes, and is given a number of elements.
pub(super) fn byte_count(code: &Code, found: &mut Proposals) {
    for (_, at) in code.occurrences("memset") {
        if let [array, _, size] = &code.tokens.split(code.tokens.inside(at + 1), ",")[..]
            && !code.mentions(size.clone(), "sizeof")
        {
            found.replace(0, size.clone(), format!("sizeof({})", code.written(array.clone())));
        }
    }
}

/// A `case` that runs on into the next.
pub(super) fn fall_through(code: &Code, found: &mut Proposals) {
    let mut all = Vec::new();
    for statement in code.of_kind(Kind::Switch).flat_map(Statement::children) {
        let is_label = |it: Statement| {
            it.kind() == Kind::Inert && code.tokens.previous(it.tokens().end) == ":"
        };
        if statement.kind() == Kind::Expression && statement.next().is_some_and(is_label) {
            all.push(Part::Insert(Place::after(statement), "break;".to_owned()));
            found.add(0, all.last().cloned());
        }
    }
    found.add(0, all);
}

/// An array that is too small for a group, a row or a text's closing NUL.
pub(super) fn array_size(code: &Code, found: &mut Proposals) {
    const CELLS: usize = 72;
    let tokens = code.tokens;
    for declaration in code.of_kind(Kind::Declaration).filter(|_| code.language.is_c_family()) {
        let mut lists = Vec::new();
        for variable in declaration.variables() {
            let brackets = tokens.outer(variable.name + 1..code.operand_from(variable.name).end);
            for (size, at) in brackets.filter_map(|open| {
                Some((code.written(tokens.inside(open)).parse::<usize>().ok()?, open + 1))
            }) {
                match variable.levels[..] {
                    [Level::Array] if (8..CELLS).contains(&size) => {
                        lists.push(Part::Replace(at..at + 1, CELLS.to_string()));
                    }
                    _ if matches!(size, 5 | 11) => {
                        found.replace_token(0, at, (size + 1).to_string());
                    }
                    _ if size == 6 && code.mentions(variable.base.clone(), "char") => {
                        found.replace_token(1, at, "7");
                    }
                    _ => {}
                }
            }
        }
        found.add(0, lists);
    }
}
