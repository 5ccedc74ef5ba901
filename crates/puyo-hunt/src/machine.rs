//! The hunt as a state machine: it asks for builds and runs, and is told what came of them.
//!
//! The steps are written as `async` functions, so that they read from top to bottom. No runtime is
//! involved: [`Hunt`] polls them whenever it has a reply to hand over.

use std::future::poll_fn;
use std::ops::ControlFlow;
use std::pin::Pin;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use puyo_core::Board;
use puyo_lab::trial::Trial;

use crate::{Plan, Report};

/// What a hunt needs next.
pub enum Request {
    /// Build these, and tell [how it went](Hunt::built). Programs are numbered in the order in which
    /// they were asked for, built or not. The user's own is 0.
    Build(Vec<Draft>),
    /// Run a program, and [`tell`](Hunt::tell) each trial in the order of the inputs.
    Run(Batch),
    /// Nothing: this is what is known so far.
    Found(Box<Report>),
    /// Nothing: it is over.
    Done(Box<Report>),
}

/// A text to build in place of the user's source.
#[derive(Clone, Debug)]
pub struct Draft {
    /// The whole of it.
    pub text: String,
    /// What it needs of the drivers.
    pub purpose: Purpose,
    /// It is C or C++, and is to stop at its first bad index.
    pub is_checked: bool,
}

/// What a [`Draft`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To be judged, as the user's source is.
    Plain,
    /// To leave a trace of each run.
    Watched,
    /// To try the many changes that it holds.
    Switched,
}

/// Runs to make. They may be made in parallel, and there may be no end of them.
pub struct Batch {
    /// What they are for.
    pub stage: Stage,
    /// The number of the program.
    pub program: usize,
    /// How to run it.
    pub manner: Manner,
    /// What to give it.
    pub inputs: Box<dyn Iterator<Item = Input> + Send>,
}

/// How much a run must be worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// A verdict: a process of its own, under the full limits.
    Verdict,
    /// A guess: a process of its own, which is stopped after so much time.
    Cold(Duration),
    /// The same, but runs may share a process.
    Warm(Duration),
}

/// What one run is given. The numbers are for the driver, and are 0 for a plain program.
#[derive(Clone, Copy, Debug)]
pub struct Input {
    /// The standard input.
    pub board: Board,
    /// The change to make, or the unset variable to fill.
    pub chosen: i32,
    /// How many steps the program may take.
    pub steps: u32,
}

impl From<Board> for Input {
    fn from(board: Board) -> Self {
        Self { board, chosen: 0, steps: 0 }
    }
}

/// What a hunt is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Looking for a board that fails.
    Search,
    /// Running it again, in a process of its own.
    Confirm,
    /// Making it plainer.
    Shrink,
    /// Comparing with known mistakes.
    Name,
    /// Following the program's own field.
    Watch,
    /// Looking for bad indices and unset variables.
    Check,
    /// Trying changes.
    Fix,
    /// Judging a changed program.
    Prove,
}

enum Reply {
    Built(Vec<Result<(), String>>),
    Trial(Trial, Duration),
    NoMore,
}

/// A hunt in progress.
///
/// ```
/// use std::time::Duration;
/// use puyo_hunt::{Hunt, Input, Plan, Request};
/// use puyo_lab::trial::{Run, Trial};
///
/// let mut hunt = Hunt::new(Plan::new(1, Duration::from_secs(1), None));
/// let report = loop {
///     match hunt.request() {
///         Request::Run(mut batch) => _ = batch.inputs.try_for_each(|Input { board, .. }| {
///             // A program that stops after two rounds.
///             let stdout = board.chain_count().min(2).to_string();
///             hunt.tell(Trial::new(board, Run { stdout, ..Run::default() }), Duration::ZERO)
///         }),
///         Request::Build(_) | Request::Found(_) => {}
///         Request::Done(report) => break report,
///     }
/// };
/// assert_eq!(report.failure.unwrap().trial.board.puyos().len(), 12);
/// ```
pub struct Hunt {
    steps: Pin<Box<dyn Future<Output = ()> + Send>>,
    requests: Receiver<Request>,
    replies: Sender<Reply>,
    next: Option<Request>,
}

