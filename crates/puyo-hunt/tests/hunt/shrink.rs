use puyo_core::Board;
use puyo_hunt::plainer_boards;
use puyo_lab::generate::assorted_board;

fn shrink(mut board: Board, fails: impl Fn(&Board) -> bool) -> Board {
    while let Some(plainer) = plainer_boards(&board).into_iter().find(&fails) {
        board = plainer;
    }
    board
}

#[test]
fn plainer_boards_are_settled_and_lead_to_the_empty_one() {
    for board in (0..30).map(|index| assorted_board(1, index)) {
        assert!(plainer_boards(&board).iter().all(|plainer| plainer.floating().is_empty()));
        assert_eq!(shrink(board, |_| true), Board::EMPTY);
    }
}

#[test]
fn any_pop_shrinks_to_four_reds_at_the_left() {
    for board in (0..40).map(|index| assorted_board(2, index)).filter(|b| b.chain_count() > 0) {
        let text = shrink(board, |board| board.chain_count() > 0).to_string();
        assert_eq!(text.replace(['.', '\n'], ""), "RRRR");
        assert!(text.lines().last().unwrap().starts_with('R'), "{text}");
    }
}
