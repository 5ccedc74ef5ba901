//! What a program prints, and the files that it should not touch.

use crate::Language;
use crate::change::code::Code;
use crate::change::{Part, Proposals};
use crate::outline::{Kind, Statement};
use crate::reach::reaches_outside;
use crate::tokens::is_quoted;

/// Removes every statement that uses a file, a process or the network.
pub(super) fn outside(code: &Code, found: &mut Proposals) {
    let simple = code
        .statements
        .iter()
        .filter(|it| matches!(it.kind(), Kind::Expression | Kind::Declaration));
    let reaching = simple.filter(|it| it.head().any(|at| reaches_outside(code.tokens, at)));
    found.add(0, reaching.map(|&it| code.removal(it)));
}

/// Keeps one print, without any words in it, and removes the others and all prompts.
pub(super) fn extra_output(code: &Code, found: &mut Proposals) {
    let tokens = code.tokens;
    let prompts = code.occurrences("input").filter(|&(_, at)| is_quoted(tokens.text(at + 2)));
    let prompts: Vec<_> =
        prompts.map(|(_, at)| Part::Replace(tokens.inside(at + 1), String::new())).collect();
    let outermost = |it: &&Statement| {
        only_prints(code, **it) && !it.ancestors().any(|it| only_prints(code, it))
    };
    let printing: Vec<_> =
        code.statements.iter().filter(outermost).filter(|it| it.kind() != Kind::Function).collect();
    for kept in printing.iter().rev().filter(|it| it.prints() || it.kind() == Kind::If) {
        let others = printing.iter().filter(|it| it.index != kept.index);
        let labels = kept.tokens().filter_map(|at| without_label(code, at));
        found.add(0, others.map(|it| code.removal(**it)).chain(labels).chain(prompts.clone()));
    }
    found.add(0, prompts);
}

/// Whether a statement does nothing but print: a print, or loops and calls around prints.
fn only_prints(code: &Code, statement: Statement) -> bool {
    let all_print = |it: Statement| {
        it.children().next().is_some() && it.children().all(|it| only_prints(code, it))
    };
    match statement.kind() {
        Kind::Expression => {
            let is_a_call = statement.head() == code.operand_from(statement.head().start);
            // Only functions that call no others, so that this comes to an end.
            let is_printer = |f: Statement| {
                f.descendants().all(|it| !code.calls_own_function(it)) && all_print(f)
            };
            statement.prints() || is_a_call && code.callees(statement).any(is_printer)
        }
        Kind::For | Kind::ForEach | Kind::MacroLoop => all_print(statement),
        Kind::Function => all_print(statement) && statement.name() != Some("main"),
        _ => false,
    }
}

/// Drops the words of a text that is printed beside the answer.
fn without_label(code: &Code, at: usize) -> Option<Part> {
    let (tokens, text) = (code.tokens, code.tokens.text(at));
    let inside =
        text.get(text.find(['"', '\''])? + 1..text.len() - 1).filter(|_| is_quoted(text))?;
    let (before, after) = (tokens.previous(at), tokens.text(at + 1));
    if inside.replace("\\n", "").replace("%d", "").trim().is_empty() {
        return None;
    }
    Some(if inside.contains("%d") {
        Part::Replace(at..at + 1, r#""%d\n""#.to_owned())
    } else if let Some((_, rest)) = inside.split_once('{').filter(|_| text.starts_with('f')) {
        Part::Replace(at..at + 1, rest.split('}').next()?.to_owned())
    } else if matches!(before, "<<" | "+" | ",") {
        Part::Replace(at - 2..at + 1, tokens.text(at - 2).to_owned())
    } else if matches!(after, "+" | ",") {
        Part::Replace(at..at + 3, tokens.text(at + 2).to_owned())
    } else {
        return None;
    })
}

/// Java's `write` takes a number for a character, and a writer prints nothing until it is flushed.
pub(super) fn write_number(code: &Code, found: &mut Proposals) {
    let writes = code.occurrences("write").filter(|_| code.language == Language::Java);
    for (statement, at) in writes {
        let argument = code.tokens.inside(at + 1);
        found.replace(0, argument.clone(), format!("String.valueOf({})", code.written(argument)));
        if !code.mentions(code.tokens.all(), "flush") {
            let writer = code.written(code.operand_before(at - 1));
            found.insert(0, crate::change::Place::after(statement), format!("{writer}.flush();"));
        }
    }
}
