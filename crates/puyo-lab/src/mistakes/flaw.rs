//! The ways in which the solver can depart from the right code.

use puyo_core::Color;

use super::style::{Place, Step, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    // The scan.
    SkipsRow(usize),
    SkipsColumn(usize),
    SkipsCellAfterEmpty,
    StopsAt(EmptyRow),
    ResumesAfter(Resume),
    GroupsInARound(usize),
    ColorsInARound(usize),

    // The search.
    NeverMoves(Step),
    /// Cells that far apart join too, in both directions.
    JoinsAcross(Step),
    JoinsDiagonally,
    /// A step past the top or the left edge comes in at the other side, as in Python.
    IndexWraps,
    NeverEntersRow(usize),
    NeverEntersColumn(usize),
    NeverJoins(Place),
    JoinMissing(Place, Step),
    ColorsJoin(Color, Color),
    IgnoresColor,
    /// The search stops at that many cells. The rest is searched as a new group.
    StopsAfter(usize),
    /// The same, but the cells that wait in the queue stay marked.
    StopsAfterMarkingQueue(usize),
    /// Cells are marked as they leave the queue, so it fills with repeats, and it holds this many.
    QueueOverflows(usize),

    // Visited marks.
    KeepsAllMarks,
    KeepsPoppedMarks,
    KeepsMark(Place),
    /// A mark's key is so many a row and so many a column, and cells share keys.
    KeysCollide(usize, usize),

    // What pops.
    DepthAsSize,
    Threshold(usize),
    LargestGroup(usize),
    SizeNeverPops(usize),
    /// Given as bits of a 4×4 square, in reading order.
    ShapeNeverPops(u16),
    ColorNeverPops(Color),
    /// Puyos of one colour are counted together, joined or not.
    PoolsByColor,
    /// The list of cells is emptied only by a pop, and its length is the size.
    PoolsUntilPop,
    /// The same list, but the size is counted afresh.
    RemovesEarlierSearches,

    // Removing.
    RemovesOnlyFour,
    StartCellStays,
    NeverEmpties(Place),
    Deletes(Deletion),
    /// The same, but the cells are blanked first, so that those that are missed stay as holes.
    BlanksAndDeletes(Deletion),

    // Gravity.
    FallsAfterEachGroup,
    FallsOneCell,
    LongestFall(usize),
    GapsClosed(usize),
    RowNeverFalls(usize),
    ColumnNeverFalls(usize),
    NeverFalls(Place),
    /// From the top down, each puyo falls until it meets another.
    FallsTopDown,
    /// From the top down, each puyo jumps to the lowest empty cell.
    JumpsTopDown,
    /// A column is refilled from the wrong end of its list.
    Reverses,
    /// The top row keeps its value.
    TopStays(Top),

    // Counting.
    CountsGroups,
    /// A round counts twice if it has two groups of one colour, or of two.
    CountsTwice {
        same_color: bool,
    },
    CountsFalls,
    /// Only the round's last search says whether anything popped.
    FlagOverwritten,
    CountsLastScan,
    MissesOneRound,
    MostRounds(usize),
}

/// Where a pop leaves the scan's loop variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Resume {
    EndOfLine,
    LastPoppedCell,
    LastPoppedStep,
    GroupSize,
    /// As with Python's `for`: the rest of this line is scanned in that one, and then all is well.
    RestInPoppedLine,
    RestInLastLine,
}

/// Wrong reasons to take a row for empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EmptyRow {
    FirstCellEmpty,
    LastCellWasEmpty,
    FiveWereEmpty,
    SixEmptyCellsSoFar,
    AllPopped,
    AllVisited,
}

/// When popped cells are taken out of their columns, one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deletion {
    AsFound,
    SortedWithinGroups,
    AfterEachGroup,
}

/// What a shift leaves in the top row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Top {
    /// The value is copied into every cell that the shift frees, not only the top one.
    pub(super) refills: bool,
    pub(super) even_if_popped: bool,
}

/// The number or the place that tells one form of a mistake from the others. All count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The mistake says it all.
    None,
    /// A size, a distance or a limit.
    Count(usize),
    /// A row, from the top.
    Row(usize),
    /// A column.
    Column(usize),
    /// A row and a column.
    Cell(usize, usize),
    /// A colour.
    Color(Color),
    /// Two colours.
    Colors(Color, Color),
}

impl Flaw {
    /// The styles in which its answers can differ.
    pub(super) fn styles(self) -> Vec<Style> {
        use Flaw::*;
        match self {
            // Only a scan up the rows can stop at an empty one.
            StopsAt(_) => Style::scans().filter(|it| it.from_floor && !it.by_columns).collect(),
            StopsAfter(5..) | StopsAfterMarkingQueue(5..) => {
                let scans = Style::scans().filter(|it| !it.marks_per_search);
                scans.flat_map(Style::searches).filter(|it| it.has_common_directions()).collect()
            }
            Deletes(Deletion::AsFound | Deletion::AfterEachGroup)
            | BlanksAndDeletes(Deletion::AsFound)
            | DepthAsSize
            | ResumesAfter(
                Resume::LastPoppedCell | Resume::LastPoppedStep | Resume::RestInPoppedLine,
            )
            | StopsAfter(_)
            | StopsAfterMarkingQueue(_)
            | RemovesOnlyFour => Style::scans().flat_map(Style::searches).collect(),
            SkipsRow(_)
            | SkipsColumn(_)
            | SkipsCellAfterEmpty
            | ResumesAfter(_)
            | GroupsInARound(1)
            | NeverMoves(_)
            | IndexWraps
            | NeverEntersRow(_)
            | NeverEntersColumn(_)
            | KeepsAllMarks
            | KeepsPoppedMarks
            | KeysCollide(0, _)
            | PoolsUntilPop
            | RemovesEarlierSearches
            | StartCellStays
            | Deletes(_)
            | BlanksAndDeletes(_)
            | FallsAfterEachGroup
            | FlagOverwritten => Style::scans().collect(),
            KeysCollide(..) => vec![Style::USUAL, Style { marks_per_search: true, ..Style::USUAL }],
            _ => vec![Style::USUAL],
        }
    }

    pub(super) fn usual_style(self) -> Style {
        Style { from_floor: matches!(self, Self::StopsAt(_)), ..Style::USUAL }
    }

    pub(super) fn detail(self) -> Detail {
        use Flaw::*;
        match self {
            GroupsInARound(count)
            | ColorsInARound(count)
            | Threshold(count)
            | LargestGroup(count)
            | SizeNeverPops(count)
            | LongestFall(count)
            | GapsClosed(count)
            | MostRounds(count) => Detail::Count(count),
            SkipsRow(row) | NeverEntersRow(row) | RowNeverFalls(row) => Detail::Row(row),
            SkipsColumn(column) | NeverEntersColumn(column) | ColumnNeverFalls(column) => {
                Detail::Column(column)
            }
            NeverJoins(place)
            | JoinMissing(place, _)
            | KeepsMark(place)
            | NeverEmpties(place)
            | NeverFalls(place) => Detail::Cell(place.0, place.1),
            ColorNeverPops(color) => Detail::Color(color),
            ColorsJoin(color, other) => Detail::Colors(color, other),
            _ => Detail::None,
        }
    }
}
