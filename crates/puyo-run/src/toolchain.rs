//! Finding a language's tools. No code of the user's runs here.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use anyhow::{Error, Result, bail};
use puyo_term::{error_lang, problem};
use puyo_words::{plain, plain_path, say};

use super::{Language, Source};

pub(crate) struct Toolchain {
    /// Or the interpreter.
    pub(crate) compiler: PathBuf,
    /// The `java` that goes with it, for Java and Kotlin.
    pub(crate) java: Option<PathBuf>,
    /// For Kotlin too, whose driver is written in Java.
    pub(crate) javac: Option<PathBuf>,
    /// On macOS, `gcc` is Clang too.
    pub(crate) is_clang: bool,
    /// Whether C and C++ can be linked statically.
    pub(crate) links_statically: bool,
    /// The folder in which it has compiled its drivers, once it was asked to.
    pub(crate) drivers: OnceLock<Option<PathBuf>>,
    /// Whether it can sanitize addresses, once that is known.
    pub(crate) sanitizes: OnceLock<bool>,
    /// The tool on the PATH, which may be a link from a larger installation.
    found: PathBuf,
}

/// A source needs a tool that is not installed.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct MissingTool(String);

impl MissingTool {
    fn new(source: &Source, tools: &[&str]) -> Self {
        let (lang, file) = (error_lang(), &source.name);
        let tools = tools.join(&format!(" {} ", say!(lang, "needs-tool.or")));
        let needs = say!(lang, "needs-tool", file = file, tools = tools);
        Self(match source.language {
            Language::C | Language::Cpp if cfg!(windows) => {
                format!("{needs}; {}", say!(lang, "needs-tool.visual-studio", file = file))
            }
            Language::Python if cfg!(windows) => {
                format!("{needs}; {}", say!(lang, "needs-tool.store"))
            }
            _ => needs,
        })
    }
}

/// The error for a tool that is installed, and said these words in place of doing its work.
pub(crate) fn broken(tool: &Path, words: &str) -> Error {
    let lines = words.lines().filter(|line| !line.trim().is_empty()).take(6).map(plain);
    problem!("trouble.toolchain", tool = plain_path(tool), words = Vec::from_iter(lines).join("\n"))
}

