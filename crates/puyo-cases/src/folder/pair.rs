//! Reading an input and its expected files.

use puyo_core::Board;
use puyo_words::{Lang, say};

use super::CaseFile;
use crate::{Answers, AnswersError, ReadError, read_boards};

/// An input with its expected files.
#[derive(Debug)]
pub struct Pair {
    pub(super) input: CaseFile,
    pub(super) expected: Expected,
}

#[derive(Debug)]
pub(super) enum Expected {
    /// At least one.
    Files(Box<[CaseFile]>),
    /// The file that should be there.
    Missing(Box<CaseFile>),
}

/// Why a file cannot be graded.
#[derive(Debug)]
pub enum Invalid {
    /// The input is unreadable or damaged.
    Input(ReadError),
    /// An expected file is unreadable or is something else.
    Expected(CaseFile, AnswersError),
    /// The input has no expected file; this one would do.
    NoExpected(CaseFile),
    /// The input has no expected file, and something else has the name for one.
    NameTaken(CaseFile),
    /// An expected file has no input.
    NoInput,
    /// The file holds a board, and has a name of no layout.
    Stray,
    /// Two expected files of the input differ.
    Disagreement(CaseFile, CaseFile),
    /// Another input has an equal claim to the expected file.
    Rival(CaseFile),
    /// The expected file has too few or too many answers.
    Count {
        /// The expected file.
        file: CaseFile,
        /// The answers in it.
        answers: usize,
        /// The boards in the input.
        boards: usize,
    },
}

impl Invalid {
    /// In words.
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Input(error) => error.describe(lang),
            Self::Expected(file, error) => format!("{file}: {}", error.describe(lang)),
            Self::NoExpected(file) => say!(lang, "invalid.no-expected", file = file.to_string()),
            Self::NameTaken(file) => say!(lang, "invalid.name-taken", file = file.to_string()),
            Self::NoInput => say!(lang, "invalid.no-input"),
            Self::Stray => say!(lang, "invalid.stray"),
            Self::Disagreement(file, other) => {
                say!(
                    lang,
                    "invalid.disagreement",
                    file = file.to_string(),
                    other = other.to_string()
                )
            }
            Self::Rival(file) => say!(lang, "invalid.rival", file = file.to_string()),
            Self::Count { file, answers, boards } => {
                say!(
                    lang,
                    "invalid.count",
                    file = file.to_string(),
                    answers = answers,
                    boards = boards
                )
            }
        }
    }
}

impl Pair {
    /// The files that may hold its answers.
    pub fn expected_files(&self) -> &[CaseFile] {
        match &self.expected {
            Expected::Files(files) => files,
            Expected::Missing(_) => &[],
        }
    }

    /// The file of boards.
    pub fn input(&self) -> &CaseFile {
        &self.input
    }

    /// Reads the boards.
    pub fn boards(&self) -> Result<Vec<Board>, Invalid> {
        self.input.open().map_err(ReadError::Io).and_then(read_boards).map_err(Invalid::Input)
    }

    /// Reads the answers, with every file that holds them.
    pub fn answers(&self) -> Result<(Answers, Vec<&CaseFile>), Invalid> {
        let mut files: Vec<_> = match &self.expected {
            Expected::Files(files) => files.iter().collect(),
            Expected::Missing(wanted) if wanted.path().symlink_metadata().is_ok() => {
                return Err(Invalid::NameTaken(*wanted.clone()));
            }
            Expected::Missing(wanted) => return Err(Invalid::NoExpected(*wanted.clone())),
        };
        if files.len() > 1 {
            let real: Vec<_> = files.iter().copied().filter(|file| !file.is_program()).collect();
            if !real.is_empty() {
                files = real;
            }
        }
        let read = |file: &CaseFile| {
            let answers = file.open().map_err(AnswersError::Io).and_then(Answers::read);
            answers.map_err(|error| Invalid::Expected(file.clone(), error))
        };
        let answers = read(files[0])?;
        for &other in &files[1..] {
            if read(other)? != answers {
                return Err(Invalid::Disagreement(files[0].clone(), other.clone()));
            }
        }
        Ok((answers, files))
    }

    /// Reads the boards, as many answers, and the file that they came from.
    pub fn load(&self) -> Result<(Vec<Board>, Answers, &CaseFile), Invalid> {
        let (boards, (answers, files)) = (self.boards()?, self.answers()?);
        match answers.tokens().count() {
            count if count == boards.len() => Ok((boards, answers, files[0])),
            answers => {
                Err(Invalid::Count { file: files[0].clone(), answers, boards: boards.len() })
            }
        }
    }
}
