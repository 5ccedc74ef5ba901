//! Statements that are missing.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use crate::Language;
use crate::change::code::{Code, PUSHES, is_name};
use crate::change::{Part, Place, Proposals};
use crate::outline::{Kind, Statement, Variable};
use crate::tokens::is_quoted;

/// The places at which a search has just come to a cell, each with that cell's coordinates.
fn arrivals<'a>(code: &Code<'a>) -> Vec<(Place, [&'a str; 2])> {
    let mut arrivals = Vec::new();
    for &statement in &code.statements {
        let mut pairs = Vec::from_iter(
            code.pairs(statement.head()).into_iter().map(|pair| pair.map(|it| code.written(it))),
        );
        let first = statement.children().next();
        let place = match statement.kind() {
            Kind::Function => {
                let parameters = code
                    .tokens
                    .split(statement.head(), ",")
                    .into_iter()
                    .map(|it| code.tokens.previous(it.end));
                pairs = Vec::from_iter(parameters)
                    .array_windows()
                    .flat_map(|&[a, b]| [[a, b], [b, a]])
                    .collect();
                let guards = statement
                    .children()
                    .take_while(|it| it.kind() == Kind::If || it.kind() == Kind::Inert);
                guards.last().map(Place::after).or(first.map(Place::before))
            }
            Kind::If if first.is_some_and(|it| it.kind() == Kind::Jump) => {
                Some(Place::after(statement))
            }
            Kind::If | Kind::ElseIf => first.map(Place::before),
            Kind::Expression | Kind::Declaration if code.calls_own_function(statement) => {
                Some(Place::before(statement))
            }
            Kind::Expression | Kind::Declaration
                if statement.function().is_some() || code.is_python() =>
            {
                Some(Place::after(statement))
            }
            _ => None,
        };
        let doubtless =
            |pair: &[&str; 2]| pair.iter().all(|it| !it.contains("++") && !it.contains("--"));
        arrivals.extend(place.into_iter().flat_map(|place| {
            pairs.iter().filter(|it| doubtless(it)).map(move |&pair| (place, pair))
        }));
    }
    // A mark belongs beside the push, rather than at the top of the function.
    arrivals.sort_by_key(|(place, _)| {
        !place.statement(code.outline).head().any(|at| PUSHES.contains(&code.tokens.text(at)))
    });
    arrivals
}

/// A cell is not marked as visited.
pub(super) fn mark(code: &Code, found: &mut Proposals) {
    let (tokens, spelling) = (code.tokens, code.spelling());
    // Each grid of marks, and its mark.
    let mut grids = BTreeMap::new();
    for cell in code.conditions().flat_map(|(_, condition)| code.cells(condition)) {
        match (tokens.text(cell.tokens.end), tokens.text(cell.tokens.end + 1)) {
            ("==" | "!=" | ">", "0" | "1") => grids.insert(cell.array, "1"),
            ("==" | "!=", "true" | "True" | "false" | "False") => {
                grids.insert(cell.array, spelling.yes)
            }
            ("==" | "!=" | "in", _) => None,
            _ if matches!(tokens.previous(cell.tokens.start), "==" | "!=") => None,
            _ => grids.insert(cell.array, spelling.yes),
        };
    }
    for (place, [a, b]) in arrivals(code) {
        for (grid, mark) in &grids {
            found.insert(0, place, format!("{grid}[{a}][{b}] = {mark}{}", spelling.end));
        }
    }
}

/// A cell is not put into the queue, or into the list of its group.
pub(super) fn add_cell(code: &Code, found: &mut Proposals) {
    let tokens = code.tokens;
    let pushes = PUSHES
        .iter()
        .flat_map(|method| code.occurrences(method))
        .filter(|&(_, at)| tokens.previous(at) == ".");
    let pushes: Vec<_> = pushes.collect();
    // Each way to push, as the text around the two coordinates.
    let mut forms = BTreeSet::new();
    let mut lists: BTreeSet<_> = empty_lists(code).into_iter().collect();
    for &(_, at) in &pushes {
        let (list, call) =
            (code.written(code.operand_before(at - 1)), tokens.span(at..tokens.after(at + 1)));
        if let Some([a, b]) = code.pairs(at + 1..tokens.after(at + 1)).pop() {
            let (a, b) = (tokens.span(a), tokens.span(b));
            forms.insert((
                list,
                &tokens.source[call.start..a.start],
                &tokens.source[a.end..b.start],
                &tokens.source[b.end..call.end],
            ));
        }
        lists.remove(list);
    }
    // A list that nothing is ever pushed to may be filled as any other is.
    let method = match code.language {
        Language::Python => "append((",
        Language::Java => "add(new int[] {",
        _ => "push_back({",
    };
    let closing = match code.language {
        Language::Python => "))",
        _ => "})",
    };
    let borrowed: Vec<_> = lists
        .iter()
        .flat_map(|&list| {
            forms
                .iter()
                .map(move |&(_, a, b, c)| (list, a, b, c))
                .chain([(list, method, ", ", closing)])
        })
        .collect();
    forms.extend(borrowed);
    for (place, [a, b]) in arrivals(code) {
        for (list, before, between, after) in &forms {
            found.insert(
                1,
                place,
                format!("{list}.{before}{a}{between}{b}{after}{}", code.spelling().end),
            );
        }
    }
}

/// The variables that start as a list with nothing in it.
fn empty_lists<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let is_list = |it: &Variable| {
        ["vector", "List", "ArrayList"].iter().any(|name| code.mentions(it.base.clone(), name))
    };
    let declared = code
        .of_kind(Kind::Declaration)
        .flat_map(Statement::variables)
        .filter(is_list)
        .map(|it| code.tokens.text(it.name));
    let assigned = code
        .statements
        .iter()
        .filter_map(|&it| code.assignment(it))
        .filter(|it| matches!(code.written(it.value.clone()), "[]" | "deque()"));
    let grids = Vec::from_iter(code.cells(code.tokens.all()).into_iter().map(|cell| cell.array));
    let declared = declared.filter(|name| !grids.contains(name));
    declared.chain(assigned.map(|it| code.written(it.target))).collect()
}

