//! Loops: their variables, their order, and how they end.

use std::collections::BTreeSet;
use std::iter;

use crate::Language;
use crate::change::code::{Code, PUSHES, is_name};
use crate::change::{Part, Place, Proposals};
use crate::outline::{Kind, Statement};

/// An inner loop overwrites the variable of a loop around it.
pub(super) fn own_variable(code: &Code, found: &mut Proposals) {
    let tokens = code.tokens;
    for inner in code.loops() {
        let around = inner.ancestors().take_while(|it| it.kind() != Kind::Function);
        let taken: Vec<_> = around.flat_map(|it| code.loop_variables(it)).collect();
        let own = written_by(code, inner);
        // A global counter is overwritten by every call that uses it too.
        let is_global = |name: &str| {
            code.declaration(inner, name)
                .is_some_and(|it| inner.function().is_some_and(|f| it.name < f.tokens().start))
        };
        let is_shared = |name: &&str| {
            taken.contains(name)
                || inner.kind() == Kind::For
                    && is_global(name)
                    && inner.descendants().any(|it| code.calls_own_function(it))
        };
        if !own.iter().any(is_shared) {
            continue;
        }
        let nested = inner.descendants().filter(|it| code.is_python() && it.kind().is_loop());
        let names: BTreeSet<_> =
            nested.flat_map(|it| written_by(code, it)).chain(own).filter(is_shared).collect();
        // What Python's `for` goes through is worked out before its variables are written.
        let source = tokens.find(inner.head(), &["in"]).map_or(0..0, |at| at..inner.head().end);
        let uses = inner.tokens().filter(|at| {
            !source.contains(at) && names.contains(tokens.text(*at)) && tokens.previous(*at) != "."
        });
        let declared =
            |at| if inner.kind() == Kind::For && at == inner.head().start { "int " } else { "" };
        found.add(
            0,
            uses.map(|at| {
                Part::Replace(
                    at..at + 1,
                    format!("{}{}", declared(at), code.fresh_name(tokens.text(at))),
                )
            }),
        );
    }
}

/// The variables from outside that a loop writes at each turn.
fn written_by<'a>(code: &Code<'a>, statement: Statement<'a>) -> Vec<&'a str> {
    if !code.is_python() {
        let declares = statement.kind() != Kind::For || !statement.variables().is_empty();
        return if declares { Vec::new() } else { code.loop_variables(statement) };
    }
    let targets = statement
        .children()
        .filter_map(|it| code.assignment(it))
        .flat_map(|it| code.tokens.split(it.target, ","));
    let names = targets.filter(|it| it.len() == 1).map(|it| code.tokens.text(it.start));
    names.chain(code.loop_variables(statement)).collect()
}

/// A loop counts up to the size of a container that it empties.
pub(super) fn fixed_bound(code: &Code, found: &mut Proposals) {
    for statement in code.of_kind(Kind::For).filter(|it| !it.variables().is_empty()) {
        let Some([start, condition, _]) = statement.for_parts() else { continue };
        let Some(size) =
            condition.clone().find(|&at| code.tokens.match_at(at, &[".", "size", "("]))
        else {
            continue;
        };
        let container = code.operand_before(size);
        let shrinks = |at: usize| {
            code.tokens.text(at) == code.tokens.text(container.start)
                && ["pop", "poll"].iter().any(|it| code.tokens.text(at + 2).starts_with(it))
        };
        if statement.body().any(shrinks) {
            let (name, size) = (code.fresh_name("size"), container.start..size + 4);
            let head = format!(
                "{}, {name} = {}; {} {name}",
                code.written(start.clone()),
                code.written(size.clone()),
                code.written(condition.start..size.start)
            );
            found.replace(0, start.start..size.end, head);
        }
    }
}

/// Erasing an element moves the next one into its place, where a forward loop skips it.
pub(super) fn step_back(code: &Code, found: &mut Proposals) {
    for (statement, _) in code.occurrences("erase").chain(code.occurrences("remove")) {
        let counter = statement
            .ancestors()
            .find(|it| it.kind() == Kind::For)
            .filter(|it| code.mentions(it.head(), "++"));
        if let Some(name) = counter
            .and_then(|it| code.loop_variables(it).pop())
            .filter(|it| code.mentions(statement.head(), it))
        {
            found.insert(0, Place::after(statement), format!("{name}--;"));
        }
    }
}

