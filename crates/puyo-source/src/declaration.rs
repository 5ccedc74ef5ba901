//! Telling a declaration from an expression, and finding the variables that it brings.

use super::tokens::{Token, is_word};

const SCALARS: [&str; 11] = [
    "bool", "boolean", "byte", "char", "double", "float", "int", "long", "short", "signed",
    "unsigned",
];
/// Words after which there is no variable to watch, though the statement is no expression either.
const OTHER_DECLARATIONS: [&str; 10] = [
    "class",
    "enum",
    "extern",
    "friend",
    "static_assert",
    "struct",
    "template",
    "typedef",
    "union",
    "using",
];
/// Words that may stand before a name without being its type.
const OPERATORS: [&str; 4] = ["assert", "delete", "new", "sizeof"];

/// One variable of a declaration.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Variable<'a> {
    pub(super) name: &'a str,
    pub(super) line: usize,
    /// Its type, arrays aside, is a plain number or letter.
    pub(super) of_scalars: bool,
    pub(super) dimensions: usize,
    pub(super) has_value: bool,
}

/// The variables that a statement declares, pointers and functions aside; `None` if it is an
/// expression. The tokens end before its `;`.
pub(super) fn variables<'a>(tokens: &[Token<'a>]) -> Option<Vec<Variable<'a>>> {
    let text = |index: usize| tokens.get(index).map_or(";", |token| token.text);
    if OTHER_DECLARATIONS.contains(&text(0)) {
        return Some(Vec::new());
    }
    let (mut index, mut words, mut of_scalars, mut brackets) = (0, 0, false, 0);
    while !(words > 0 && declares(tokens, index)) {
        match text(index) {
            // As in `auto [row, column] = …`.
            "[" | "&" if tokens[..index].iter().any(|it| it.text == "auto") => {
                return Some(Vec::new());
            }
            word if is_word(word) && !OPERATORS.contains(&word) => {
                (words, of_scalars) = (words + 1, of_scalars || SCALARS.contains(&word));
            }
            "." | ":" => words = 0,
            "<" if words > 0 => index = end_of_type_arguments(tokens, index)?,
            "[" if text(index + 1) == "]" => (index, brackets) = (index + 1, brackets + 1),
            _ => return None,
        }
        index += 1;
    }

    let (mut found, mut depth) = (Vec::new(), 0);
    for at in index..tokens.len() {
        if (at == index || depth == 0 && text(at - 1) == ",") && declares(tokens, at) {
            let name = at + usize::from(text(at) == "&");
            let mut after = name + 1;
            let mut dimensions = brackets;
            while text(after) == "[" {
                dimensions += 1;
                after += tokens[after..].iter().position(|it| it.text == "]")? + 1;
            }
            let is_function = text(after) == "(" && is_parameter_list(&tokens[after + 1..]);
            let (Token { text: name, line, .. }, has_value) = (tokens[name], text(after) == "=");
            let variable = Variable { name, line, of_scalars, dimensions, has_value };
            found.extend((is_word(name) && !is_function).then_some(variable));
        }
        depth += i32::from(matches!(text(at), "(" | "[" | "{"));
        depth -= i32::from(matches!(text(at), ")" | "]" | "}"));
    }
    Some(found)
}

/// Whether a variable's own part starts here: `name =`, `*name,`, `&name;` and the like.
fn declares(tokens: &[Token], index: usize) -> bool {
    let texts = tokens.iter().skip(index).map(|token| token.text).chain([";"]);
    let mut texts = texts.peekable();
    while texts.next_if_eq(&"*").is_some() {
        texts.next_if(|&it| matches!(it, "const" | "volatile" | "restrict"));
    }
    texts.next_if_eq(&"&");
    let is_name =
        texts.next().is_some_and(|it| is_word(it) && !SCALARS.contains(&it) && it != "auto");
    match (texts.next(), texts.next(), texts.find(|text| !matches!(*text, "[" | "]"))) {
        // In `final String[] rows`, this is still the type.
        (Some("["), Some("]"), Some(next)) if is_word(next) => false,
        (Some(next), ..) => is_name && matches!(next, "=" | "," | ";" | "[" | "(" | "{"),
        _ => false,
    }
}

fn end_of_type_arguments(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate().skip(open) {
        match token.text {
            "<" if tokens[index - 1].text == "<" => return None,
            "<" => depth += 1,
            ">" if depth == 1 => return Some(index),
            ">" => depth -= 1,
            _ => {}
        }
    }
    None
}

/// Whether what follows a `(` declares parameters, rather than passing arguments.
fn is_parameter_list(tokens: &[Token]) -> bool {
    let first = tokens.split(|token| matches!(token.text, "," | ")")).next().unwrap_or_default();
    match first {
        [] => true,
        [word, ..] if SCALARS.contains(&word.text) || word.text == "void" => true,
        [.., last] if matches!(last.text, "&" | "*" | ">") => true,
        _ => variables(first).is_some() && !first.iter().any(|token| token.text == "*"),
    }
}

#[cfg(test)]
mod tests {
    use super::super::tokens::tokens;
    use super::*;

    #[test]
    fn declarations_are_told_from_expressions() {
        for (statement, names) in [
            ("char in, board[15][10], *row", Some("in board")),
            ("std::vector<std::vector<char>> b(12, vector<char>(6))", Some("b")),
            ("const char *const row = rows[0], last", Some("last")),
            ("const string &row = rows[0]", Some("row")),
            ("final String[] rows = {\"a\", \"b\"}", Some("rows")),
            ("java.util.List<int[]> a = f(x, y), b", Some("a b")),
            ("pair<int, int> p = pair<int, int>(1, 2)", Some("p")),
            ("auto& [r, c] = q.front()", Some("")),
            ("bool search(int row, int column)", Some("")),
            ("Board step(Board b)", Some("")),
            ("cout << a[i] << b", None),
            ("cin >> board[i][j]", None),
            ("std::swap(a, b)", None),
            ("System.out.println(x)", None),
            ("a *= b", None),
            ("ok && pop()", None),
            ("delete rows", None),
        ] {
            let found = variables(&tokens(statement));
            let found = found.map(|all| all.iter().map(|it| it.name).collect::<Vec<_>>().join(" "));
            assert_eq!(found.as_deref(), names, "{statement}");
        }
    }
}
