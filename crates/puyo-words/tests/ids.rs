//! Each message that the workspace's code names must exist.

use std::fs;
use std::path::Path;

use puyo_words::Lang;
use walkdir::WalkDir;

/// All the code but the tests.
fn code() -> String {
    let entries = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).into_iter();
    let entries = entries.filter_entry(|it| {
        !["tests", "node_modules", "generated"].iter().any(|name| it.file_name() == *name)
    });
    let is_code = |path: &Path| {
        path.extension().is_some_and(|it| ["rs", "ts", "html"].iter().any(|end| it == *end))
    };
    entries
        .flatten()
        .filter(|it| is_code(it.path()))
        .map(|it| fs::read_to_string(it.path()).unwrap())
        .collect()
}

#[test]
fn every_id_in_the_code_has_its_message() {
    let (code, korean) = (code(), Lang::Korean);
    let is_an_id = |text: &&str| {
        text.starts_with(char::is_lowercase)
            && text.chars().all(|it| it.is_ascii_alphanumeric() || "-._".contains(it))
    };
    // A name with a dot is taken for an id wherever it stands, if its first part is one.
    let is_attribute = |text: &&str| {
        text.split_once('.').is_some_and(|(id, name)| {
            korean.has(id) && !["rs", "txt", "ts", "css", "js", "py"].contains(&name)
        })
    };
    let mut ids = Vec::from_iter(code.split('"').filter(is_an_id).filter(is_attribute));
    for call in ["say!(", "problem!(", "say(", "counted(", "data-say=", "data-label="] {
        let arguments = code.split(call).skip(1).filter_map(|rest| rest.split_once('"'));
        let literal = arguments.filter(|(before, _)| {
            before.len() < 30
                && before.matches(',').count() <= 1
                && !before.contains(['!', ';', '{'])
        });
        ids.extend(literal.filter_map(|(_, rest)| rest.split('"').next()).filter(is_an_id));
    }
    assert!(ids.len() > 300, "{}", ids.len());
    let is_help = |id: &str| id.starts_with("usage") || id.starts_with("help");
    ids.retain(|id| !korean.has(id) || !Lang::English.has(id) && !is_help(id));
    assert!(ids.is_empty(), "{ids:?}");
}
