//! Reading an input and its expected files.

use puyo_core::Board;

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
#[derive(Debug, thiserror::Error)]
pub enum Invalid {
    /// The input is unreadable or damaged.
    #[error(transparent)]
    Input(#[from] ReadError),
    /// An expected file is unreadable or is something else.
    #[error("{0}: {1}")]
    Expected(CaseFile, AnswersError),
    /// The input has no expected file; this one would do.
    #[error("no expected file, such as {0}")]
    NoExpected(CaseFile),
    /// The input has no expected file, and something else has the name for one.
    #[error("no expected file; {0} is something else, or lies outside the folders that were named")]
    NameTaken(CaseFile),
    /// An expected file has no input.
    #[error("an expected file with no input")]
    NoInput,
    /// Two expected files of the input differ.
    #[error("the expected files {0} and {1} disagree")]
    Disagreement(CaseFile, CaseFile),
    /// Another input has an equal claim to the expected file.
    #[error("its expected file fits {0} just as well; rename one of the inputs")]
    Rival(CaseFile),
    /// The expected file has too few or too many answers.
    #[error("{file} has {answers} answer(s) for {boards} board(s)")]
    Count {
        /// The expected file.
        file: CaseFile,
        /// The answers in it.
        answers: usize,
        /// The boards in the input.
        boards: usize,
    },
}

impl Pair {
    pub(super) fn expected_files(&self) -> &[CaseFile] {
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
        Ok(read_boards(self.input.open().map_err(ReadError::Io)?)?)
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