/// A variable keeps its value from the last group or round.
pub(super) fn reset(code: &Code, found: &mut Proposals) {
    let mut resets: BTreeSet<_> =
        code.statements.iter().flat_map(|&it| resets_of(code, it)).collect();
    resets.extend(first_values(code));
    resets.extend(code.of_kind(Kind::Declaration).filter_map(|it| empty_queue(code, it)));
    // The size of a group may start with its first puyo.
    let is_a_size = |name: &str| {
        code.occurrences(name).any(|(_, at)| matches!(code.tokens.text(at + 2), "3" | "4"))
    };
    let sizes = resets.iter().filter_map(|it| it.split_once(" = 0")).filter(|it| is_a_size(it.0));
    resets.extend(Vec::from_iter(sizes.map(|(name, end)| format!("{name} = 1{end}"))));
    let starts = code
        .statements
        .iter()
        .filter(|it| it.kind().is_loop() || matches!(it.kind(), Kind::Function | Kind::If));
    // Something new begins in a body that goes on to loop, or to call.
    let begins = |it: &Statement| it.kind().is_loop() || code.calls_own_function(*it);
    let starts = starts
        .filter(|it| it.descendants().any(|it| begins(&it)))
        .filter_map(|&it| code.places_in(it).into_iter().next());
    let calls = code
        .statements
        .iter()
        .filter(|it| begins(it) && (it.function().is_some() || code.is_python()))
        .map(|&it| Place::before(it));
    let doubts = Vec::from_iter(resets.iter().map(|it| u8::from(wipes_a_wiped_grid(code, it))));
    for place in starts.chain(calls) {
        for (text, doubt) in resets.iter().zip(&doubts) {
            let header = text
                .starts_with("memset")
                .then(|| code.include(&["string.h", "cstring", "memory.h"]));
            found
                .add(*doubt, iter::once(Part::Insert(place, text.clone())).chain(header.flatten()));
        }
    }
}

