//! The one scheduler of the process. It holds the number of running programs to the number of jobs,
//! however many threads and submissions ask, and can clear the machine for one of them.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Condvar, Mutex, OnceLock, RwLock};
use std::thread;

static JOBS: OnceLock<usize> = OnceLock::new();
static BUSY_JOBS: Mutex<usize> = Mutex::new(0);
static JOBS_STARTED: AtomicUsize = AtomicUsize::new(0);
static JOB_ENDED: Condvar = Condvar::new();
/// Jobs share it; one that is to be alone takes it whole.
static MACHINE: RwLock<()> = RwLock::new(());

thread_local! {
    /// This thread has the whole machine, so its jobs need not ask.
    static IS_ALONE: Cell<bool> = const { Cell::new(false) };
}

/// Sets how many programs may run at once. Only a call before any work has an effect.
pub fn set_jobs(jobs: usize) {
    JOBS.get_or_init(|| jobs);
}

/// How many programs may run at once: one for each core, unless that was set.
pub fn jobs() -> usize {
    *JOBS.get_or_init(cores)
}

pub(crate) fn cores() -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| thread::available_parallelism().map_or(1, usize::from))
}

/// Does the work as soon as a job is free. The work must not ask for another.
pub(crate) fn as_a_job<T>(work: impl FnOnce() -> T) -> T {
    if IS_ALONE.get() {
        return work();
    }
    let _job = Job::take();
    let _shared = MACHINE.read();
    work()
}

/// Does the work as a job, and tells whether another job ran meanwhile.
pub(crate) fn noting_company<T>(work: impl FnOnce() -> T) -> (T, bool) {
    as_a_job(|| {
        let started = JOBS_STARTED.load(SeqCst);
        let had_company = *BUSY_JOBS.lock().expect("no holder panics") > 1;
        (work(), had_company || JOBS_STARTED.load(SeqCst) != started)
    })
}

/// Does the work when all other jobs have ended, and starts none until it is done.
pub(crate) fn alone<T>(work: impl FnOnce() -> T) -> T {
    let _whole = MACHINE.write();
    IS_ALONE.set(true);
    let result = work();
    IS_ALONE.set(false);
    result
}

struct Job;

impl Job {
    fn take() -> Self {
        let busy = BUSY_JOBS.lock().expect("no holder panics");
        *JOB_ENDED.wait_while(busy, |busy| *busy == jobs()).expect("no holder panics") += 1;
        JOBS_STARTED.fetch_add(1, SeqCst);
        Self
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        *BUSY_JOBS.lock().expect("no holder panics") -= 1;
        JOB_ENDED.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_more_run_than_there_are_jobs_and_none_beside_one_that_is_alone() {
        let running = AtomicUsize::new(0);
        let count_company = || {
            let company = running.fetch_add(1, SeqCst);
            thread::yield_now();
            company.max(running.fetch_sub(1, SeqCst) - 1)
        };
        thread::scope(|scope| {
            for _ in 0..4 * jobs() {
                scope.spawn(|| {
                    for _ in 0..50 {
                        assert!(as_a_job(count_company) < jobs());
                        assert_eq!(alone(count_company), 0);
                    }
                });
            }
        });
    }
}
