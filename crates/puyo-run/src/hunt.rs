//! The hunt, given real processes.

use std::iter;
use std::ops::ControlFlow::Continue;
use std::time::Instant;

use anyhow::Result;
use indicatif::ProgressBar;
use puyo_draw::tell;
use puyo_hunt::{Batch, Hunt, Plan, Report, Request};
use puyo_term::{check_interrupt, lang};

use crate::Program;
use crate::ordered::in_order;

/// Carries out a plan. `found` hears of a failure as soon as there is one, and when more is known.
pub fn hunt(
    program: &Program,
    plan: Plan,
    bar: &ProgressBar,
    mut found: impl FnMut(Report),
) -> Result<Report> {
    let (mut hunt, start) = (Hunt::new(plan), Instant::now());
    let mut drafts = Vec::<Option<Program>>::new();
    loop {
        check_interrupt()?;
        match hunt.request() {
            Request::Build(wanted) => {
                iter::once(program).chain(drafts.iter().flatten()).for_each(Program::rest);
                let mut outcomes = Vec::new();
                in_order(
                    wanted.into_iter(),
                    |draft| program.derive(draft),
                    |built| {
                        outcomes.push(built.as_ref().map(drop).map_err(String::clone));
                        drafts.push(built.ok());
                        Ok(Continue::<()>(()))
                    },
                )?;
                hunt.built(outcomes);
            }
            Request::Run(Batch { stage, program: number, manner, inputs }) => {
                bar.set_message(tell::stage(lang(), stage));
                let program = match number.checked_sub(1) {
                    Some(draft) => drafts[draft].as_ref().expect("only what was built is run"),
                    None => program,
                };
                in_order(
                    inputs,
                    |input| program.answer(input, manner),
                    |trial| {
                        bar.inc(1);
                        Ok(hunt.tell(trial, start.elapsed()))
                    },
                )?;
            }
            Request::Found(report) => found(*report),
            Request::Done(report) => return Ok(*report),
        }
    }
}
