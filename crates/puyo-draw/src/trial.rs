//! A trial in words.

use anstyle::AnsiColor;
use puyo_lab::trial::{Answer, Halt, Peak, Trial, Verdict};

use crate::excerpt::{cause_of_crash, ending, last_lines};
use crate::{Canvas, Lang, say};

const MEGABYTE: u64 = 1 << 20;

impl Lang {
    /// A verdict's code in English, and Baekjoon's words for it in Korean.
    pub fn verdict(self, verdict: Verdict) -> String {
        say!(self, &format!("verdict.{}", verdict.code()))
    }

    /// An answer in one short line.
    pub fn answer(self, answer: &Answer) -> String {
        match answer {
            Answer::Number(number) => number.to_string(),
            Answer::Text(text) if text.is_empty() => say!(self, "no-output"),
            Answer::Text(text) => {
                format!("\"{}\"", ending(&last_lines(text).replace('\n', "\\n"), 40))
            }
        }
    }

    /// Both answers.
    pub fn answers(self, trial: &Trial) -> String {
        say!(
            self,
            "answers",
            expected = self.answer(&trial.expected),
            got = self.answer(&trial.got)
        )
    }

    /// Why a trial failed, where the two answers do not say it all.
    pub fn reason(self, trial: &Trial) -> Option<String> {
        let remark = if trial.answer_is_buried() {
            Some(say!(self, "answer-is-buried"))
        } else {
            trial.ignored_input().then(|| say!(self, "ignored-input"))
        };
        let parts: Vec<_> =
            trial.halt().map(|halt| self.halt(halt)).into_iter().chain(remark).collect();
        (!parts.is_empty()).then(|| parts.join("; "))
    }

    /// How a run ended.
    pub fn halt(self, halt: &Halt) -> String {
        match halt {
            Halt::CpuTime(limit) => say!(self, "halt.cpu-time", limit = format!("{limit:?}")),
            Halt::WallTime(limit) => say!(self, "halt.wall-time", limit = format!("{limit:?}")),
            Halt::Memory(limit) => say!(self, "halt.memory", limit = limit / MEGABYTE),
            Halt::Output(limit) => say!(self, "halt.output", limit = limit / MEGABYTE),
            Halt::Exit(code) => say!(self, "halt.exit", code = code.to_string()),
            Halt::Crash(cause) => say!(self, "halt.crash", cause = cause),
        }
    }

    /// Both answers and the reason, in one line.
    pub fn failure(self, trial: &Trial) -> String {
        let reason = self.reason(trial).map_or(String::new(), |reason| format!(" ({reason})"));
        self.answers(trial) + &reason
    }

    /// A peak of memory.
    pub fn peak(self, peak: Peak) -> String {
        let size = format!("{:.1} MB", peak.bytes as f64 / MEGABYTE as f64);
        if peak.exact { size } else { say!(self, "at-most", size = size) }
    }
}

impl Canvas {
    /// A verdict, in its colour.
    pub fn verdict(self, verdict: Verdict) -> String {
        let color = match verdict {
            Verdict::Accepted => AnsiColor::Green,
            Verdict::Invalid | Verdict::NotRun => AnsiColor::Yellow,
            _ => AnsiColor::Red,
        };
        self.paint(&self.lang.verdict(verdict), color.on_default().bold())
    }
}

/// What is worth reading of the program's stderr; empty if there is none.
pub fn stderr(trial: &Trial) -> String {
    trial.run.as_ref().map_or(String::new(), |run| cause_of_crash(&run.stderr))
}

/// The lines that the program printed and that its verdict's line cannot hold.
pub fn printed(trial: &Trial) -> String {
    let stdout = match &trial.got {
        Answer::Text(text) if text.contains('\n') => last_lines(text),
        _ => String::new(),
    };
    let labelled = |stream: &str, text: String| -> String {
        text.lines().map(|line| format!("{stream} | {line}\n")).collect()
    };
    labelled("stdout", stdout) + &labelled("stderr", stderr(trial))
}
