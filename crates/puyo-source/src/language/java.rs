//! Java, and Kotlin, which runs on its machine.

use std::time::Duration;

use super::{Facts, Language, ONE_STANDARD};
use crate::tokens::{Tokens, is_word};

pub(super) const JAVA: Facts = Facts {
    extensions: &["java"],
    tools: &["javac"],
    standards: ONE_STANDARD,
    time_limit: Duration::from_secs(3),
    megabytes: 528,
    touchstone: "public class Main { public static void main(String[] a) throws Exception { \
        System.in.read(); System.out.print(3); } }",
};

pub(super) const KOTLIN: Facts = Facts {
    extensions: &["kt"],
    tools: &["kotlinc"],
    touchstone: "fun main() { readLine(); print(3) }",
    ..JAVA
};

/// Runs a solution on board after board.
pub const SERVER: &str = include_str!("../../drivers/Serve.java");
/// What an instrumented source calls.
pub const WATCHER: &str = include_str!("../../drivers/Watch.java");

/// What a Java solution must be saved and started as.
#[derive(Debug, PartialEq)]
pub struct Names {
    /// What `javac` wants the file to be called: after its public type.
    pub file: String,
    /// The class to start, with its package.
    pub class: String,
}

impl Names {
    /// Reads them from the source. A compact file, whose `main` is in no class, is `Main`.
    pub fn of(source: &str) -> Self {
        let tokens = Tokens::new(source, Language::Java);
        let (mut file, mut package, mut mains) = ("Main", String::new(), Vec::new());
        let (mut is_public, mut current) = (false, "Main");
        for index in tokens.outer(tokens.all()) {
            match (tokens.text(index), tokens.text(index + 1)) {
                ("package", _) => {
                    let parts = tokens.texts(index + 1..tokens.len()).take_while(|&it| it != ";");
                    package = parts.chain(["."]).collect();
                }
                ("void", "main") => return Self { file: "Main".into(), class: "Main".into() },
                ("public", _) => is_public = true,
                ("class" | "interface" | "enum" | "record", name) if is_word(name) => {
                    current = name;
                    if std::mem::take(&mut is_public) {
                        file = name;
                    }
                }
                ("{", _)
                    if tokens.inside(index).any(|at| tokens.match_at(at, &["void", "main"])) =>
                {
                    mains.push(current);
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
            ("record Dot(int x) {} void main() {}".to_owned(), "Main", "Main"),
        ] {
            assert_eq!(
                Names::of(&source),
                Names { file: file.into(), class: class.into() },
                "{source}"
            );
        }
    }
}
