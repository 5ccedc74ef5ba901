//! Boards to paint, paste and play.

use puyo_core::{Board, Cell, Color};
use puyo_draw::{Panel, outcome, svg};
use puyo_lab::generate::Recipe;
use puyo_lab::{one_line, suite};
use puyo_words::{Lang, say};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::to_js;

#[derive(Serialize)]
pub(crate) struct Picture {
    title: String,
    caption: Vec<String>,
    puyos: Vec<Puyo>,
}

#[derive(Serialize)]
struct Puyo {
    row: usize,
    column: usize,
    letter: char,
    marked: bool,
    falls: usize,
}

#[derive(Serialize)]
struct Chain {
    pictures: Vec<Picture>,
    outcome: String,
    text: String,
    floats: bool,
}

impl From<Panel> for Picture {
    fn from(panel: Panel) -> Self {
        let puyo = |cell: Cell| Puyo {
            row: cell.row(),
            column: cell.column(),
            letter: panel.board.get(cell).map_or('.', Color::letter),
            marked: panel.marked.contains(cell),
            falls: panel.landing(cell).row() - cell.row(),
        };
        let puyos = (panel.board.puyos() | panel.marked).iter().map(puyo).collect();
        Self { title: panel.title, caption: panel.caption, puyos }
    }
}

/// A word that is no board stands for the official sample.
pub(crate) fn board(word: &str) -> Board {
    one_line::parse(word).unwrap_or_else(|| suite::cases()[0].board)
}

/// The board of a link, in its usual spelling.
#[wasm_bindgen]
pub fn normalize(word: &str) -> String {
    one_line::write(&board(word))
}

/// The one board of a text in any form that `puyo` reads. It throws the reason if there is none.
#[wasm_bindgen]
pub fn read(text: &str, tag: &str) -> Result<String, String> {
    let lang = Lang::from_tag(tag);
    match &puyo_cases::parse_boards(text.as_bytes()).map_err(|error| error.describe(lang))?[..] {
        [board] => Ok(one_line::write(board)),
        boards => Err(say!(lang, "page-board.several", count = boards.len())),
    }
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
