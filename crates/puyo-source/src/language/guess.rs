//! The language of a text that has no file name.

use super::Language;
use crate::tokens::Tokens;

/// Runs of tokens that only one language has. The first that is found decides.
const SIGNS: [(Language, &[&str]); 6] = [
    (Language::Rust, &["fn main ("]),
    (Language::Kotlin, &["fun main ("]),
    (Language::Go, &["func main ("]),
    (
        Language::Java,
        &["import java .", "main ( String", "System . out", "System . in", "IO . println"],
    ),
    (Language::JavaScript, &["console . log", "require (", "process . stdout"]),
    (
        Language::Cpp,
        &["int main (", "void main (", "signed main (", "int32_t main (", "namespace std"],
    ),
];
/// What C has and C++ refuses.
const ONLY_C: [&str; 8] = [
    "= malloc (",
    "= calloc (",
    "= realloc (",
    "_Bool",
    "gets (",
    "restrict",
    "int new",
    "int class",
];
/// What C++ has and C lacks.
const ONLY_CPP: [&str; 7] = ["::", "namespace", "template", "cin", "cout", "nullptr", "constexpr"];

impl Language {
    /// The language of a solution, if the text is one.
    ///
    /// ```
    /// use puyo_source::Language;
    ///
    /// let python = "# ported from C: #include <stdio.h>, int main()\nprint(input())";
    /// assert_eq!(Language::guess(python), Some(Language::Python));
    /// assert_eq!(Language::guess("fn main() { std::io::stdin(); }"), Some(Language::Rust));
    /// assert_eq!(Language::guess("Dear teacher, here is my homework."), None);
    /// ```
    pub fn guess(text: &str) -> Option<Self> {
        let (braces, python) = (Tokens::new(text, Self::Cpp), Tokens::new(text, Self::Python));
        let is_a_script = has_any(&python, &["print (", "import sys", "import deque", "input ("]);
        // What is a comment in one of the two is no sign.
        let signed =
            SIGNS.iter().find(|(_, signs)| has_any(&braces, signs) && has_any(&python, signs));
        let is_native = has_any(&braces, &["main ( ) {", "main ( void ) {"]);
        match signed.map(|&(language, _)| language).or(is_native.then_some(Self::Cpp)) {
            Some(Self::Cpp) if is_c(text, &braces) => Some(Self::C),
            None if is_a_script => Some(Self::Python),
            language => language,
        }
    }
}

/// Where both would do, it is C++, since that is what judges are given far more often.
fn is_c(text: &str, tokens: &Tokens) -> bool {
    let mut includes = text.lines().filter(|line| line.trim_start().starts_with("#include"));
    let is_of_c = |line: &str| line.contains(".h") && !line.contains("++");
    let is_old =
        has_any(tokens, &ONLY_C) || !has_any(tokens, &["bool", "true", "false", "struct", "auto"]);
    includes.all(is_of_c)
        && !has_any(tokens, &ONLY_CPP)
        && (is_old || text.contains("stdbool.h") || has_any(tokens, &["typedef struct"]))
}

fn has_any(tokens: &Tokens, runs: &[&str]) -> bool {
    runs.iter().any(|run| {
        let run = Vec::from_iter(run.split(' '));
        tokens.all().any(|at| tokens.match_at(at, &run))
    })
}
