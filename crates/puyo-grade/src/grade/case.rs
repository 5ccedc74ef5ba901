//! A case: one board, or one thing that stands in the way of judging.

use std::fmt;

use puyo_cases::{CaseFile, Entry, Invalid};
use puyo_core::Board;
use puyo_draw::tell;
use puyo_lab::suite;
use puyo_lab::trial::{Answer, Run, Trial, Verdict};
use puyo_words::{Lang, say};

pub struct Case<'a> {
    pub name: Name<'a>,
    pub outcome: Outcome,
}

pub enum Outcome {
    Judged(Trial),
    Invalid(Objection),
    /// With the compiler's words.
    DoesNotCompile(String),
    NotRun,
}

/// Why a case cannot be judged.
#[derive(Clone)]
pub struct Objection {
    pub reason: String,
    /// `puyo regen` would mend it.
    pub needs_regen: bool,
}

impl Case<'_> {
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Judged(trial) => trial.verdict(),
            Outcome::Invalid(_) => Verdict::Invalid,
            Outcome::DoesNotCompile(_) => Verdict::CompileError,
            Outcome::NotRun => Verdict::NotRun,
        }
    }

    pub fn trial(&self) -> Option<&Trial> {
        if let Outcome::Judged(trial) = &self.outcome { Some(trial) } else { None }
    }

    /// How the program ran, if one did.
    pub fn run(&self) -> Option<&Run> {
        self.trial()?.run.as_deref()
    }
}

#[derive(Clone, Copy)]
pub enum Name<'a> {
    /// A file's path, and `#2` for its second board if it has several.
    File(&'a Entry, Option<usize>),
    Other(&'a str),
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(entry, Some(number)) => write!(f, "{entry}#{number}"),
            Self::File(entry, None) => entry.fmt(f),
            Self::Other(name) => f.write_str(name),
        }
    }
}

/// A board to give to a program, or why that would be unfair.
pub type Question<'a> = (Name<'a>, Result<Board, Objection>);

pub fn suite_questions<'a>() -> impl Iterator<Item = Question<'a>> {
    suite::cases().iter().map(|case| (Name::Other(case.name), Ok(case.board)))
}

/// An input with what its files hold.
pub struct Loaded<'a> {
    entry: &'a Entry,
    contents: Result<(Vec<Board>, puyo_cases::Answers, &'a CaseFile), Objection>,
}

/// A board, its expected answer, and the file that gave the answer.
type Claim<'a> = (Board, Answer, &'a CaseFile);

impl<'a> Loaded<'a> {
    pub fn new(entry: &'a Entry, lang: Lang) -> Self {
        let contents = match entry.pair(lang) {
            Ok(pair) => pair.load().map_err(|why| Objection {
                reason: why.describe(lang),
                needs_regen: matches!(why, Invalid::NoExpected(_) | Invalid::Count { .. }),
            }),
            Err(reason) => Err(Objection { reason, needs_regen: false }),
        };
        Self { entry, contents }
    }

    pub fn boards(&self) -> &[Board] {
        self.contents.as_ref().map_or(&[], |(boards, ..)| boards)
    }

    pub fn claims(&self) -> impl Iterator<Item = (Name<'a>, Result<Claim<'a>, Objection>)> {
        let several = self.boards().len() > 1;
        let name = move |number| Name::File(self.entry, several.then_some(number));
        let invalid = self.contents.as_ref().err().map(|objection| Err(objection.clone()));
        let valid = self.contents.iter().flat_map(|(boards, answers, file)| {
            let pairs = boards.iter().zip(answers.tokens());
            pairs.map(|(&board, token)| Ok((board, Answer::new(token), *file)))
        });
        (1..).map(name).zip(invalid.into_iter().chain(valid))
    }

    pub fn questions(&self, lang: Lang) -> Vec<Question<'a>> {
        self.claims()
            .map(|(name, claim)| (name, claim.and_then(|it| fair_board(it, lang))))
            .collect()
    }
}

/// The board, unless a right solution could fail on it.
fn fair_board((board, expected, file): Claim, lang: Lang) -> Result<Board, Objection> {
    let right = board.chain_count();
    if let Some(cell) = board.floating().iter().next() {
        let reason =
            say!(lang, "unfair.floating", row = cell.row() + 1, column = cell.column() + 1);
        Err(Objection { reason, needs_regen: false })
    } else if expected != right.into() {
        let (file, expected) = (file.to_string(), tell::answer(lang, &expected));
        let reason = say!(lang, "unfair.expected", file = file, expected = expected, right = right);
        Err(Objection { reason, needs_regen: true })
    } else {
        Ok(board)
    }
}
