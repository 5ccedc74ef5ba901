//! The five colours and their letters.

/// The colour of a puyo.
// The discriminant is the colour's code in a board's three bit planes; 0 is an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// `R`
    Red = 1,
    /// `G`
    Green,
    /// `B`
    Blue,
    /// `P`
    Purple,
    /// `Y`
    Yellow,
}

impl Color {
    /// Every colour, in the order of the problem statement.
    pub const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Purple, Self::Yellow];

    /// The letter that stands for this colour in a board's text.
    pub const fn letter(self) -> char {
        b"RGBPY"[self as usize - 1] as char
    }

    /// The colour of an upper-case letter.
    ///
    /// ```
    /// # use puyo_core::Color;
    /// assert_eq!(Color::from_letter('P'), Some(Color::Purple));
    /// assert_eq!(Color::from_letter('.'), None);
    /// ```
    #[inline]
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|color| color.letter() == letter)
    }

    /// Whether this colour sets its cells in the given bit plane.
    #[inline(always)]
    pub(crate) const fn is_in_plane(self, plane: usize) -> bool {
        self as u8 >> plane & 1 == 1
    }
}
