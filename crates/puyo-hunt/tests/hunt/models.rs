//! The whole hunt, against models and with a clock of its own.

use std::time::Duration;

use puyo_core::Board;
use puyo_hunt::plainer_boards;
use puyo_hunt::{Cause, Failure, Fresh, Hunt, Input, Manner, Naming, Plan, Report, Request};
use puyo_lab::mistakes::{COMMON, Model, mistakes};
use puyo_lab::suite;
use puyo_lab::trial::{Halt, Run, Trial};
use rayon::prelude::*;

const LIMIT: Duration = Duration::from_secs(5);

/// How a program was asked to run.
#[derive(Clone, Copy)]
struct Asked {
    warm: bool,
    patience: Duration,
}

/// Each run takes a millisecond, and `None` is one that does not end in time.
fn hunt(mut program: impl FnMut(&Board, Asked) -> Option<usize>) -> Report {
    let plan =
        Plan { fresh: Fresh::SuiteAndFor(Duration::from_millis(200)), ..Plan::new(1, LIMIT, None) };
    let (mut hunt, mut elapsed) = (Hunt::new(plan), Duration::ZERO);
    loop {
        let mut batch = match hunt.request() {
            Request::Run(batch) => batch,
            Request::Build(_) => unreachable!("the plan has no source"),
            Request::Found(_) => continue,
            Request::Done(report) => return *report,
        };
        let asked = match batch.manner {
            Manner::Verdict => Asked { warm: false, patience: LIMIT },
            Manner::Cold(patience) => Asked { warm: false, patience },
            Manner::Warm(patience) => Asked { warm: true, patience },
        };
        _ = batch.inputs.try_for_each(|Input { board, .. }| {
            let answer = program(&board, asked);
            let stdout = answer.map_or_default(|answer| answer.to_string());
            let halt = answer.is_none().then_some(Halt::CpuTime(asked.patience));
            elapsed += Duration::from_millis(1);
            hunt.tell(
                Trial::new(board, Run { stdout, halt, warm: asked.warm, ..Run::default() }),
                elapsed,
            )
        });
    }
}

fn find(program: impl FnMut(&Board, Asked) -> Option<usize>) -> Failure {
    hunt(program).failure.unwrap()
}

fn right(board: &Board) -> usize {
    board.chain_count().into()
}

fn model(id: &str) -> Model {
    mistakes().iter().find(|mistake| mistake.id == id).unwrap().models().next().unwrap()
}

fn name(find: &Failure) -> Option<&'static str> {
    find.diagnosis().map(|diagnosis| diagnosis.model.mistake.id)
}

#[test]
fn each_mistake_is_found_and_named() {
    mistakes().par_iter().for_each(|mistake| {
        let models: Vec<_> = mistake.models().collect();
        for model in [models[0], models[models.len() / 2]] {
            let find = find(|board, _| model.answer(board));
            assert!(model.fails_on(&find.board().unwrap()));
            let named = find.diagnosis().unwrap_or_else(|| panic!("{model:?}: {find:?}")).model;
            // Another mistake may give the very same answers.
            let is_twin = suite::boards().all(|board| named.answer(&board) == model.answer(&board));
            let is_true = named.mistake == mistake || is_twin || named.mistake.is_only_a_range();
            assert!(is_true, "{model:?} was named {named:?}");
        }
    });
}

#[test]
fn two_mistakes_at_once_are_mostly_named_and_never_after_a_third() {
    let common: Vec<_> = mistakes()[..COMMON].iter().map(|mistake| model(mistake.id)).collect();
    let pairs: Vec<_> = (0..COMMON).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    let named_pairs = pairs.par_iter().filter(|&&(a, b)| {
        let (first, second) = (common[a], common[b]);
        let find = find(|board, _| first.answer_with(&second, board));
        let named = find.diagnosis().into_iter().flat_map(|it| [Some(it.model), it.also]).flatten();
        for named in named.filter(|model| !model.mistake.is_only_a_range()) {
            assert!(
                [first.mistake, second.mistake].contains(&named.mistake),
                "{first:?}, {second:?}: {named:?}"
            );
        }
        find.diagnosis().is_some_and(|it| it.also.is_some())
    });
    let count = named_pairs.count();
    assert!(2 * count > pairs.len(), "{count} of {}", pairs.len());
}

