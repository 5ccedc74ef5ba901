//! Chains and findings as text or SVG, and the words for them. Nothing here touches a terminal.

mod panel;
mod plain;
pub mod svg;
mod text;
mod words;

pub use panel::{Panel, outcome};
pub use plain::{plain, plain_path};
pub use text::Canvas;
pub use words::{Lang, Value};
