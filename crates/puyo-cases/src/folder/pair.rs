//! Reading an input and its expected files.

use std::io;
use std::path::Path;

use puyo_core::Board;

use super::CaseFile;
use crate::{Answers, AnswersError, ReadError, read_boards};

/// An input with its expected files.
#[derive(Debug)]
pub struct Pair {
    input: CaseFile,
    /// Never empty. If `missing`, it is the one file that should be there.
    expected: Box<[CaseFile]>,
    missing: bool,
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
    /// A folder cannot be listed.
    #[error(transparent)]
    Folder(io::Error),
}

impl Pair {
    pub(super) fn new(input: CaseFile, expected: Vec<CaseFile>) -> Self {
        Self { input, expected: expected.into(), missing: false }
    }

    pub(super) fn missing(input: CaseFile, wanted: CaseFile) -> Self {
        Self { input, expected: [wanted].into(), missing: true }
    }

    pub(super) fn expected(&self) -> &[CaseFile] {
        &self.expected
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
        if self.missing {
            return Err(Invalid::NoExpected(self.expected[0].clone()));
        }
        let mut files: Vec<_> = self.expected.iter().collect();
        if files.len() > 1 && !files.iter().all(|file| is_program(file)) {
            files.retain(|file| !is_program(file));
        }
        let read =
            |file| read_answers(file).map_err(|error| Invalid::Expected(file.clone(), error));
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

fn read_answers(file: &CaseFile) -> Result<Answers, AnswersError> {
    Answers::read(file.open()?)
}

/// Whether this is a compiler's output that only looks like an expected file.
pub(super) fn is_program(file: &CaseFile) -> bool {
    Path::new(&file.name).extension() == Some("out".as_ref())
        && match read_answers(file) {
            Err(AnswersError::Binary) => true,
            Err(_) => &*file.name == "a.out",
            Ok(_) => false,
        }
}
