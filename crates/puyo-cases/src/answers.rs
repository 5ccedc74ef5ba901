//! Expected files: one number for each board.

use std::fmt;
use std::io::{self, Read};

use puyo_words::{Lang, plain, say};

/// The answers of an expected file. Two are equal when their tokens are.
#[derive(Clone, Debug, Eq)]
pub struct Answers(String);

/// The most bytes in an expected file, enough for ten million answers.
const LARGEST: u64 = 32 << 20;

/// Why a file is not a list of answers.
#[derive(Debug)]
pub enum AnswersError {
    /// The file could not be opened or read.
    Io(io::Error),
    /// The file is not text.
    Binary,
    /// The file is larger than any list of answers.
    TooLarge,
    /// A word is not a whole number.
    NotANumber {
        /// Its line, from 1.
        line: usize,
        /// Its start, as plain text.
        word: String,
    },
}

impl AnswersError {
    /// In words.
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Io(error) => lang.cause(error),
            Self::Binary => say!(lang, "invalid.binary"),
            Self::TooLarge => say!(lang, "invalid.too-large", most = LARGEST >> 20),
            Self::NotANumber { line, word } => {
                say!(lang, "invalid.not-a-number", line = line.to_string(), word = word)
            }
        }
    }
}

impl Answers {
    /// Reads whole numbers separated by white space, in UTF-8 or UTF-16.
    pub fn read(input: impl Read) -> Result<Self, AnswersError> {
        let mut bytes = Vec::new();
        crate::decode(input).take(LARGEST + 1).read_to_end(&mut bytes).map_err(AnswersError::Io)?;
        if bytes.contains(&0) {
            return Err(AnswersError::Binary);
        } else if bytes.len() as u64 > LARGEST {
            return Err(AnswersError::TooLarge);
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
