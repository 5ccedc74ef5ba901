//! Faults outside the catalogue: every way in which one rule can be off in one place.

use std::collections::{HashSet, VecDeque};

use puyo_core::{Board, COLUMNS, Cell, Color, ROWS};

type Place = (i32, i32);
const HEIGHT: i32 = ROWS as i32;
const WIDTH: i32 = COLUMNS as i32;

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    ColorNeverPops(Color),
    ColorsJoin(Color, Color),
    CellNeverJoins(Place),
    CellNeverEmpties(Place),
    CellNeverFalls(Place),
    /// The cell's visited mark is never cleared, so it joins nothing after the first round.
    MarkStays(Place),
    /// A search keys its marks by so many a row and so many a column, and two cells share a key.
    KeysCollide(i32, i32),
    /// Cells are marked as they leave the queue, so it fills with repeats, and it holds this many.
    QueueOverflows(usize),
    /// The join to the cell that far away is missing at one cell.
    JoinMissing(Place, Place),
    /// Cells that far apart join everywhere: diagonals, and ends of rows and columns.
    JoinAtDistance(Place),
    /// Given as offsets from its top row and left column, in reading order.
    ShapeNeverPops(Vec<Place>),
    Threshold(usize),
    SizeNeverPops(usize),
    /// Larger groups overflow something, and stay.
    LargestGroup(usize),
    GroupsInARound(usize),
    ColorsInARound(usize),
    /// A round counts twice if it has two groups of one colour, or of two.
    CountsTwice {
        same_color: bool,
    },
    /// Puyos of one colour are counted together, joined or not.
    PoolsSmallGroups,
    LongestFall(i32),
    GapsClosed(usize),
    ColumnNeverFalls(i32),
    MostRounds(u8),
}

pub fn all() -> Vec<Fault> {
    use Fault::*;
    let places = || (0..HEIGHT).flat_map(|row| (0..WIDTH).map(move |column| (row, column)));
    let mut faults = Vec::new();
    for (index, &color) in Color::ALL.iter().enumerate() {
        faults.push(ColorNeverPops(color));
        faults.extend(Color::ALL[..index].iter().map(|&other| ColorsJoin(color, other)));
    }
    for place @ (row, column) in places() {
        faults.push(CellNeverJoins(place));
        faults.push(CellNeverEmpties(place));
        faults.push(MarkStays(place));
        faults.extend((row < HEIGHT - 1).then_some(CellNeverFalls(place)));
        faults.extend((row < HEIGHT - 1).then_some(JoinMissing(place, (1, 0))));
        faults.extend((column < WIDTH - 1).then_some(JoinMissing(place, (0, 1))));
    }
    let far =
        [(1, 1), (1, -1), (0, 2), (2, 0), (0, 5), (1, -5), (1, 5), (11, 0), (11, -1), (11, 1)];
    faults.extend(far.map(JoinAtDistance));
    faults.extend(shapes().into_iter().map(ShapeNeverPops));
    faults.extend((1..WIDTH).map(|row| KeysCollide(row, 1)));
    faults.extend((2..HEIGHT).map(|column| KeysCollide(1, column)));
    faults.extend([72, 100, 144, 256, 1000].map(QueueOverflows));
    faults.extend([2, 3, 5].map(Threshold));
    faults.extend((4..=12).map(SizeNeverPops));
    faults.extend((4..72).map(LargestGroup));
    faults.extend((1..18).map(GroupsInARound));
    faults.extend((1..5).map(ColorsInARound));
    faults.extend([true, false].map(|same_color| CountsTwice { same_color }));
    faults.push(PoolsSmallGroups);
    faults.extend((0..11).map(LongestFall));
    faults.extend((1..5).map(GapsClosed));
    faults.extend((0..WIDTH).map(ColumnNeverFalls));
    faults.extend((0..18).map(MostRounds));
    faults
}

/// The shapes of four: the subsets of a 4×4 square that are in one piece.
pub fn shapes() -> Vec<Vec<Place>> {
    let subsets = (0..1u32 << 16).filter(|bits| bits.count_ones() == 4);
    let cells = |bits: u32| (0..16).filter(move |i| bits >> i & 1 == 1).map(|i| (i / 4, i % 4));
    let in_one_piece = |shape: &Vec<Place>| {
        let pairs = shape.iter().flat_map(|a| shape.iter().map(move |b| (a, b)));
        pairs.filter(|(a, b)| (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1).count() >= 6
    };
    let shapes = subsets.map(|bits| cells(bits).collect()).filter(in_one_piece);
    shapes.filter(|shape| *shape == normalized(shape)).collect()
}

fn normalized(group: &[Place]) -> Vec<Place> {
    let top = group.iter().map(|place| place.0).min().unwrap();
    let left = group.iter().map(|place| place.1).min().unwrap();
    let mut shape: Vec<_> = group.iter().map(|&(row, column)| (row - top, column - left)).collect();
    shape.sort_unstable();
    shape
}

fn cell((row, column): Place) -> Option<Cell> {
    Cell::new(row.try_into().ok()?, column.try_into().ok()?)
}

/// How many cells of a group a search reaches, if it marks them late and its queue is finite.
fn reached_before_overflow(group: &[Place], room: usize) -> usize {
    let (mut queue, mut seen) = (VecDeque::from([group[0]]), HashSet::new());
    while let Some((row, column)) = queue.pop_front().filter(|_| queue.len() < room) {
        seen.insert((row, column));
        let near = [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)];
        queue.extend(near.into_iter().filter(|to| group.contains(to) && !seen.contains(to)));
    }
    seen.len()
}

