//! Statements that stand in the wrong place, or should not be there.

use std::iter;

use crate::change::code::Code;
use crate::change::{Part, Place, Proposals};
use crate::outline::{Kind, Statement};

/// How many neighbours a statement may pass within its own body.
const FURTHEST: usize = 3;

pub(super) fn delete(code: &Code, found: &mut Proposals) {
    // A compiler may need a `return` that has a value.
    let is_needed = |it: &Statement| {
        it.first_word() == "return" && it.head().len() > 1 && it.parent().kind() != Kind::If
    };
    for statement in code.of_kind(Kind::Expression).chain(code.of_kind(Kind::Jump)) {
        if !is_needed(&statement) && (statement.function().is_some() || code.is_python()) {
            // Dropping a whole guard would also pass where only its number is wrong.
            let is_guarded = statement.parent().kind() == Kind::If;
            // Without its step, a count never reaches its test, which may be the true fault.
            let is_a_step = code.tokens.find(statement.head(), &["++", "+="]).is_some();
            found.add(u8::from(is_guarded) + u8::from(is_a_step), [code.removal(statement)]);
        }
    }
}

pub(super) fn relocate(code: &Code, found: &mut Proposals) {
    let can_move = |it: &&Statement| {
        (matches!(it.kind(), Kind::Expression | Kind::If)
            || it.kind().is_loop() && it.parent().kind() != Kind::Function
            || it.kind().is_loop() && it.next().is_none())
            && (it.function().is_some() || code.is_python())
    };
    for &statement in code.statements.iter().filter(can_move) {
        let text = statement.dedented();
        let places = outward(code, statement, statement)
            .into_iter()
            .chain(to_callers(code, statement))
            .chain(inward(statement));
        for (doubt, place) in
            places.map(|it| (1, it)).chain(sideways(statement).into_iter().map(|it| (2, it)))
        {
            found.add(doubt, [Part::Remove(statement.index), Part::Insert(place, text.clone())]);
        }
        // A test that ends a search early belongs after it, and then has nothing to break out of.
        if let Some(last) = statement
            .children()
            .last()
            .filter(|it| it.first_word() == "break" && statement.children().count() > 1)
            && statement.branches().count() == 1
            && statement.parent().kind().is_loop()
        {
            let lines = text.lines().filter(|line| line.trim() != code.written(last.tokens()));
            let text = Vec::from_iter(lines).join("\n");
            found.add(
                1,
                [
                    Part::Remove(statement.index),
                    Part::Insert(Place::after(statement.parent()), text),
                ],
            );
        }
    }
}

/// The places outside the loops and branches around `from`, as far as `moved` needs no variable of theirs.
fn outward<'a>(code: &Code<'a>, from: Statement<'a>, moved: Statement<'a>) -> Vec<Place> {
    let can_leave = |it: &Statement| {
        let is_used = |name: &&str| {
            code.mentions(moved.tokens(), name)
                && !iter::once(moved)
                    .chain(moved.descendants())
                    .any(|it| code.loop_variables(it).contains(name))
        };
        !matches!(it.kind(), Kind::Function | Kind::Module)
            && !code.loop_variables(*it).iter().any(is_used)
    };
    let mut places = Vec::new();
    for around in from.ancestors().take_while(can_leave) {
        places.extend([Place::after(around), Place::before(around)]);
        places.extend(further_on(around, moved));
    }
    places
}

/// The places after a statement's later neighbours, and within those that are branches.
fn further_on(from: Statement, moved: Statement) -> Vec<Place> {
    let later = iter::successors(from.next(), |it| it.next())
        .take(2 * FURTHEST)
        .filter(|_| moved.kind() != Kind::If);
    let mut places = Vec::new();
    for statement in later.filter(|it| !matches!(it.kind(), Kind::Jump | Kind::Function)) {
        let first = statement
            .children()
            .next()
            .filter(|_| matches!(statement.kind(), Kind::If | Kind::Else));
        places.extend(first.map(Place::before).into_iter().chain([Place::after(statement)]));
    }
    places
}

/// The places around each call of the statement's function.
fn to_callers<'a>(code: &Code<'a>, statement: Statement<'a>) -> Vec<Place> {
    let is_whole_step = statement.kind().is_loop()
        || code.calls_own_function(statement)
        || statement.head().len() <= 3;
    let Some(function) =
        statement.function().filter(|_| is_whole_step && statement.kind() != Kind::If)
    else {
        return Vec::new();
    };
    let calls_it = |it: &&Statement<'a>| {
        code.callees(**it).any(|it| it.index == function.index)
            && !function.tokens().contains(&it.tokens().start)
    };
    let mut places = Vec::new();
    for &call in code.statements.iter().filter(calls_it) {
        places.extend(call.children().next().filter(|_| call.kind().is_loop()).map(Place::before));
        places
            .extend(outward(code, call, statement).into_iter().chain(further_on(call, statement)));
    }
    places
}

/// The ends of the bodies that end just before a statement, and the starts of those just after it.
fn inward(statement: Statement) -> Vec<Place> {
    let has_body = |it: &Statement| {
        it.kind().is_loop() || matches!(it.kind(), Kind::If | Kind::ElseIf | Kind::Else)
    };
    let previous = statement.parent().children().take_while(|it| it.index < statement.index).last();
    let next = statement.branches().last().and_then(Statement::next);
    let lasts =
        iter::successors(previous, |it| it.children().last().filter(|_| has_body(it))).skip(1);
    let firsts = iter::successors(next, |it| it.children().next().filter(|_| has_body(it))).skip(1);
    let at_end =
        |it: Statement| if it.kind() == Kind::Jump { Place::before(it) } else { Place::after(it) };
    // A whole loop that goes deep into another only passes by accident.
    let depth = if statement.kind().is_loop() { 1 } else { FURTHEST };
    lasts.take(depth).map(at_end).chain(firsts.take(depth).map(Place::before)).collect()
}

/// The places past a statement's nearest neighbours.
fn sideways(statement: Statement) -> Vec<Place> {
    let reach = if statement.kind() == Kind::Expression { FURTHEST } else { 1 };
    let neighbours = statement.parent().children().filter(|it| {
        it.first_branch().index == it.index && !matches!(it.kind(), Kind::Function | Kind::Inert)
    });
    let (earlier, later): (Vec<_>, Vec<_>) = neighbours.partition(|it| it.index <= statement.index);
    let earlier = earlier.into_iter().rev().skip(1).take(reach).map(Place::before);
    later
        .into_iter()
        .filter(|it| it.kind() != Kind::Jump)
        .take(reach)
        .map(Place::after)
        .chain(earlier)
        .collect()
}
