//! Every path of the engine, at every instruction set, against the reference solver.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use puyo_core::{Board, COLUMNS, Cell, Cells, Engine, ParseError};
use puyo_lab::generate::Recipe;
use puyo_lab::reference;

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(11559),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Reads the bottom rows of a board, separated by white space.
fn picture(rows: &str) -> Board {
    Board::from_bottom_rows(rows.split_whitespace()).unwrap()
}

/// Settled boards in one to five colours, some with a long chain, and some with holes punched in.
fn boards() -> impl Strategy<Value = Board> {
    let recipe = prop_oneof![
        20 => (1..=5usize).prop_map(|colors| Recipe { colors, chains: None }),
        1 => (6..=13u8).prop_map(|chains| Recipe { colors: 5, chains: Some(chains) }),
    ];
    let holes = prop_oneof![Just(0), any::<(u128, u128)>().prop_map(|(a, b)| a & b)];
    (recipe, any::<u64>(), holes).prop_map(|(recipe, seed, holes)| {
        let board = recipe.board(seed, 0).unwrap();
        let kept = |cell: Cell| holes >> (cell.row() * COLUMNS + cell.column()) & 1 == 0;
        Board::from_fn(|cell| board.get(cell).filter(|_| kept(cell)))
    })
}

/// Lengths on both sides of each vector width, and of the point where slicing starts.
fn batches() -> impl Strategy<Value = Vec<Board>> {
    (0..=17usize, 0..3usize).prop_flat_map(|(step, offset)| {
        prop::collection::vec(boards(), (step * 64 + offset).saturating_sub(1))
    })
}

