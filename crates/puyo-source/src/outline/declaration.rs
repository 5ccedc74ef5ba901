//! Telling a declaration from an expression, and finding the variables that it brings.

use std::ops::Range;

use crate::tokens::{Tokens, is_word};

const SCALARS: [&str; 11] = [
    "bool", "boolean", "byte", "char", "double", "float", "int", "long", "short", "signed",
    "unsigned",
];
/// A statement that starts with one of these is no expression, but brings no variable either.
const OTHER_DECLARATIONS: [&str; 6] =
    ["class", "enum", "extern", "friend", "static_assert", "template"];
/// Words that may stand between a `*` and its name.
const QUALIFIERS: [&str; 5] = ["const", "volatile", "restrict", "__restrict", "__restrict__"];
/// Words that may stand before a name without being its type.
const OPERATORS: [&str; 7] = ["and", "assert", "delete", "new", "not", "or", "sizeof"];

/// One variable of a declaration.
#[derive(Clone, Debug)]
pub(crate) struct Variable {
    /// The token of its name.
    pub(crate) name: usize,
    /// The tokens of the type that the declaration starts with, such as `static const int`.
    pub(crate) base: Range<usize>,
    /// That type is a plain number or letter.
    pub(crate) of_scalars: bool,
    /// The steps from the variable to a value of that type: `char *rows[12]` is an array, and then
    /// a pointer.
    pub(crate) levels: Vec<Level>,
    /// What follows its `=`, or the brackets with its constructor's arguments.
    pub(crate) value: Option<Range<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Array,
    Pointer,
}

/// The variables that some tokens declare, or `None` if they are an expression.
pub(super) fn variables(tokens: &Tokens, range: Range<usize>) -> Option<Vec<Variable>> {
    if OTHER_DECLARATIONS.contains(&tokens.text(range.start)) {
        return Some(Vec::new());
    }
    let base = range.start..end_of_type(tokens, range.clone())?;
    let of_scalars = is_scalar(tokens, base.clone());
    // Java writes `int[][] grid`.
    let is_bracket = |&index: &usize| matches!(tokens.text(index), "[" | "]");
    let arrays = base.clone().rev().take_while(is_bracket).count() / 2;
    let mut variables = Vec::<Variable>::new();
    for part in tokens.split(base.end..range.end, ",") {
        if let Some(Declarator { name, mut levels, value }) = declarator(tokens, part.clone()) {
            levels.extend(std::iter::repeat_n(Level::Array, arrays));
            let is_function = value.as_ref().is_some_and(|it| is_parameter_list(tokens, it.start));
            let variable = Variable { name, base: base.clone(), of_scalars, levels, value };
            variables.extend((!is_function).then_some(variable));
        } else if let Some(Variable { value: Some(value), .. }) = variables.last_mut() {
            // The comma was one of `pair<int, int>(1, 2)`.
            value.end = part.end;
        }
    }
    Some(variables)
}

/// The declarations in a function's parentheses.
pub(super) fn parameters(tokens: &Tokens, range: Range<usize>) -> Vec<Range<usize>> {
    let (mut parameters, mut start, mut index) = (Vec::new(), range.start, range.start);
    while index < range.end {
        if tokens.text(index) == "," {
            parameters.push(start..index);
            start = index + 1;
        }
        index = tokens.after(end_of_angles(tokens, index).unwrap_or(index));
    }
    parameters.push(start..range.end);
    parameters
}

/// The `>` that closes the arguments of a generic type, if they open at that token.
pub(crate) fn end_of_angles(tokens: &Tokens, open: usize) -> Option<usize> {
    /// More than any type has. It keeps a long row of comparisons from being read again and again.
    const LONGEST: usize = 100;
    let mut depth = 0;
    for index in tokens.outer(open..open + LONGEST) {
        match tokens.text(index) {
            "<" => depth += 1,
            _ if depth == 0 => return None,
            close @ (">" | ">>" | ">>>") if close.len() >= depth => return Some(index),
            close @ (">" | ">>" | ">>>") => depth -= close.len(),
            "," | "." | "..." | "::" | "?" | "*" | "&" | "=" | "[" | "(" => {}
            text if text.starts_with(char::is_alphanumeric) || is_word(text) => {}
            _ => return None,
        }
    }
    None
}

