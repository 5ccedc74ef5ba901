//! The mistakes that solutions make, and the forms that each takes. Their words are in `puyo-words`.

use std::sync::LazyLock;

use puyo_core::{COLUMNS, Cell, Color, ROWS};

use super::flaw::Flaw::{self, *};
use super::flaw::{Deletion, EmptyRow, Resume, Top};
use super::style::{DOWN, Place, RIGHT, Style};

/// A known mistake.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its name, such as `falls-too-early`.
    pub id: &'static str,
    pub(super) forms: Vec<Flaw>,
}

/// The first so many mistakes are those that public solutions were seen to make most.
pub const COMMON: usize = 14;

/// Every known mistake, the most common first.
pub fn mistakes() -> &'static [Mistake] {
    static ALL: LazyLock<Vec<Mistake>> = LazyLock::new(|| {
        [common(), of_searching(), of_popping(), of_falling(), of_counting()]
            .into_iter()
            .flatten()
            .collect()
    });
    &ALL
}

fn mistake(id: &'static str, forms: impl IntoIterator<Item = Flaw>) -> Mistake {
    Mistake { id, forms: forms.into_iter().collect() }
}

fn common() -> Vec<Mistake> {
    use {Deletion::*, EmptyRow::*, Resume::*};
    let tops = [(true, false), (true, true), (false, false), (false, true)];
    let deletions = [AsFound, SortedWithinGroups, AfterEachGroup].map(Deletes);
    let resumes =
        [EndOfLine, LastPoppedCell, LastPoppedStep, GroupSize, RestInPoppedLine, RestInLastLine];
    let empty_rows = [
        FirstCellEmpty,
        LastCellWasEmpty,
        FiveWereEmpty,
        SixEmptyCellsSoFar,
        AllPopped,
        AllVisited,
    ];
    vec![
        mistake(
            "top-cell-stays",
            tops.map(|(refills, even_if_popped)| TopStays(Top { refills, even_if_popped })),
        ),
        mistake("falls-too-early", [FallsAfterEachGroup]),
        mistake(
            "stale-coordinates",
            deletions.into_iter().chain([AsFound, SortedWithinGroups].map(BlanksAndDeletes)),
        ),
        mistake("counts-groups", [CountsGroups]),
        mistake("depth-as-size", [DepthAsSize]),
        mistake("missing-direction", Style::USUAL.directions.map(NeverMoves)),
        mistake("scan-skips-after-pop", resumes.map(ResumesAfter)),
        mistake("only-four-removed", [StopsAfter(4), StopsAfterMarkingQueue(4), RemovesOnlyFour]),
        mistake("falls-one-cell", [FallsOneCell]),
        mistake("last-column-skipped", [SkipsColumn(COLUMNS - 1)]),
        mistake("top-row-skipped", [SkipsRow(0)]),
        mistake("early-scan-exit", empty_rows.map(StopsAt)),
        mistake("counts-falls", [CountsFalls]),
        mistake("stale-visited", [KeepsAllMarks, KeepsPoppedMarks]),
    ]
}

