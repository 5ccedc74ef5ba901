//! Errors in the reader's language.

use std::io;
use std::sync::OnceLock;

use puyo_words::Lang;

static LANG: OnceLock<Lang> = OnceLock::new();

/// An error whose text is a message. It takes what [`say!`](puyo_words::say) takes after the language.
#[macro_export]
macro_rules! problem {
    ($($message:tt)*) => {
        anyhow::Error::msg(puyo_words::say!($crate::error_lang(), $($message)*))
    };
}

/// Errors also stand in reports, and one that a program reads is always in English.
pub fn set_error_lang(lang: Lang) {
    LANG.get_or_init(|| lang);
}

/// The language of errors.
pub fn error_lang() -> Lang {
    LANG.get().copied().unwrap_or_else(crate::lang)
}

/// An error and its causes, in one line.
pub fn describe(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| match cause.downcast_ref::<io::Error>() {
        Some(error) => error_lang().cause(error),
        None => cause.to_string(),
    });
    Vec::from_iter(causes).join(": ")
}
