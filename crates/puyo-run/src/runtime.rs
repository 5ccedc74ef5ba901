//! How each language's program is started, once it is built.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use super::launch::Launch;
use super::process::largest_stack;
use super::{Build, Language, MEGABYTE};

// Within the workspace.
pub(crate) const PYTHON_DRIVER_FILE: &str = "driver/puyo_driver.py";
pub(crate) const NODE_DRIVER_FILE: &str = "driver/judge.cjs";
pub(crate) const KOTLIN_JAR: &str = "Main.jar";

impl Build {
    /// How to start the program.
    pub(crate) fn launch(&self) -> Launch {
        let (tool, root) = (Launch::new(&self.toolchain.compiler), self.workspace.root());
        match self.source.language {
            Language::C | Language::Cpp | Language::Rust | Language::Go => {
                Launch::new(self.binary("Main"))
            }
            Language::Java => self.java(&[]).arg(&self.class),
            Language::Kotlin => self.java(&[]).arg("-jar").arg(root.join(KOTLIN_JAR)),
            Language::Python => as_on_a_judge(tool).arg(root.join(&self.file)),
            Language::JavaScript => {
                // On Windows the stack is what `node.exe` reserves, and Node must not outgrow it.
                let kilobytes = self.limits.less(128 * MEGABYTE).min(largest_stack()) / 1024;
                as_on_a_judge(tool)
                    .args(cfg!(unix).then(|| format!("--stack-size={}", kilobytes * 9 / 10)))
                    .arg("--require")
                    .args([root.join(NODE_DRIVER_FILE), root.join(&self.file)])
            }
        }
    }

    /// The JVM, with these folders of the workspace ahead of the solution on its class path.
    pub(crate) fn java(&self, folders: &[&str]) -> Launch {
        let [stack, heap] = [128, 40].map(|runtime| self.limits.less(runtime * MEGABYTE) / 1024);
        let (stack, young) = (stack.clamp(1024, 1024 * 1024), heap / 4);
        let paths =
            folders.iter().chain(&["", KOTLIN_JAR]).map(|it| self.workspace.root().join(it));
        // Without `-UsePerfData`, a JVM that is killed leaves a file behind. A short trace keeps the
        // cause of a stack overflow in sight; with reserved pages, one takes six times the stack.
        with_utf8_names(Launch::new(self.toolchain.java.as_deref().unwrap_or("java".as_ref())))
            .flags("-XX:+UseSerialGC -XX:-UsePerfData -XX:MaxJavaStackTraceDepth=48")
            .flags("-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0")
            .flags(&format!("-Xss{stack}k -Xmx{heap}k -XX:MaxNewSize={young}k"))
            .flags("-DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8 -Dstderr.encoding=UTF-8 -cp")
            .arg(env::join_paths(paths).unwrap_or_default())
    }

    /// What the JVM is to start: a class, or a jar that names one.
    pub(crate) fn java_entry(&self) -> PathBuf {
        match self.source.language {
            Language::Kotlin => self.workspace.root().join(KOTLIN_JAR),
            _ => self.class.clone().into(),
        }
    }

    pub(crate) fn python_driver(&self, job: &str) -> Launch {
        let root = self.workspace.root();
        let python = as_on_a_judge(Launch::new(&self.toolchain.compiler));
        python.arg(root.join(PYTHON_DRIVER_FILE)).arg(job).arg(root.join(&self.file))
    }

    pub(crate) fn binary(&self, name: &str) -> PathBuf {
        self.workspace.root().join(format!("{name}{EXE_SUFFIX}"))
    }
}

pub(crate) fn javac(tool: &Path) -> Launch {
    with_utf8_names(Launch::new(tool))
        .flags("-J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1")
        .flags("-J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 -proc:none")
}

/// On Linux, the locale decides whether the JVM can name a file after a Korean class.
fn with_utf8_names(jvm: Launch) -> Launch {
    if cfg!(target_os = "linux") { jvm.env("LC_ALL", "C.UTF-8") } else { jvm }
}

/// For the languages that have no preprocessor to define a judge's names in.
fn as_on_a_judge(interpreter: Launch) -> Launch {
    interpreter.env("ONLINE_JUDGE", "1").env("BOJ", "1").env("PYTHONIOENCODING", "utf-8")
}
