//! The choice of instruction set, and the entry to each kernel.

use core::fmt;

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
use fearless_simd::Simd;
use fearless_simd::{Level, dispatch};

use crate::bitboard::Bitboard;
use crate::{Board, Cells, batch, score};

/// Writes the number of rounds of each board to the same place in `counts`.
///
/// It gains from 192 boards on; fewer take as long as [`Board::chain_count`] on each.
/// A large batch takes up to 100 KB of stack, or 600 KB in an unoptimised build.
///
/// ```
/// use puyo_core::{Board, Color};
///
/// let boards = [Board::EMPTY, Board::from_fn(|_| Some(Color::Red))];
/// let mut counts = [0; 2];
/// puyo_core::chain_counts(&boards, &mut counts);
/// assert_eq!(counts, [0, 1]);
/// ```
///
/// # Panics
///
/// If the two slices differ in length.
#[inline]
pub fn chain_counts(boards: &[Board], counts: &mut [u8]) {
    Engine::best().chain_counts(boards, counts);
}

/// The engine at one instruction set, for tests and benchmarks that compare them.
///
/// Everything else in this crate uses [`Engine::best`]. It displays as the instruction set's name.
///
/// ```
/// use puyo_core::{Board, Engine};
///
/// for engine in Engine::available() {
///     assert_eq!(engine.chain_count(&Board::EMPTY), 0, "{engine}");
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Engine(pub(crate) Level);

/// Runs a one-board kernel. These gain from BMI2, which comes with AVX2, and from nothing wider.
/// Where its PEXT is slow, the portable kernel is the faster.
macro_rules! scalar {
    ($engine:expr, $level:ident => $kernel:expr) => {
        match $engine.0 {
            #[cfg(target_arch = "x86_64")]
            level
                if let Some(avx2) = level.as_avx2()
                    && crate::cpu::has_fast_pext() =>
            {
                avx2.vectorize(
                    #[inline(always)]
                    move || {
                        let $level = avx2.level();
                        $kernel
                    },
                )
            }
            _ => portable(move || {
                let $level = Level::fallback();
                $kernel
            }),
        }
    };
}

/// Keeps the portable kernel, and the registers that it saves, out of the path to the fast one.
#[inline(never)]
fn portable<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}

impl Engine {
    /// The fastest engine for this CPU or, without the `std` feature, for the build's target.
    #[inline]
    pub fn best() -> Self {
        Self(Level::try_detect().unwrap_or(Level::baseline()))
    }

    /// Every engine that can run here, from the one without SIMD to the best.
    pub fn available() -> impl Iterator<Item = Self> {
        let best = Self::best().0;
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            best.as_sse2().map(Simd::level),
            best.as_sse4_2().map(Simd::level),
            best.as_avx2().map(Simd::level),
            best.as_avx512().map(Simd::level),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [(!best.is_fallback()).then_some(best)];
        [Level::fallback()].into_iter().chain(levels.into_iter().flatten()).map(Self)
    }

    /// [`Board::chain_count`] on this engine.
    #[inline]
    pub fn chain_count(self, board: &Board) -> u8 {
        scalar!(self, level => Bitboard::unpack(board).chain_count(level))
    }

    /// [`Board::score`] on this engine.
    #[inline]
    pub fn score(self, board: &Board) -> u32 {
        scalar!(self, level => score::total(level, Bitboard::unpack(board)))
    }

    /// [`chain_counts`] on this engine.
    ///
    /// # Panics
    ///
    /// If the two slices differ in length.
    #[inline]
    pub fn chain_counts(self, boards: &[Board], counts: &mut [u8]) {
        assert_eq!(boards.len(), counts.len(), "chain_counts needs one count for each board");
        let sliced =
            if boards.len() < batch::WORTH_SLICING { 0 } else { self.slice(boards, counts) };
        for (board, count) in boards[sliced..].iter().zip(&mut counts[sliced..]) {
            *count = self.chain_count(board);
        }
    }

    fn slice(self, boards: &[Board], counts: &mut [u8]) -> usize {
        dispatch!(self.0, simd => batch::chain_counts(simd, boards, counts))
    }

    #[inline]
    pub(crate) fn play_round(self, board: &mut Bitboard) -> Option<Cells> {
        scalar!(self, level => {
            let popped = board.popping()?;
            board.collapse(level, popped);
            Some(popped)
        })
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            Level::Fallback(_) => "no SIMD",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "SSE2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "SSE4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "AVX2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "AVX-512",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "NEON",
            _ => "SIMD",
        })
    }
}
