//! How each language's program is started, once it is built.

use std::env::consts::EXE_SUFFIX;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::Result;
use puyo_hunt::{Input, Purpose};
use puyo_lab::trial::{Halt, Run};

use crate::process::largest_stack;
use crate::{Build, Language, Launch, Limits, MEGABYTE, run};

pub(crate) const KOTLIN_JAR: &str = "Main.jar";
const LONGEST_TRACE: u64 = 64 * MEGABYTE;
const DENIALS: [&str; 5] =
    ["Permission denied", "not permitted", "EACCES", "EPERM", "AccessDenied"];

impl Build<'_> {
    /// Runs the program in a process and a working folder of its own.
    pub(crate) fn run(&self, input: Input, time: Duration) -> Result<Run> {
        let mut launch = self.launch();
        if self.recipe.purpose != Purpose::Plain {
            launch = launch
                .env("PUYO_CHOSEN", input.chosen.to_string())
                .env("PUYO_STEPS", input.steps.to_string());
        }
        let (folder, limits) = (self.workspace.take_folder()?, Limits { time, ..self.limits });
        let command = self.workspace.command(&launch, folder.path());
        let mut run = run::run(command, &input.board.to_string(), limits)?;
        run.trace = self.take_trace(folder.path())?;
        self.workspace.return_folder(folder);
        if run.halt.is_some() {
            if run.stderr.contains("java.lang.OutOfMemoryError") {
                run.halt = Some(Halt::Memory(limits.memory));
            }
            run.was_denied =
                self.workspace.is_confined() && DENIALS.iter().any(|it| run.stderr.contains(it));
        }
        run.stderr = self.with_users_name(&run.stderr);
        Ok(run)
    }

    /// What a watched run has left in its folder.
    pub(crate) fn take_trace(&self, folder: &Path) -> Result<String> {
        let (path, mut trace) = (folder.join("puyo-trace"), Vec::new());
        // A confined program could leave a link or a pipe under that name.
        if self.recipe.purpose == Purpose::Watched
            && path.symlink_metadata().is_ok_and(|it| it.is_file())
        {
            File::open(&path)?.take(LONGEST_TRACE).read_to_end(&mut trace)?;
            fs::remove_file(path)?;
        }
        Ok(String::from_utf8_lossy_owned(trace))
    }

    fn launch(&self) -> Launch {
        let (root, is_watched) = (self.workspace.root(), self.recipe.purpose == Purpose::Watched);
        match self.source.language {
            Language::C | Language::Cpp | Language::Rust | Language::Go => {
                Launch::new(self.binary())
            }
            // The watcher takes the depth of a call from a stack trace, and must see recursion run away.
            Language::Java if is_watched => self
                .java(self.compiled_drivers())
                .flags("-XX:TieredStopAtLevel=1 -XX:MaxJavaStackTraceDepth=1024")
                .arg(&self.class),
            Language::Java => self.java(None).arg(&self.class),
            Language::Kotlin => self.java(None).arg("-jar").arg(root.join(KOTLIN_JAR)),
            Language::Python if is_watched => self.python_driver("watch"),
            Language::Python => self.interpreter().arg(root.join(&self.file)),
            Language::JavaScript => {
                // On Windows the stack is what `node.exe` reserves, and Node must not outgrow it.
                let kilobytes = self.limits.less(128 * MEGABYTE).min(largest_stack()) / 1024;
                self.interpreter()
                    .args(cfg!(unix).then(|| format!("--stack-size={}", kilobytes * 9 / 10)))
                    .arg("--require")
                    .args([self.workshop.drivers().join("judge.cjs"), root.join(&self.file)])
            }
        }
    }

    /// How to start a process that runs the program on board after board, if there is a way.
    pub(crate) fn server(&self) -> Option<Launch> {
        match self.source.language {
            Language::Python => Some(self.python_driver("serve")),
            Language::C | Language::Cpp => {
                self.compiled_drivers().map(|_| Launch::new(self.binary()).env("PUYO_SERVE", "1"))
            }
            Language::Java | Language::Kotlin => {
                let jar = self.workspace.root().join(KOTLIN_JAR);
                let entry = if self.source.language == Language::Kotlin {
                    jar
                } else {
                    self.class.clone().into()
                };
                // Each run has new classes, so the optimising compiler would only take a core from them.
                let java = self.java(Some(self.compiled_drivers()?));
                Some(java.flags("-XX:TieredStopAtLevel=1 -XX:+DisplayVMOutputToStderr -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote puyo_driver.Serve").arg(entry))
            }
            _ => None,
        }
    }

    fn java(&self, drivers: Option<&Path>) -> Launch {
        let [stack, heap] = [128, 40].map(|runtime| self.limits.less(runtime * MEGABYTE) / 1024);
        let (stack, young) = (stack.clamp(1024, 1024 * 1024), heap / 4);
        let own = ["", KOTLIN_JAR].map(|it| self.workspace.root().join(it));
        let paths = drivers.map(Path::to_owned).into_iter().chain(own);
        // Without `-UsePerfData`, a JVM that is killed leaves a file behind. A short trace keeps the
        // cause of a stack overflow in sight; with reserved pages, one takes six times the stack.
        with_utf8_names(Launch::new(self.toolchain.java.as_deref().unwrap_or("java".as_ref())))
            .flags("-XX:+UseSerialGC -XX:-UsePerfData -XX:MaxJavaStackTraceDepth=48")
            .flags("-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0")
            .flags(&format!("-Xss{stack}k -Xmx{heap}k -XX:MaxNewSize={young}k -Djava.io.tmpdir=."))
            .flags("-DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8 -Dstderr.encoding=UTF-8 -cp")
            .arg(env::join_paths(paths).unwrap_or_default())
    }

    pub(crate) fn python_driver(&self, job: &str) -> Launch {
        let (driver, file) = (
            self.workshop.drivers().join("puyo_driver.py"),
            self.workspace.root().join(&self.file),
        );
        self.interpreter().arg(driver).arg(job).arg(file)
    }

    /// These languages have no preprocessor to define a judge's names in.
    fn interpreter(&self) -> Launch {
        let tool = Launch::new(&self.toolchain.compiler).env("ONLINE_JUDGE", "1").env("BOJ", "1");
        let tool = tool.env("PYTHONIOENCODING", "utf-8");
        let mut texts = self.source.helpers.values().chain([&self.source.text]);
        let forks =
            |text: &String| text.contains("multiprocessing") || text.contains("ProcessPool");
        match self.workspace.is_confined()
            && self.recipe.purpose != Purpose::Switched
            && texts.any(forks)
        {
            true => tool.env("PYTHONPATH", self.workshop.drivers().join("site")),
            false => tool,
        }
    }

    pub(crate) fn binary(&self) -> PathBuf {
        self.workspace.root().join(format!("Main{EXE_SUFFIX}"))
    }
}

/// On Linux, the locale decides whether the JVM can name a file after a Korean class.
pub(crate) fn with_utf8_names(jvm: Launch) -> Launch {
    if cfg!(target_os = "linux") { jvm.env("LC_ALL", "C.UTF-8") } else { jvm }
}