fn of_searching() -> Vec<Mistake> {
    let across_edges = [(0, 5), (1, -5), (1, 5), (11, 0), (11, -1), (11, 1)];
    let upright = places().filter(|place| place.0 < ROWS - 1).map(|it| JoinMissing(it, DOWN));
    let level = places().filter(|place| place.1 < COLUMNS - 1).map(|it| JoinMissing(it, RIGHT));
    let narrow_keys = (1..COLUMNS).map(|a_row| KeysCollide(a_row, 1));
    let low_keys = (2..ROWS).map(|a_column| KeysCollide(1, a_column));
    let color_pairs = Color::ALL.into_iter().flat_map(|color| {
        Color::ALL.into_iter().filter(move |&other| color < other).map(move |it| (color, it))
    });
    // A search that stops later than this leaves too few puyos to change an answer.
    let early_stops = (5..=67).flat_map(|size| [StopsAfter(size), StopsAfterMarkingQueue(size)]);
    vec![
        mistake("first-column-skipped", [SkipsColumn(0)]),
        mistake("bottom-row-skipped", [SkipsRow(ROWS - 1)]),
        mistake("scan-skips-after-empty", [SkipsCellAfterEmpty]),
        mistake("row-never-entered", [0, ROWS - 1].map(NeverEntersRow)),
        mistake("column-never-entered", [0, COLUMNS - 1].map(NeverEntersColumn)),
        mistake("index-wraps", [IndexWraps]),
        mistake("edges-join", across_edges.map(JoinsAcross)),
        mistake(
            "distant-cells-join",
            [(1, 1), (1, -1), (0, 2), (2, 0)].map(JoinsAcross).into_iter().chain([JoinsDiagonally]),
        ),
        mistake("colour-ignored", [IgnoresColor]),
        mistake("colours-join", color_pairs.map(|(color, other)| ColorsJoin(color, other))),
        mistake("shared-visited-rows", [KeysCollide(0, 1)]),
        mistake("keys-collide", narrow_keys.chain(low_keys)),
        mistake("mark-stays", places().map(KeepsMark)),
        mistake("join-missing", places().map(NeverJoins).chain(upright).chain(level)),
        mistake(
            "search-stops-early",
            early_stops.chain([72, 100, 144, 256, 1000].map(QueueOverflows)),
        ),
    ]
}

fn of_popping() -> Vec<Mistake> {
    vec![
        mistake("exactly-four", [LargestGroup(4)]),
        mistake("wrong-threshold", [2, 3, 5].map(Threshold)),
        mistake("large-groups-stay", (5..ROWS * COLUMNS).map(LargestGroup)),
        mistake("size-never-pops", (5..=12).map(SizeNeverPops)),
        mistake("shape-never-pops", shapes().map(ShapeNeverPops)),
        mistake("colour-never-pops", Color::ALL.map(ColorNeverPops)),
        mistake("group-not-reset", [PoolsUntilPop, RemovesEarlierSearches, PoolsByColor]),
        mistake("start-cell-stays", [StartCellStays]),
        mistake("cell-never-empties", places().map(NeverEmpties)),
        mistake("groups-in-a-round", (1..18).map(GroupsInARound)),
        mistake("colours-in-a-round", (1..5).map(ColorsInARound)),
    ]
}

fn of_falling() -> Vec<Mistake> {
    vec![
        mistake("falls-top-first", [JumpsTopDown]),
        mistake("column-reversed", [Reverses]),
        mistake("falls-top-down", [FallsTopDown]),
        mistake("top-row-never-falls", [RowNeverFalls(0)]),
        mistake("row-never-falls", (1..ROWS - 1).map(RowNeverFalls)),
        mistake("column-never-falls", (0..COLUMNS).map(ColumnNeverFalls)),
        mistake("cell-never-falls", places().filter(|place| place.0 < ROWS - 1).map(NeverFalls)),
        mistake("short-fall", (2..ROWS - 1).map(LongestFall)),
        mistake("gaps-stay", (1..5).map(GapsClosed)),
    ]
}

fn of_counting() -> Vec<Mistake> {
    vec![
        mistake("flag-overwritten", [FlagOverwritten]),
        mistake("one-too-many", [CountsLastScan]),
        mistake("one-too-few", [MissesOneRound]),
        mistake("counts-twice", [true, false].map(|same_color| CountsTwice { same_color })),
        mistake("round-limit", (2..18).map(MostRounds)),
        mistake("at-most-one", [MostRounds(1)]),
        mistake("always-zero", [MostRounds(0)]),
    ]
}

fn places() -> impl Iterator<Item = Place> {
    Cell::all().map(|cell| (cell.row(), cell.column()))
}

/// The 19 shapes of four: the subsets of a 4×4 square that touch its top and left, in one piece.
fn shapes() -> impl Iterator<Item = u16> {
    (0..=u16::MAX).filter(|&bits| {
        let joins = || (bits & bits >> 4).count_ones() + (bits & bits >> 1 & 0x7777).count_ones();
        bits.count_ones() == 4 && bits & 0x000f != 0 && bits & 0x1111 != 0 && joins() >= 3
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn there_are_nineteen_shapes() {
        assert_eq!(super::shapes().count(), 19);
    }
}
