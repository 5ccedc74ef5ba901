//! In WebAssembly a `long` has 32 bits, and on Baekjoon it has 64.

use super::tokens::tokens;

/// The source with `long long` for each `long`, in types, literals and formats. Lines stay put.
///
/// ```
/// let wide = puyo_source::with_wide_long(r#"long a = 1L; long long b; scanf("%ld", &a);"#);
/// assert_eq!(wide, r#"long long a = 1LL; long long b; scanf("%lld", &a);"#);
/// ```
pub fn with_wide_long(source: &str) -> String {
    let tokens = tokens(source);
    let text =
        |index: Option<usize>| tokens.get(index.unwrap_or(usize::MAX)).map_or("", |it| it.text);
    let (mut wide, mut copied) = (String::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        let (before, after) = (text(index.checked_sub(1)), text(Some(index + 1)));
        let is_integer = token.text.starts_with(|it: char| it.is_ascii_digit()) && before != ".";
        let replacement = match token.text {
            "long" if ![before, after].iter().any(|it| ["long", "double"].contains(it)) => {
                "long long".to_owned()
            }
            number if is_integer && number.matches(['l', 'L']).count() == 1 => {
                number.replace('L', "LL").replace('l', "ll")
            }
            format if format.starts_with('"') => {
                format.replace("%ld", "%lld").replace("%lu", "%llu")
            }
            _ => continue,
        };
        wide.extend([&source[copied..token.offset], &replacement]);
        copied = token.offset + token.text.len();
    }
    wide + &source[copied..]
}
