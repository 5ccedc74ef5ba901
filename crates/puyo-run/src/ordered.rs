//! Parallel work whose outcome does not depend on the number of threads.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::thread;

use anyhow::Result;

use crate::jobs;

/// Runs `work` on the items on a thread for each job, and hands the results to `take` in the items' order,
/// until it breaks or either fails.
///
/// Items are started in order too, so little is done in vain after a break; `par_iter` would start
/// in the middle.
pub fn in_order<I, T: Send, B: Send>(
    items: impl Iterator<Item = I> + Send,
    work: impl Fn(I) -> Result<T> + Sync,
    take: impl FnMut(T) -> Result<ControlFlow<B>> + Send,
) -> Result<Option<B>> {
    const POISONED: &str = "another worker panicked";
    let threads = jobs().min(items.size_hint().1.unwrap_or(usize::MAX));
    let items = Mutex::new(items.fuse().enumerate());
    let queue = Mutex::new(Queue { due: 0, early: BTreeMap::new(), take, end: None });
    let worker = || {
        let next = || items.lock().expect(POISONED).next();
        while let Some((index, item)) = next() {
            let result = work(item);
            if queue.lock().expect(POISONED).add(index, result).is_break() {
                break;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            scope.spawn(worker);
        }
        worker();
    });
    queue.into_inner().expect(POISONED).end.transpose()
}

struct Queue<T, B, F> {
    due: usize,
    /// Results that wait for earlier ones.
    early: BTreeMap<usize, Result<T>>,
    take: F,
    end: Option<Result<B>>,
}

impl<T, B, F: FnMut(T) -> Result<ControlFlow<B>>> Queue<T, B, F> {
    /// Breaks when this worker has no reason to go on.
    fn add(&mut self, index: usize, result: Result<T>) -> ControlFlow<()> {
        let failed = result.is_err();
        self.early.insert(index, result);
        while self.end.is_none()
            && let Some(result) = self.early.remove(&self.due)
        {
            self.due += 1;
            self.end = result.and_then(&mut self.take).map(ControlFlow::break_value).transpose();
        }
        if failed || self.end.is_some() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
