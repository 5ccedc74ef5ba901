//! What the page shows of a hunt.

use puyo_draw::{Panel, Story, tell};
use puyo_hunt::watch::{Fault, Problem};
use puyo_hunt::{Failure, Solution};
use puyo_lab::one_line;
use puyo_lab::trial::{Trial, Verdict};
use puyo_source::Language;
use puyo_words::{Lang, plain, say};
use serde::Serialize;
use tsify::Tsify;

use super::doubt::{doubts_complaint, doubts_crash};
use crate::picture::Picture;

#[derive(Default, Serialize, Tsify)]
pub(super) struct Card {
    /// A verdict's code. It is `INVALID` if the page cannot judge, and `PASS` for one board.
    code: &'static str,
    verdict: String,
    pub(super) summary: String,
    board: Option<String>,
    printed: String,
    /// Each points at a line, and gives no change away.
    passages: Vec<Passage>,
    fix: Option<Fix>,
    pictures: Vec<Picture>,
    pub(super) advice: Vec<String>,
    pub(super) warnings: String,
}

#[derive(Serialize, Tsify)]
struct Passage {
    sentence: String,
    /// Each with its number and its sign.
    lines: Vec<(usize, char, String)>,
}

#[derive(Serialize, Tsify)]
struct Fix {
    changes: Vec<Passage>,
    proof: String,
    source: String,
}

impl From<puyo_draw::Passage> for Passage {
    fn from(passage: puyo_draw::Passage) -> Self {
        let lines = passage.lines.into_iter().map(|line| (line.number, line.sign, line.text));
        Self { sentence: passage.sentence, lines: lines.collect() }
    }
}

impl Card {
    pub(super) fn new(verdict: Verdict, lang: Lang) -> Self {
        let code = verdict.code();
        Self { code, verdict: say!(lang, &format!("page-verdict.{code}")), ..Self::default() }
    }

    /// The same, but with no verdict, for the reason of that message.
    pub(super) fn in_doubt(mut self, reason: &str, lang: Lang) -> Self {
        let Self { code, verdict, .. } = Self::new(Verdict::Invalid, lang);
        self.advice.insert(0, say!(lang, reason));
        Self { code, verdict, ..self }
    }

    /// A source that did not compile, with the line that its toolchain names first.
    pub(super) fn of_rejection(solution: &Solution, complaint: &str, lang: Lang) -> Self {
        let mut errors =
            complaint.lines().filter(|line| line.contains("error") || line.contains("File \""));
        let line = errors.find_map(line_named_in);
        let passage = puyo_draw::Passage::quoting(String::new(), Some(solution), line);
        let card = Self {
            passages: vec![passage.into()],
            printed: as_text(complaint),
            ..Self::new(Verdict::CompileError, lang)
        };
        match solution.language {
            Language::Python => card,
            _ if doubts_complaint(complaint) => card.in_doubt("page-doubt.unsupported", lang),
            _ => Self { advice: vec![say!(lang, "page-result.clang")], ..card },
        }
    }

    /// A source that only GCC refuses.
    pub(super) fn of_missing_header(solution: &Solution, line: usize, lang: Lang) -> Self {
        let passage = puyo_draw::Passage::quoting(
            say!(lang, "page-result.cstring"),
            Some(solution),
            Some(line),
        );
        Self { passages: vec![passage.into()], ..Self::new(Verdict::CompileError, lang) }
    }

    pub(super) fn of_one_pass(trial: &Trial, lang: Lang) -> Self {
        Self {
            code: "PASS",
            verdict: say!(lang, "page-verdict.PASS"),
            summary: tell::failure(lang, trial) + ".",
            pictures: vec![own_board(trial, lang)],
            advice: vec![say!(lang, "page-result.one-board")],
            ..Self::default()
        }
    }

    pub(super) fn with_caution(self, fault: &Fault, solution: &Solution, lang: Lang) -> Self {
        let passage =
            puyo_draw::Passage::quoting(tell::fault(lang, fault), Some(solution), fault.line);
        Self { passages: vec![passage.into()], summary: String::new(), ..self }
            .in_doubt("page-doubt.undefined", lang)
    }

    /// `is_own` if the learner has chosen the board.
    pub(super) fn of_failure(
        failure: &Failure,
        solution: &Solution,
        is_own: bool,
        lang: Lang,
    ) -> Self {
        if failure
            .trial
            .run
            .as_ref()
            .is_some_and(|run| run.halt.is_some() && doubts_crash(&run.stderr))
        {
            let card = Self { printed: as_text(&tell::stderr(&failure.trial)), ..Self::default() };
            return card.in_doubt("page-doubt.unsupported", lang);
        }
        let [told, mut hinted] = [(); 2].map(|()| Story::new(failure, Some(solution), lang));
        hinted.withhold_code(failure, Some(solution), lang);
        let fix = failure.fix.as_ref().map(|fix| Fix {
            changes: told.changes.into_iter().map(Passage::from).collect(),
            proof: told.proof.unwrap_or_default(),
            source: fix.source.clone(),
        });
        let own = is_own.then(|| own_board(&failure.trial, lang));
        let card = Self {
            summary: told.failure + ".",
            board: told.board.as_ref().map(one_line::write).filter(|_| !is_own),
            printed: told.printed,
            passages: hinted.changes.into_iter().chain(told.finding).map(Passage::from).collect(),
            fix,
            pictures: own.into_iter().chain(told.panels.into_iter().map(Picture::from)).collect(),
            advice: told.advice,
            ..Self::new(told.verdict, lang)
        };
        let fault =
            failure.damage.as_ref().filter(|it| !it.recurses).and_then(|it| it.fault.as_ref());
        match fault.map(|fault| &fault.problem) {
            None | Some(Problem::Reported(_)) => card,
            Some(_) => card.in_doubt("page-doubt.undefined", lang),
        }
    }
}

fn own_board(trial: &Trial, lang: Lang) -> Picture {
    Panel::new(say!(lang, "page-result.your-board"), trial.board, Default::default()).into()
}

pub(super) fn as_text(printed: &str) -> String {
    printed.lines().take(60).map(|line| plain(&line.replace('\t', " ")) + "\n").collect()
}

/// The number in `main.cpp:12:3` or in `File "main.py", line 12`.
fn line_named_in(line: &str) -> Option<usize> {
    let (_, rest) = line.split_once("main.")?;
    rest.split(|it: char| !it.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}