#[test]
fn a_narrow_range_of_answers_is_stated_and_not_explained() {
    assert_eq!(name(&find(|_, _| Some(0))), Some("always-zero"));
    assert_eq!(name(&find(|board, _| model("stale-visited").answer(board))), Some("at-most-one"));
}

#[test]
fn a_mistake_that_gives_only_most_of_the_answers_is_not_named() {
    let groups = model("counts-groups");
    let find = find(|board, _| if right(board) > 15 { Some(99) } else { groups.answer(board) });
    assert!(matches!(find.naming, Naming::NoneFits));
}

#[test]
fn the_suite_runs_to_its_end_cold_before_a_program_passes() {
    let mut cold = Vec::new();
    let report = hunt(|board, asked| {
        cold.extend((!asked.warm).then_some(*board));
        Some(right(board))
    });
    assert!(report.failure.is_none() && suite::boards().eq(cold));
}

#[test]
fn warm_runs_neither_blame_nor_hide() {
    assert!(hunt(|board, asked| Some(right(board) + usize::from(asked.warm))).failure.is_none());
    let hidden =
        find(
            |board, asked| {
                if asked.warm { Some(right(board)) } else { model("counts-falls").answer(board) }
            },
        );
    assert_eq!(name(&hidden), Some("counts-falls"));
}

#[test]
fn an_answer_that_varies_blames_no_board() {
    for period in [2, 3, 50] {
        let mut runs = 0;
        let find = find(|board, _| {
            runs += 1;
            Some(right(board) + usize::from(runs % period == 0))
        });
        assert!(matches!((&find.cause, &find.naming), (Cause::Varies(_), Naming::NotCompared)));
    }
}

#[test]
fn a_slow_board_is_no_hang_and_costs_no_progress() {
    let is_slow = |asked: Asked| asked.patience < Duration::from_millis(300);
    assert!(hunt(|board, asked| (asked.patience == LIMIT).then(|| right(board))).failure.is_none());

    // It hangs on three rounds, and is only slow on two.
    let find =
        find(|board, asked| Some(right(board)).filter(|&n| n < 2 || n == 2 && !is_slow(asked)));
    assert!(matches!(find.cause, Cause::Board { fully_shrunk: true }));
    assert_eq!((right(&find.trial.board), find.trial.board.puyos().len()), (3, 12));
}

#[test]
fn a_machine_that_gets_busy_after_the_find_changes_nothing() {
    let model = model("counts-groups");
    let idle = find(|board, _| model.answer(board));
    // The search is more patient than the later steps, whose runs are now all cut short at first.
    let busy =
        find(|board, asked| model.answer(board).filter(|_| asked.patience.as_millis() > 300));
    assert!(matches!(busy.cause, Cause::Board { fully_shrunk: true }), "{busy:?}");
    assert_eq!(busy.trial.board, idle.trial.board);
    assert_eq!(name(&busy), Some("counts-groups"));
}

#[test]
fn a_program_that_mostly_hangs_is_not_compared() {
    let hangs = |model: &Model, board: &Board| model.answer(board).is_none();
    let model = Model::all().find(|it| suite::boards().any(|board| hangs(it, &board))).unwrap();
    let mut has_hung = false;
    // From its first hang on, it hangs on every large board too.
    let find = find(|board, _| {
        has_hung |= hangs(&model, board);
        let ends = !(hangs(&model, board) || has_hung && board.puyos().len() > 24);
        ends.then(|| right(board))
    });
    assert!(matches!(find.naming, Naming::NotCompared), "{find:?}");
}

#[test]
fn a_hang_that_no_model_has_is_not_waited_for_again_and_again() {
    let mut hangs = 0;
    let find = find(|board, _| {
        hangs += usize::from(right(board) > 0);
        (right(board) == 0).then_some(0)
    });
    assert!(matches!(find.naming, Naming::NoneFits));
    assert_eq!(find.trial.board.puyos().len(), 4);
    assert!(hangs < 20, "{hangs}");
}

#[test]
fn a_group_that_must_lie_high_keeps_only_the_columns_that_it_needs() {
    let never_enters_top_row = model("row-never-entered");
    let wide = suite::cases().iter().find(|case| case.name == "edges/along-the-top").unwrap();
    let mut board = wide.board;
    while let Some(next) =
        plainer_boards(&board).into_iter().find(|it| never_enters_top_row.fails_on(it))
    {
        board = next;
    }
    assert_eq!((wide.board.puyos().len(), board.puyos().len()), (48, 24));
}
