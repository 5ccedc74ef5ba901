//! A trial in words.

use puyo_lab::trial::{Answer, Halt, Peak, Trial, Verdict};

use crate::excerpt::{cause_of_crash, ending, last_lines};
use puyo_words::{Lang, say};

const MEGABYTE: u64 = 1 << 20;

/// A verdict's code in English, and Baekjoon's words for it in Korean.
pub fn verdict(lang: Lang, verdict: Verdict) -> String {
    say!(lang, &format!("verdict.{}", verdict.code()))
}

/// An answer in one short line.
pub fn answer(lang: Lang, answer: &Answer) -> String {
    match answer {
        Answer::Number(number) => number.to_string(),
        Answer::Text(text) if text.is_empty() => say!(lang, "no-output"),
        Answer::Text(text) => {
            format!("\"{}\"", ending(&last_lines(text).replace('\n', "\\n"), 40))
        }
    }
}

/// Both answers.
fn answers(lang: Lang, trial: &Trial) -> String {
    say!(lang, "answers", expected = answer(lang, &trial.expected), got = answer(lang, &trial.got))
}

/// Why a trial failed, where the two answers do not say it all.
pub fn reason(lang: Lang, trial: &Trial) -> Option<String> {
    let remark = if trial.answer_is_buried() {
        Some(say!(lang, "answer-is-buried"))
    } else if trial.run.as_ref().is_some_and(|run| run.was_denied) {
        Some(say!(lang, "was-denied"))
    } else {
        trial.ignored_input().then(|| say!(lang, "ignored-input"))
    };
    let parts: Vec<_> = trial.halt().map(|it| halt(lang, it)).into_iter().chain(remark).collect();
    (!parts.is_empty()).then(|| parts.join("; "))
}

/// How a run ended.
pub fn halt(lang: Lang, halt: &Halt) -> String {
    match halt {
        Halt::CpuTime(limit) => say!(lang, "halt.cpu-time", limit = format!("{limit:?}")),
        Halt::WallTime(limit) => say!(lang, "halt.wall-time", limit = format!("{limit:?}")),
        Halt::Memory(limit) => say!(lang, "halt.memory", limit = limit / MEGABYTE),
        Halt::Output(limit) => say!(lang, "halt.output", limit = limit / MEGABYTE),
        Halt::Exit(code) => say!(lang, "halt.exit", code = code.to_string()),
        Halt::Crash(cause) => say!(lang, "halt.crash", cause = cause),
        Halt::Exception(id) => {
            say!(lang, "halt.crash", cause = say!(lang, &format!("exception.{id}")))
        }
        Halt::Processes(limit) => say!(lang, "halt.processes", limit = limit),
        Halt::Files(limit) => say!(lang, "halt.files", limit = limit / MEGABYTE),
    }
}

/// Both answers and the reason, in one line.
pub fn failure(lang: Lang, trial: &Trial) -> String {
    let reason = reason(lang, trial).map_or_default(|reason| format!(" ({reason})"));
    answers(lang, trial) + &reason
}

/// A peak of memory.
pub fn peak(lang: Lang, peak: Peak) -> String {
    let size = format!("{:.1} MB", peak.bytes as f64 / MEGABYTE as f64);
    if peak.exact { size } else { say!(lang, "at-most", size = size) }
}

/// What is worth reading of the program's stderr; empty if there is none.
pub fn stderr(trial: &Trial) -> String {
    trial.run.as_ref().map_or_default(|run| cause_of_crash(&run.stderr))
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