impl Toolchain {
    /// The names to try, in turn.
    pub(crate) fn names(source: &Source) -> Vec<&'static str> {
        let pypy: &[_] = if source.asks_for_pypy() { &["pypy3", "pypy"] } else { &[] };
        [pypy, source.language.facts().tools].concat()
    }

    pub(crate) fn find(source: &Source) -> Result<Self> {
        let (names, mut first_error) = (Self::names(source), None);
        for tool in names.iter().filter_map(|name| which::which(name).ok()) {
            match Self::behind(tool, source) {
                Ok(toolchain) => return Ok(toolchain),
                // That is the stub with which Windows offers its Store.
                Err(_) if cfg!(windows) && source.language == Language::Python => {}
                Err(error) => _ = first_error.get_or_insert(error),
            }
        }
        Err(first_error.unwrap_or_else(|| MissingTool::new(source, &names).into()))
    }

    /// A tool on the PATH is often a version manager's shim, which is slow and reads the user's
    /// home. So each is asked where it really is.
    fn behind(tool: PathBuf, source: &Source) -> Result<Self> {
        const PYTHON_PATH: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
        let name = tool.file_stem().unwrap_or_default().to_string_lossy();
        let path_from = |args: &[&str]| anyhow::Ok(PathBuf::from(ask(&tool, args)?.0.trim()));
        let mut is_clang = false;
        let compiler = match source.language {
            Language::Python => path_from(&["-Ic", PYTHON_PATH])?,
            Language::JavaScript => path_from(&["-p", "process.execPath"])?,
            Language::Rust => in_bin(&path_from(&["--print", "sysroot"])?, &name),
            Language::Go => in_bin(&path_from(&["env", "GOROOT"])?, &name),
            Language::Java => in_bin(&java_home(&tool)?, &name),
            Language::Kotlin => tool.clone(),
            Language::C | Language::Cpp => {
                let (_, said) = ask(&tool, &["-v"])?;
                let gcc = value_of(&said, "COLLECT_GCC=");
                let clang = value_of(&said, "InstalledDir:").map(|folder| folder.join(&*name));
                is_clang = clang.is_some();
                gcc.or(clang)
                    .filter(|it| it.is_absolute() && it.is_file() && cfg!(target_os = "linux"))
                    .unwrap_or(tool.clone())
            }
        };
        let home = match source.language {
            Language::Java => compiler.ancestors().nth(2).map(Path::to_owned),
            Language::Kotlin => match which::which("javac").or_else(|_| which::which("java")) {
                Ok(tool) => Some(java_home(&tool)?),
                Err(_) => bail!(MissingTool::new(source, &["java"])),
            },
            _ => None,
        };
        let [java, javac] = ["java", "javac"]
            .map(|name| home.as_ref().map(|home| in_bin(home, name)).filter(|it| it.is_file()));
        let has = |library: &str| {
            path_from(&[&format!("-print-file-name={library}")]).is_ok_and(|it| it.is_absolute())
        };
        let links_statically = match source.language {
            Language::C => cfg!(windows) || has("libc.a"),
            Language::Cpp => cfg!(windows) || has("libc.a") && has("libstdc++.a"),
            _ => false,
        };
        let (drivers, sanitizes) = Default::default();
        Ok(Self {
            compiler,
            java,
            javac,
            is_clang,
            links_statically,
            drivers,
            sanitizes,
            found: tool,
        })
    }

    /// The programs whose installations a build or a run may need.
    pub(crate) fn tools(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.compiler].into_iter().chain(&self.java).chain([&self.found])
    }
}

fn in_bin(root: &Path, name: &str) -> PathBuf {
    root.join("bin").join(format!("{name}{EXE_SUFFIX}"))
}

/// The first `java` on the PATH may be an older one, which cannot load what this `javac` writes.
fn java_home(tool: &Path) -> Result<PathBuf> {
    // On Windows the real path has a prefix that the JVM cannot start from.
    let real = if cfg!(windows) { tool.to_owned() } else { tool.canonicalize()? };
    if let Some(home) = real.ancestors().nth(2).filter(|home| home.join("release").is_file()) {
        return Ok(home.to_owned());
    }
    let to_the_jvm = if tool.file_stem().is_some_and(|it| it == "javac") { "-J" } else { "" };
    let flags = ["XshowSettings:properties", "Dstderr.encoding=UTF-8"]
        .map(|it| format!("{to_the_jvm}-{it}"));
    let (_, said) = ask(tool, &[&flags[0], &flags[1], "-version"])?;
    let home = value_of(&said, "java.home =").ok_or_else(|| broken(tool, &said))?;
    // Up to Java 8, that is a folder within the JDK.
    Ok(if home.ends_with("jre") { home.with_file_name("") } else { home })
}

fn value_of(lines: &str, key: &str) -> Option<PathBuf> {
    lines.lines().find_map(|line| line.trim().strip_prefix(key)).map(|it| it.trim().into())
}

/// A tool's stdout and stderr. A shim obeys files in its working folder, and ours may be a class's.
fn ask(tool: &Path, args: &[&str]) -> Result<(String, String)> {
    let mut command = Command::new(tool);
    command
        .args(args)
        .current_dir(tool.with_file_name(""))
        .env_remove("FORCE_COLOR")
        .stdin(Stdio::null());
    let output = command.output().map_err(|error| broken(tool, &error_lang().cause(&error)))?;
    let [stdout, stderr] = [output.stdout, output.stderr].map(String::from_utf8_lossy_owned);
    if output.status.success() {
        Ok((stdout, stderr))
    } else {
        Err(broken(tool, &(stderr + &stdout)))
    }
}
