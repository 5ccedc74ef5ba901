//! Ctrl-C, held back while there is something to clean up.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;
use std::{io, process, thread};

/// What a shell reports for a command that SIGINT ended.
const INTERRUPTED_CODE: i32 = 130;
/// How long the clean-up may take. It can be stuck on a full pipe.
const GRACE: Duration = Duration::from_secs(3);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static GUARDS: AtomicUsize = AtomicUsize::new(0);
static LISTENING: LazyLock<io::Result<()>> = LazyLock::new(listen);

fn on_interrupt() {
    INTERRUPTED.store(true, SeqCst);
    if GUARDS.load(SeqCst) > 0 {
        thread::sleep(GRACE);
    }
    process::exit(INTERRUPTED_CODE);
}

#[cfg(unix)]
fn listen() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    // `nohup` starts us with SIGHUP ignored, and a handler would undo that. Linux tells.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    let hangup = (ignored >> (SIGHUP - 1) & 1 == 0).then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hangup))?;
    thread::spawn(move || signals.forever().for_each(|_| on_interrupt()));
    Ok(())
}

#[cfg(windows)]
fn listen() -> io::Result<()> {
    ctrlc::set_handler(on_interrupt).map_err(io::Error::other)
}

/// While one exists, Ctrl-C and termination requests only make [`check_interrupt`] fail.
/// The command exits when the last one is dropped, so declare it before what it guards.
pub struct InterruptGuard(());

impl InterruptGuard {
    /// Starts to hold interrupts back.
    pub fn new() -> anyhow::Result<Self> {
        LISTENING.as_ref()?;
        GUARDS.fetch_add(1, SeqCst);
        Ok(Self(()))
    }
}

/// Fails once an interrupt has come.
pub fn check_interrupt() -> anyhow::Result<()> {
    anyhow::ensure!(!INTERRUPTED.load(SeqCst), crate::problem!("error.interrupted"));
    Ok(())
}

impl Drop for InterruptGuard {
    fn drop(&mut self) {
        if GUARDS.fetch_sub(1, SeqCst) == 1 && check_interrupt().is_err() {
            process::exit(INTERRUPTED_CODE);
        }
    }
}