/// Sorts the cells that a loop deletes by shifting their columns.
pub(super) fn sort(code: &Code, found: &mut Proposals) {
    let tokens = code.tokens;
    for statement in code.loops().filter(|&it| shifts_cells(code, it, true)) {
        let source = tokens.find(statement.head(), &["in"]).map(|at| at + 1..statement.head().end);
        if let Some(source) =
            source.filter(|it| code.is_python() && tokens.text(it.start) != "range")
        {
            let list = code.written(source.clone());
            found.replace(0, source.clone(), format!("sorted({list})"));
            found.replace(0, source, format!("sorted({list}, reverse=True)"));
            continue;
        }
        let is_list = |name: &&str| {
            is_name(name)
                && code.occurrences(name).any(|(_, at)| {
                    tokens.text(at + 1) == "+="
                        || tokens.text(at + 1) == "."
                            && PUSHES
                                .iter()
                                .chain(&["addAll", "extend"])
                                .any(|&it| it == tokens.text(at + 2))
                })
        };
        for list in BTreeSet::from_iter(tokens.texts(statement.head()).filter(is_list)) {
            for text in sortings(code, list) {
                found.add(
                    0,
                    iter::once(Part::Insert(Place::before(statement), text))
                        .chain(code.include(&["algorithm"])),
                );
            }
        }
    }
}

/// The statements that may sort a list of cells by row, in either direction.
fn sortings(code: &Code, list: &str) -> Vec<String> {
    let types = code
        .outline
        .statements()
        .filter(|it| it.kind() == Kind::Type && !code.mentions(it.body(), "main"));
    let mut keys = Vec::new();
    for class in types {
        let fields = class
            .children()
            .filter(|it| it.kind() == Kind::Declaration)
            .flat_map(Statement::variables);
        keys.extend(fields.map(|field| format!(".{}", code.tokens.text(field.name))));
        let components = class.head().filter(|&at| code.tokens.previous(at) == "int");
        keys.extend(components.map(|at| format!(".{}()", code.tokens.text(at))));
    }
    let (a, b) = (code.fresh_name("one"), code.fresh_name("other"));
    let both_ways = |key: String| {
        [(format!("{a}{key}"), format!("{b}{key}")), (format!("{b}{key}"), format!("{a}{key}"))]
    };
    match code.language {
        Language::Python => ["", ", reverse=True"]
            .iter()
            .flat_map(|how| {
                [
                    format!("{list}.sort({})", how.trim_prefix(", ")),
                    format!("{list} = deque(sorted({list}{how}))"),
                ]
            })
            .collect(),
        Language::Java => {
            keys.extend(["[0]", "[1]", ".x", ".y"].map(str::to_owned));
            keys.into_iter()
                .flat_map(both_ways)
                .map(|(x, y)| format!("{list}.sort(({a}, {b}) -> {x} - {y});"))
                .collect()
        }
        _ => {
            let by_key = keys.into_iter().flat_map(both_ways).map(|(x, y)| {
                format!("sort({list}.begin(), {list}.end(), [](auto {a}, auto {b}) {{ return {x} < {y}; }});")
            });
            [
                format!("sort({list}.begin(), {list}.end());"),
                format!("sort({list}.rbegin(), {list}.rend());"),
            ]
            .into_iter()
            .chain(by_key)
            .collect()
        }
    }
}

/// Whether a statement moves cells within a grid, or deletes one from a column.
fn shifts_cells<'a>(code: &Code<'a>, statement: Statement<'a>, through_calls: bool) -> bool {
    statement.descendants().any(|it| {
        let arrays = |range| Vec::from_iter(code.cells(range).into_iter().map(|cell| cell.array));
        let copies = code.assignment(it).is_some_and(|it| {
            arrays(it.target).iter().any(|array| arrays(it.value.clone()).contains(array))
        });
        let deletes = it.head().any(|at| {
            matches!(code.tokens.text(at), "del" | "swap")
                || matches!(code.tokens.text(at), "erase" | "remove" | "pop")
                    && matches!(code.tokens.text(at.wrapping_sub(2)), "]" | ")")
        });
        copies
            || deletes
            || through_calls && code.callees(it).any(|callee| shifts_cells(code, callee, false))
    })
}

/// `break` for `continue` and the like, or one of them that is missing.
pub(super) fn jump(code: &Code, found: &mut Proposals) {
    let end = code.spelling().end;
    let is_in_loop = |it: &Statement| {
        it.ancestors().take_while(|it| it.kind() != Kind::Function).any(|it| it.kind().is_loop())
    };
    for statement in code.of_kind(Kind::Jump).filter(is_in_loop).filter(|it| it.head().len() == 1) {
        found.replace(0, statement.head(), "break");
        // There, it would only be a roundabout way to delete the jump.
        if !ends_a_turn(statement) {
            found.replace(0, statement.head(), "continue");
        }
    }
    let branches =
        [Kind::If, Kind::ElseIf, Kind::Else].into_iter().flat_map(|kind| code.of_kind(kind));
    for last in branches
        .filter(is_in_loop)
        .filter_map(|it| it.children().last())
        .filter(|it| it.kind() != Kind::Jump)
    {
        for word in ["break", "continue"] {
            match last.first_word() {
                "pass" | ";" => found.replace(0, last.tokens(), format!("{word}{end}")),
                _ => found.insert(1, Place::after(last), format!("{word}{end}")),
            }
        }
    }
}

