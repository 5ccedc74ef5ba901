//! The mistakes that real solutions make, and the forms that each takes.

use super::flaw::{Direction, EmptyRow, Flaw, Resume};

/// A known mistake.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its name, such as `falls-too-early`.
    pub id: &'static str,
    /// What to look for in the code.
    pub advice: &'static str,
    pub(super) forms: &'static [Flaw],
}

/// Every known mistake, the most common first.
pub static MISTAKES: [Mistake; 14] = [
    Mistake {
        id: "top-cell-stays",
        advice: "When you shift a column down, empty its top cell; otherwise a full column copies \
                 its top puyo.",
        forms: &[Flaw::TopRefills, Flaw::TopRefillsEvenIfPopped, Flaw::TopStaysAloft],
    },
    Mistake {
        id: "falls-too-early",
        advice: "Run gravity once, after every group of the round has popped, not inside the loop \
                 that finds groups.",
        forms: &[Flaw::FallsAfterEachGroup],
    },
    Mistake {
        id: "stale-coordinates",
        advice: "Empty all popped cells before anything moves; deleting one shifts its column, and \
                 the coordinates that you saved then point at other puyos.",
        forms: &[Flaw::DeletesOneByOne, Flaw::DeletesAfterEachGroup],
    },
    Mistake {
        id: "counts-groups",
        advice: "Add one to the answer for each round, however many groups pop in it.",
        forms: &[Flaw::CountsGroups],
    },
    Mistake {
        id: "depth-as-size",
        advice: "Count the cells that the search visits, not its depth; a T has four cells but is \
                 only three deep.",
        forms: &[Flaw::DepthAsSize],
    },
    Mistake {
        id: "missing-direction",
        advice: "Check the table of directions and the loop over it: the flood fill must move up, \
                 down, left and right.",
        forms: &[
            Flaw::NeverMoves(Direction::Up),
            Flaw::NeverMoves(Direction::Down),
            Flaw::NeverMoves(Direction::Left),
            Flaw::NeverMoves(Direction::Right),
        ],
    },
    Mistake {
        id: "scan-skips-after-pop",
        advice: "Look for a loop variable of the scan that the popping code reuses, or a break \
                 after a pop; the rest of that row or column waits a round.",
        forms: &[
            Flaw::ResumesAfter(Resume::EndOfLine),
            Flaw::ResumesAfter(Resume::LastPoppedCell),
            Flaw::ResumesAfter(Resume::LastPoppedStep),
            Flaw::ResumesAfter(Resume::GroupSize),
        ],
    },
    Mistake {
        id: "only-four-removed",
        advice: "Let the search finish and remove the whole group; it can be larger than four.",
        forms: &[Flaw::StopsAtFour, Flaw::StopsAtFourWithQueueMarked, Flaw::RemovesOnlyFour],
    },
    Mistake {
        id: "falls-one-cell",
        advice: "Let each puyo fall until it lands; one swap with the cell below is not enough.",
        forms: &[Flaw::FallsOneCell],
    },
    Mistake {
        id: "last-column-skipped",
        advice: "Check the bounds of the scan: no search starts in the sixth column.",
        forms: &[Flaw::SkipsLastColumn],
    },
    Mistake {
        id: "top-row-skipped",
        advice: "Check the bounds of the scan: no search starts in the top row.",
        forms: &[Flaw::SkipsTopRow],
    },
    Mistake {
        id: "early-scan-exit",
        advice: "Scan all twelve rows; the test that stops at an empty row fires with puyos still \
                 above it.",
        forms: &[
            Flaw::StopsAt(EmptyRow::FirstCellEmpty),
            Flaw::StopsAt(EmptyRow::LastCellWasEmpty),
            Flaw::StopsAt(EmptyRow::SixEmptyCellsSoFar),
            Flaw::StopsAt(EmptyRow::AllPopped),
            Flaw::StopsAt(EmptyRow::AllVisited),
        ],
    },
    Mistake {
        id: "counts-falls",
        advice: "Count a round when something pops, even if nothing falls afterwards.",
        forms: &[Flaw::CountsFalls],
    },
    Mistake {
        id: "stale-visited",
        advice: "Clear the visited marks at the start of every round. If you do, check that puyos \
                 fall and that the loop goes on: the program never gets to a second round.",
        forms: &[Flaw::KeepsAllMarks, Flaw::KeepsPoppedMarks],
    },
];
