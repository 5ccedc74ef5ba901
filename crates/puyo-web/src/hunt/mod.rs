//! The hunt in a browser.

mod card;
mod doubt;
mod job;
mod session;

use puyo_source::Language;
use wasm_bindgen::prelude::*;

/// The page's choices, but for `other`.
const CHOICES: [(&str, Language); 3] =
    [("python", Language::Python), ("c", Language::C), ("cpp", Language::Cpp)];

/// The text of a file, unless it is none.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Option<String> {
    let is_binary = |it: char| it.is_control() && !it.is_whitespace() && !"\x1a\x1b".contains(it);
    Some(puyo_source::decode(bytes).0).filter(|text| !text.contains(is_binary))
}

/// The choice of language that suits a source: by the name of its file, or else by its text.
#[wasm_bindgen(js_name = guessLanguage)]
pub fn guess_language(file: &str, text: &str) -> Option<String> {
    let language = Language::of(file.as_ref()).or_else(|| Language::guess(text))?;
    let choice = CHOICES.iter().find(|(_, it)| *it == language);
    Some(choice.map_or("other", |(name, _)| name).to_owned())
}

/// The command that hunts in a source.
#[wasm_bindgen]
pub fn command(file: &str, text: &str) -> String {
    let is_plain = file.chars().all(|it| it.is_alphanumeric() || "_.-".contains(it));
    let file = match Language::of(file.as_ref()).filter(|_| is_plain) {
        Some(_) => file.to_owned(),
        None => format!("Main.{}", Language::guess(text).unwrap_or(Language::Java).extension()),
    };
    format!("puyo-grade hunt --source {file}")
}
