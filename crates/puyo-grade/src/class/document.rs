//! The code in a text, a web page or a notebook.

use puyo_source::Language;
use serde_json::Value;

/// `None` for any other kind of file.
pub fn code_within(extension: &str, text: &str) -> Option<String> {
    let code = match extension {
        "txt" => without_greetings(text),
        "html" | "htm" => without_greetings(&in_a_page(text)?),
        "ipynb" => in_a_notebook(text)?,
        _ => return None,
    };
    // An editor on the web indents with spaces that do not break.
    Some(code.replace('\u{a0}', " "))
}

/// Every solution has a loop. A note that mentions `print()` has none.
pub fn has_a_loop(code: &str) -> bool {
    let mut first_words = code.lines().filter_map(|line| line.trim().split([' ', '(']).next());
    first_words.any(|word| matches!(word, "for" | "while"))
}

/// The preformatted blocks, if they hold code, and otherwise all that the page shows.
fn in_a_page(html: &str) -> Option<String> {
    /// So wide that no line is wrapped.
    const WIDTH: usize = 100_000;
    let shown = |html: &str| {
        let config = html2text::config::with_decorator(html2text::render::TrivialDecorator::new());
        config.raw_mode(true).string_from_read(html.as_bytes(), WIDTH).ok()
    };
    let blocks =
        html.split_inclusive("</pre>").filter_map(|part| Some(&part[part.find("<pre")?..]));
    let code = shown(&blocks.collect::<String>())?;
    if Language::guess(&code).is_some() { Some(code) } else { shown(html) }
}

fn in_a_notebook(json: &str) -> Option<String> {
    let notebook: Value = serde_json::from_str(json).ok()?;
    let cells = notebook["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code");
    let cell_text = |cell: &Value| match &cell["source"] {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        text => text.as_str().unwrap_or_default().to_owned(),
    };
    // `%time` and `!pip` are for the notebook, and are no Python.
    let line =
        |line: &str| format!("{}{line}\n", if line.starts_with(['%', '!']) { "# " } else { "" });
    Some(cells.flat_map(|cell| Vec::from_iter(cell_text(cell).lines().map(line))).collect())
}

/// Empties the lines before and after the code that cannot be code, such as `학번: 20241234`.
/// The others keep their numbers.
fn without_greetings(text: &str) -> String {
    let is_prose = |line: &&&str| {
        let starts_oddly =
            line.starts_with(|it: char| it.is_numeric() || it.is_alphabetic() && !it.is_ascii());
        line.trim().is_empty() || starts_oddly && !line.contains(['=', '('])
    };
    let lines = Vec::from_iter(text.lines());
    let (before, rest) = lines.split_at(lines.iter().take_while(is_prose).count());
    let code = &rest[..rest.len() - rest.iter().rev().take_while(is_prose).count()];
    "\n".repeat(before.len()) + &code.join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn online_text_keeps_its_lines_and_indents() {
        let html = "<p>if a &lt; 4:</p><p>&nbsp; &nbsp; print(<b>a</b>*2)<br>b = '_'</p>";
        let code = code_within("html", html).unwrap();
        assert_eq!(
            Vec::from_iter(code.lines().filter(|it| !it.is_empty())),
            ["if a < 4:", "    print(a*2)", "b = '_'"]
        );
    }

    #[test]
    fn words_around_the_code_are_left_out() {
        let html = "<h1>Yoon</h1><pre class=py>if a:\n    print(a)</pre><p>Thank you</p>";
        assert_eq!(code_within("html", html).unwrap(), "if a:\n    print(a)\n");
        let text = "학번: 20241234\n\n답 = 3\nprint(답)\n감사합니다.";
        assert_eq!(code_within("txt", text).unwrap(), "\n\n답 = 3\nprint(답)\n");
    }
}