/// `front = rear = 0;`, if a declaration is of a queue's two ends.
fn empty_queue(code: &Code, declaration: Statement) -> Option<String> {
    let is_an_end = |name: &&str| {
        let is_stepped = |at| code.tokens.text(at + 1) == "++" || code.tokens.previous(at) == "++";
        code.occurrences(name).any(|(it, at)| !it.kind().is_loop() && is_stepped(at))
    };
    let names = declaration.variables().into_iter().map(|it| code.tokens.text(it.name));
    let [front, rear] = Vec::from_iter(names.filter(is_an_end))[..] else { return None };
    Some(format!("{front} = {rear} = 0;"))
}

/// Whether a reset is of a grid that some loop resets already. Doing that more often gives each
/// group several tries, which hides many faults.
fn wipes_a_wiped_grid(code: &Code, reset: &str) -> bool {
    let name = reset.trim_prefix("memset(").split([' ', ',', '.']).next().unwrap_or_default();
    let wipes = |(statement, at): (Statement, usize)| {
        let is_whole = code.tokens.text(at + 1) == "=" || statement.first_word() == "memset";
        is_whole && statement.ancestors().any(|it| it.kind().is_loop())
    };
    let is_a_grid = |(_, at)| {
        code.tokens.text(at + 1) == "[" && code.tokens.text(code.tokens.after(at + 1)) == "["
    };
    code.occurrences(name).any(wipes) && code.occurrences(name).any(is_a_grid)
}

/// The statements that would give the variables of this one their first values again.
fn resets_of<'a>(code: &Code<'a>, statement: Statement<'a>) -> Vec<String> {
    let (tokens, spelling) = (code.tokens, code.spelling());
    let is_fresh = |value: std::ops::Range<usize>| {
        let is_plain = value.len() == 1 && !is_name(tokens.text(value.start));
        let is_empty =
            matches!(tokens.text(value.start), "new" | "[" | "set" | "deque" | "list" | "vector")
                && !tokens
                    .texts(value.clone())
                    .any(|it| matches!(it, "input" | "stdin" | "-" | "System"));
        is_plain || is_empty
    };
    if let Some(it) = code
        .assignment(statement)
        .filter(|it| !code.mentions(it.target.clone(), "[") && is_fresh(it.value.clone()))
    {
        let name = code.written(it.target);
        let opposite = match code.written(it.value) {
            "true" | "True" => Some(spelling.no),
            "false" | "False" => Some(spelling.yes),
            "1" => Some("0"),
            _ => None,
        };
        return iter::once(statement.dedented())
            .chain(opposite.map(|value| format!("{name} = {value}{}", spelling.end)))
            .collect();
    }
    let is_constant = tokens.find(statement.head(), &["const", "final"]).is_some();
    let variables = statement
        .variables()
        .into_iter()
        .filter(|_| statement.kind() == Kind::Declaration && !is_constant);
    let reset = |Variable { name, base, of_scalars, levels, value }| {
        let (name, is_java) = (tokens.text(name), code.language == Language::Java);
        let is_flag = tokens.find(base.clone(), &["bool", "boolean"]).is_some();
        let is_container = ["vector", "deque", "set", "List", "Set", "Queue", "Deque", "Stack"]
            .iter()
            .any(|it| code.written(base.clone()).contains(it));
        Some(match (value, levels.len()) {
            (Some(value), 0) if tokens.text(value.start) == "(" => {
                format!("{name}.assign{};", code.written(value))
            }
            (Some(value), 0) if of_scalars && !is_fresh(value.clone()) => return None,
            (Some(value), 0) if of_scalars => format!("{name} = {};", code.written(value)),
            (None, 0) if of_scalars => {
                format!("{name} = {};", if is_flag { spelling.no } else { "0" })
            }
            (_, 0) if is_container => format!("{name}.clear();"),
            (Some(value), _) if is_java && is_fresh(value.clone()) => {
                format!("{name} = {};", code.written(value))
            }
            (None, 2) if is_java && is_flag => format!("{name} = new boolean[12][6];"),
            (value, 1..)
                if of_scalars
                    && !is_java
                    && value.as_ref().is_none_or(|it| !code.mentions(it.clone(), "1")) =>
            {
                format!("memset({name}, 0, sizeof({name}));")
            }
            _ => return None,
        })
    };
    variables.filter_map(reset).collect()
}

