//! What stdout can show, and who reads it.

use std::io;
use std::sync::OnceLock;

use anstream::{AutoStream, ColorChoice};
use puyo_draw::Canvas;
use puyo_words::Lang;

pub(crate) static LANG: OnceLock<Lang> = OnceLock::new();

/// The language of what people read: that of `--lang`, or else the system's.
pub fn lang() -> Lang {
    *LANG.get_or_init(|| Lang::from_tag(&sys_locale::get_locale().unwrap_or_default()))
}

/// Stdout, for drawing on.
pub fn canvas() -> Canvas {
    let width = terminal_size::terminal_size_of(io::stdout()).map_or(80, |size| size.0.0.into());
    Canvas { lang: lang(), width, styled: AutoStream::choice(&io::stdout()) != ColorChoice::Never }
}