/// Where the first variable's own part starts, if the tokens start with a type.
fn end_of_type(tokens: &Tokens, range: Range<usize>) -> Option<usize> {
    let (mut index, mut has_type) = (range.start, false);
    while index < range.end {
        if has_type && declarator(tokens, index..range.end).is_some() {
            // `f(*p)` is a call, but `char (*rows)[7]` is not.
            let is_call = tokens.text(index) == "(" && !SCALARS.contains(&tokens.previous(index));
            return (!is_call).then_some(index);
        }
        match tokens.text(index) {
            // As in `auto [row, column] = …`.
            "[" | "&" | "&&" if tokens.previous(index) == "auto" => return Some(range.end),
            word if is_word(word) && !OPERATORS.contains(&word) => has_type = true,
            "." | "::" | "@" => has_type = false,
            "<" if has_type => index = end_of_angles(tokens, index)?,
            "[" if tokens.text(index + 1) == "]" => index += 1,
            _ => return None,
        }
        index += 1;
    }
    None
}

fn is_scalar(tokens: &Tokens, base: Range<usize>) -> bool {
    let has = |texts: &[&str]| tokens.find(base.clone(), texts).is_some();
    has(&SCALARS) && !has(&["<"])
}

/// A variable's own part of a declaration: `name`, `*name = value`, `(*name)[7]` and the like.
struct Declarator {
    name: usize,
    levels: Vec<Level>,
    value: Option<Range<usize>>,
}

fn declarator(tokens: &Tokens, range: Range<usize>) -> Option<Declarator> {
    let (mut name, mut stars, mut levels) = (range.start, 0, Vec::new());
    while matches!(tokens.text(name), "*" | "&")
        || stars > 0 && QUALIFIERS.contains(&tokens.text(name))
    {
        stars += usize::from(tokens.text(name) == "*");
        name += 1;
    }
    let mut next = tokens.after(name);
    if tokens.match_at(name, &["(", "*"]) {
        levels.push(Level::Pointer);
        name += 2;
    }
    let word = tokens.text(name);
    if name >= range.end || !is_word(word) || SCALARS.contains(&word) || word == "auto" {
        return None;
    }
    while next < range.end && tokens.text(next) == "[" {
        levels.push(Level::Array);
        next = tokens.after(next);
    }
    levels.extend(std::iter::repeat_n(Level::Pointer, stars));
    let value = match tokens.text(next) {
        _ if next >= range.end => None,
        "," => None,
        "=" | ":" => Some(next + 1..range.end),
        "(" | "{" => Some(next..tokens.after(next)),
        _ => return None,
    };
    Some(Declarator { name, levels, value })
}

/// Whether a bracket after a name declares parameters, rather than passing arguments.
fn is_parameter_list(tokens: &Tokens, open: usize) -> bool {
    if tokens.text(open) != "(" || !is_word(tokens.previous(open)) {
        return false;
    }
    let first = parameters(tokens, tokens.inside(open)).swap_remove(0);
    let (start, last) = (tokens.text(first.start), tokens.previous(first.end));
    first.is_empty()
        || SCALARS.contains(&start)
        || start == "void"
        || matches!(last, "&" | "*" | ">" | ">>")
        || tokens.find(first.clone(), &["*"]).is_none() && end_of_type(tokens, first).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn declarations_are_told_from_expressions() {
        for (statement, names) in [
            ("char in, board[15][10], *row", Some("in board[][] row*")),
            ("std::vector<std::vector<char>> b(12, vector<char>(6))", Some("b")),
            ("const char *const row = rows[0], last", Some("row* last")),
            ("char *volatile a = 0, *restrict b", Some("a* b*")),
            ("char (*rows)[7] = b, *lines[12]", Some("rows*[] lines[]*")),
            ("const string &row = rows[0]", Some("row")),
            ("final String[] rows = {\"a\", \"b\"}", Some("rows[]")),
            ("java.util.List<int[]> a = f(x, y), b", Some("a b")),
            ("pair<int, int> p = pair<int, int>(1, 2)", Some("p")),
            ("auto& [r, c] = q.front()", Some("")),
            ("bool search(int row, int column)", Some("")),
            ("Board step(Board b)", Some("")),
            ("cout << a[i] << b", None),
            ("cin >> board[i][j]", None),
            ("std::swap(a, b)", None),
            ("free(*rows)", None),
            ("System.out.println(x)", None),
            ("a *= b", None),
            ("ok && pop()", None),
            ("delete rows", None),
        ] {
            let tokens = Tokens::new(statement, Language::Cpp);
            let shown = |variable: Variable| {
                let levels = variable.levels.iter();
                let marks = levels.map(|&level| if level == Level::Array { "[]" } else { "*" });
                tokens.text(variable.name).to_owned() + &String::from_iter(marks)
            };
            let found = variables(&tokens, tokens.all());
            let found = found.map(|all| Vec::from_iter(all.into_iter().map(shown)).join(" "));
            assert_eq!(found.as_deref(), names, "{statement}");
        }
    }
}
