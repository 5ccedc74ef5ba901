//! Verdicts on their way to stdout.

mod json;
mod junit;
mod text;

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::ops::ControlFlow;

use anstream::AutoStream;
use anyhow::Result;
use indicatif::ProgressBar;
use puyo_draw::tell;
use puyo_term::{Exit, canvas, check_interrupt, lang, note, print_error, unless_closed_pipe};
use puyo_words::say;

use super::Args;
use super::case::{Case, Name, Objection, Outcome};
use super::summary::Summary;
use crate::options::Format;
use puyo_run::Program;
use puyo_run::quote;

type Out = BufWriter<AutoStream<Stdout>>;

/// A format. It gets each case in order, with the totals up to and including that case.
trait Writer: Send {
    fn case(&mut self, out: &mut Out, case: &Case, so_far: &Summary) -> io::Result<()>;
    fn end(&mut self, out: &mut Out, summary: &Summary, remarks: &Remarks) -> io::Result<()>;
}

/// What is known of the program, to be said beside its failures.
#[derive(Default)]
struct Remarks {
    warnings: String,
    standard: Option<&'static str>,
    /// What to do if it never reads its input.
    ignored_input: String,
}

pub struct Report<'a> {
    args: &'a Args,
    format: Format,
    writer: Box<dyn Writer>,
    out: Out,
    summary: Summary,
    remarks: Remarks,
    bar: ProgressBar,
    /// A person is reading, so lines go out as they come.
    live: bool,
}

impl<'a> Report<'a> {
    pub fn new(format: Format, args: &'a Args) -> Self {
        let writer: Box<dyn Writer> = match format {
            Format::Json => Box::new(json::Json),
            Format::Junit => Box::new(junit::Junit::default()),
            Format::Text | Format::Csv => {
                Box::new(text::Text { verbose: args.verbose, canvas: canvas() })
            }
        };
        // Styles are written only where they are wanted, so none need stripping.
        let out = BufWriter::with_capacity(64 * 1024, AutoStream::always(io::stdout()));
        let (summary, remarks) = Default::default();
        let (bar, live) = (ProgressBar::hidden(), io::stdout().is_terminal());
        Self { args, format, writer, out, summary, remarks, bar, live }
    }

    pub fn start(&mut self, bar: ProgressBar, program: Option<&Program>) {
        if self.live && self.format == Format::Json {
            // The bar would wipe the unfinished line.
            bar.finish_and_clear();
        }
        let build = program.and_then(Program::build);
        self.bar = bar;
        self.remarks = Remarks {
            warnings: build.map(|build| build.warnings.clone()).unwrap_or_default(),
            standard: build.and_then(|build| build.unusual_standard()),
            ignored_input: program.map_or_default(|_| {
                tell::ignored_input(self.format.lang(), build.map(|build| &*build.source.text))
            }),
        };
    }

    /// Something that kept cases from being judged. A program that reads the report gets it as an
    /// invalid case, so that it can never take the rest for a pass.
    pub fn add_trouble(&mut self, name: &str, reason: String) -> Result<()> {
        self.bar.suspend(|| print_error(&reason));
        self.summary.in_trouble = true;
        if self.format != Format::Text {
            let outcome = Outcome::Invalid(Objection { reason, needs_regen: false });
            let case = Case { name: Name::Other(name), outcome };
            self.summary.add(&case);
            unless_closed_pipe(self.writer.case(&mut self.out, &case, &self.summary))?;
        }
        Ok(())
    }

    /// Breaks when no more cases are wanted.
    pub fn add(&mut self, case: &Case) -> Result<ControlFlow<()>> {
        check_interrupt()?;
        self.summary.add(case);
        let mut written = self.writer.case(&mut self.out, case, &self.summary);
        if self.live && !self.out.buffer().is_empty() {
            written = written.and_then(|()| self.bar.suspend(|| self.out.flush()));
        }
        if !self.bar.is_finished() {
            self.bar.inc(1);
        }
        // With nobody reading, only the exit code is left to find.
        let hurried = self.args.fail_fast || written.is_err();
        unless_closed_pipe(written)?;
        self.summary.stopped_early = hurried && self.summary.exit() != Exit::Success;
        Ok(if self.summary.stopped_early {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    }

    pub fn finish(mut self) -> Result<Exit> {
        self.bar.finish_and_clear();
        let written = self.writer.end(&mut self.out, &self.summary, &self.remarks);
        unless_closed_pipe(written.and_then(|()| self.out.flush()))?;
        if self.summary.needs_regen {
            let folders = self.args.folders.iter().map(|folder| quote(folder.as_os_str()));
            let commands: Vec<_> = folders.map(|folder| format!("puyo regen {folder}")).collect();
            note(say!(lang(), "hint.regen", command = commands.join("; ")));
        }
        Ok(self.summary.exit())
    }
}