/// What a variable of Python's may start as, if it is used and never given a value.
fn first_values(code: &Code) -> Vec<String> {
    let tokens = code.tokens;
    let is_bound = |name: &str| {
        let is_target = |it: Statement| {
            code.assignment(it).is_some_and(|it| {
                tokens.split(it.target, ",").into_iter().any(|it| code.written(it) == name)
            })
        };
        let names_it = |it: Statement| {
            code.loop_variables(it).contains(&name)
                || matches!(it.kind(), Kind::Function | Kind::Inert)
                    && it.first_word() != "global"
                    && code.mentions(it.head(), name)
        };
        code.outline.statements().any(|it| is_target(it) || names_it(it))
            || tokens.all().any(|at| tokens.match_at(at, &["for", name]))
    };
    let mut values = Vec::new();
    for &(_, at) in code.operands.iter().filter(|&&(_, at)| {
        code.is_python() && is_name(tokens.text(at)) && tokens.previous(at) != "."
    }) {
        let starts: &[_] = match (tokens.text(at + 1), tokens.text(at + 2)) {
            ("+=" | "-=", _) => &["0", "1", "11", "[]"],
            (".", "append" | "extend") => &["[]", "deque()"],
            (".", "add") => &["set()"],
            ("[", _) => &["[[False] * 6 for _ in range(12)]", "[[False] * 12 for _ in range(6)]"],
            _ => continue,
        };
        if !is_bound(tokens.text(at)) {
            values.extend(starts.iter().map(|value| format!("{} = {value}", tokens.text(at))));
        }
    }
    values
}

/// A puyo is copied or popped, and its old cell keeps it.
pub(super) fn clear_cell(code: &Code, found: &mut Proposals) {
    let (empty, end) = (code.empty_cell(), code.spelling().end);
    let mut fields = BTreeSet::new();
    for statement in code.of_kind(Kind::Expression).chain(code.of_kind(Kind::Declaration)) {
        let assignment = code.assignment(statement);
        let read = assignment.as_ref().map_or(statement.head(), |it| it.value.clone());
        let Some(source) = code
            .cells(read.clone())
            .pop()
            .filter(|_| statement.function().is_some() || code.is_python())
        else {
            continue;
        };
        let old = code.written(source.tokens.clone());
        fields.insert(source.array);
        found.insert(0, Place::after(statement), format!("{old} = {empty}{end}"));
        let Some(target) =
            assignment.and_then(|it| code.as_cell(it.target)).filter(|_| source.tokens == read)
        else {
            continue;
        };
        // After a shift, the last cell still has its puyo.
        let shift = statement.ancestors().find(|it| it.kind().is_loop());
        for (shift, edge) in
            shift.into_iter().flat_map(|it| ["0", "11", "1", "12"].map(|edge| (it, edge)))
        {
            let [a, b] = [0, 1].map(|side| {
                if target.indices[side] == source.indices[side] {
                    target.indices[side]
                } else {
                    edge
                }
            });
            found.insert(
                0,
                Place::after(shift),
                format!("{}[{a}][{b}] = {empty}{end}", target.array),
            );
        }
        // A puyo that stays where it is must survive the clearing.
        let (new, puyo) = (code.written(target.tokens), code.fresh_name("puyo"));
        let clearing = statement
            .next()
            .filter(|it| code.assignment(*it).is_some_and(|it| code.written(it.target) == old));
        let kind = if is_quoted(empty) { "char" } else { "int" };
        let gap = if statement.has_own_lines() && !statement.is_bare_body() {
            format!("\n{}", statement.indent())
        } else {
            " ".to_owned()
        };
        let steps = format!("{kind} {puyo} = {old};{gap}{old} = {empty};{gap}{new} = {puyo};");
        let text = match code.language {
            Language::Python => format!("{old}, {new} = {empty}, {old}"),
            _ if statement.is_bare_body() => format!("{{ {steps} }}"),
            _ => steps,
        };
        found.replace(
            1,
            statement.tokens().start..clearing.unwrap_or(statement).tokens().end,
            text,
        );
    }
    // The cell where a search starts, or each cell of the group, is never emptied.
    fields.extend(
        code.cells(code.tokens.all())
            .into_iter()
            .filter(|it| code.tokens.text(it.tokens.end + 1) == empty)
            .map(|it| it.array),
    );
    for (place, [a, b]) in arrivals(code) {
        for field in &fields {
            found.insert(2, place, format!("{field}[{a}][{b}] = {empty}{end}"));
        }
    }
}

