//! A SIMD scanner for text that is exactly in the official form.
//!
//! Byte shuffles put a board's letters in the order of a [`Board`]'s bits, so that comparing them
//! with each colour gives the planes directly.
//!
//! ```text
//! lane    0..11        12..23       ...   60..71       72..95
//!         [column 0]   [column 1]   ...   [column 5]   [line ends, which must match]
//! ```

use fearless_simd::{dispatch, mask8x32, prelude::*, u8x16, u8x32};

use crate::cells::COLUMN;
use crate::{Board, COLUMNS, Color, Engine, ROWS};

/// Hands each board at the start of `text` to `found`, and returns the number of bytes they take.
///
/// A board here is twelve lines of six upper-case cells, all ending in LF or all in CRLF. The scan
/// stops at anything else, which makes it the fast path of a more tolerant reader.
///
/// ```
/// # use puyo_core::Board;
/// let text = format!("{0}{0}the end", Board::EMPTY);
/// let mut boards = Vec::new();
/// let taken = puyo_core::scan_official(text.as_bytes(), |board| boards.push(board));
/// assert_eq!((boards.len(), &text[taken..]), (2, "the end"));
/// ```
#[inline]
pub fn scan_official(text: &[u8], found: impl FnMut(Board)) -> usize {
    Engine::best().scan_official(text, found)
}

impl Engine {
    /// [`scan_official`] on this engine.
    #[inline]
    pub fn scan_official(self, text: &[u8], mut found: impl FnMut(Board)) -> usize {
        let form = match text.get(COLUMNS) {
            Some(b'\n') => &const { Form::new(b"\n") },
            Some(b'\r') => &const { Form::new(b"\r\n") },
            _ => return 0,
        };
        dispatch!(self.0, simd => {
            let mut taken = 0;
            while let Some(board) = form.scan(simd, &text[taken..]) {
                found(board);
                taken += form.len;
            }
            taken
        })
    }
}

/// The bytes that one shuffle can choose from, on every instruction set.
const BLOCK: usize = 16;
const BLOCKS: usize = 6;
const LANES: usize = BLOCK * BLOCKS;
const CELL_LANES: u128 = (1 << (COLUMNS * ROWS)) - 1;

/// Where a board's bytes lie, for one kind of line end.
struct Form {
    len: usize,
    /// For each lane, the place of its byte within its block.
    shuffle: [u8; LANES],
    /// For each block, all ones in the lanes that it feeds.
    feeds: [[u8; LANES]; BLOCKS],
    /// The lanes of an empty board.
    empty: [u8; LANES],
}

impl Form {
    const fn new(line_end: &[u8]) -> Self {
        let width = COLUMNS + line_end.len();
        let (len, zeros) = (ROWS * width, [0; LANES]);
        let mut form = Self { len, shuffle: zeros, feeds: [zeros; BLOCKS], empty: zeros };
        let mut offset = 0;
        while offset < len {
            let (height, column) = (ROWS - 1 - offset / width, offset % width);
            let (lane, block) = (column * ROWS + height, offset / BLOCK);
            form.shuffle[lane] = (offset - form.start_of(block)) as u8;
            form.feeds[block][lane] = u8::MAX;
            form.empty[lane] = if column < COLUMNS { b'.' } else { line_end[column - COLUMNS] };
            offset += 1;
        }
        form
    }

    /// The last block overlaps the one before it, rather than reading past the board.
    #[inline(always)]
    const fn start_of(&self, block: usize) -> usize {
        if block < BLOCKS - 1 { block * BLOCK } else { self.len - BLOCK }
    }

    #[inline(always)]
    fn scan<S: Simd>(&self, simd: S, text: &[u8]) -> Option<Board> {
        let text = text.get(..self.len).filter(|text| text[0] > b' ')?;
        let (mut planes, mut empty) = ([0u128; 3], 0u128);
        unroll!(first in [0, 32, 64] {
            let lanes = first..first + 32;
            let shuffle = u8x32::from_slice(simd, &self.shuffle[lanes.clone()]);
            let mut letters = u8x32::splat(simd, 0);
            unroll!(block in [0, 1, 2, 3, 4, 5] {
                let bytes = u8x16::from_slice(simd, &text[self.start_of(block)..][..BLOCK]);
                let feeds = u8x32::from_slice(simd, &self.feeds[block][lanes.clone()]);
                letters |= u8x32::block_splat(bytes).swizzle_dyn_within_blocks(shuffle) & feeds;
            });
            unroll!(plane in [0, 1, 2] { planes[plane] |= bits(in_plane(letters, plane)) << first });
            empty |= bits(letters.simd_eq(u8x32::from_slice(simd, &self.empty[lanes]))) << first;
        });
        let puyos = (planes[0] | planes[1] | planes[2]) & CELL_LANES;
        (puyos | empty == (1 << LANES) - 1).then(|| {
            let five = planes.map(|plane| plane as u64 & ((1 << (5 * ROWS)) - 1));
            Board::from_planes(five, planes.map(|plane| (plane >> (5 * ROWS)) as u64 & COLUMN))
        })
    }
}

/// The letters whose colour belongs to a plane.
#[inline(always)]
fn in_plane<S: Simd>(letters: u8x32<S>, plane: usize) -> mask8x32<S> {
    let mut found = mask8x32::splat(letters.simd, false);
    for color in Color::ALL {
        if color.is_in_plane(plane) {
            found |= letters.simd_eq(color.letter() as u8);
        }
    }
    found
}

#[inline(always)]
fn bits<S: Simd>(mask: mask8x32<S>) -> u128 {
    mask.to_bitmask().into()
}
