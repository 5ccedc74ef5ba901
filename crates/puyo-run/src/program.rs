//! A user's program, as a way from a board to a run.

use std::ffi::{OsStr, OsString};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, Error, Result};
use puyo_core::Board;
use puyo_hunt::{Draft, Fresh, Input, Manner, Plan, Solution};
use puyo_lab::trial::{Halt, Run, Trial};
use puyo_source::{line_that_opens_a_file, stays_within_its_streams};
use puyo_words::{Lang, plain, say};

use crate::janitor::Janitor;
use crate::scheduler::{alone, as_a_job, noting_company};
use crate::warm::Warm;
use crate::{
    Authors, Build, CompileError, GivenLimits, Language, Launch, Limits, Source, Workshop, missing,
    run,
};

/// A user's program, ready to run.
///
/// Hold an [`InterruptGuard`](puyo_term::InterruptGuard) for as long as one exists, so that an
/// interrupt leaves no process or folder behind.
pub struct Program<'a> {
    warm: Warm,
    kind: Kind<'a>,
    limits: Limits,
    /// Some run has ended well.
    has_finished: AtomicBool,
    has_halted_alone: AtomicBool,
    has_proven_toolchain: AtomicBool,
    opens_a_file: OnceLock<bool>,
}

enum Kind<'a> {
    Command { launch: Launch, _janitor: Janitor },
    Built(Box<Build<'a>>),
}

impl<'a> Program<'a> {
    /// A command, with the arguments that follow its name.
    pub fn from_command(name: &OsStr, args: &[OsString], limits: GivenLimits) -> Result<Self> {
        let executable =
            which::which(name).ok().with_context(|| missing::before_start(name.as_ref()))?;
        let launch = Launch::new(executable).args(args);
        Ok(Self::new(Kind::Command { launch, _janitor: Janitor::start(None)? }, limits.of(None)))
    }

    /// Fails with a [`CompileError`] only if the source is to blame.
    pub fn from_source(
        workshop: &'a Workshop,
        source: &Source,
        limits: GivenLimits,
    ) -> Result<Self> {
        let toolchain = workshop.toolchain(source)?;
        let build = || Build::new(workshop, source.clone(), toolchain.clone(), limits);
        let mut outcome = build();
        let is_odd = |error: &Error| {
            error.downcast_ref().is_some_and(|CompileError(words)| !words.contains(&source.name))
        };
        if outcome.as_ref().is_err_and(is_odd) && workshop.authors != Authors::User {
            // Another submission may have used up the disk, the memory or the processes.
            outcome = alone(build);
        }
        if outcome.as_ref().is_err_and(|error| error.is::<CompileError>()) {
            workshop.prove_toolchain(source)?;
        }
        Ok(Self::built(outcome?))
    }

    fn built(build: Build<'a>) -> Self {
        let limits = build.limits;
        Self::new(Kind::Built(build.into()), limits)
    }

    fn new(kind: Kind<'a>, limits: Limits) -> Self {
        let (warm, has_finished, has_halted_alone, has_proven_toolchain, opens_a_file) =
            Default::default();
        Self {
            warm,
            kind,
            limits,
            has_finished,
            has_halted_alone,
            has_proven_toolchain,
            opens_a_file,
        }
    }

