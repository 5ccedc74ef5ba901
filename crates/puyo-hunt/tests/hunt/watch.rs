//! The watcher's rules, on the traces that a small program would leave.

use std::fmt::Write;

use puyo_core::{Board, COLUMNS, Cell, Color, ROWS};
use puyo_hunt::watch::{DamageKind, State, Step, judge, probes};
use puyo_lab::suite;
use puyo_lab::trial::{Run, Trial};
use puyo_source::{Language, Outline};

/// What [`record`] acts out, line for line.
const SOURCE: &str = "\
field = read()
while True:
    for cell in cells:
        if in_group(cell):
            field[cell] = EMPTY
    if nothing_popped: break
    for cell in reversed(cells):
        field[landing(cell)], field[cell] = field[cell], EMPTY
    count += 1
print(count)
";

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    None,
    NeverPopsRed,
    PopsTheCorner,
    CopiesAsItFalls,
    CountsTwice,
}

fn record(board: Board, slip: Slip) -> Trial {
    let (mut field, mut trace, mut count) = (board, String::new(), 0);
    let mut run_line = |line: usize, changed: Option<&Board>| {
        writeln!(trace, "> {line} 1").unwrap();
        if let Some(field) = changed {
            let codes = field
                .to_string()
                .bytes()
                .map(|it| if it == b'\n' { "|".into() } else { format!("{it},") })
                .collect::<String>();
            writeln!(trace, "= {line} field {codes}").unwrap();
        }
    };
    run_line(1, Some(&field));
    while count < 2 * ROWS * COLUMNS / 4 {
        let (before, due) = (field, field.rounds().next().map_or_default(|round| round.popped()));
        for cell in Cell::all() {
            run_line(4, None);
            let is_spared = slip == Slip::NeverPopsRed && field.get(cell) == Some(Color::Red);
            let is_doomed = slip == Slip::PopsTheCorner
                && !due.is_empty()
                && Some(cell) == Cell::at_height(0, 0);
            if due.contains(cell) && !is_spared || is_doomed {
                field.set(cell, None);
                run_line(5, Some(&field));
            }
        }
        if field == before {
            break;
        }
        for cell in Vec::from_iter(field.puyos()).into_iter().rev() {
            let is_free = |it: &Cell| field.get(*it).is_none() && it.height() < cell.height();
            let landing =
                (0..ROWS).filter_map(|height| Cell::at_height(cell.column(), height)).find(is_free);
            run_line(7, None);
            if let Some(landing) = landing {
                field.set(landing, field.get(cell));
                field.set(cell, field.get(cell).filter(|_| slip == Slip::CopiesAsItFalls));
                run_line(8, Some(&field));
            }
        }
        run_line(9, None);
        count += 1 + usize::from(slip == Slip::CountsTwice);
    }
    Trial::new(board, Run { stdout: count.to_string(), trace, ..Run::default() })
}

/// The damage on the first board that fails, and the state of each step.
fn watch(slip: Slip) -> (Option<(DamageKind, Option<usize>)>, [State; 4]) {
    let recordings = Vec::from_iter(
        probes().into_iter().chain(suite::boards().take(60)).map(|board| record(board, slip)),
    );
    let failure = recordings.iter().find(|it| !it.passed()).unwrap_or(&recordings[0]);
    let (damage, steps) =
        judge(&Outline::new(SOURCE, Language::Python).unwrap(), failure, &recordings);
    let fall = &steps.get(Step::Fall).regions[0];
    assert!(fall.contains(8) && !fall.contains(5), "{fall:?}");
    (damage.map(|it| (it.kind, it.line)), Step::ALL.map(|step| steps.get(step).state))
}

#[test]
fn a_right_program_is_followed_and_never_gets_a_finding() {
    assert_eq!(watch(Slip::None), (None, [State::Right; 4]));
}

#[test]
fn each_slip_is_laid_to_its_own_step_and_no_other() {
    for (slip, damage, step) in [
        (Slip::NeverPopsRed, (DamageKind::MissedPop, None), Step::Pop),
        (Slip::PopsTheCorner, (DamageKind::WrongPop, Some(5)), Step::Pop),
        (Slip::CopiesAsItFalls, (DamageKind::WrongFall, Some(8)), Step::Fall),
        (Slip::CountsTwice, (DamageKind::WrongCount, None), Step::Count),
    ] {
        let (seen, states) = watch(slip);
        assert_eq!(
            (seen, states.map(|it| it == State::Wrong)),
            (Some(damage), Step::ALL.map(|it| it == step))
        );
    }
}
