//! In WebAssembly a `long` has 32 bits, and on Baekjoon it has 64.

use crate::Language;
use crate::edit::{Edit, apply};
use crate::tokens::Tokens;

/// The source with `long long` for each `long`, in types, literals and formats. Lines stay put.
///
/// ```
/// let wide = puyo_source::with_wide_long(r#"long a = 1L; long long b; scanf("%ld", &a);"#);
/// assert_eq!(wide, r#"long long a = 1LL; long long b; scanf("%lld", &a);"#);
/// ```
pub fn with_wide_long(source: &str) -> String {
    let tokens = Tokens::new(source, Language::Cpp);
    let widened = |index: usize| {
        let neighbours = [tokens.previous(index), tokens.text(index + 1)];
        let text = match tokens.text(index) {
            "long" if !neighbours.iter().any(|it| ["long", "double"].contains(it)) => {
                "long long".to_owned()
            }
            number if is_long_integer(number) => number.replace('L', "LL").replace('l', "ll"),
            format if format.starts_with('"') => {
                format.replace("%ld", "%lld").replace("%lu", "%llu")
            }
            _ => return None,
        };
        Some(Edit::replace(tokens.span(index..index + 1), text))
    };
    apply(source, tokens.all().filter_map(widened).collect())
}

fn is_long_integer(text: &str) -> bool {
    text.starts_with(|it: char| it.is_ascii_digit())
        && !text.contains('.')
        && text.matches(['l', 'L']).count() == 1
}
