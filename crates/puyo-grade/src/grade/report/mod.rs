//! Verdicts on their way to stdout.

mod json;
mod junit;
mod text;

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::ops::ControlFlow;

use anstream::AutoStream;
use anyhow::Result;
use indicatif::ProgressBar;
use puyo_term::{Exit, unless_closed_pipe};

use super::case::Case;
use super::summary::Summary;

type Out = BufWriter<AutoStream<Stdout>>;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// Failures and a summary
    Text,
    /// One object with every case
    Json,
    /// JUnit XML, for CI systems
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    Junit,
}

/// A format. It gets each case in order, with the totals up to and including that case.
trait Writer: Send {
    fn case(&mut self, out: &mut Out, case: &Case, so_far: &Summary) -> io::Result<()>;
    fn end(&mut self, out: &mut Out, summary: &Summary) -> io::Result<()>;
}

pub struct Report {
    writer: Box<dyn Writer>,
    out: Out,
    summary: Summary,
    fail_fast: bool,
    bar: ProgressBar,
    /// A person is reading, so lines go out as they come.
    live: bool,
}

impl Report {
    pub fn new(format: Format, verbose: bool, fail_fast: bool, bar: ProgressBar) -> Self {
        let (writer, out): (Box<dyn Writer>, _) = match format {
            Format::Text => (Box::new(text::Text { verbose }), AutoStream::auto(io::stdout())),
            // These have no styles, so looking for some to strip would only cost time.
            Format::Json => (Box::new(json::Json), AutoStream::always_ansi(io::stdout())),
            Format::Junit => (Box::new(junit::Junit::new()), AutoStream::always_ansi(io::stdout())),
        };
        let live = io::stdout().is_terminal();
        if live && format == Format::Json {
            // The bar would wipe the unfinished line.
            bar.finish_and_clear();
        }
        let out = BufWriter::with_capacity(64 * 1024, out);
        Self { writer, out, summary: Summary::default(), fail_fast, bar, live }
    }

    /// Breaks when no more cases are wanted.
    pub fn add(&mut self, case: &Case) -> Result<ControlFlow<()>> {
        self.summary.add(case);
        let mut written = self.writer.case(&mut self.out, case, &self.summary);
        if self.live && !self.out.buffer().is_empty() {
            written = written.and_then(|()| self.bar.suspend(|| self.out.flush()));
        }
        if !self.bar.is_finished() {
            self.bar.inc(1);
        }
        // With nobody reading, only the exit code is left to find.
        let hurried = self.fail_fast || written.is_err();
        unless_closed_pipe(written)?;
        self.summary.stopped_early = hurried && self.summary.exit() != Exit::Success;
        Ok(if self.summary.stopped_early {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    }

    pub fn finish(mut self) -> Result<Exit> {
        let written = self.writer.end(&mut self.out, &self.summary);
        unless_closed_pipe(written.and_then(|()| self.out.flush()))?;
        Ok(self.summary.exit())
    }
}
