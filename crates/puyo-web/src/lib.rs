//! The page's face on the boards, the hunt and their words. `site/` lays out what comes from here, and
//! runs the learner's program; every rule is in Rust.
//!
//! A board crosses as the word of [`puyo_lab::one_line`], and a reader's language as its tag.

#[cfg(feature = "boards")]
mod board;
#[cfg(feature = "hunt")]
mod hunt;
#[cfg(feature = "boards")]
mod paste;
mod picture;

use serde::Serialize;
use wasm_bindgen::prelude::*;

fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_throw()
}
