//! Expected files: one number for each board.

use std::fmt;
use std::io::{self, Read};

use puyo_draw::plain;

/// The answers of an expected file. Two are equal when their tokens are.
#[derive(Clone, Debug, Eq)]
pub struct Answers(String);

/// Why a file is not a list of answers.
#[derive(Debug, thiserror::Error)]
pub enum AnswersError {
    /// The file could not be opened or read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is not text.
    #[error("this is a binary file, not a list of answers")]
    Binary,
    /// A word is not a whole number.
    #[error("line {line}: \"{word}\" is not a number; write one answer for each board")]
    NotANumber {
        /// Its line, from 1.
        line: usize,
        /// Its start, as plain text.
        word: String,
    },
}

impl Answers {
    /// Reads whole numbers separated by white space, in UTF-8 or UTF-16.
    pub fn read(input: impl Read) -> Result<Self, AnswersError> {
        const PIECE: u64 = 64 * 1024;
        let (mut input, mut bytes) = (crate::decode(input), Vec::new());
        loop {
            let read = input.by_ref().take(PIECE).read_to_end(&mut bytes)?;
            // A large file of something else is refused on its first piece.
            let foreign = |byte: &u8| *byte == 0 || byte.is_ascii_alphabetic();
            if (read as u64) < PIECE || bytes[bytes.len() - read..].iter().any(foreign) {
                break;
            }
        }
        if bytes.contains(&0) {
            return Err(AnswersError::Binary);
        }
        let text = String::from_utf8_lossy(&bytes).replace('\u{feff}', " ");
        for (line, words) in (1..).zip(text.lines()) {
            if let Some(word) = words.split_whitespace().find(|word| !is_number(word)) {
                let word = plain(&word.chars().take(20).collect::<String>());
                return Err(AnswersError::NotANumber { line, word });
            }
        }
        Ok(Self(text))
    }

    /// The answers that a solver gave, a line each.
    pub fn from_counts(counts: &[u8]) -> Self {
        Self(counts.iter().map(|count| format!("{count}\n")).collect())
    }

    /// Each answer as it is spelled.
    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        self.0.split_whitespace()
    }
}

fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

impl PartialEq for Answers {
    fn eq(&self, other: &Self) -> bool {
        self.tokens().eq(other.tokens())
    }
}

/// The text of the file.
impl fmt::Display for Answers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
