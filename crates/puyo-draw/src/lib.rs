//! Chains and findings as text or SVG, and the words for them. Nothing here touches a terminal.

mod excerpt;
mod panel;
mod plain;
mod report;
mod sentences;
mod story;
pub mod svg;
mod text;
mod trial;
mod words;

pub use excerpt::last_lines;
pub use panel::{Panel, outcome};
pub use plain::{plain, plain_path};
pub use story::{Story, source_line};
pub use text::Canvas;
pub use trial::{printed, stderr};
pub use words::{Lang, Value};
