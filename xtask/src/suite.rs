//! `cargo xtask suite`: the files that are made from the suite's source.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use puyo_cases::Answers;
use puyo_draw::tell;
use puyo_lab::mistakes::{COMMON, Model, mistakes};
use puyo_lab::reference;
use puyo_lab::suite::cases;
use puyo_term::Exit;
use puyo_words::Lang;

const PAGE: &str = "docs/suite.md";
const TABLE_HEAD: &str = "| Mistake | Caught, in every form, by | Cases that catch some form |\n";

/// Touches only the suite's own files, so cases that a user added to `testdata/` stay.
pub fn run(root: &Path, check: bool) -> Result<Exit> {
    let page = fs::read_to_string(root.join(PAGE)).context(PAGE)?;
    let (prose, _) = page.split_once(TABLE_HEAD).with_context(|| format!("{PAGE} has no table"))?;
    let mut files = vec![(PAGE.to_owned(), format!("{prose}{}", table()))];
    for case in cases() {
        let answers = Answers::from_counts(&[reference::chain_count(&case.board)]);
        files.push((format!("testdata/{}.in", case.name), case.board.to_string()));
        files.push((format!("testdata/{}.out", case.name), answers.to_string()));
    }

    files.retain(|(name, text)| fs::read(root.join(name)).ok().as_deref() != Some(text.as_bytes()));
    for (name, text) in &files {
        println!("{name}");
        if !check {
            let path = root.join(name);
            (path
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(&path, text)))
            .with_context(|| name.clone())?;
        }
    }
    println!(
        "{} {}",
        Lang::English.counted("files", files.len()),
        if check { "would change" } else { "written" }
    );
    Ok(if check && !files.is_empty() { Exit::Failure } else { Exit::Success })
}

/// For each common mistake, a few cases that together catch all its forms, chosen greedily. Then
/// the other mistakes.
fn table() -> String {
    let mut table = format!("{TABLE_HEAD}|---|---|--:|\n");
    for mistake in &mistakes()[..COMMON] {
        let mut free: Vec<_> = mistake.models().collect();
        let catching = cases().iter().filter(|case| free.iter().any(|s| s.fails_on(&case.board)));
        let (catching, mut names) = (catching.count(), Vec::new());
        // Its own cases come first; the sort is stable.
        let mut candidates: Vec<_> = cases().iter().collect();
        candidates.sort_by_key(|case| !case.name.contains(mistake.id));
        for case in candidates {
            let before = free.len();
            free.retain(|model| !model.fails_on(&case.board));
            names.extend((free.len() < before).then(|| format!("`{}`", case.name)));
        }
        table += &format!("| `{}` | {} | {catching} |\n", mistake.id, names.join(", "));
    }
    table += "\n| Mistake | For example | Forms |\n|---|---|--:|\n";
    for mistake in &mistakes()[COMMON..] {
        let forms: Vec<_> = Model::forms().filter(|form| form.mistake.id == mistake.id).collect();
        let example = tell::mistake(Lang::English, &forms[0]);
        table += &format!("| `{}` | {example} | {} |\n", mistake.id, forms.len());
    }
    table
}
