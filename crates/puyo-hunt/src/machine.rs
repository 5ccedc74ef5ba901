//! The hunt as a state machine: it asks for runs, and is told what came of them.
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

use super::{Plan, Report, Stage};
use crate::watch::{Recording, Take};
use puyo_lab::trial::Trial;

/// What a hunt needs next.
pub enum Request {
    /// Run the program on these boards, and [`tell`](Hunt::tell) each trial in their order.
    Run(Batch),
    /// Run the program once under its watcher, and hand over what was [`recorded`](Hunt::recorded).
    Watch(Take),
    /// Nothing: it is over.
    Done(Box<Report>),
}

/// Boards to run. They may be run in parallel, and there may be no end of them.
pub struct Batch {
    /// What they are for.
    pub stage: Stage,
    /// The boards.
    pub boards: Box<dyn Iterator<Item = Board> + Send>,
    /// The time limit for each. It is the plan's, or less where a guess will do.
    pub patience: Duration,
    /// Whether runs may share a process.
    pub may_be_warm: bool,
}

enum Reply {
    Trial(Trial, Duration),
    Recording(Recording),
    NoMore,
}

/// A hunt in progress.
///
/// ```
/// use std::time::Duration;
/// use puyo_hunt::{Hunt, Plan, Request};
/// use puyo_lab::trial::{Run, Trial};
///
/// let mut hunt = Hunt::new(Plan::new(1, Duration::from_secs(1)));
/// let report = loop {
///     match hunt.request() {
///         Request::Run(mut batch) => _ = batch.boards.try_for_each(|board| {
///             // A program that stops after two rounds.
///             let stdout = board.chain_count().min(2).to_string();
///             hunt.tell(Trial::new(board, Run { stdout, ..Run::default() }), Duration::ZERO)
///         }),
///         Request::Watch(_) => {}
///         Request::Done(report) => break report,
///     }
/// };
/// assert_eq!(report.find.unwrap().trial.board.puyos().len(), 12);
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
        let link = Link { asks: asks.clone(), answers, elapsed: Duration::ZERO };
        let steps = Box::pin(async move {
            let report = super::hunt(plan, link).await;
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

    /// Hands over a watched run. If the program cannot be watched, just ask for the next request.
    pub fn recorded(&mut self, recording: Recording) {
        self.reply(Reply::Recording(recording));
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
pub(super) struct Link {
    asks: Sender<Request>,
    answers: Receiver<Reply>,
    /// The time since the hunt began, as of the last trial.
    pub(super) elapsed: Duration,
}

impl Link {
    /// Asks for a batch, in place of what is left of the last.
    pub(super) fn ask(&mut self, batch: Batch) {
        self.asks.send(Request::Run(batch)).expect("the hunt holds the other end");
    }

    /// The batch's next trial.
    pub(super) async fn trial(&mut self) -> Option<Trial> {
        let Reply::Trial(trial, elapsed) = self.reply().await else { return None };
        self.elapsed = elapsed;
        Some(trial)
    }

    pub(super) async fn record(&mut self, take: Take) -> Option<Recording> {
        self.asks.send(Request::Watch(take)).expect("the hunt holds the other end");
        let Reply::Recording(recording) = self.reply().await else { return None };
        Some(recording)
    }

    async fn reply(&mut self) -> Reply {
        let answers = &mut self.answers;
        poll_fn(move |_| answers.try_recv().map_or(Poll::Pending, Poll::Ready)).await
    }
}
