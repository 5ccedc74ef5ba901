//! Building a solution from its source, as a judge does, and the drafts that a hunt makes of it.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use encoding_rs::Encoding;
use puyo_draw::tell;
use puyo_hunt::{Draft, Purpose};
use puyo_lab::trial::{Halt, Run};
use puyo_source::{Standard, java};
use puyo_term::error_lang;
use puyo_words::{plain, say};

use crate::scheduler::as_a_job;
use crate::toolchain::{Toolchain, broken};
use crate::workspace::{Workspace, write};
use crate::{GivenLimits, Language, Launch, Limits, MEGABYTE, Source, Workshop, run};

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 4096 * MEGABYTE };
/// Watching makes a program larger.
const WATCHED_MEMORY: u64 = 1024 * MEGABYTE;

/// A source that compiled, in a temporary folder.
pub(crate) struct Build<'a> {
    pub(crate) workshop: &'a Workshop,
    /// It has only the helpers that it needed.
    pub(crate) source: Source,
    pub(crate) toolchain: Arc<Toolchain>,
    pub(crate) limits: Limits,
    pub(crate) recipe: Recipe,
    /// What the compiler said of a source that it took, as plain text.
    pub(crate) warnings: String,
    /// The name of the copy in the workspace.
    pub(crate) file: String,
    /// The class to start, on the JVM.
    pub(crate) class: String,
    pub(crate) workspace: Workspace,
}

/// How a source is given to its compiler.
#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    pub(crate) standard: Standard,
    encoding: &'static Encoding,
    pub(crate) purpose: Purpose,
    pub(crate) is_checked: bool,
}

/// What the compiler said, as plain text.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct CompileError(pub String);

impl<'a> Build<'a> {
    /// Tries the source alone, and then with its helpers; each in every encoding and standard. The
    /// complaint to show is the first about the whole of it.
    pub(crate) fn new(
        workshop: &'a Workshop,
        source: Source,
        toolchain: Arc<Toolchain>,
        limits: GivenLimits,
    ) -> Result<Self> {
        let (language, encodings) = (source.language, source.encodings());
        let (standards, limits) = (language.facts().standards, limits.of(Some(language)));
        let recipe = Recipe {
            standard: standards[0],
            encoding: encodings[0],
            purpose: Purpose::Plain,
            is_checked: false,
        };
        let mut build = Self::prepare(workshop, source, toolchain, limits, recipe)?;
        // Node finds a missing file only when it runs.
        if !build.source.helpers.is_empty()
            && language != Language::JavaScript
            && build.compile(false)?.is_ok()
        {
            build.source.helpers.clear();
            return Ok(build);
        }
        let mut first_complaint = None;
        for encoding in encodings {
            for &standard in standards {
                build.recipe = Recipe { standard, encoding, ..recipe };
                match build.compile(true)? {
                    Ok(()) => return Ok(build),
                    Err(complaint) => _ = first_complaint.get_or_insert(complaint),
                }
            }
        }
        bail!(CompileError(build.for_its_author(&first_complaint.unwrap_or_default())))
    }

    /// Builds another text in the same way, or gives the compiler's complaint.
    pub(crate) fn derive(
        &self,
        Draft { text, purpose, is_checked }: Draft,
    ) -> Result<Result<Self, String>> {
        let (mut source, mut limits) = (self.source.clone(), self.limits);
        source.text = text;
        if purpose == Purpose::Watched || is_checked {
            limits.memory = limits.memory.max(WATCHED_MEMORY);
        }
        let recipe = Recipe { purpose, is_checked, ..self.recipe };
        let mut build =
            Self::prepare(self.workshop, source, self.toolchain.clone(), limits, recipe)?;
        match build.compile(true) {
            Err(error) => Ok(Err(error.downcast::<CompileError>()?.0)),
            Ok(outcome) => Ok(outcome.map(|()| build)),
        }
    }

    fn prepare(
        workshop: &'a Workshop,
        source: Source,
        toolchain: Arc<Toolchain>,
        limits: Limits,
        recipe: Recipe,
    ) -> Result<Self> {
        let language = source.language;
        let java::Names { file, class } =
            java::Names::of(if language == Language::Java { &source.text } else { "" });
        // To Node, the end of the name says what kind of module it is.
        let own = Path::new(&source.name).extension().and_then(|it| it.to_str());
        let own = own.filter(|it| matches!(*it, "mjs" | "cjs"));
        let file = format!("{file}.{}", own.unwrap_or(language.extension()));
        let workspace = Workspace::new(workshop, &toolchain)?;
        if language == Language::JavaScript {
            // Node would take its settings from any such file further up.
            write(&workspace.root().join("package.json"), "{}")?;
        }
        Ok(Self {
            workshop,
            source,
            toolchain,
            limits,
            recipe,
            warnings: String::new(),
            file,
            class,
            workspace,
        })
    }

    /// Fails with a [`CompileError`] only if no other recipe is worth trying.
    fn compile(&mut self, with_helpers: bool) -> Result<Result<(), String>> {
        let helpers = self.source.helpers.iter().filter(|_| with_helpers);
        for (name, text) in helpers.chain([(&self.file, &self.source.text)]) {
            write(&self.workspace.root().join(name), self.recipe.encoding.encode(text).0)?;
        }
        let Some(compiler) = self.compiler(with_helpers) else { return Ok(Ok(())) };
        let run = self.run_tool(&compiler, self.workspace.root())?;
        let said = run.stdout + &run.stderr;
        match run.halt {
            None => {
                self.warnings = self.for_its_author(&said);
                self.finish_binary()?;
                Ok(Ok(()))
            }
            Some(_) if said.contains("No space left on device") => {
                Err(broken(&self.toolchain.compiler, &said))
            }
            Some(Halt::Exit(_)) => Ok(Err(said)),
            Some(halt) => {
                let cause = tell::halt(error_lang(), &halt);
                bail!(CompileError(say!(error_lang(), "build-stopped", cause = cause)))
            }
        }
    }

    /// Runs a compiler as a program is run: in a group of its own, with limits.
    pub(crate) fn run_tool(&self, tool: &Launch, folder: &Path) -> Result<Run> {
        as_a_job(|| run::run(self.workspace.command(tool, folder), "", BUILD_LIMITS))
    }

    /// A compiler's words as plain text, without those that are about our own flags.
    fn for_its_author(&self, said: &str) -> String {
        let said = self.with_users_name(said).replace('\t', " ");
        // javac's notes on unchecked types are no warning of a fault.
        let is_ours = |line: &str| {
            line.starts_with("Note: ")
                || line.contains("unrecognized command") && line.contains("-Wno-")
                || matches!(line, "At top level:" | "At global scope:")
        };
        Vec::from_iter(said.lines().filter(|line| !is_ours(line)).map(plain)).join("\n")
    }

    pub(crate) fn with_users_name(&self, text: &str) -> String {
        let copy = self.workspace.root().join(&self.file);
        text.replace(&*copy.to_string_lossy(), &self.file).replace(&self.file, &self.source.name)
    }
}
