//! Other people's programs, kept from the teacher's files, network and processes by Landlock.
//!
//! The grader starts itself again with [`FLAG`]; that process confines itself, and becomes the
//! program. Confining a thread of the grader would put the thread within the program's reach.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::Result;

use super::launch::Launch;
use super::toolchain::Toolchain;

/// Comes first, and is followed by the folder to write to, the readable paths, `--` and the command.
pub const FLAG: &str = "--run-confined";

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
    pub(crate) fn new(workspace: &Path, toolchain: &Toolchain) -> Self {
        let settings = fs::read_dir("/etc").into_iter().flatten().flatten().filter(|entry| {
            SETTINGS
                .iter()
                .any(|start| entry.file_name().as_encoded_bytes().starts_with(start.as_bytes()))
        });
        let mut readable = Vec::from(SYSTEM.map(PathBuf::from));
        readable.push(workspace.to_owned());
        readable.extend(settings.map(|entry| entry.path()).chain(["/etc/ssl/openssl.cnf".into()]));
        let tools = || {
            toolchain
                .tools()
                .flat_map(|tool| [Some(tool.clone()), tool.canonicalize().ok()])
                .flatten()
        };
        readable.extend(tools().flat_map(|tool| installation(&tool)));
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
    PARTS.iter().chain(of_go).map(|part| prefix.join(part)).collect()
}

cfg_select! {
    target_os = "linux" => {
        use std::os::unix::process::CommandExt;

        use anyhow::Context;
        use landlock::{
            ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
            RulesetCreated, RulesetCreatedAttr, Scope, path_beneath_rules,
        };
        use rustix::process::{Resource, Rlimit, setrlimit};

        /// The first that can stop signals.
        const NEEDED: ABI = ABI::V6;
        const NEWEST: ABI = ABI::V10;
        const LARGEST_FILE: Option<u64> = Some(256 * super::MEGABYTE);

        /// Fails, with the reason, where programs cannot be confined.
        pub fn check() -> Result<()> {
            ruleset().map(drop).context("this kernel lacks Landlock 6, which came with Linux 6.12")
        }

        fn ruleset() -> Result<RulesetCreated> {
            Ok(Ruleset::default()
                .set_compatibility(CompatLevel::HardRequirement)
                .handle_access(AccessFs::from_all(NEEDED))?
                .handle_access(AccessNet::from_all(NEEDED))?
                .scope(Scope::from_all(NEEDED))?
                .set_compatibility(CompatLevel::BestEffort)
                .handle_access(AccessFs::from_all(NEWEST))?
                .handle_access(AccessNet::from_all(NEWEST))?
                .create()?)
        }

        /// Takes the arguments after [`FLAG`]. It returns only if the program was not started.
        pub fn enter(args: &[OsString]) -> Result<()> {
            let (paths, command) = args.split_at(args.iter().position(|it| it == "--").unwrap_or(0));
            let ([own, readable @ ..], [_, program, args @ ..]) = (paths, command) else {
                anyhow::bail!("{FLAG} is for the grader's own use");
            };
            let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
            ruleset()?
                .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
                .add_rules(path_beneath_rules([own, &"/dev/null".into()], AccessFs::from_all(NEWEST) & !devices))?
                .restrict_self()?;
            setrlimit(Resource::Fsize, Rlimit { current: LARGEST_FILE, maximum: LARGEST_FILE })?;
            Err(Command::new(program).args(args).exec().into())
        }
    }
    _ => {
        /// Fails, with the reason, where programs cannot be confined.
        pub fn check() -> Result<()> {
            anyhow::bail!("only Linux has Landlock")
        }

        /// Fails, as [`check`] does.
        pub fn enter(_: &[OsString]) -> Result<()> {
            check()
        }
    }
}
