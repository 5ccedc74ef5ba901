//! Finding a language's tools. No code of the user's runs here.

use std::collections::HashMap;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{LazyLock, Mutex};

use puyo_words::{Lang, say};

use super::{Language, Source};

#[derive(Clone)]
pub(crate) struct Toolchain {
    /// Or the interpreter.
    pub(crate) compiler: PathBuf,
    /// The `java` that goes with it, for Java and Kotlin.
    pub(crate) java: Option<PathBuf>,
    /// For Kotlin, whose driver is written in Java.
    pub(crate) javac: Option<PathBuf>,
    /// Whether C and C++ can be linked statically.
    pub(crate) links_statically: bool,
}

/// A source needs a tool that is not installed.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.describe(puyo_term::lang()))]
pub struct MissingTool {
    file: String,
    language: Language,
    tools: String,
}

impl MissingTool {
    /// Which tool, and how to get it.
    pub fn describe(&self, lang: Lang) -> String {
        let needs = say!(lang, "needs-tool", file = &self.file, tools = &self.tools);
        match self.language {
            Language::C | Language::Cpp if cfg!(windows) => {
                format!("{needs}; {}", say!(lang, "needs-tool.visual-studio", file = &self.file))
            }
            Language::Python if cfg!(windows) => {
                format!("{needs}; {}", say!(lang, "needs-tool.store"))
            }
            _ => needs,
        }
    }
}

impl Toolchain {
    pub(crate) fn of(source: &Source) -> Result<Self, MissingTool> {
        type Found = HashMap<Vec<&'static str>, Option<Toolchain>>;
        static FOUND: LazyLock<Mutex<Found>> = LazyLock::new(Mutex::default);
        let (language, names) = (source.language, names(source));
        let mut found = FOUND.lock().expect("no search panics");
        let find = || names.iter().find_map(|name| Self::find(language, name));
        let toolchain = found.entry(names.clone()).or_insert_with(find).clone();
        let tools =
            names.join(" or ") + if language == Language::Kotlin { " and java" } else { "" };
        toolchain.ok_or(MissingTool { file: source.name.clone(), language, tools })
    }

    /// A tool on the PATH is often a version manager's shim, which is slow and reads the user's
    /// home, or the stub with which Windows offers its Store. So each is asked where it really is.
    fn find(language: Language, name: &str) -> Option<Self> {
        let tool = which::which(name).ok()?;
        let in_root = |args| Some(ask(&tool, args)?.join(format!("bin/{name}{EXE_SUFFIX}")));
        let compiler = match language {
            Language::Python => ask(
                &tool,
                &["-Ic", "import sys; sys.stdout.buffer.write(sys.executable.encode())"],
            )?,
            Language::JavaScript => ask(&tool, &["-p", "process.execPath"])?,
            Language::Rust => in_root(&["--print", "sysroot"])?,
            Language::Go => in_root(&["env", "GOROOT"])?,
            _ => tool.clone(),
        };
        let javac = match language {
            Language::Java => Some(tool.clone()),
            Language::Kotlin => which::which("javac").ok(),
            _ => None,
        };
        let java = match language.runs_on_the_jvm() {
            true => {
                Some(javac.as_deref().and_then(java_beside).or_else(|| which::which("java").ok())?)
            }
            false => None,
        };
        let has = |library: &str| {
            ask(&tool, &[&format!("-print-file-name={library}")]).is_some_and(|it| it.is_absolute())
        };
        let links_statically = match language {
            Language::C => cfg!(windows) || has("libc.a"),
            Language::Cpp => cfg!(windows) || has("libc.a") && has("libstdc++.a"),
            _ => false,
        };
        Some(Self { compiler, java, javac, links_statically })
    }

    pub(crate) fn tools(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.compiler].into_iter().chain(&self.java)
    }
}

/// The names to try, in turn.
fn names(source: &Source) -> Vec<&'static str> {
    let pypy: &[_] = if source.asks_for_pypy() { &["pypy3", "pypy"] } else { &[] };
    [pypy, source.language.facts().tools].concat()
}

/// The path that a tool prints. A shim obeys files in its working folder, and ours may be a class's.
fn ask(tool: &Path, args: &[&str]) -> Option<PathBuf> {
    let mut command = Command::new(tool);
    let output =
        command.args(args).current_dir(tool.parent()?).stdin(Stdio::null()).output().ok()?;
    let path = String::from_utf8(output.stdout).ok().filter(|_| output.status.success())?;
    Some(path.trim().into())
}

/// The first `java` on the PATH may be an older one, which cannot load what this `javac` writes.
fn java_beside(javac: &Path) -> Option<PathBuf> {
    // On Windows the real path has a prefix that the JVM cannot start from.
    let javac = if cfg!(windows) { javac.to_owned() } else { javac.canonicalize().ok()? };
    Some(javac.with_file_name(format!("java{EXE_SUFFIX}"))).filter(|java| java.is_file())
}
