//! From files to verdicts: the one step in which the engine and a program differ.

use std::ops::ControlFlow::{Break, Continue};

use anyhow::Result;
use indicatif::ProgressBar;
use puyo_cases::{Answers, CaseFile, Entry};
use puyo_core::Board;

use super::case::{Case, Name};
use super::report::Report;
use crate::judge::Judge;
use crate::ordered::in_order;
use crate::program::Program;
use puyo_lab::trial::{Answer, Trial};

/// As many boards as the widest SIMD batch takes.
const LARGEST_BATCH: usize = 512;

/// An input with what its files hold, or with the reason why they cannot be graded.
struct Loaded<'a> {
    entry: &'a Entry,
    contents: Result<(Vec<Board>, Answers, &'a CaseFile), String>,
}

/// A board, its expected answer, and the file that gave the answer.
type Question<'a> = (Board, Answer, &'a CaseFile);

impl<'a> Loaded<'a> {
    fn new(entry: &'a Entry, bar: &ProgressBar) -> Self {
        let contents = entry.pair().and_then(|pair| pair.load().map_err(|why| why.to_string()));
        let loaded = Self { entry, contents };
        if let [_, more @ ..] = loaded.boards()
            && !more.is_empty()
        {
            bar.inc_length(more.len() as u64);
        }
        loaded
    }

    fn boards(&self) -> &[Board] {
        self.contents.as_ref().map_or(&[], |(boards, ..)| boards)
    }

    fn questions(&self) -> impl Iterator<Item = (Name<'a>, Result<Question<'a>, String>)> {
        let several = self.boards().len() > 1;
        let name = move |number| Name { entry: self.entry, number: several.then_some(number) };
        let invalid = self.contents.as_ref().err().map(|reason| Err(reason.clone()));
        let valid = self.contents.iter().flat_map(|(boards, answers, file)| {
            let pairs = boards.iter().zip(answers.tokens());
            pairs.map(|(&board, token)| Ok((board, Answer::new(token), *file)))
        });
        (1..).map(name).zip(invalid.into_iter().chain(valid))
    }
}

/// Reads and solves files in parallel, a batch at a time.
pub fn by_engine<'a>(entries: &'a [Entry], bar: &ProgressBar, report: &mut Report) -> Result<()> {
    // A few files may be large, so a batch is never more than a small share of them.
    let batch = (entries.len() / (32 * rayon::current_num_threads())).clamp(1, LARGEST_BATCH);
    let solve = |entries: &'a [Entry]| {
        let files: Vec<_> = entries.iter().map(|entry| Loaded::new(entry, bar)).collect();
        let boards: Vec<_> = files.iter().flat_map(Loaded::boards).copied().collect();
        let mut counts = vec![0; boards.len()];
        puyo_core::chain_counts(&boards, &mut counts);
        Ok((files, counts.into_iter()))
    };
    in_order(entries.chunks(batch), solve, |(files, mut counts)| {
        for (name, question) in files.iter().flat_map(Loaded::questions) {
            let result = question.map(|(board, expected, _)| {
                let got = counts.next().expect("each board has a count").into();
                Trial { board, expected, got, run: None }
            });
            if report.add(&Case { name, result })?.is_break() {
                return Ok(Break(()));
            }
        }
        Ok(Continue(()))
    })
    .map(drop)
}

/// Runs the program on each board that is fair to it.
pub fn by_program(
    entries: &[Entry],
    program: &Program,
    bar: &ProgressBar,
    report: &mut Report,
) -> Result<()> {
    let questions =
        entries.iter().flat_map(|entry| Loaded::new(entry, bar).questions().collect::<Vec<_>>());
    let judge = Judge::new(program);
    let case = |(name, question): (_, Result<Question, String>)| {
        let result = match question.and_then(fair_board) {
            Ok(board) => Ok(judge.trial(board)?),
            Err(reason) => Err(reason),
        };
        Ok(Case { name, result })
    };
    in_order(questions, case, |case| report.add(&case)).map(drop)
}

/// The board, unless a right solution could fail on it.
fn fair_board((board, expected, file): Question) -> Result<Board, String> {
    let right = board.chain_count().into();
    if let Some(cell) = board.floating().iter().next() {
        Err(format!("the puyo at {cell} is floating, and right solutions differ on such boards"))
    } else if expected != right {
        let [expected, right] = [expected, right].map(|it| puyo_draw::Lang::English.answer(&it));
        Err(format!("{file} says {expected}, but the right answer is {right}; mend that file"))
    } else {
        Ok(board)
    }
}
