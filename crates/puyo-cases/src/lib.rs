//! Puyo Puyo boards and test cases on disk: reading files as people save them, pairing inputs with
//! expected files, and writing both.

mod answers;
mod folder;
mod read;
mod write;

use std::io::Read;

pub use answers::{Answers, AnswersError};
pub use folder::{CaseFile, Entry, Invalid, NoCases, Pair, find_cases};
pub use read::{
    Buffer, Holdback, Parser, Piece, ReadError, first_board, parse_boards, read_boards,
    stream_boards,
};
pub use write::{PairWriter, create_file, replace_file};

/// Drops a byte order mark, and turns UTF-16 that has one into UTF-8. Other bytes pass unchanged.
pub fn decode(input: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        // The default buffer would take longer to allocate than a small file takes to read.
        .build_with_buffer(input, [0; 512])
        .expect("the buffer has at least four bytes")
}
