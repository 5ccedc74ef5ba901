//! The names that Java ties to a source file.

use super::tokens::{is_word, tokens};

/// What a Java solution must be saved and started as.
#[derive(Debug, PartialEq)]
pub struct JavaNames {
    /// What `javac` wants the file to be called: after its public type.
    pub file: String,
    /// The class to start, with its package.
    pub class: String,
}

impl JavaNames {
    /// Reads them from the source. Where it has none, they are `Main`.
    pub fn of(source: &str) -> Self {
        let tokens: Vec<_> = tokens(source).iter().map(|token| token.text).collect();
        let (mut file, mut package) = ("Main", String::new());
        let (mut depth, mut public, mut current, mut mains) = (0, false, "Main", Vec::new());
        for (index, pair) in tokens.windows(2).enumerate() {
            match (pair[0], pair[1]) {
                ("{", _) => depth += 1,
                ("}", _) => depth -= 1,
                ("void", "main") => mains.push(current),
                _ if depth > 0 => {}
                ("package", _) => {
                    let parts = tokens[index + 1..].iter().copied().take_while(|&it| it != ";");
                    package = parts.chain(["."]).collect();
                }
                ("public", _) => public = true,
                ("class" | "interface" | "enum" | "record", name) if is_word(name) => {
                    current = name;
                    if std::mem::take(&mut public) {
                        file = name;
                    }
                }
                _ => {}
            }
        }
        let main = mains.iter().find(|&&class| class == file).or(mains.first());
        Self { file: file.to_owned(), class: package + main.unwrap_or(&file) }
    }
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
                JavaNames::of(&source),
                JavaNames { file: file.into(), class: class.into() },
                "{source}"
            );
        }
    }
}
