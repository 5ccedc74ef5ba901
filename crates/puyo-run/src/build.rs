//! Building a solution from its source, as a judge does.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use anyhow::Result;
use puyo_draw::tell;
use puyo_lab::trial::{Halt, Run};
use puyo_source::{Standard, c, go, java, javascript, python, rust};
use puyo_words::{Lang, plain, say};

use super::launch::Launch;
use super::runtime::{KOTLIN_JAR, NODE_DRIVER_FILE, PYTHON_DRIVER_FILE, javac};
use super::scheduler::as_a_job;
use super::toolchain::Toolchain;
use super::workspace::Workspace;
use super::{Language, Limits, MEGABYTE, Source, run};

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 4096 * MEGABYTE };

/// A source that compiled, in a temporary folder.
pub struct Build {
    /// What was built.
    pub source: Source,
    /// What the compiler said of a source that it took, as plain text.
    pub warnings: String,
    /// The standard under which C or C++ was built.
    pub(crate) standard: Standard,
    pub(crate) toolchain: Toolchain,
    pub(crate) workspace: Workspace,
    pub(crate) limits: Limits,
    /// The name of the copy in the workspace.
    pub(crate) file: String,
    /// The class to start, on the JVM.
    pub(crate) class: String,
}

/// What the compiler said, as plain text.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct CompileError(pub String);

impl Build {
    pub(crate) fn new(source: Source, limits: Limits, confined: bool) -> Result<Self> {
        let (language, toolchain) = (source.language, Toolchain::of(&source)?);
        let java::Names { file, class } =
            java::Names::of(if language == Language::Java { &source.text } else { "" });
        let file = format!("{file}.{}", language.extension());
        let workspace = Workspace::new(&toolchain, confined)?;
        match language {
            Language::Cpp => workspace.write("driver/bits/stdc++.h", c::ALL_HEADERS)?,
            Language::Python => workspace.write(PYTHON_DRIVER_FILE, python::DRIVER)?,
            Language::JavaScript => {
                workspace.write(NODE_DRIVER_FILE, javascript::DRIVER)?;
            }
            _ => {}
        }
        let mut build = Self {
            source,
            warnings: String::new(),
            standard: language.facts().standards[0],
            toolchain,
            workspace,
            limits,
            file,
            class,
        };
        (build.standard, build.warnings) = build.compile()?;
        Ok(build)
    }

    /// Tries each form of the source under each standard. The first complaint is the one to show.
    fn compile(&self) -> Result<(Standard, String)> {
        let mut complaint = None;
        for copy in self.source.copies() {
            self.workspace.write(&self.file, copy)?;
            for &standard in self.source.language.facts().standards {
                let run = self.run_tool(&self.compiler(standard))?;
                let said = self.with_users_name(&(run.stdout + &run.stderr)).replace('\t', " ");
                // javac's notes on unchecked types are no warning of a fault.
                let said = said
                    .lines()
                    .filter(|line| !line.starts_with("Note: "))
                    .map(plain)
                    .collect::<Vec<_>>()
                    .join("\n");
                match run.halt {
                    None => {
                        self.reserve_stack(&self.binary("Main"))?;
                        return Ok((standard, said));
                    }
                    Some(Halt::Exit(_)) => _ = complaint.get_or_insert(said),
                    Some(halt) => {
                        let cause =
                            format!("the build was stopped: {}", tell::halt(Lang::English, &halt));
                        return Err(CompileError(cause).into());
                    }
                }
            }
        }
        Err(CompileError(complaint.unwrap_or_default()).into())
    }

    fn compiler(&self, standard: Standard) -> Launch {
        let (tool, binary) = (Launch::new(&self.toolchain.compiler), format!("Main{EXE_SUFFIX}"));
        match self.source.language {
            Language::C | Language::Cpp => {
                let linking = if self.toolchain.links_statically { "-static" } else { "" };
                self.c_compiler(standard)
                    .flags(&format!("-O2 {linking} {} -o {binary} -lm", self.file))
            }
            Language::Java => javac(&self.toolchain.compiler).flags("-d .").arg(&self.file),
            Language::Kotlin => tool.args([&self.file, "-include-runtime", "-d", KOTLIN_JAR]),
            Language::Python => self.python_driver("check"),
            Language::Rust => {
                tool.flags(rust::FLAGS).flags(standard.flags).arg("-o").args([&binary, &self.file])
            }
            Language::Go => tool.flags(go::FLAGS).arg("-o").args([&binary, &self.file]),
            Language::JavaScript => tool.args(["--check", &self.file]),
        }
    }

    pub(crate) fn c_compiler(&self, standard: Standard) -> Launch {
        // macOS lets a process set only a small stack, but a program may ask for up to 512 MB.
        let stack = format!("-Wl,-stack_size,{:#x}", self.limits.stack().min(512 * MEGABYTE));
        Launch::new(&self.toolchain.compiler)
            .flags(&c::flags(self.source.language, standard))
            .flags("-idirafter driver")
            .args(cfg!(target_os = "macos").then_some(stack))
    }

    /// Windows takes a program's stack from its file, whichever linker wrote that.
    pub(crate) fn reserve_stack(&self, binary: &Path) -> io::Result<()> {
        const HEADER_OFFSET: usize = 0x3c;
        /// From the PE signature to `SizeOfStackReserve`, whose low half is enough.
        const STACK_RESERVE: usize = 24 + 72;
        if !cfg!(windows) || !binary.is_file() {
            return Ok(());
        }
        let mut image = fs::read(binary)?;
        let header = u16::from_le_bytes([image[HEADER_OFFSET], image[HEADER_OFFSET + 1]]);
        let stack = self.limits.stack().min(1024 * MEGABYTE) as u32;
        image[usize::from(header) + STACK_RESERVE..][..4].copy_from_slice(&stack.to_le_bytes());
        fs::write(binary, image)
    }

    /// Runs a compiler in the workspace, as a program is run: in a group of its own, with limits.
    pub(crate) fn run_tool(&self, tool: &Launch) -> Result<Run> {
        as_a_job(|| run::run(self.workspace.command(tool, self.workspace.root()), "", BUILD_LIMITS))
    }

    /// Runs the program in a working folder of its own.
    pub(crate) fn run(&self, launch: &Launch, input: &str, limits: Limits) -> Result<Run> {
        let folder = self.workspace.take_folder()?;
        let mut run = run::run(self.workspace.command(launch, folder.path()), input, limits)?;
        self.workspace.return_folder(folder);
        if run.halt.is_some() && run.stderr.contains("java.lang.OutOfMemoryError") {
            run.halt = Some(Halt::Memory(limits.memory));
        }
        run.stderr = self.with_users_name(&run.stderr);
        Ok(run)
    }

    fn with_users_name(&self, text: &str) -> String {
        let copy = self.workspace.root().join(&self.file);
        text.replace(&*copy.to_string_lossy(), &self.file).replace(&self.file, &self.source.name)
    }

    /// The C++ standard, if the usual one would not do.
    pub fn unusual_standard(&self) -> Option<&'static str> {
        (self.standard != self.source.language.facts().standards[0]).then_some(self.standard.name)
    }

    /// What the user should know of how the source was built.
    pub fn note(&self, lang: Lang) -> Option<String> {
        let (file, tool) = (&self.source.name, self.toolchain.compiler.to_string_lossy());
        match self.unusual_standard() {
            Some(standard) => Some(say!(lang, "built-as", file = file, standard = standard)),
            None => (self.source.asks_for_pypy() && !tool.contains("pypy"))
                .then(|| say!(lang, "no-pypy", file = file)),
        }
    }
}