impl Fault {
    pub fn is_caught_by(&self, board: &Board) -> bool {
        self.answer(*board) != board.chain_count()
    }

    pub fn answer(&self, mut board: Board) -> u8 {
        let mut rounds = 0;
        while *self != Self::MostRounds(rounds) && rounds < 40 {
            let groups = match *self {
                Self::MarkStays(place) if rounds > 0 => {
                    Self::CellNeverJoins(place).popping_groups(&board)
                }
                _ => self.popping_groups(&board),
            };
            if groups.is_empty() {
                break;
            }
            let twice = |same| {
                let mut pairs = groups
                    .iter()
                    .enumerate()
                    .flat_map(|(i, a)| groups[..i].iter().map(move |b| (a, b)));
                pairs.any(|(a, b)| (a.0 == b.0) == same)
            };
            rounds += 1 + u8::from(
                matches!(*self, Self::CountsTwice { same_color } if twice(same_color)),
            );
            for place in groups.into_iter().flat_map(|group| group.1) {
                if *self != Self::CellNeverEmpties(place) {
                    board.set(cell(place).unwrap(), None);
                }
            }
            (0..WIDTH).for_each(|column| self.drop_column(&mut board, column));
        }
        rounds
    }

    fn popping_groups(&self, board: &Board) -> Vec<(Color, Vec<Place>)> {
        let (mut rest, mut groups) = (*board, Vec::<(Color, Vec<Place>)>::new());
        for start in Cell::all() {
            let Some(color) = rest.get(start) else { continue };
            rest.set(start, None);
            let (mut group, mut next) = (vec![(start.row() as i32, start.column() as i32)], 0);
            while let Some(&from) = group.get(next) {
                next += 1;
                for to in self.neighbours(from) {
                    let Some(other) = cell(to).and_then(|cell| rest.get(cell)) else { continue };
                    if let Self::KeysCollide(a, b) = *self
                        && group.iter().any(|old| a * old.0 + b * old.1 == a * to.0 + b * to.1)
                    {
                        continue;
                    }
                    if other == color
                        || *self == Self::ColorsJoin(color.max(other), color.min(other))
                    {
                        rest.set(cell(to).unwrap(), None);
                        group.push(to);
                    }
                }
            }
            if let Self::QueueOverflows(room) = *self {
                group.truncate(reached_before_overflow(&group, room));
            }
            match groups.iter_mut().find(|old| *self == Self::PoolsSmallGroups && old.0 == color) {
                Some(old) => old.1.extend(group),
                None => groups.push((color, group)),
            }
        }
        groups.retain(|(color, group)| match self {
            Self::Threshold(size) => group.len() >= *size,
            _ if group.len() < 4 => false,
            Self::ColorNeverPops(never) => color != never,
            Self::ShapeNeverPops(shape) => normalized(group) != *shape,
            Self::SizeNeverPops(size) => group.len() != *size,
            Self::LargestGroup(size) => group.len() <= *size,
            _ => true,
        });
        let mut colors: Vec<_> = groups.iter().map(|group| group.0).collect();
        colors.sort();
        colors.dedup();
        match *self {
            Self::GroupsInARound(most) => groups.truncate(most),
            Self::ColorsInARound(most) => {
                groups.retain(|group| colors.iter().take(most).any(|&c| c == group.0));
            }
            _ => {}
        }
        groups
    }

    fn neighbours(&self, from: Place) -> impl Iterator<Item = Place> {
        let extra = if let Self::JoinAtDistance(step) = *self { Some(step) } else { None };
        let steps = [(1, 0), (0, 1)].into_iter().chain(extra);
        let both_ways =
            steps.flat_map(move |(r, c)| [(from.0 + r, from.1 + c), (from.0 - r, from.1 - c)]);
        both_ways.filter(move |&to| match *self {
            Self::CellNeverJoins(place) => place != from && place != to,
            Self::JoinMissing(a, (r, c)) => (from.min(to), from.max(to)) != (a, (a.0 + r, a.1 + c)),
            _ => true,
        })
    }

    fn drop_column(&self, board: &mut Board, column: i32) {
        let (mut floor, mut previous, mut gaps) = (HEIGHT, HEIGHT, 0);
        for row in (0..HEIGHT).rev() {
            let from = cell((row, column)).unwrap();
            let Some(color) = board.get(from) else { continue };
            gaps += usize::from(previous != row + 1);
            floor = match *self {
                Self::LongestFall(most) => (floor - 1).min(row + most),
                Self::GapsClosed(most) if gaps > most => floor - (previous - row),
                Self::ColumnNeverFalls(never) if never == column => row,
                Self::CellNeverFalls(place) if place == (row, column) => row,
                _ => floor - 1,
            };
            previous = row;
            board.set(from, None);
            board.set(cell((floor, column)).unwrap(), Some(color));
        }
    }
}
