//! A SIMD scanner for text that is exactly in the official form.
//!
//! Two overlapping 64-byte loads cover a board. A shuffle puts its letters in the order of a
//! [`Board`]'s bits, so that comparing them with each colour gives the planes directly.
//!
//! ```text
//! first shuffle     [column 0] [column 1] [column 2] [column 3] [column 4]
//! second shuffle    [column 5] [the line ends, which must match]
//! ```

use fearless_simd::{dispatch, mask8x64, prelude::*, u8x64};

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

const LOAD: usize = 64;
const FIVE_COLUMNS: u64 = (1 << (5 * ROWS)) - 1;

/// Where a board's bytes lie, for one kind of line end.
struct Form {
    len: usize,
    shuffles: [[u8; LOAD]; 2],
    line_ends: [u8; LOAD],
    line_end_lanes: u64,
}

impl Form {
    const fn new(line_end: &[u8]) -> Self {
        let width = COLUMNS + line_end.len();
        let len = ROWS * width;
        let mut form =
            Self { len, shuffles: [[0; LOAD]; 2], line_ends: [0; LOAD], line_end_lanes: 0 };
        let mut offset = 0;
        while offset < len {
            let (height, column) = (ROWS - 1 - offset / width, offset % width);
            let lane = column % 5 * ROWS + height;
            let source = if offset < LOAD { offset } else { offset + 2 * LOAD - len };
            form.shuffles[column / 5][lane] = source as u8;
            if column >= COLUMNS {
                form.line_ends[lane] = line_end[column - COLUMNS];
                form.line_end_lanes |= 1 << lane;
            }
            offset += 1;
        }
        form
    }

    #[inline(always)]
    fn scan<S: Simd>(&self, simd: S, text: &[u8]) -> Option<Board> {
        let text = text.get(..self.len).filter(|text| text[0] > b' ')?;
        let head = u8x64::load_array_ref(simd, text.first_chunk()?);
        let tail = u8x64::load_array_ref(simd, text.last_chunk()?);
        let first = head.concat_swizzle_dyn(tail, self.shuffles[0]);
        let second = head.concat_swizzle_dyn(tail, self.shuffles[1]);

        let (five, sixth) = (planes(first, FIVE_COLUMNS)?, planes(second, COLUMN)?);
        let ends = second.simd_eq(self.line_ends).to_bitmask();
        (!ends & self.line_end_lanes == 0).then_some(Board::from_planes(five, sixth))
    }
}

/// The three planes of the letters in `lanes`, if all of those are cells.
#[inline(always)]
fn planes<S: Simd>(letters: u8x64<S>, lanes: u64) -> Option<[u64; 3]> {
    let mut planes = [mask8x64::splat(letters.simd, false); 3];
    for color in Color::ALL {
        let matching = letters.simd_eq(color.letter() as u8);
        for (index, plane) in planes.iter_mut().enumerate() {
            if color.is_in_plane(index) {
                *plane |= matching;
            }
        }
    }
    let [a, b, c] = [planes[0].to_bitmask(), planes[1].to_bitmask(), planes[2].to_bitmask()];
    let cells = a | b | c | letters.simd_eq(b'.').to_bitmask();
    (!cells & lanes == 0).then_some([a & lanes, b & lanes, c & lanes])
}
