//! The two ends of a result that comes later.

use std::sync::{Arc, Mutex, PoisonError};

use crate::solver::Cancel;

/// The end that waits. Dropping it cancels the work.
pub struct Pending<T> {
    /// The promise holds the only other handle. A channel would do, but it is far more code for each `T`.
    result: Arc<Mutex<Option<T>>>,
    cancel: Cancel,
}

/// The worker's end. If it is dropped while it is still wanted, as in a panic, the work has failed.
pub struct Promise<T> {
    send: Option<Box<dyn FnOnce(T) -> Completion + Send>>,
    cancel: Cancel,
    watcher: Option<Watcher>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completion {
    Done,
    Failed,
}

/// Hears, on the worker's thread, that work is done or has failed.
pub type Watcher = Arc<dyn Fn(Completion) + Send + Sync>;

pub fn pending<T: Send + 'static>() -> (Pending<T>, Promise<T>) {
    let result = Arc::new(Mutex::new(None));
    let shared = result.clone();
    let cancel = Cancel::default();
    let send = Box::new(move |value| {
        *shared.lock().unwrap_or_else(PoisonError::into_inner) = Some(value);
        Completion::Done
    });
    (Pending { result, cancel: cancel.clone() }, Promise { send: Some(send), cancel, watcher: None })
}

impl<T> Pending<T> {
    /// The result, once.
    pub fn poll(&self) -> Option<T> {
        self.result.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// The result of the work in `slot`, which is emptied when that is done or has failed.
    pub fn take_finished(slot: &mut Option<Self>) -> Option<T> {
        let pending = slot.as_mut()?;
        // Asked first, since a promise lets go only after it is kept.
        let is_over = Arc::get_mut(&mut pending.result).is_some();
        let result = pending.poll();
        if is_over || result.is_some() {
            *slot = None;
        }
        result
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl<T: 'static> Promise<T> {
    pub fn watched_by(mut self, watcher: Watcher) -> Self {
        self.watcher = Some(watcher);
        self
    }

    pub(super) fn converting<U: 'static>(mut self, convert: fn(U) -> Option<T>) -> Promise<U> {
        let send = self.send.take();
        let send = move |value| send.zip(convert(value)).map_or(Completion::Failed, |(send, value)| send(value));
        Promise { send: Some(Box::new(send)), cancel: self.cancel.clone(), watcher: self.watcher.take() }
    }

    pub fn keep(mut self, value: T) {
        if let Some(send) = self.send.take() {
            self.report(send(value));
        }
    }

    /// Work that nobody waits for is not begun. `work` may give `None` only when it has been cancelled.
    pub fn keep_with(self, work: impl FnOnce(&Cancel) -> Option<T>) {
        if !self.cancel.is_cancelled()
            && let Some(value) = work(&self.cancel)
        {
            self.keep(value);
        }
    }
}

impl<T> Promise<T> {
    pub fn is_wanted(&self) -> bool {
        !self.cancel.is_cancelled()
    }

    fn report(&self, completion: Completion) {
        if let Some(watcher) = &self.watcher {
            watcher(completion);
        }
    }
}

impl<T> Drop for Promise<T> {
    fn drop(&mut self) {
        // Asked first, since the end that waits is dropped as soon as it sees the failure.
        let is_wanted = !self.cancel.is_cancelled();
        if self.send.take().is_some() && is_wanted {
            self.report(Completion::Failed);
        }
    }
}
