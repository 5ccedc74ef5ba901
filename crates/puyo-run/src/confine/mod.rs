//! Other people's programs, kept from the teacher's files, network and processes.
//!
//! The grader starts itself again with [`FLAG`]; that process confines itself, and becomes the
//! program. Confining a thread of the grader would put the thread within the program's reach.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::launch::Launch;
use super::toolchain::Toolchain;

/// Comes first, and is followed by the folder to write to, the readable paths, `--` and the command.
pub(crate) const FLAG: &str = "--run-confined";
/// The variable that names the newest version of Landlock to use, so that each can be tested.
const VERSION: &str = "PUYO_LANDLOCK";

const SYSTEM: [&str; 12] = [
    "/bin",
    "/lib",
    "/lib32",
    "/lib64",
    "/sbin",
    "/usr",
    "/proc",
    "/sys/fs/cgroup",
    "/sys/devices/system/cpu",
    "/dev/zero",
    "/dev/urandom",
    "/dev/random",
];
/// The starts of the names in `/etc` that toolchains read. The rest of it holds secrets.
const SETTINGS: [&str; 10] = [
    "alternatives",
    "java",
    "kotlin",
    "ld.so",
    "localtime",
    "nsswitch.conf",
    "os-release",
    "passwd",
    "pypy",
    "python",
];

pub(crate) struct Confinement {
    readable: Vec<PathBuf>,
    path: OsString,
}

impl Confinement {
    pub(crate) fn new(ours: [PathBuf; 2], toolchain: &Toolchain) -> Self {
        let settings = fs::read_dir("/etc").into_iter().flatten().flatten().filter(|entry| {
            SETTINGS
                .iter()
                .any(|start| entry.file_name().as_encoded_bytes().starts_with(start.as_bytes()))
        });
        let mut readable = Vec::from(SYSTEM.map(PathBuf::from));
        readable.extend(ours);
        readable.extend(settings.map(|entry| entry.path()).chain(["/etc/ssl/openssl.cnf".into()]));
        let tools = || {
            toolchain
                .tools()
                .flat_map(|tool| [Some(tool.clone()), tool.canonicalize().ok()])
                .flatten()
        };
        readable.extend(tools().flat_map(|tool| installation(&tool)));
        readable.sort();
        readable.dedup();
        // Each path costs every run some system calls.
        readable.retain(|path| path.exists());
        let folders =
            tools().map(|tool| tool.with_file_name("")).chain(["/usr/bin".into(), "/bin".into()]);
        Self { readable, path: env::join_paths(folders).unwrap_or_default() }
    }

    /// It may write only to `folder`, so no run can spoil what the grader does in the workspace.
    pub(crate) fn command(&self, launch: &Launch, folder: &Path) -> Command {
        let mut command = Command::new("/proc/self/exe");
        command.arg(FLAG).arg(folder).args(&self.readable);
        command.arg("--").arg(&launch.executable).args(&launch.args);
        command.env_clear().env("PATH", &self.path).env("HOME", folder);
        command.envs(env::var_os(VERSION).map(|version| (VERSION, version)));
        command.envs(launch.env.iter().cloned());
        command
    }
}

/// What belongs to a tool in `PREFIX/bin`. The prefix may be the teacher's home, so it is never
/// taken whole.
fn installation(tool: &Path) -> Vec<PathBuf> {
    const PARTS: [&str; 9] =
        ["bin", "lib", "lib64", "libexec", "include", "conf", "jre", "pyvenv.cfg", "build.txt"];
    const OF_GO: [&str; 5] = ["pkg", "src", "api", "go.env", "VERSION"];
    let Some(prefix) = tool.parent().filter(|it| it.ends_with("bin")).and_then(Path::parent) else {
        return vec![tool.to_owned()];
    };
    let of_go = OF_GO.iter().filter(|_| tool.ends_with("go"));
    // A compiler from conda has its system's headers and libraries in a folder named after its target.
    let folders = fs::read_dir(prefix).into_iter().flatten().flatten().map(|entry| entry.path());
    let targets = folders.filter(|it| it.as_os_str().as_encoded_bytes().ends_with(b"-linux-gnu"));
    PARTS.iter().chain(of_go).map(|part| prefix.join(part)).chain(targets).collect()
}

cfg_select! {
    target_os = "linux" => {
        mod filter;
        mod linux;

        pub(crate) use linux::{check, enter};
    }
    _ => {
        pub(crate) fn check() -> anyhow::Result<()> {
            Err(puyo_term::problem!("unconfined.system"))
        }

        pub(crate) fn enter(_: &[OsString]) -> anyhow::Result<()> {
            check()
        }
    }
}
