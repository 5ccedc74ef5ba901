//! The moving picture, in SMIL, which also plays inside an `<img>`.

use std::io::{self, Write};

use puyo_core::{Board, Cell};

use super::{Layout, letter};
use crate::Panel;
use puyo_words::Lang;

const SECONDS_A_ROUND: f64 = 1.5;

/// One field, on which the chain plays in a loop. A round is a pause, a flash, a pop and a fall.
pub fn write_animation(out: &mut impl Write, board: &Board, lang: Lang) -> io::Result<()> {
    let panels = Panel::chain(board, lang);
    let (layout, rounds) = (Layout::new(board, 1), panels.len() as f64);
    let step = r#"animate attributeName="opacity" calcMode="discrete""#;
    layout.open(out, board, lang)?;
    layout.open_panel(out, 0)?;
    for (index, panel) in panels.iter().enumerate() {
        let (start, first) = (index as f64, u8::from(index == 0));
        writeln!(out, r#"<g opacity="{first}">"#)?;
        animate(out, step, rounds, &[(0.0, first), (start, 1), (start + 1.0, 0)])?;
        layout.labels(out, panel)?;
        writeln!(out, "</g>")?;
    }
    for puyo in board.puyos().iter() {
        let place = |cell: Cell| layout.middle(cell.row(), cell.column());
        let key = |time, cell| (time, format!("{} {}", place(cell).0, place(cell).1));
        let (mut path, mut cell, mut popped_in) = (vec![key(0.0, puyo)], puyo, None);
        for (index, panel) in panels.iter().enumerate().take(panels.len() - 1) {
            let round = index as f64;
            if panel.marked.contains(cell) {
                popped_in = Some(round);
                break;
            }
            let landing = panel.landing(cell);
            if landing != cell {
                path.extend([key(round + 0.7, cell), key(round + 0.95, landing)]);
                cell = landing;
            }
        }
        writeln!(out, r#"<g transform="translate({})">"#, path[0].1)?;
        animate(
            out,
            r#"animateTransform attributeName="transform" type="translate""#,
            rounds,
            &path,
        )?;
        writeln!(out, "<g>")?;
        if let Some(round) = popped_in {
            let scale = [(0.0, 1.0), (round + 0.5, 1.0), (round + 0.56, 1.2), (round + 0.68, 0.0)];
            animate(
                out,
                r#"animateTransform attributeName="transform" type="scale""#,
                rounds,
                &scale,
            )?;
            writeln!(out, r##"<use href="#pop" opacity="0">"##)?;
            animate(out, step, rounds, &[(0.0, 0), (round + 0.2, 1)])?;
            writeln!(out, "</use>")?;
        }
        writeln!(out, r##"<use href="#{}"/></g></g>"##, letter(board, puyo))?;
    }
    writeln!(out, "</g></svg>")
}

/// A looping SMIL element through values at times, in rounds. The last value holds to the end.
fn animate<V: ToString>(
    out: &mut impl Write,
    element: &str,
    rounds: f64,
    keys: &[(f64, V)],
) -> io::Result<()> {
    let held = keys.last().map(|(_, value)| (rounds, value));
    let (times, values): (Vec<_>, Vec<_>) = (keys.iter().map(|(time, value)| (*time, value)))
        .chain(held)
        .map(|(time, value)| (format!("{:.4}", time / rounds), value.to_string()))
        .unzip();
    let (times, values, seconds) = (times.join(";"), values.join(";"), rounds * SECONDS_A_ROUND);
    writeln!(
        out,
        r#"<{element} keyTimes="{times}" values="{values}" dur="{seconds}s" repeatCount="indefinite"/>"#
    )
}
