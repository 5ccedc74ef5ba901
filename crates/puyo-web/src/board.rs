//! Boards to paint, paste and play.

use puyo_core::{Board, Cell, Color};
use puyo_draw::{Panel, outcome, svg};
use puyo_lab::generate::Recipe;
use puyo_lab::{one_line, suite};
use puyo_words::{Lang, say};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::picture::Picture;
use crate::{paste, to_js};

#[derive(Serialize, Tsify)]
struct Chain {
    pictures: Vec<Picture>,
    outcome: String,
    text: String,
    floats: bool,
}

fn board(word: &str) -> Board {
    one_line::parse(word).unwrap_or(Board::EMPTY)
}

/// A message, with the one number and the one text that it may take.
#[wasm_bindgen]
pub fn say(tag: &str, id: &str, count: u32, text: &str) -> String {
    say!(Lang::from_tag(tag), id, count = count, text = text)
}

/// The problem's own.
#[wasm_bindgen]
pub fn sample() -> String {
    one_line::write(&suite::cases()[0].board)
}

/// The one board of a text or a link. It throws the reason if there is none.
#[wasm_bindgen]
pub fn read(text: &str, tag: &str) -> Result<String, String> {
    paste::board(text, Lang::from_tag(tag)).map(|board| one_line::write(&board))
}

/// The board with one cell changed. Any letter but a colour's empties it.
#[wasm_bindgen]
pub fn paint(word: &str, row: usize, column: usize, letter: char) -> String {
    let mut board = board(word);
    if let Some(cell) = Cell::new(row, column) {
        board.set(cell, Color::from_letter(letter));
    }
    one_line::write(&board)
}

/// The board once its floating puyos have fallen.
#[wasm_bindgen]
pub fn settle(word: &str) -> String {
    one_line::write(&board(word).settled())
}

/// A board with so many chains.
#[wasm_bindgen]
pub fn generate(chains: u8, seed: u32) -> Option<String> {
    let board = Recipe { colors: Color::ALL.len(), chains: Some(chains) }.board(seed.into(), 0);
    Some(one_line::write(&board.ok()?))
}

/// The rounds of a board.
#[wasm_bindgen(unchecked_return_type = "Chain")]
pub fn chain(word: &str, tag: &str) -> JsValue {
    let (board, lang) = (board(word), Lang::from_tag(tag));
    to_js(&Chain {
        pictures: Panel::chain(&board, lang).into_iter().map(Picture::from).collect(),
        outcome: outcome(&board, lang),
        text: board.to_string(),
        floats: !board.floating().is_empty(),
    })
}

/// The picture that `puyo explain --format svg` writes.
#[wasm_bindgen]
pub fn picture(word: &str, tag: &str) -> Vec<u8> {
    let mut file = Vec::new();
    svg::write_rounds(&mut file, &board(word), Lang::from_tag(tag)).unwrap_throw();
    file
}

/// Each colour's shape in SVG, with its letter as its id.
#[wasm_bindgen]
pub fn shapes() -> String {
    svg::shapes()
}
