//! The chain engine for Baekjoon 11559 "Puyo Puyo".
//!
//! In each round, every group of four or more joined puyos of one colour pops, and then everything
//! falls. The answer to the problem is the number of rounds.
//!
//! ```
//! use puyo_core::Board;
//!
//! let board: Board = "
//!     ......
//!     ......
//!     ......
//!     ......
//!     ......
//!     ......
//!     ......
//!     ......
//!     .Y....
//!     .YG...
//!     RRYG..
//!     RRYGG."
//!     .parse()?;
//!
//! assert_eq!(board.chain_count(), 3);
//! assert_eq!(board.score(), 1000);
//!
//! let last = board.rounds().last().unwrap();
//! assert_eq!((last.popped().len(), last.after()), (4, Board::EMPTY));
//!
//! // Hundreds of boards at once cost far less than a loop.
//! let mut counts = [0; 1000];
//! puyo_core::chain_counts(&[board; 1000], &mut counts);
//! assert_eq!(counts, [3; 1000]);
//! # Ok::<(), puyo_core::ParseError>(())
//! ```
//!
//! On a board with floating puyos, groups are found where they lie. If any pops, everything falls;
//! if none does, there are no rounds.
//!
//! The crate is `no_std` and never allocates. The default `std` feature picks the best instruction
//! set at run time; see [`Engine`].

#![no_std]

/// Repeats a block for each listed value, so that indices are constants and vectors can stay in
/// registers. The compiler gives up on unrolling loops of this size.
macro_rules! unroll {
    ($index:ident in [$($value:literal),*] $body:block) => {
        $({ let $index: usize = $value; $body })*
    };
    ($index:ident in rows $body:block) => {
        unroll!($index in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] $body)
    };
}

mod batch;
mod bitboard;
mod board;
mod cell;
mod cells;
mod color;
#[cfg(target_arch = "x86_64")]
mod cpu;
mod engine;
mod gravity;
mod official;
mod round;
mod rule;
mod score;
mod text;

pub use board::Board;
pub use cell::{COLUMNS, Cell, ROWS};
pub use cells::{Cells, CellsIter};
pub use color::Color;
pub use engine::{Engine, chain_counts};
pub use official::scan_official;
pub use round::{Group, Round, Rounds};
pub use text::ParseError;

/// The most rounds that a board can have: each takes at least four of its 72 cells.
pub const MAX_CHAINS: u8 = 18;
