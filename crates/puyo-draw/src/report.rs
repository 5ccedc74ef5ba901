//! A story as text.

use anstyle::{AnsiColor, Style};
use puyo_core::Cell;
use puyo_lab::trial::Verdict;

use crate::{Canvas, Story, tell};
use puyo_words::say;

/// The lines of a small terminal, less the prompt's.
const SCREEN: usize = 23;

impl Canvas {
    /// A verdict, in its colour.
    pub fn verdict(self, verdict: Verdict) -> String {
        let color = match verdict {
            Verdict::Accepted => AnsiColor::Green,
            Verdict::Invalid | Verdict::NotRun => AnsiColor::Yellow,
            _ => AnsiColor::Red,
        };
        self.paint(&tell::verdict(self.lang, verdict), color.on_default().bold())
    }

    /// The board comes first, ready to paste, so that the words are where the eye lands when the
    /// output ends. `search` says how it was found; `last` is the closing line.
    pub fn story(self, story: &Story, search: &str, last: Option<&str>) -> String {
        let mut parts = Vec::from_iter(story.board.map(|board| board.to_string()));
        parts.push(story.printed.clone());
        let failure = format!("{}: {}. {search}", self.verdict(story.verdict), story.failure);
        parts.push(self.wrap(&failure));
        let bold = |finding: &String| self.wrap(&self.paint(finding, Style::new().bold()));
        parts.extend(story.finding.iter().map(bold));
        parts.extend(story.line.iter().map(|(number, text)| format!("{number:>5} | {text}\n")));
        let highest = story.panels.iter().filter_map(|panel| panel.board.puyos().iter().next());
        parts.extend(highest.map(Cell::row).min().map(|row| self.panels(&story.panels, row)));
        parts.push(story.advice.iter().map(|advice| self.wrap(advice)).collect());
        parts.extend(last.map(|line| format!("{line}\n")));
        parts.retain(|part| !part.is_empty());

        // Blank lines go if that makes it fit a screen.
        let lines: usize = parts.iter().map(|part| part.lines().count()).sum();
        let is_tight = (lines..lines + parts.len() - 1).contains(&SCREEN) || lines == SCREEN + 1;
        parts.join(if is_tight { "" } else { "\n" })
    }

    /// The start of what a compiler said of a source that it took.
    pub fn warnings(self, warnings: &str) -> String {
        const LINES: usize = 12;
        let lines = warnings.lines().take(LINES).map(|line| format!("{line}\n"));
        let rest = warnings.lines().nth(LINES).map(|_| "…\n".to_owned());
        format!(
            "{}\n{}",
            say!(self.lang, "compiler-warnings"),
            String::from_iter(lines.chain(rest))
        )
    }

    /// A paragraph, in lines that fit.
    pub fn wrap(self, paragraph: &str) -> String {
        let options = textwrap::Options::new(self.width.clamp(40, 100)).break_words(false);
        textwrap::fill(paragraph, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
            + "\n"
    }
}
