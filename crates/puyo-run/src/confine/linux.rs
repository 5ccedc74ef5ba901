//! Landlock keeps a program to its own files. The filter refuses the rest.

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, bail};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use puyo_term::problem;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::{FLAG, VERSION, filter};
use crate::MEGABYTE;

const NEWEST: ABI = ABI::V10;
const LARGEST_FILE: u64 = 256 * MEGABYTE;
/// How many threads the user may have beyond all that the machine has now.
const MORE_THREADS: u64 = 2048;

/// Fails, with the reason, where programs cannot be confined.
pub(crate) fn check() -> Result<()> {
    let ruleset = required().handle_access(AccessFs::from_all(version().min(ABI::V1)));
    if ruleset.and_then(Ruleset::create).is_err() || filter::compile(true).is_err() {
        bail!(problem!("unconfined.kernel"));
    }
    Ok(())
}

/// Takes the arguments after [`FLAG`]. It returns only if the program was not started.
pub(crate) fn enter(args: &[OsString]) -> Result<()> {
    let (paths, command) = args.split_at(args.iter().position(|it| it == "--").unwrap_or(0));
    let ([own, readable @ ..], [_, program, args @ ..]) = (paths, command) else {
        bail!("{FLAG} is for the grader's own use");
    };
    limit(Resource::Fsize, LARGEST_FILE)?;
    limit(Resource::Core, 0)?;
    if let Some(threads) = threads_of_the_machine() {
        limit(Resource::Nproc, threads + MORE_THREADS)?;
    }

    let version = version();
    let scoped = required().scope(Scope::from_all(version)).ok();
    let scopes_signals = scoped.is_some();
    let writing = AccessFs::from_all(version) & !(AccessFs::MakeChar | AccessFs::MakeBlock);
    scoped
        .unwrap_or_else(required)
        .handle_access(AccessFs::from_all(ABI::V1))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(version))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(version)))?
        .add_rules(path_beneath_rules([own, &"/dev/null".into()], writing))?
        .restrict_self()?;
    // A teacher in a container is often root. Landlock has seen to it that `exec` gives none back.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    for program in filter::compile(scopes_signals)? {
        seccompiler::apply_filter(&program)?;
    }
    Err(Command::new(program).args(args).exec().into())
}

fn required() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

fn version() -> ABI {
    let asked = env::var(VERSION).ok().and_then(|version| version.parse::<i32>().ok());
    asked.map_or(NEWEST, ABI::from).min(NEWEST)
}

fn limit(resource: Resource, most: u64) -> rustix::io::Result<()> {
    let most = Some(getrlimit(resource).maximum.map_or(most, |it| it.min(most)));
    setrlimit(resource, Rlimit { current: most, maximum: most })
}

fn threads_of_the_machine() -> Option<u64> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    load.split_once('/')?.1.split(' ').next()?.parse().ok()
}
