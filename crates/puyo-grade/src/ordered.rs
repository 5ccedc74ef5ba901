//! Parallel work whose outcome does not depend on the number of threads.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Mutex;

use anyhow::Result;

/// Runs `work` on the items in rayon's pool, and hands the results to `take` in the items' order,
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
    let items = Mutex::new(items.fuse().enumerate());
    let queue = Mutex::new(Queue { due: 0, early: BTreeMap::new(), take, end: None });
    rayon::broadcast(|_| {
        let next = || items.lock().expect(POISONED).next();
        while let Some((index, item)) = next() {
            let result = work(item);
            if queue.lock().expect(POISONED).add(index, result).is_break() {
                break;
            }
        }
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
