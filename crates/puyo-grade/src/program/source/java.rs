//! The names that Java ties to a source file.

use std::iter;

#[derive(Debug, PartialEq)]
pub struct Names {
    /// What `javac` wants the file to be called: after its public type.
    pub file: String,
    /// The class to start, with its package.
    pub class: String,
}

impl Default for Names {
    fn default() -> Self {
        Self { file: "Main".to_owned(), class: "Main".to_owned() }
    }
}

pub fn names(source: &str) -> Names {
    let tokens: Vec<_> = tokens(source).collect();
    let (mut names, mut package) = (Names::default(), String::new());
    let (mut depth, mut public, mut current, mut mains) = (0, false, "Main", Vec::new());
    for (index, pair) in tokens.windows(2).enumerate() {
        match (pair[0], pair[1]) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            ("void", "main") => mains.push(current),
            _ if depth > 0 => {}
            ("package", _) => {
                let parts = tokens[index + 1..].iter().copied().take_while(|&token| token != ";");
                package = parts.chain(["."]).collect();
            }
            ("public", _) => public = true,
            ("class" | "interface" | "enum" | "record", name) if name.starts_with(is_in_word) => {
                current = name;
                if std::mem::take(&mut public) {
                    names.file = name.to_owned();
                }
            }
            _ => {}
        }
    }
    let main = mains.iter().find(|&&class| class == names.file).or(mains.first());
    names.class = package + main.unwrap_or(&&*names.file);
    names
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || "_$".contains(letter)
}

/// Words and single marks, without comments and literals.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), (r#"""""#, r#"""""#), ("\"", "\""), ("'", "'")];
    iter::from_fn(move || {
        rest = rest.trim_start();
        while let Some((open, close)) = SKIPPED.iter().find(|(open, _)| rest.starts_with(open)) {
            let mut inside = rest[open.len()..].chars();
            while !inside.as_str().starts_with(close) {
                if inside.next()? == '\\' && open == close {
                    inside.next();
                }
            }
            rest = inside.as_str()[close.len()..].trim_start();
        }
        let word = rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len());
        let token;
        (token, rest) = rest.split_at(word.max(rest.chars().next()?.len_utf8()));
        Some(token)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_file_and_the_class() {
        let main = "{ public static void main(String[] a) {} }";
        for (source, file, class) in [
            (format!("class Main {main}"), "Main", "Main"),
            (format!("class Dot {{}} class Solve {main}"), "Main", "Solve"),
            (format!("class Try {main} public final class 뿌요 {main}"), "뿌요", "뿌요"),
            (
                format!("package boj.gold4;\npublic class B_11559 {main}"),
                "B_11559",
                "boj.gold4.B_11559",
            ),
            (format!("// public class Old \\\n/* {{ */ public class New {main}"), "New", "New"),
            (
                format!(
                    r#"class A {{ char c = '{{'; String s = "\"{{"; public class B {{}} }} class C {main}"#
                ),
                "Main",
                "C",
            ),
            ("void main() {}".to_owned(), "Main", "Main"),
        ] {
            assert_eq!(
                names(&source),
                Names { file: file.into(), class: class.into() },
                "{source}"
            );
        }
    }
}