impl Hunt {
    /// Starts a hunt.
    pub fn new(plan: Plan) -> Self {
        let ((asks, requests), (replies, answers)) = (channel(), channel());
        let link = Link { asks: asks.clone(), answers, programs: 1, elapsed: Duration::ZERO };
        let steps = Box::pin(async move {
            let report = crate::hunt(plan, link).await;
            asks.send(Request::Done(report.into())).expect("the hunt holds the other end");
        });
        let mut hunt = Self { steps, requests, replies, next: None };
        hunt.advance();
        hunt
    }

    /// What to do next. Asking ends the request before it.
    ///
    /// # Panics
    ///
    /// After [`Request::Done`].
    pub fn request(&mut self) -> Request {
        self.reply(Reply::NoMore);
        self.next.take().expect("the end of one request brings the next")
    }

    /// Hands over a batch's next trial, with the time since the hunt began. Breaks when the rest of
    /// the batch is not needed.
    pub fn tell(&mut self, trial: Trial, elapsed: Duration) -> ControlFlow<()> {
        self.reply(Reply::Trial(trial, elapsed));
        if self.next.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Tells of each draft that it was built, or what the compiler said.
    pub fn built(&mut self, outcomes: Vec<Result<(), String>>) {
        self.reply(Reply::Built(outcomes));
    }

    fn reply(&mut self, reply: Reply) {
        if self.next.is_none() {
            self.replies.send(reply).expect("the hunt is not over");
            self.advance();
        }
    }

    fn advance(&mut self) {
        let _ = self.steps.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        self.next = self.requests.try_recv().ok();
    }
}

/// The steps' end of the conversation.
pub(crate) struct Link {
    asks: Sender<Request>,
    answers: Receiver<Reply>,
    /// How many have a number.
    programs: usize,
    /// The time since the hunt began, as of the last trial.
    pub(crate) elapsed: Duration,
}

pub(crate) trait Inputs: Iterator<Item: Into<Input>> + Send + 'static {}
impl<T: Iterator<Item: Into<Input>> + Send + 'static> Inputs for T {}

impl Link {
    /// Asks for runs, in place of what is left of the last batch.
    pub(crate) fn ask(
        &mut self,
        stage: Stage,
        program: usize,
        manner: Manner,
        inputs: impl Inputs,
    ) {
        let inputs = Box::new(inputs.map(Into::into));
        self.send(Request::Run(Batch { stage, program, manner, inputs }));
    }

    /// The batch's next trial.
    pub(crate) async fn trial(&mut self) -> Option<Trial> {
        let Reply::Trial(trial, elapsed) = self.reply().await else { return None };
        self.elapsed = elapsed;
        Some(trial)
    }

    /// All that is left of the batch.
    pub(crate) async fn trials(&mut self) -> Vec<Trial> {
        let mut trials = Vec::new();
        while let Some(trial) = self.trial().await {
            trials.push(trial);
        }
        trials
    }

    /// The batch's next trial that does not pass.
    pub(crate) async fn next_failure(&mut self) -> Option<Trial> {
        loop {
            match self.trial().await? {
                trial if trial.passed() => {}
                trial => return Some(trial),
            }
        }
    }

    /// The number of each draft's program, or what the compiler said of it.
    pub(crate) async fn build(&mut self, drafts: Vec<Draft>) -> Vec<Result<usize, String>> {
        let numbers = self.programs..self.programs + drafts.len();
        self.programs = numbers.end;
        self.send(Request::Build(drafts));
        let Reply::Built(outcomes) = self.reply().await else {
            return numbers.map(|_| Err(String::new())).collect();
        };
        numbers.zip(outcomes).map(|(number, outcome)| outcome.map(|()| number)).collect()
    }

    pub(crate) async fn announce(&mut self, report: Report) {
        self.send(Request::Found(report.into()));
        self.reply().await;
    }

    fn send(&mut self, request: Request) {
        self.asks.send(request).expect("the hunt holds the other end");
    }

    async fn reply(&mut self) -> Reply {
        let answers = &mut self.answers;
        poll_fn(move |_| answers.try_recv().map_or(Poll::Pending, Poll::Ready)).await
    }
}
