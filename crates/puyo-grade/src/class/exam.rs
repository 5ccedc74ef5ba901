//! The boards that every submission gets, and the folders that they come from.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, bail};
use puyo_core::Board;
use puyo_words::Lang;

use crate::grade::case::{Loaded, Question, suite_questions};

pub struct Exam {
    /// Each with the place of its folder among the tallies.
    pub boards: Vec<(Board, usize)>,
    /// In the order of the cases, with nothing passed yet.
    pub tallies: Vec<Tally>,
    pub is_the_suite: bool,
}

#[derive(Clone)]
pub struct Tally {
    pub folder: String,
    pub passed: usize,
    pub total: usize,
}

impl Exam {
    /// The cases of the folders that were named, or else the suite's. All must be valid.
    pub fn new(args: &crate::grade::Args, lang: Lang) -> Result<Self> {
        if args.folders.is_empty() {
            return Ok(Self { is_the_suite: true, ..Self::of(suite_questions())? });
        }
        let (entries, no_cases) = args.find_cases();
        if let Some(folder) = no_cases.first() {
            bail!(folder.describe(lang));
        }
        Self::of(entries.iter().flat_map(|entry| Loaded::new(entry, lang).questions(lang)))
    }

    fn of<'a>(questions: impl Iterator<Item = Question<'a>>) -> Result<Self> {
        let (mut boards, mut tallies, mut places) = (Vec::new(), Vec::new(), HashMap::new());
        for (name, board) in questions {
            let name = name.to_string();
            let board = board.or_else(|objection| bail!("{name}: {}", objection.reason))?;
            let folder = Path::new(&name).parent().and_then(Path::file_name).unwrap_or_default();
            let place = *places.entry(folder.to_owned()).or_insert_with(|| {
                tallies.push(Tally { folder: folder.display().to_string(), passed: 0, total: 0 });
                tallies.len() - 1
            });
            tallies[place].total += 1;
            boards.push((board, place));
        }
        Ok(Self { boards, tallies, is_the_suite: false })
    }
}