    fn build(&self) -> Option<&Build<'a>> {
        if let Kind::Built(build) = &self.kind { Some(build) } else { None }
    }

    /// The program of a draft of its source, or the compiler's complaint.
    pub(crate) fn derive(&self, draft: Draft) -> Result<Result<Self, String>> {
        let build = self.build().expect("only a source has drafts");
        Ok(build.derive(draft)?.map(Self::built))
    }

    /// Its text, if it was given as its source.
    pub fn solution(&self) -> Option<Solution> {
        let Source { text, language, helpers, .. } = &self.build()?.source;
        let has_safe_helpers = helpers.values().all(|it| stays_within_its_streams(it, *language));
        Some(Solution { text: text.clone(), language: *language, has_safe_helpers })
    }

    /// What the compiler said of it, as plain text.
    pub fn warnings(&self) -> &str {
        self.build().map_or("", |build| &build.warnings)
    }

    /// The standard under which it was built, if the usual one would not do.
    pub fn unusual_standard(&self) -> Option<&'static str> {
        let Build { recipe, source, .. } = self.build()?;
        (recipe.standard != source.language.facts().standards[0]).then_some(recipe.standard.name)
    }

    /// What its author should know of how it was built.
    pub fn notes(&self, lang: Lang) -> Vec<String> {
        let Some(Build { source, toolchain, .. }) = self.build() else { return Vec::new() };
        let (file, usual) = (&source.name, source.language.facts().standards[0].name);
        let standard = self.unusual_standard().map(|standard| {
            say!(lang, "built-as", file = file, usual = usual, standard = standard)
        });
        let lacks_pypy =
            source.asks_for_pypy() && !toolchain.compiler.to_string_lossy().contains("pypy");
        let helpers = Vec::from_iter(source.helpers.keys().map(|name| plain(name))).join(", ");
        let helpers =
            (!helpers.is_empty()).then(|| say!(lang, "built-with", file = file, helpers = helpers));
        [standard, lacks_pypy.then(|| say!(lang, "no-pypy", file = file)), helpers]
            .into_iter()
            .flatten()
            .collect()
    }

    /// A hunt with that seed, and the usual bounds.
    pub fn plan(&self, seed: u64) -> Plan {
        Plan::new(seed, self.limits.time, self.solution())
    }

    /// The fresh boards for a program that has passed the suite. Node or a command must start anew
    /// for each, and so gets a tenth.
    pub fn after_the_suite(&self) -> Fresh {
        let is_quick = self.build().is_some_and(|it| it.source.language != Language::JavaScript);
        Fresh::Boards(Plan::AFTER_THE_SUITE / if is_quick { 1 } else { 10 })
    }

    /// Judges the program on a settled board, in a process of its own and under the full limits.
    ///
    /// This is the one place that doubts a run. A cold start or another job could have cut it short,
    /// so the board is run again, alone.
    pub fn trial(&self, board: Board) -> Result<Trial> {
        let run = || self.run(board.into(), self.limits.time).map(|run| Trial::new(board, run));
        let (trial, had_company) = noting_company(run);
        let mut trial = trial?;
        if !had_company && matches!(trial.halt(), Some(Halt::CpuTime(_))) {
            self.has_halted_alone.store(true, Relaxed);
        } else if self.doubts(&trial) {
            alone(|| {
                // Another board may have settled the matter while this one waited.
                if self.doubts(&trial) {
                    trial = run()?;
                    self.has_halted_alone.fetch_or(trial.halt().is_some(), Relaxed);
                }
                anyhow::Ok(())
            })?;
        }
        if let Some(build) = self.build().filter(|_| trial.halt().is_some())
            && !self.has_finished.load(Relaxed)
            && !self.has_proven_toolchain.load(Relaxed)
        {
            build.workshop.prove_toolchain(&build.source)?;
            self.has_proven_toolchain.store(true, Relaxed);
        }
        Ok(trial)
    }

    /// Once the program has halted alone, it is believed to do so. Time on the clock depends far more
    /// on the machine, so that is believed only if the program has also never finished.
    fn doubts(&self, trial: &Trial) -> bool {
        let is_proven = self.has_halted_alone.load(Relaxed);
        match trial.halt() {
            None => false,
            Some(Halt::CpuTime(_)) => !is_proven,
            Some(Halt::WallTime(_)) => !is_proven || self.has_finished.load(Relaxed),
            // Another submission may have used up the disk, the memory or the processes.
            Some(_) => {
                !is_proven && self.build().is_some_and(|it| it.workshop.authors != Authors::User)
            }
        }
    }

    /// One of a hunt's runs.
    pub(crate) fn answer(&self, input: Input, manner: Manner) -> Result<Trial> {
        let (guess, patience) = match (manner, self.build()) {
            (Manner::Verdict, _) => return self.trial(input.board),
            (Manner::Warm(patience), Some(build)) => {
                (self.warm.run(build, input, patience)?, patience)
            }
            (Manner::Warm(patience) | Manner::Cold(patience), _) => (None, patience),
        };
        let run = guess.map_or_else(|| as_a_job(|| self.run(input, patience)), Ok)?;
        Ok(Trial::new(input.board, run))
    }

    pub(crate) fn rest(&self) {
        self.warm.rest();
    }

    /// Runs the program in a process of its own, with this limit of CPU time. The caller holds a job.
    fn run(&self, input: Input, time: Duration) -> Result<Run> {
        let mut run = match &self.kind {
            Kind::Built(build) => build.run(input, time)?,
            Kind::Command { launch, .. } => {
                let run = run::run(
                    launch.command(),
                    &input.board.to_string(),
                    Limits { time, ..self.limits },
                )?;
                if let Some(Halt::Exit(code)) = run.halt
                    && run.ignored_input
                    && !self.has_finished.load(Relaxed)
                    && let Some(cause) = missing::after_start(launch, code, &run.stderr)
                {
                    return Err(cause);
                }
                run
            }
        };
        self.has_finished.fetch_or(run.halt.is_none(), Relaxed);
        let opens_a_file =
            |it: &Build| line_that_opens_a_file(&it.source.text, it.source.language).is_some();
        run.excuse_early_crash(
            *self.opens_a_file.get_or_init(|| self.build().is_some_and(opens_a_file)),
        );
        Ok(run)
    }
}
