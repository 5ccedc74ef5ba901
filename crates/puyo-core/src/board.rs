//! The board as users hold it: 32 bytes.
//!
//! A cell's colour is a three-bit code, with each bit in a plane of its own. A column of a plane is
//! twelve bits, the floor lowest. Five columns fit a word, and the sixth columns share the last:
//!
//! ```text
//! word 0, 1, 2    [column 4] [column 3] [column 2] [column 1] [column 0]    of plane 0, 1, 2
//! word 3                                [plane 2 ] [plane 1 ] [plane 0 ]    of column 5
//! ```

use core::array;

use fearless_simd::Level;

use crate::bitboard::Bitboard;
use crate::cells::{COLUMN, STRIDE};
use crate::{COLUMNS, Cell, Cells, Color, Engine, ROWS, Rounds, gravity};

/// A field of 12 rows and 6 columns.
///
/// Parse one from its text, or build it cell by cell:
///
/// ```
/// use puyo_core::{Board, Cell, Color};
///
/// let mut board = Board::from_fn(|cell| (cell.row() == 11).then_some(Color::Red));
/// assert_eq!(board.chain_count(), 1);
///
/// let middle = Cell::new(11, 2).unwrap();
/// board.set(middle, Some(Color::Blue));
/// assert_eq!(board.get(middle), Some(Color::Blue));
/// assert_eq!(board.chain_count(), 0);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) words: [u64; 4],
}

impl Board {
    /// The board with no puyo.
    pub const EMPTY: Self = Self { words: [0; 4] };

    /// Builds a board by asking for each cell, in reading order.
    #[inline]
    pub fn from_fn(mut color: impl FnMut(Cell) -> Option<Color>) -> Self {
        let mut board = Self::EMPTY;
        Cell::all().for_each(|cell| board.set(cell, color(cell)));
        board
    }

    /// Joins each plane's first five columns and its sixth.
    #[inline(always)]
    pub(crate) fn from_planes([a, b, c]: [u64; 3], sixth: [u64; 3]) -> Self {
        Self { words: [a, b, c, sixth[0] | sixth[1] << ROWS | sixth[2] << (2 * ROWS)] }
    }

    /// The puyo in a cell.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Color> {
        let code = (0..3).fold(0, |code, plane| {
            let (word, bit) = locate(cell, plane);
            code | (self.words[word] >> bit & 1) << plane
        });
        Color::ALL.get((code as usize).wrapping_sub(1)).copied()
    }

    /// Fills or empties a cell. Nothing falls.
    #[inline]
    pub fn set(&mut self, cell: Cell, color: Option<Color>) {
        let code = color.map_or(0, |color| color as u64);
        for plane in 0..3 {
            let (word, bit) = locate(cell, plane);
            self.words[word] = self.words[word] & !(1 << bit) | (code >> plane & 1) << bit;
        }
    }

    /// The cells that hold a puyo.
    #[inline]
    pub fn puyos(&self) -> Cells {
        Bitboard::unpack(self).puyos()
    }

    /// The puyos with an empty cell somewhere beneath them. Official input has none.
    #[inline]
    pub fn floating(&self) -> Cells {
        Cells(self.puyos().0.map(gravity::unsupported))
    }

    /// For each column, how far its highest puyo reaches: 0 to 12.
    #[inline]
    pub fn heights(&self) -> [usize; COLUMNS] {
        let puyos = self.puyos().0;
        array::from_fn(|column| {
            let bits = puyos[column % 2] >> (column / 2 * STRIDE) & COLUMN;
            (u64::BITS - bits.leading_zeros()) as usize
        })
    }

    /// Puts a puyo on top of a column, and returns its cell; `None` if there is no room.
    ///
    /// ```
    /// use puyo_core::{Board, Cell, Color};
    ///
    /// let mut board = Board::from_bottom_rows(["RRR..."])?;
    /// assert_eq!(board.drop_puyo(0, Color::Red), Cell::new(10, 0));
    /// assert_eq!((board.heights(), board.chain_count()), ([2, 1, 1, 0, 0, 0], 1));
    /// # Ok::<(), puyo_core::ParseError>(())
    /// ```
    pub fn drop_puyo(&mut self, column: usize, color: Color) -> Option<Cell> {
        let cell = Cell::at_height(column, *self.heights().get(column)?)?;
        self.set(cell, Some(color));
        Some(cell)
    }

    /// The board with those cells emptied. Nothing falls.
    #[inline]
    pub fn without(&self, cells: Cells) -> Self {
        Bitboard::unpack(self).without(cells).pack()
    }

    /// The board once every floating puyo has fallen. Nothing pops.
    ///
    /// ```
    /// # use puyo_core::Board;
    /// let board = Board::from_bottom_rows(["G.....", "RRRR.."])?;
    /// let round = board.rounds().next().unwrap();
    /// assert_eq!(board.without(round.popped()).settled(), round.after());
    /// # Ok::<(), puyo_core::ParseError>(())
    /// ```
    pub fn settled(&self) -> Self {
        let mut board = Bitboard::unpack(self);
        board.collapse(Level::fallback(), Cells::EMPTY);
        board.pack()
    }

    /// The board when the chain is over.
    pub fn final_board(&self) -> Self {
        self.rounds().last().map_or(*self, |round| round.after())
    }

    /// The number of rounds that go off, 0 to 18. For many boards, [`chain_counts`] is faster.
    ///
    /// [`chain_counts`]: crate::chain_counts
    #[inline]
    pub fn chain_count(&self) -> u8 {
        Engine::best().chain_count(self)
    }

    /// The points of all rounds, as Puyo Puyo Tsu awards them. See [`Round::points`].
    ///
    /// [`Round::points`]: crate::Round::points
    #[inline]
    pub fn score(&self) -> u32 {
        Engine::best().score(self)
    }

    /// Whether a chain goes off and leaves the field empty.
    pub fn ends_all_clear(&self) -> bool {
        *self != Self::EMPTY && self.final_board() == Self::EMPTY
    }

    /// The rounds that go off, in order.
    pub fn rounds(&self) -> Rounds {
        Rounds::new(self)
    }
}

/// The word and the bit that hold a cell of a plane.
#[inline]
fn locate(cell: Cell, plane: usize) -> (usize, usize) {
    let (word, slot) =
        if cell.column() < COLUMNS - 1 { (plane, cell.column()) } else { (3, plane) };
    (word, slot * ROWS + cell.height())
}
