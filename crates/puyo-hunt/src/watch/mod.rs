//! Following a program's own field, to see where it parts from the right chain.
//!
//! A driver records the lines that run and the arrays that change (`trace.rs`); it decides nothing.
//! A *probe*, a tame board with no symmetry, shows which array is the field, how it is laid out,
//! and which line starts each round. With that, the recording of a failure can be judged.

mod course;
mod finding;
mod layout;
mod probe;
mod trace;

use puyo_core::Board;

use course::{Course, Film};
pub use finding::{FieldView, Finding, FindingKind, Lost};
use probe::Field;
use puyo_lab::trial::{Trial, Verdict};
pub use trace::Fault;
use trace::Trace;

/// One watched run to make.
#[derive(Clone, Copy, Debug)]
pub struct Take {
    /// The input.
    pub board: Board,
    /// The driver ends the program after so many statements.
    pub steps: usize,
    /// The program crashes or varies, so its build may stop at the first bad index.
    pub crashes: bool,
}

impl Take {
    /// A program that may never end gets only enough steps for its chain, and some rounds more.
    pub fn new(board: Board, may_not_end: bool, crashes: bool) -> Self {
        Self {
            board,
            steps: if may_not_end { 30_000 + 3000 * board.puyos().len() } else { 400_000 },
            crashes,
        }
    }
}

/// What a watched run gave.
pub struct Recording {
    /// What the driver wrote.
    pub trace: String,
    /// What the program did.
    pub trial: Trial,
}

/// What probes have shown of a program.
#[derive(Default)]
pub struct Watcher {
    probes: usize,
    fields: Vec<Field>,
}

impl Watcher {
    /// The board to record next, unless enough is known.
    pub fn next_probe(&self) -> Option<Board> {
        let is_settled = self.fields.iter().any(|field| field.round_line.is_some());
        probe::boards().get(self.probes).copied().filter(|_| !is_settled)
    }

    /// Takes the recording of that board.
    pub fn learn(&mut self, recording: Option<&Recording>) {
        self.probes += 1;
        let Some(Recording { trace, trial }) = recording else { return };
        let trace = Trace::parse(trace);
        if trial.board.chain_count() == 0 {
            self.fields.iter_mut().for_each(|field| field.settle_round_line(&trace));
        } else {
            self.fields.extend(probe::fields(&trial.board, &trace));
        }
    }

    /// The first fault that the runtime or the checked build reported.
    pub fn fault(&self, recording: &Recording) -> Option<Finding> {
        self.first_fault(&recording.trial.board, &Trace::parse(&recording.trace))
    }

    /// Judges the recording of a trial's board. It counts only if it ends as the trial did.
    pub fn judge(&self, trial: &Trial, recording: &Recording) -> Result<Finding, Lost> {
        let (board, trace) = (&trial.board, Trace::parse(&recording.trace));
        let finding = match (trial.halt(), recording.trial.halt()) {
            (None, None) if recording.trial.got == trial.got => self.answer(trial, &trace),
            (Some(_), Some(_)) => self.halt(trial, &recording.trial, &trace),
            _ => Err(Lost::NotFollowed),
        };
        finding
            .or_else(|lost| self.first_fault(board, &trace).filter(|_| !trial.passed()).ok_or(lost))
    }

    /// Judges a run that ended well.
    fn answer(&self, trial: &Trial, trace: &Trace) -> Result<Finding, Lost> {
        let finding = self.parting(&trial.board, trace)?;
        match finding.kind {
            FindingKind::WrongCount if trial.passed() => Err(Lost::AllRight),
            _ if trial.passed() && !self.fields.iter().any(|it| it.is_proven) => {
                Err(Lost::NotFollowed)
            }
            _ => Ok(finding),
        }
    }

    /// Judges a run that crashed, or was stopped.
    fn halt(&self, trial: &Trial, watched: &Trial, trace: &Trace) -> Result<Finding, Lost> {
        let (board, verdict) = (&trial.board, trial.verdict());
        let at_the_end =
            |kind, line| Finding::new(kind, line, self.view_at(board, trace, usize::MAX), trace);
        if let Some(line) = trace.runaway_call() {
            let overflows = verdict == Verdict::RuntimeError;
            let kind = if overflows { FindingKind::Crash } else { FindingKind::Hang };
            // A fault at the very end is the overflow, whichever line it happened to strike.
            let fault = trace.fault.clone().map(|(fault, step)| {
                if step == trace.steps.len() { Fault { line: Some(line), ..fault } } else { fault }
            });
            Ok(Finding { recurses: true, fault, ..at_the_end(kind, Some(line)) })
        } else if trace.ran_out {
            // A line that has spoilt the field is the cause of what follows.
            let spoilt = self.parting(board, trace).ok().filter(|it| it.line.is_some());
            Ok(spoilt.unwrap_or_else(|| at_the_end(FindingKind::Hang, trace.endless_line())))
        } else if trace.fault.is_none()
            && watched.verdict() == verdict
            && verdict != Verdict::TimeLimit
        {
            let last = trace.steps.last().ok_or(Lost::NotFollowed)?;
            Ok(at_the_end(FindingKind::Crash, Some(last.line)))
        } else {
            Err(Lost::NotFollowed)
        }
    }

    fn first_fault(&self, board: &Board, trace: &Trace) -> Option<Finding> {
        let (fault, step) = trace.fault.as_ref()?;
        Some(Finding::new(FindingKind::Crash, fault.line, self.view_at(board, trace, *step), trace))
    }

    fn parting(&self, board: &Board, trace: &Trace) -> Result<Finding, Lost> {
        let (field, _, course) = self.best_field(board, trace).ok_or(Lost::NotFound)?;
        let parting = course.parting.filter(|it| it.is_over || !trace.ran_out);
        // A variable that has gone wrong on a probe may just be missing what goes wrong here.
        let parting = parting.filter(|it| field.is_proven || it.kind != FindingKind::WrongCount);
        let parting = parting.ok_or(Lost::NotFollowed)?;
        let field = Some(view(field, board, course.round, parting.yours));
        Ok(Finding::new(parting.kind, parting.line, field, trace))
    }

    /// The field as it stood after so many steps.
    fn view_at(&self, board: &Board, trace: &Trace, step: usize) -> Option<FieldView> {
        let (field, film, course) = self.best_field(board, trace)?;
        let round = film.round_at(step).map_or(course.round, |round| round.min(course.round));
        Some(view(field, board, round, film.board_at(step)?))
    }

    /// Of the variables that may be the field, the one that is right for longest.
    fn best_field(&self, board: &Board, trace: &Trace) -> Option<(&Field, Film, Course)> {
        let followed = self.fields.iter().filter_map(|field| {
            let film = field.film(trace);
            let course = film.follow(board)?;
            Some((field, film, course))
        });
        followed.max_by_key(|(field, film, course)| {
            (field.round_line.is_some(), field.is_proven, course.round, film.frames.len())
        })
    }
}

fn view(field: &Field, board: &Board, round: usize, yours: Board) -> FieldView {
    let after = |rounds: usize| board.rounds().take(rounds).last().map_or(*board, |it| it.after());
    let variable = field.name.rsplit('.').next().unwrap_or_default().to_owned();
    FieldView { variable, round, start: after(round.saturating_sub(1)), right: after(round), yours }
}
