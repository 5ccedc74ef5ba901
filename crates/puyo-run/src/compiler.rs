//! What each language's compiler is told.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::{fs, io};

use puyo_hunt::Purpose;
use puyo_source::{c, go, rust};
use tempfile::TempDir;

use crate::runtime::{KOTLIN_JAR, with_utf8_names};
use crate::{Build, Language, Launch, MEGABYTE};

const SANITIZER: &str = "-DPUYO_SANITIZED -fsanitize=address";

impl Build<'_> {
    /// `None` if there is nothing to compile or check.
    pub(crate) fn compiler(&self, with_helpers: bool) -> Option<Launch> {
        let (tool, binary) = (Launch::new(&self.toolchain.compiler), format!("Main{EXE_SUFFIX}"));
        let (language, is_plain) = (self.source.language, self.recipe.purpose == Purpose::Plain);
        let helpers = self.source.helpers.keys().filter(|name| *name != &self.file);
        let is_compiled = |name: &&String| {
            with_helpers
                && Language::of(name.as_ref()) == Some(language)
                && !self.source.text.contains(&format!("\"{name}\""))
        };
        // No name of the user's may pass for an option.
        let others = helpers.clone().filter(is_compiled).map(|name| Path::new(".").join(name));
        Some(match language {
            Language::C | Language::Cpp => {
                self.c_compiler().arg(&self.file).args(others).flags(&format!("-o {binary} -lm"))
            }
            Language::Java => {
                let drivers = (!is_plain).then(|| self.compiled_drivers()).flatten();
                let javac = javac(&self.toolchain.compiler).flags("-d . -cp");
                let quick = if is_plain { "" } else { "-Xmaxerrs 10000 -XDstringConcat=inline" };
                javac.arg(drivers.unwrap_or(".".as_ref())).flags(quick).arg(&self.file).args(others)
            }
            Language::Kotlin => {
                tool.arg(&self.file).args(others).args(["-include-runtime", "-d", KOTLIN_JAR])
            }
            Language::Python if !is_plain => return None,
            Language::Python => self
                .python_driver("check")
                .args(helpers.filter_map(|name| name.split(['/', '.']).next())),
            Language::Rust => tool
                .flags(rust::FLAGS)
                .flags(self.recipe.standard.flags)
                .arg("-o")
                .args([&binary, &self.file]),
            Language::Go => tool.flags(go::FLAGS).arg("-o").args([&binary, &self.file]),
            Language::JavaScript => tool.args(["--check", &self.file]),
        })
    }

    fn c_compiler(&self) -> Launch {
        let (drivers, recipe) = (self.workshop.drivers(), self.recipe);
        // macOS lets a process set only a small stack, but a program may ask for up to 512 MB.
        let stack = format!("-Wl,-stack_size,{:#x}", self.limits.stack().min(512 * MEGABYTE));
        let is_sanitized =
            recipe.is_checked && recipe.purpose == Purpose::Watched && self.has_sanitizer();
        let compiler = Launch::new(&self.toolchain.compiler)
            .flags(&c::flags(self.source.language, recipe.standard))
            .arg("-idirafter")
            .arg(drivers.join("include"))
            .args(cfg!(target_os = "macos").then_some(stack))
            .args((self.toolchain.links_statically && !is_sanitized).then_some("-static"))
            .args(self.compiled_drivers().map(|folder| folder.join("puyo_serve.o")));
        if recipe.purpose == Purpose::Plain {
            return compiler.arg("-O2");
        }
        compiler
            .args(self.toolchain.is_clang.then_some("-ferror-limit=0"))
            .flags("-O0 -w -include")
            .args(["puyo_watch.h", "puyo_watch.c"].map(|name| drivers.join(name)))
            .flags(if recipe.is_checked { c::TRAPS } else { "" })
            .flags(if is_sanitized { SANITIZER } else { "" })
    }

    /// MinGW has none, a package of it may be missing, and an old one fails on a new kernel.
    fn has_sanitizer(&self) -> bool {
        let works = || {
            let folder = self.workspace.take_folder().ok()?;
            fs::write(folder.path().join("empty.c"), "int main(void) { return 0; }").ok()?;
            let compiler =
                Launch::new(&self.toolchain.compiler).flags(SANITIZER).flags("empty.c -o empty");
            let program =
                Launch::new(folder.path().join("empty")).env("ASAN_OPTIONS", "detect_leaks=0");
            Some(self.succeeds(&compiler, folder.path()) && self.succeeds(&program, folder.path()))
        };
        *self.toolchain.sanitizes.get_or_init(|| cfg!(unix) && works() == Some(true))
    }

    /// The folder of the drivers that the toolchain has to compile. That is done once for all builds.
    pub(crate) fn compiled_drivers(&self) -> Option<&Path> {
        let compile = || -> Option<PathBuf> {
            let drivers = self.workshop.drivers();
            let compiler = if self.source.language.is_c_family() && cfg!(unix) {
                Launch::new(&self.toolchain.compiler)
                    .flags("-x c -w -c")
                    .arg(drivers.join("puyo_serve.c"))
            } else {
                let sources = ["Serve.java", "Watch.java"].map(|name| drivers.join(name));
                javac(self.toolchain.javac.as_ref()?)
                    .flags("-XDstringConcat=inline -d .")
                    .args(sources)
            };
            let folder = TempDir::with_prefix_in("compiled-", drivers).ok()?;
            self.succeeds(&compiler, folder.path()).then(|| folder.keep())
        };
        self.toolchain.drivers.get_or_init(compile).as_deref()
    }

    fn succeeds(&self, tool: &Launch, folder: &Path) -> bool {
        self.run_tool(tool, folder).is_ok_and(|run| run.halt.is_none())
    }

    /// Does what a linker could not be told to do.
    pub(crate) fn finish_binary(&self) -> io::Result<()> {
        let binary = self.binary();
        if !binary.symlink_metadata().is_ok_and(|file| file.is_file()) {
            return Ok(());
        }
        cfg_select! {
            // A confined linker cannot change a file's mode.
            unix => fs::set_permissions(binary, std::os::unix::fs::PermissionsExt::from_mode(0o700)),
            // Windows takes a program's stack from its file, whichever linker wrote that.
            _ => {
                const HEADER_OFFSET: usize = 0x3c;
                /// From the PE signature to `SizeOfStackReserve`, whose low half is enough.
                const STACK_RESERVE: usize = 24 + 72;
                let mut image = fs::read(&binary)?;
                let header = u16::from_le_bytes([image[HEADER_OFFSET], image[HEADER_OFFSET + 1]]);
                let stack = self.limits.stack().min(1024 * MEGABYTE) as u32;
                image[usize::from(header) + STACK_RESERVE..][..4].copy_from_slice(&stack.to_le_bytes());
                fs::write(binary, image)
            }
        }
    }
}

fn javac(tool: &Path) -> Launch {
    with_utf8_names(Launch::new(tool))
        .flags("-J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1")
        .flags("-J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 -proc:none")
}
