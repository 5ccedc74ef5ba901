//! Verdicts on their way to stdout.

mod json;
mod junit;
mod text;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use indicatif::ProgressBar;
use puyo_hunt::Solution;
use puyo_hunt::watch::Fault;
use puyo_run::{Program, quote};
use puyo_term::{Exit, check_interrupt, lang, note, print_error, progress_bar, unless_closed_pipe};
use puyo_words::say;

use super::Args;
use super::case::{Case, Name, Objection, Outcome};
use super::summary::Summary;
use crate::options::{self, Format, Options};

type Out = BufWriter<options::Out>;

/// A format. It gets each case in order, with the totals up to and including that case.
trait Writer: Send {
    fn case(&mut self, out: &mut Out, case: &Case, so_far: &Summary) -> io::Result<()>;
    fn end(&mut self, out: &mut Out, summary: &Summary, remarks: &Remarks) -> io::Result<()>;
}

/// What is known of the program, to be said beside its verdicts.
#[derive(Default)]
struct Remarks {
    warnings: String,
    standard: Option<&'static str>,
    solution: Option<Solution>,
    /// What a checked build found after a pass.
    caution: Option<Fault>,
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
    pub fn new(options: &Options, args: &'a Args, out: options::Out) -> Self {
        let (format, out) = (options.format, BufWriter::with_capacity(64 * 1024, out));
        let writer: Box<dyn Writer> = match format {
            Format::Json => Box::new(json::Json),
            Format::Junit => Box::new(junit::Junit::default()),
            Format::Text | Format::Csv => {
                Box::new(text::Text { verbose: args.verbose, canvas: options.canvas() })
            }
        };
        let (summary, remarks) = Default::default();
        let live = options.output.is_none() && io::stdout().is_terminal();
        Self { args, format, writer, out, summary, remarks, bar: ProgressBar::hidden(), live }
    }

    /// Starts to show the progress through so many cases.
    pub fn start(&mut self, cases: usize, program: Option<&Program>) -> ProgressBar {
        self.bar = progress_bar(say!(lang(), "progress"), Some(cases as u64));
        if self.live && self.format == Format::Json {
            // The bar would wipe the unfinished line.
            self.end_progress();
        }
        self.remarks = program.map_or_default(|program| Remarks {
            warnings: program.warnings().to_owned(),
            standard: program.unusual_standard(),
            solution: program.solution(),
            caution: None,
        });
        self.bar.clone()
    }

    pub fn end_progress(&self) {
        self.bar.finish_and_clear();
    }

    pub fn all_pass(&self) -> bool {
        self.summary.exit() == Exit::Success
    }

    /// How many fresh boards the program has passed too, and what a checked build found.
    pub fn add_findings(&mut self, fresh: usize, caution: Option<Fault>) {
        (self.summary.fresh, self.remarks.caution) = (fresh, caution);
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
        self.end_progress();
        let written = self.writer.end(&mut self.out, &self.summary, &self.remarks);
        unless_closed_pipe(written.and_then(|()| self.out.flush()))?;
        if let Some((name, cell)) = &self.summary.floating {
            let reason =
                say!(lang(), "unfair.floating", row = cell.row() + 1, column = cell.column() + 1);
            note(say!(lang(), "unfair.note", name = name, reason = reason));
        }
        if self.summary.needs_regen {
            let folders = self.args.folders.iter().map(|folder| quote(folder.as_os_str()));
            let commands: Vec<_> = folders.map(|folder| format!("puyo regen {folder}")).collect();
            note(say!(lang(), "hint.regen", command = commands.join("; ")));
        }
        Ok(self.summary.exit())
    }
}
