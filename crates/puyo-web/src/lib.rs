//! The page's face on the lab and its words. `site/` lays out what comes from here, and runs the
//! learner's program; every rule is in Rust.
//!
//! A board crosses as the word of [`puyo_lab::one_line`], and a language as its tag.

mod board;
mod compile;
mod session;

use puyo_words::Lang;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// A message, with the one number and the one text that it may take.
#[wasm_bindgen]
pub fn say(tag: &str, id: &str, count: u32, text: &str) -> String {
    puyo_words::say!(Lang::from_tag(tag), id, count = count, text = text)
}

fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).unwrap_throw()
}
