//! Ctrl-C, held back while there is something to clean up.

use std::process;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

/// What a shell reports for a command that SIGINT ended.
const INTERRUPTED_CODE: i32 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static GUARDS: AtomicUsize = AtomicUsize::new(0);
static HANDLER: LazyLock<Result<(), ctrlc::Error>> = LazyLock::new(|| {
    ctrlc::set_handler(|| {
        INTERRUPTED.store(true, SeqCst);
        if GUARDS.load(SeqCst) == 0 {
            process::exit(INTERRUPTED_CODE);
        }
    })
});

/// While one exists, Ctrl-C and termination requests only make [`check`](Self::check) fail.
/// The command exits when the last one is dropped, so declare it before what it guards.
pub struct InterruptGuard(());

impl InterruptGuard {
    /// Starts to hold interrupts back.
    pub fn new() -> anyhow::Result<Self> {
        HANDLER.as_ref()?;
        GUARDS.fetch_add(1, SeqCst);
        Ok(Self(()))
    }

    /// Fails once an interrupt has come.
    pub fn check(&self) -> anyhow::Result<()> {
        anyhow::ensure!(!INTERRUPTED.load(SeqCst), "interrupted");
        Ok(())
    }
}

impl Drop for InterruptGuard {
    fn drop(&mut self) {
        if GUARDS.fetch_sub(1, SeqCst) == 1 && self.check().is_err() {
            process::exit(INTERRUPTED_CODE);
        }
    }
}
