//! A story as text.

use anstyle::{AnsiColor, Style};
use puyo_lab::trial::Verdict;

use crate::{Canvas, Line, Passage, Story, tell};
use puyo_words::say;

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

    /// What is known as soon as a failure is found. The board comes first, ready to paste, so that
    /// the words are where the eye lands when the output ends. `search` says how it was found.
    pub fn opening(self, story: &Story, search: &str) -> String {
        let failure = format!("{}: {}. {search}", self.verdict(story.verdict), story.failure);
        story.board.map_or_default(|board| board.to_string()) + &self.wrap(&failure)
    }

    /// The rest of a story, with `last` as its closing line. To fit in `room` lines, it does without
    /// its blank lines, then without its panels, and then without the start of what was printed.
    pub fn rest(self, story: &Story, last: Option<&str>, room: usize) -> String {
        let fix = story.changes.iter().map(|change| self.passage(change));
        let fix = fix.chain(story.proof.iter().map(|proof| self.wrap(proof))).collect();
        let highest = story.panels.iter().flat_map(|it| it.board.puyos() | it.unknown).min();
        let parts = |with_panels: bool| {
            let mut parts = vec![story.printed.clone(), String::clone(&fix)];
            parts.extend(story.finding.iter().map(|finding| self.passage(finding)));
            parts.extend(
                highest.filter(|_| with_panels).map(|it| self.panels(&story.panels, it.row())),
            );
            parts.push(story.advice.iter().map(|advice| self.wrap(advice)).collect());
            parts.extend(last.map(|line| format!("{line}\n")));
            parts.retain(|part| !part.is_empty());
            parts
        };
        let airy =
            |parts: Vec<String>| parts.iter().flat_map(|part| ["\n", part]).collect::<String>();
        let layouts = [airy(parts(true)), parts(true).concat(), airy(parts(false))];
        let fitting = layouts.into_iter().find(|layout| layout.lines().count() <= room);
        fitting.unwrap_or_else(|| {
            const LEAST_PRINTED: usize = 2;
            let text = parts(false).concat();
            let excess = text.lines().count().saturating_sub(room);
            let cut = excess.min(story.printed.lines().count().saturating_sub(LEAST_PRINTED));
            text.split_inclusive('\n').skip(cut).collect()
        })
    }

    /// A sentence, and under it its code.
    pub fn passage(self, passage: &Passage) -> String {
        let line = |Line { number, sign, text }: &Line| {
            let style = match sign {
                '-' => AnsiColor::Red.on_default(),
                '+' => AnsiColor::Green.on_default(),
                _ => Style::new(),
            };
            format!("{number:>5} {}\n", self.paint(format!("{sign} {text}").trim_end(), style))
        };
        let sentence = self.wrap(&self.paint(&passage.sentence, Style::new().bold()));
        sentence + &String::from_iter(passage.lines.iter().map(line))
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
