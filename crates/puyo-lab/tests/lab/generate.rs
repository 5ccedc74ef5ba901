use std::collections::HashSet;

use puyo_core::{Board, Cell, Color, MAX_CHAINS};
use puyo_lab::generate::{Recipe, SMALL, assorted_board, small_board};
use puyo_lab::reference;

fn boards(recipe: Recipe, seed: u64, count: usize) -> Vec<Board> {
    let boards = recipe.distinct_boards(|block| block.map(|it| recipe.board(seed, it)).collect());
    boards.take(count).collect::<Result<_, _>>().unwrap()
}

#[test]
fn boards_have_exactly_the_chains_and_colours_asked_for() {
    for (colors, chains) in (3..=5).flat_map(|colors| (0..=MAX_CHAINS).map(move |n| (colors, n))) {
        let board = Recipe { colors, chains: Some(chains) }.board(5, 0).unwrap();
        assert_eq!(reference::chain_count(&board), chains);
        assert!(board.floating().is_empty());
        let mut used = Cell::all().filter_map(|cell| board.get(cell));
        assert!(used.all(|color| Color::ALL[..colors].contains(&color)));
    }
}

#[test]
fn a_seed_gives_its_own_distinct_boards() {
    let recipe = Recipe { colors: 2, chains: Some(3) };
    assert_eq!(HashSet::<Board>::from_iter(boards(recipe, 9, 500)).len(), 500);
    assert_ne!(boards(recipe, 9, 500), boards(recipe, 10, 500));
}

#[test]
fn boards_repeat_only_when_there_are_no_more() {
    let boards = boards(Recipe { colors: 1, chains: Some(0) }, 1, 2000);
    assert!((100..2000).contains(&HashSet::<Board>::from_iter(boards).len()));
}

#[test]
fn an_impossible_request_is_refused() {
    assert!(Recipe { colors: 1, chains: Some(2) }.board(1, 0).is_err());
}

#[test]
fn boards_for_hunting_are_settled() {
    for index in 0..400 {
        assert!(assorted_board(3, index).floating().is_empty());
        let board = small_board(3, index);
        assert!(board.floating().is_empty() && board.puyos().len() <= SMALL);
    }
}

/// Users keep seeds, so these must never change.
#[test]
fn a_seed_gives_the_boards_that_it_always_gave() {
    for (colors, chains, seed, count, rows) in [
        (
            5,
            None,
            1,
            1,
            "R.....-R.....-R..R..-P..RR.-G..RR.-G.GGR.-R.GPG.-P.RPG.-P.GPP.-P.PPP.-P.GRPP",
        ),
        (3, Some(4), 11559, 1, "..BB..-.GRGR.-BRBGGG-GRRBBR-GGBRGR"),
        (
            5,
            Some(18),
            7,
            1,
            "GGGBBB-PYYGGP-BRRRGB-YBPPBB-PRRBYP-GRBRPB-BBGYRP-GYYRRP-GGPYYY-PPRRRR-RBBGPY-PPPYRB",
        ),
        (
            2,
            None,
            0,
            3000,
            "RR.G.G-RG.G.R-GGGGRG-GGGGGG-RGRGGG-RRRGGR-GGRRRR-GGRRRR-RRRRRG-GRRRRG-GRGRRG-GRRRGR",
        ),
    ] {
        let last = boards(Recipe { colors, chains }, seed, count).pop();
        assert_eq!(last, puyo_lab::one_line::parse(rows));
    }
}
