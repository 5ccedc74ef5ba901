//! What stdout can show, and who reads it.

use std::io;

use anstream::{AutoStream, ColorChoice};
use puyo_draw::{Canvas, Lang};

/// The language of reports.
pub fn lang() -> Lang {
    Lang::English
}

/// Stdout, for drawing on.
pub fn canvas() -> Canvas {
    let width = terminal_size::terminal_size_of(io::stdout()).map_or(80, |size| size.0.0.into());
    Canvas { lang: lang(), width, styled: AutoStream::choice(&io::stdout()) != ColorChoice::Never }
}