/// Whether nothing of its loop's body comes after a statement.
fn ends_a_turn(statement: Statement) -> bool {
    let is_last = |it: Statement| it.branches().last().and_then(Statement::next).is_none();
    let around = statement.ancestors().take_while(|it| !it.kind().is_loop());
    is_last(statement) && around.map(Statement::first_branch).all(is_last)
}

/// A step that is made once where it must be repeated, and a branch that must be tried on its own.
pub(super) fn if_or_while(code: &Code, found: &mut Proposals) {
    for &statement in &code.statements {
        let start = statement.tokens().start;
        let only_jumps = statement.children().all(|it| it.kind() == Kind::Jump);
        match statement.kind() {
            Kind::If if statement.branches().count() == 1 && !only_jumps => {
                found.replace_token(0, start, "while");
            }
            Kind::While if !code.mentions(statement.body(), "break") => {
                found.replace_token(2, start, "if");
            }
            Kind::ElseIf if code.is_python() => found.replace_token(1, start, "if"),
            Kind::ElseIf => found.replace(1, start..start + 2, "if"),
            _ => {}
        }
    }
}

/// Two loops, one right within the other, change places.
pub(super) fn swap_loops(code: &Code, found: &mut Proposals) {
    for outer in code.loops().filter(|it| matches!(it.kind(), Kind::For | Kind::ForEach)) {
        if let Some(inner) =
            outer.children().next().filter(|it| it.kind() == outer.kind() && it.next().is_none())
        {
            let heads = format!(
                "{}{}{}",
                code.written(inner.head()),
                &code.tokens.source
                    [code.tokens.end(outer.head().end - 1)..code.tokens.start(inner.head().start)],
                code.written(outer.head())
            );
            found.replace(1, outer.head().start..inner.head().end, heads);
        }
    }
}

/// A loop that moves cells runs the other way. Turning any other loop round could only mask a fault.
pub(super) fn reverse_loop(code: &Code, found: &mut Proposals) {
    let tokens = code.tokens;
    for statement in
        code.loops().filter(|&it| shifts_cells(code, it, false) || fills_a_column(code, it))
    {
        let head = statement.head();
        if let Some(call) =
            head.clone().find(|&at| code.is_python() && tokens.match_at(at, &["in", "range", "("]))
        {
            let bounds: Vec<_> = tokens
                .split(tokens.inside(call + 2), ",")
                .into_iter()
                .map(|it| code.written(it))
                .collect();
            let range = match bounds[..] {
                [end] => format!("range({}, -1, -1)", plus(end, -1)),
                [start, end] => format!("range({}, {}, -1)", plus(end, -1), plus(start, -1)),
                [start, end, "-1"] => format!("range({}, {})", plus(end, 1), plus(start, 1)),
                _ => continue,
            };
            found.replace(1, call + 1..head.end, range);
        } else if let Some([start, condition, _]) = statement.for_parts()
            && let Some(sign) = tokens.find(start.clone(), &["="])
        {
            let (name, first) = (tokens.previous(sign), code.written(sign + 1..start.end));
            let bound = code.written((condition.start + 2).min(condition.end)..condition.end);
            let turned = match tokens.text(condition.start + 1) {
                "<" => format!("{}; {name} >= {first}; {name}--", plus(bound, -1)),
                "<=" => format!("{bound}; {name} >= {first}; {name}--"),
                ">" => format!("{}; {name} <= {first}; {name}++", plus(bound, 1)),
                ">=" => format!("{bound}; {name} <= {first}; {name}++"),
                _ => continue,
            };
            found.replace(1, sign + 1..head.end, turned);
        }
    }
}

/// Whether a loop takes cells out of a grid into a list, or puts them back.
fn fills_a_column<'a>(code: &Code<'a>, statement: Statement<'a>) -> bool {
    let is_innermost = !statement.descendants().any(|it| it.kind().is_loop());
    let carries = |it: Statement| {
        it.kind() == Kind::Expression
            && !code.cells(it.head()).is_empty()
            && code.mentions(it.head(), "(")
    };
    is_innermost && statement.descendants().any(carries)
}

/// An expression with a small number added, worked out if the expression is a number.
fn plus(expression: &str, number: i32) -> String {
    match expression.parse::<i32>() {
        Ok(value) => (value + number).to_string(),
        Err(_) => format!("{expression} {} {}", if number < 0 { '-' } else { '+' }, number.abs()),
    }
}
