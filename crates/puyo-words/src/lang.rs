//! Messages in English and Korean. Their text is in `words/`, in Fluent.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::sync::LazyLock;

pub use fluent_bundle::FluentValue as Value;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Pattern;

type Bundle = FluentBundle<FluentResource>;

const ENGLISH: &str = include_str!("../words/en.ftl");
const KOREAN: &str = include_str!("../words/ko.ftl");
/// The English help stands beside each option, in the code. The page has no options.
const KOREAN_HELP: &str =
    if cfg!(target_family = "wasm") { "" } else { include_str!("../words/ko-help.ftl") };

/// A message with its variables filled in.
///
/// ```
/// use puyo_words::{Lang, say};
///
/// assert_eq!(say!(Lang::English, "points", count = 4840), "4,840 points");
/// assert_eq!(say!(Lang::Korean, "points", count = 4840), "4,840점");
/// ```
#[macro_export]
macro_rules! say {
    ($lang:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.say($id, vec![$((stringify!($name), $crate::Value::from($value))),*])
    };
}

/// A language for people. Whatever programs read is in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lang {
    /// `en`
    English,
    /// `ko`
    Korean,
}

impl Lang {
    /// The language for a tag such as `ko-KR`. Any that is not Korean gets English.
    pub fn from_tag(tag: &str) -> Self {
        match tag.split(['-', '_']).next() {
            Some("ko") => Self::Korean,
            _ => Self::English,
        }
    }

    /// The message `id`, or the attribute `id.name`. See [`say!`]. One that is missing fails a test,
    /// and in a release reads as its id.
    pub fn say<'a>(self, id: &str, variables: Vec<(&'a str, Value<'a>)>) -> String {
        let (bundle, variables, mut errors) =
            (self.bundle(), FluentArgs::from_iter(variables), Vec::new());
        let text =
            self.pattern(id).map(|it| bundle.format_pattern(it, Some(&variables), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{self:?}, {id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), Into::into)
    }

    /// Whether there is such a message.
    pub fn has(self, id: &str) -> bool {
        self.pattern(id).is_some()
    }

    fn pattern(self, id: &str) -> Option<&'static Pattern<&'static str>> {
        match id.split_once('.') {
            Some((id, name)) => Some(self.bundle().get_message(id)?.get_attribute(name)?.value()),
            None => self.bundle().get_message(id)?.value(),
        }
    }

    /// A message whose one variable is `count`. A long file of boards asks for the same few again
    /// and again, and formatting them anew would cost more than all the drawing.
    pub fn counted(self, id: &'static str, count: usize) -> String {
        thread_local! {
            static SAID: RefCell<HashMap<(Lang, &'static str, usize), String>> = RefCell::default();
        }
        SAID.with_borrow_mut(|said| {
            said.entry((self, id, count)).or_insert_with(|| say!(self, id, count = count)).clone()
        })
    }

    /// Why a file could not be used. Systems say that in English, or in a language of their own.
    pub fn cause(self, error: &io::Error) -> String {
        let id = match error.kind() {
            ErrorKind::NotFound => "file.not-found",
            ErrorKind::PermissionDenied => "file.denied",
            ErrorKind::AlreadyExists => "file.exists",
            ErrorKind::IsADirectory => "file.is-a-folder",
            ErrorKind::NotADirectory => "file.not-a-folder",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "file.full",
            ErrorKind::ReadOnlyFilesystem => "file.read-only",
            ErrorKind::InvalidFilename => "file.bad-name",
            _ => return error.to_string(),
        };
        say!(self, id)
    }

    fn bundle(self) -> &'static Bundle {
        static EN: LazyLock<Bundle> = LazyLock::new(|| load("en", &[ENGLISH]));
        static KO: LazyLock<Bundle> = LazyLock::new(|| load("ko", &[KOREAN, KOREAN_HELP]));
        match self {
            Self::English => &EN,
            Self::Korean => &KO,
        }
    }
}

fn load(tag: &str, files: &[&str]) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().expect("the tag is valid")]);
    // Both languages run left to right, and terminals show the isolating marks as boxes.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        Value::Number(number) => Some(with_commas(number.value as u64)),
        _ => None,
    }));
    let resource = FluentResource::try_new(files.concat()).expect("the files are valid Fluent");
    bundle.add_resource(resource).expect("no id stands twice");
    bundle
}

fn with_commas(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// Each id and attribute of a file, with the variables that it uses.
    fn outline(text: &str) -> Vec<(&str, BTreeSet<&str>)> {
        let mut outline = Vec::new();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            if let Some((id, _)) = line.trim().split_once(" = ").filter(|it| !it.0.contains(' ')) {
                outline.push((id, BTreeSet::new()));
            }
            let variables = line.split('$').skip(1).flat_map(|rest| rest.split(' ').next());
            if let Some((_, used)) = outline.last_mut() {
                used.extend(variables);
            }
        }
        outline
    }

    #[test]
    fn both_languages_have_the_same_messages() {
        let (english, korean) = (outline(ENGLISH), outline(KOREAN));
        for (english, korean) in english.iter().zip(&korean) {
            assert_eq!(english, korean);
        }
        assert_eq!(english.len(), korean.len());
    }
}
