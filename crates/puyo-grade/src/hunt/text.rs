//! A hunt's report, for people.

use puyo_core::Board;
use puyo_draw::Canvas;
use puyo_lab::one_line;
use puyo_lab::trial::Verdict;
use puyo_words::say;

/// How to run the program on a board again. `arguments` name the program, after a space.
pub fn try_again(canvas: Canvas, board: &Board, arguments: &str) -> String {
    let command = format!("puyo-grade hunt --board {}{arguments}", one_line::write(board));
    say!(canvas.lang, "try-again", command = command)
}

pub fn compile_error(canvas: Canvas, file: &str, words: &str) -> String {
    let cause = say!(canvas.lang, "does-not-compile", file = file);
    format!("{words}\n\n{}: {cause}\n", canvas.verdict(Verdict::CompileError))
}