fn assert_batch(boards: &[Board]) {
    let expected: Vec<_> = boards.iter().map(reference::chain_count).collect();
    for engine in Engine::available() {
        let mut counts = vec![u8::MAX; boards.len()];
        engine.chain_counts(boards, &mut counts);
        assert_eq!(counts, expected, "{engine}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn one_board_matches_the_reference(board in boards()) {
        let points: u32 = board.rounds().map(|round| round.points()).sum();
        for engine in Engine::available() {
            prop_assert_eq!(engine.chain_count(&board), reference::chain_count(&board), "{}", engine);
            prop_assert_eq!(engine.score(&board), points, "{}", engine);
        }
    }

    #[test]
    fn rounds_match_the_reference(board in boards()) {
        let mut before = board;
        for round in board.rounds() {
            prop_assert_eq!(round.before(), before);
            prop_assert_eq!(Some(round.after()), reference::round(&before));
            let mut cells: Vec<_> = round.groups().flat_map(|group| group.cells.iter()).collect();
            cells.sort();
            prop_assert_eq!(cells, round.popped().iter().collect::<Vec<_>>());
            for group in round.groups() {
                let alone = Board::from_fn(|cell| before.get(cell).filter(|_| group.cells.contains(cell)));
                prop_assert_eq!(reference::round(&alone), Some(Board::EMPTY));
                prop_assert!(group.cells.iter().all(|cell| before.get(cell) == Some(group.color)));
            }
            before = round.after();
        }
        prop_assert_eq!(reference::round(&before), None);
    }

    #[test]
    fn points_follow_the_formula(board in boards()) {
        for (index, round) in board.rounds().enumerate() {
            let mut colors: Vec<_> = round.groups().map(|group| group.color).collect();
            colors.dedup();
            let power = [0, 8, 16].get(index).copied().unwrap_or_else(|| 32 * (index - 2));
            let sizes = round.groups().map(|group| group.cells.len());
            let groups: usize = sizes.map(|n| match n { 4 => 0, 5..=10 => n - 3, _ => 10 }).sum();
            let sum = power + [0, 3, 6, 12, 24][colors.len() - 1] + groups;
            prop_assert_eq!(round.points() as usize, 10 * round.popped().len() * sum.clamp(1, 999));
        }
    }

    #[test]
    fn floating_puyos_have_a_gap_beneath(board in boards()) {
        let gap_under = |cell: &Cell| {
            Cell::all().any(|low| low.column() == cell.column() && low > *cell && board.get(low).is_none())
        };
        prop_assert!(board.floating().iter().eq(board.puyos().iter().filter(gap_under)));
    }

    #[test]
    fn settling_keeps_each_column_in_order(board in boards()) {
        let mut dropped = Board::EMPTY;
        for cell in Cell::all().rev() {
            if let Some(color) = board.get(cell) {
                dropped.drop_puyo(cell.column(), color);
            }
        }
        prop_assert_eq!(board.settled(), dropped);
        prop_assert_eq!(dropped.heights().iter().sum::<usize>(), board.puyos().len());
    }

    #[test]
    fn sets_of_cells_behave_as_sets(a in boards(), b in boards()) {
        let those = |keep: fn(bool, bool) -> bool| {
            Cell::all().filter(move |&cell| keep(a.get(cell).is_some(), b.get(cell).is_some()))
        };
        let (left, right) = (a.puyos(), b.puyos());
        prop_assert!((left & right).iter().eq(those(|a, b| a && b)));
        prop_assert!((left | right).iter().eq(those(|a, b| a || b)));
        prop_assert!((left ^ right).iter().eq(those(|a, b| a != b)));
        prop_assert!((!left).iter().eq(those(|a, _| !a)));
        prop_assert_eq!(a.without(right).puyos(), those(|a, b| a && !b).collect::<Cells>());
    }

    #[test]
    fn text_round_trips(board in boards()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn the_scanner_takes_exactly_the_official_form(
        board in boards(),
        crlf: bool,
        place: prop::sample::Index,
        byte in prop_oneof![any::<u8>(), prop::sample::select(b".RGBPYr \r\n".as_slice())],
    ) {
        let form = |board: Board| board.to_string().replace('\n', if crlf { "\r\n" } else { "\n" });
        let mut text = form(board).into_bytes();
        *place.get_mut(&mut text) = byte;
        let parsed = String::from_utf8_lossy(&text).parse().ok();
        let expected = parsed.filter(|&board| form(board).as_bytes() == text);
        for engine in Engine::available() {
            let mut found = None;
            let taken = engine.scan_official(&text, |board| found = Some(board));
            prop_assert_eq!((found, taken), (expected, expected.map_or(0, |_| text.len())), "{}", engine);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn batches_match_the_reference(boards in batches()) {
        assert_batch(&boards);
    }
}

#[test]
fn a_batch_counts_the_longest_chain_in_every_place() {
    let longest = Recipe { colors: 5, chains: Some(18) }.board(1, 0).unwrap();
    assert_batch(&[longest; 512]);
    for place in (0..512).step_by(7) {
        let mut boards = [Board::EMPTY; 512];
        boards[place] = longest;
        assert_batch(&boards);
    }
}

#[test]
fn floating_puyos_fall_only_after_a_pop() {
    let waiting = picture("RR.... ...... RR....");
    let set_off = picture("RR.... ...... RRGGGG");
    assert_eq!((waiting.chain_count(), set_off.chain_count()), (0, 2));
    assert_batch(&[waiting, set_off].repeat(300));
}

#[test]
fn five_rounds_of_four_score_4840() {
    let stairs = picture(
        "G.....
         RBPY..
         RGBPY.
         RGBPY.
         RGBPY.",
    );
    assert!(stairs.rounds().map(|round| round.points()).eq([40, 320, 640, 1280, 2560]));
    assert_eq!(stairs.score(), 4840);
}

#[test]
#[should_panic = "one count for each board"]
fn unequal_lengths_panic() {
    puyo_core::chain_counts(&[Board::EMPTY], &mut []);
}

#[test]
fn parse_errors_give_the_place() {
    let error = |rows: usize, last: &str| ("......\n".repeat(rows) + last).parse::<Board>().err();
    assert_eq!(
        error(11, "..가..."),
        Some(ParseError::UnknownCell { row: 12, column: 3, found: '가' })
    );
    assert_eq!(error(3, "RRRR"), Some(ParseError::RowLength { row: 4, column: 5 }));
    assert_eq!(error(3, "RRRRRRR"), Some(ParseError::RowLength { row: 4, column: 7 }));
    assert_eq!(error(0, ""), Some(ParseError::RowCount { row: 1 }));
    assert_eq!(error(13, ""), Some(ParseError::RowCount { row: 13 }));
}
