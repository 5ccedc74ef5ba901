//! Chains and findings as text or SVG. Nothing here touches a terminal.

mod excerpt;
mod panel;
mod report;
mod story;
pub mod svg;
pub mod tell;
mod text;

pub use excerpt::last_lines;
pub use panel::{Panel, outcome};
pub use story::{Line, Passage, Story};
pub use text::Canvas;
