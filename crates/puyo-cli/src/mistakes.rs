//! `puyo check --mistakes`: the known mistakes that some cases let through.

use std::io::{self, Write};

use anyhow::Result;
use puyo_core::Board;
use puyo_draw::tell;
use puyo_lab::mistakes::{Mistake, Model, mistakes};
use puyo_lab::{one_line, suite};
use puyo_term::{Exit, lang, unless_closed_pipe};
use puyo_words::say;
use rayon::prelude::*;

pub fn report(boards: &[Board]) -> Result<Exit> {
    let mut by_size = Vec::from_iter(suite::boards());
    by_size.sort_by_key(|board| board.puyos().len());
    // A mistake is caught only if each way of making it is.
    let miss = |mistake: &'static Mistake| {
        let passes = |model: &Model| !boards.iter().any(|board| model.fails_on(board));
        let with_board =
            |model: Model| Some((model, *by_size.iter().find(|board| model.fails_on(board))?));
        mistake.models().filter(passes).find_map(with_board)
    };
    let missed: Vec<_> = mistakes().par_iter().filter_map(miss).collect();

    let mut text = String::new();
    for (model, board) in &missed {
        text += &format!(
            "{}: {}\n    {}\n",
            model.mistake.id,
            tell::mistake(lang(), model),
            one_line::write(board)
        );
    }
    let id = if missed.is_empty() { "checked.all-caught" } else { "checked.missed" };
    text +=
        &say!(lang(), id, missed = missed.len(), known = mistakes().len(), count = boards.len());
    unless_closed_pipe(writeln!(io::stdout(), "{text}"))?;
    Ok(if missed.is_empty() { Exit::Success } else { Exit::Failure })
}
