//! The checked build of C and C++, which finds what a program may get away with by luck.

use puyo_core::Board;
use puyo_lab::trial::Trial;

use crate::hunter::Hunter;
use crate::watch::{Fault, Problem};
use crate::{Draft, Input, Manner, Purpose, Solution, Stage};

/// Checks make a program several times slower.
const SLOWDOWN: u32 = 4;
/// What a run chooses to fill every unset variable with ones. With 0, they are filled with zeros.
const FILL_ALL: i32 = -1;

/// The checked build of a source, if its language has one.
pub(crate) fn checked_draft(solution: &Solution) -> Option<Draft> {
    let outline = solution.outline().filter(|_| solution.language.is_c_family())?;
    Some(Draft { text: outline.instrumented(), purpose: Purpose::Watched, is_checked: true })
}

impl Hunter {
    /// The first fault that the user's program shows on these boards.
    pub(crate) async fn first_fault(&mut self, boards: &[Board]) -> Option<Fault> {
        let (solution, program) = (self.plan.solution.clone()?, self.checked_program().await?);
        self.faults(program, &solution, boards, 1).await.pop()
    }

    /// The checked build of the user's program. It is built when it is first wanted.
    pub(crate) async fn checked_program(&mut self) -> Option<usize> {
        if self.checked.is_none() {
            let draft = checked_draft(self.plan.solution.as_ref()?)?;
            self.checked = Some(self.link.build(vec![draft]).await.pop()?.ok());
        }
        self.checked?
    }

    /// Up to so many different faults of a checked program.
    pub(crate) async fn faults(
        &mut self,
        program: usize,
        solution: &Solution,
        boards: &[Board],
        most: usize,
    ) -> Vec<Fault> {
        /// Boards on which to find out whether an unset variable is the cause.
        const MOST_INQUIRIES: usize = 2;
        let inputs: Vec<_> =
            boards.iter().map(|&board| Input { chosen: FILL_ALL, ..board.into() }).collect();
        self.link.ask(Stage::Check, program, self.patience_with_checks(), inputs.into_iter());
        let mut suspects = Vec::<Trial>::new();
        while suspects.len() < most + MOST_INQUIRIES
            && let Some(trial) = self.link.next_failure().await
        {
            let fault = Fault::in_run(&trial);
            if fault.is_none() || suspects.iter().all(|it| Fault::in_run(it) != fault) {
                suspects.push(trial);
            }
            if fault.is_some() && most == 1 {
                break;
            }
        }
        let mut faults = Vec::new();
        for suspect in suspects {
            let fault = self.inquire(program, solution, &suspect).await;
            faults.extend(fault.filter(|fault| !faults.contains(fault)));
        }
        faults.truncate(most);
        faults
    }

    fn patience_with_checks(&self) -> Manner {
        Manner::Warm(SLOWDOWN * self.patience)
    }

    /// Why a run failed with all of its unset variables filled.
    async fn inquire(
        &mut self,
        program: usize,
        solution: &Solution,
        filled: &Trial,
    ) -> Option<Fault> {
        let unset = solution.outline()?.unset_variables();
        if unset.is_empty() {
            return Fault::in_run(filled);
        }
        let board = filled.board;
        let inputs = (0..=unset.len() as i32).map(move |chosen| Input { chosen, ..board.into() });
        self.link.ask(Stage::Check, program, self.patience_with_checks(), inputs);
        let zeroed = self.link.trial().await?;
        if let Some(fault) = Fault::in_run(&zeroed) {
            return Some(fault);
        }
        for variable in unset {
            let trial = self.link.trial().await?;
            if (trial.verdict(), &trial.got) != (zeroed.verdict(), &zeroed.got) {
                return Some(Fault {
                    line: Some(variable.line),
                    problem: Problem::Unset(variable.name),
                });
            }
        }
        None
    }
}
