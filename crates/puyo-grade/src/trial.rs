//! One board, judged: by the engine or by a user's program.

use std::fmt;
use std::io::{self, Write};

use anstyle::AnsiColor;
use puyo_core::Board;
use puyo_draw::plain;
use serde::Serialize;

use crate::program::{Fault, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    /// The case itself is at fault, so no trial has this verdict.
    Invalid,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::Invalid => "INVALID",
        }
    }

    /// The code, in colour.
    pub fn styled(self) -> String {
        let color = match self {
            Self::Accepted => AnsiColor::Green,
            Self::Invalid => AnsiColor::Yellow,
            _ => AnsiColor::Red,
        };
        let style = color.on_default().bold();
        format!("{style}{}{style:#}", self.code())
    }
}

/// What an expected file or a program says. Only the usual spelling of a number is a `Number`, so
/// equal answers are equal tokens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Answer {
    Number(u32),
    /// An excerpt, as plain text.
    Text(String),
}

impl Answer {
    pub fn new(text: &str) -> Self {
        let text = text.trim();
        match text.parse() {
            Ok(number) if text == "0" || !text.starts_with(['0', '+']) => Self::Number(number),
            _ => Self::Text(last_lines(text)),
        }
    }
}

impl From<u8> for Answer {
    fn from(count: u8) -> Self {
        Self::Number(count.into())
    }
}

/// One short line.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) if text.is_empty() => f.write_str("nothing"),
            Self::Text(text) => write!(f, "\"{}\"", ending(&text.replace('\n', "\\n"), 40)),
        }
    }
}

/// The end of some output, as lines of plain text.
pub fn last_lines(text: &str) -> String {
    const LINES: usize = 10;
    let text = text.trim_end();
    let start = text.rmatch_indices('\n').nth(LINES - 1).map_or(0, |(index, _)| index + 1);
    let shown = |line: &str| plain(&ending(line, 200).replace('\t', "    "));
    let lines: Vec<_> = text[start..].lines().map(shown).collect();
    format!("{}{}", if start > 0 { "…\n" } else { "" }, lines.join("\n"))
}

fn ending(text: &str, characters: usize) -> String {
    match text.char_indices().nth_back(characters - 1) {
        Some((start @ 1.., _)) => format!("…{}", &text[start..]),
        _ => text.to_owned(),
    }
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub board: Board,
    pub expected: Answer,
    pub got: Answer,
    /// How the program ran, if it was not the engine that answered.
    pub run: Option<Box<Run>>,
}

impl Trial {
    pub fn fault(&self) -> Option<Fault> {
        self.run.as_ref()?.fault
    }

    pub fn verdict(&self) -> Verdict {
        match self.fault() {
            Some(fault) => fault.verdict(),
            None if self.got == self.expected => Verdict::Accepted,
            None => Verdict::WrongAnswer,
        }
    }

    /// Why the trial failed, where the two answers do not say it all.
    pub fn reason(&self) -> Option<String> {
        let run = self.run.as_ref()?;
        match &run.fault {
            Some(fault) => Some(fault.to_string()),
            None => run.answer_is_buried.then(|| {
                "the right answer is there, but so is other output; remove the debug prints, or \
                 send them to stderr"
                    .to_owned()
            }),
        }
    }

    /// Both answers and the reason, in one line.
    pub fn message(&self) -> String {
        let reason = self.reason().map_or(String::new(), |reason| format!(" ({reason})"));
        format!("expected {}, got {}{reason}", self.expected, self.got)
    }

    /// The end of the program's stderr; empty if there is none.
    pub fn stderr(&self) -> &str {
        self.run.as_ref().map_or("", |run| &run.stderr)
    }

    /// Writes the board, ready to paste, and what the program printed that a line cannot hold.
    pub fn write_evidence(&self, out: &mut impl Write) -> io::Result<()> {
        write!(out, "{}", self.board)?;
        let stdout = match &self.got {
            Answer::Text(text) if text.contains('\n') => text,
            _ => "",
        };
        for (stream, text) in [("stdout", stdout), ("stderr", self.stderr())] {
            text.lines().try_for_each(|line| writeln!(out, "{stream} | {line}"))?;
        }
        Ok(())
    }
}
