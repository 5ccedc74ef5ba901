//! What a program printed, cut to what is worth reading and made safe to show.

use puyo_words::plain;

const LINES: usize = 10;

/// The end of some output, as lines of plain text.
pub fn last_lines(text: &str) -> String {
    let text = text.trim_end();
    let start = text.rmatch_indices('\n').nth(LINES - 1).map_or(0, |(index, _)| index + 1);
    let lines: Vec<_> = text[start..].lines().map(shown).collect();
    format!("{}{}", if start > 0 { "…\n" } else { "" }, lines.join("\n"))
}

/// The lines of stderr that say most. Python ends with the cause of a crash, but Java and Node
/// begin with it, and go on with a line for each call.
pub(crate) fn cause_of_crash(stderr: &str) -> String {
    const BEFORE_THE_CALLS: usize = 6;
    let is_call =
        |line: &str| line.starts_with([' ', '\t']) && line.trim_start().starts_with("at ");
    let is_the_runtimes = |line: &str| {
        is_call(line) && ["java.base/", "node:", "judge.cjs"].iter().any(|it| line.contains(it))
    };
    let mut lines: Vec<_> = stderr.lines().filter(|line| !line.trim().is_empty()).collect();
    // The last trace is that of the first cause.
    let first_call = (1..lines.len()).rfind(|&at| is_call(lines[at]) && !is_call(lines[at - 1]));
    let Some(first_call) = first_call else { return last_lines(stderr) };
    lines.drain(..first_call.saturating_sub(BEFORE_THE_CALLS));
    lines.retain(|line| !is_the_runtimes(line) && !line.starts_with("Node.js v"));
    lines.dedup();
    lines.into_iter().take(LINES).map(shown).collect::<Vec<_>>().join("\n")
}

pub(crate) fn shown(line: &str) -> String {
    plain(&ending(line, 200).replace('\t', "    "))
}

/// The last so many characters.
pub(crate) fn ending(text: &str, characters: usize) -> String {
    match text.char_indices().nth_back(characters - 1) {
        Some((start @ 1.., _)) => format!("…{}", &text[start..]),
        _ => text.to_owned(),
    }
}