/// A counter is not stepped, a flag not set, a queue not popped, or a function not called.
pub(super) fn step(code: &Code, found: &mut Proposals) {
    let (tokens, spelling) = (code.tokens, code.spelling());
    let is_small =
        |it: &Statement| it.head().len() <= 5 && !it.prints() && !code.mentions(it.head(), "[");
    let mut steps: BTreeSet<_> = code
        .of_kind(Kind::Expression)
        .filter(is_small)
        .map(|it| code.written(it.head()).to_owned())
        .collect();
    let declared = code
        .of_kind(Kind::Declaration)
        .flat_map(Statement::variables)
        .filter(|it| it.of_scalars && it.levels.is_empty());
    let assigned = code
        .statements
        .iter()
        .filter_map(|&it| code.assignment(it))
        .filter(|it| it.target.len() == 1 && it.value.len() == 1);
    let starts = declared
        .map(|it| (it.name, it.value.unwrap_or(it.base)))
        .chain(assigned.map(|it| (it.target.start, it.value)));
    for (name, value) in starts.map(|(name, value)| (tokens.text(name), code.written(value))) {
        let is_stepped = code.occurrences(name).any(|(_, at)| {
            [tokens.previous(at), tokens.text(at + 1)]
                .iter()
                .any(|it| matches!(*it, "++" | "--" | "+=" | "-="))
        });
        let [up, down] = if code.is_python() { [" += 1", " -= 1"] } else { ["++", "--"] };
        steps.extend(match value {
            "false" | "False" | "bool" | "boolean" => vec![format!("{name} = {}", spelling.yes)],
            "true" | "True" => vec![format!("{name} = {}", spelling.no)],
            _ if is_stepped => Vec::new(),
            "0" | "1" | "int" => vec![format!("{name}{up}")],
            _ => vec![format!("{name}{down}"), format!("{name}{up}")],
        });
    }
    for (_, at) in code
        .occurrences("front")
        .chain(code.occurrences("top"))
        .filter(|&(_, at)| tokens.previous(at) == ".")
    {
        steps.insert(format!("{}.pop()", code.written(code.operand_before(at - 1))));
    }
    for function in code.outline.statements().filter(|it| it.is_never_called()) {
        let parameters = tokens
            .split(function.head(), ",")
            .into_iter()
            .filter(|it| !it.is_empty())
            .map(|it| tokens.previous(it.end));
        steps.extend(function.name().map(|name| {
            format!(
                "{name}({})",
                Vec::from_iter(parameters.filter(|&it| is_name(it) && it != "void")).join(", ")
            )
        }));
    }
    for place in code.places() {
        let function = place.statement(code.outline).function().unwrap_or(code.outline.file());
        // A step belongs in a function that uses its variable, unless it is a call.
        let belongs = |step: &&String| {
            step.ends_with(')') && !step.contains('.')
                || step
                    .split(|it: char| !it.is_alphanumeric() && it != '_')
                    .any(|word| is_name(word) && code.mentions(function.tokens(), word))
        };
        for step in steps.iter().filter(belongs) {
            found.insert(1, place, format!("{step}{}", spelling.end));
        }
    }
}
