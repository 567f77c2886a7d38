//! Work on another thread, which wakes the window when it is done.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use egui::{Context, Id, ViewportId};

use crate::solver::Cancel;

/// Dropping a job cancels it.
pub struct Job<T> {
    result: Receiver<T>,
    cancel: Cancel,
}

/// The worker's end of a job. If it is dropped without a result, as in a panic, the job has failed.
pub struct Promise<T> {
    result: Option<Sender<T>>,
    cancel: Cancel,
    context: Context,
    _unfinished: Arc<()>,
}

#[derive(Clone, Copy, Default)]
struct Failure;

/// Each job under way holds a copy, so that a test can wait until there is none.
fn unfinished(context: &Context) -> Arc<()> {
    context.data_mut(|data| data.get_temp_mut_or_default::<Arc<()>>(Id::unique("unfinished jobs")).clone())
}

#[cfg(test)]
pub fn is_any_unfinished(context: &Context) -> bool {
    // One copy is the context's, and one is the one just made.
    Arc::strong_count(&unfinished(context)) > 2
}

pub fn report_failure(context: &Context) {
    context.data_mut(|data| data.insert_temp(Id::NULL, Failure));
    context.request_repaint_of(ViewportId::ROOT);
}

/// Whether any work has failed since the last call.
pub fn take_failure(context: &Context) -> bool {
    context.data_mut(|data| data.remove_temp::<Failure>(Id::NULL)).is_some()
}

impl<T> Promise<T> {
    pub fn is_wanted(&self) -> bool {
        !self.cancel.is_cancelled()
    }

    pub fn keep(mut self, value: T) {
        if self.result.take().is_some_and(|result| result.send(value).is_ok()) {
            self.context.request_repaint_of(ViewportId::ROOT);
        }
    }
}

impl<T> Drop for Promise<T> {
    fn drop(&mut self) {
        if self.result.take().is_some() && self.is_wanted() {
            report_failure(&self.context);
        }
    }
}

impl<T: Send + 'static> Job<T> {
    /// `work` gives `None` when it has been cancelled. Otherwise that is a failure.
    pub fn spawn(context: &Context, work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static) -> Self {
        let (job, promise) = Self::pending(context);
        std::thread::spawn(move || work(&promise.cancel).map(|value| promise.keep(value)));
        job
    }

    /// A job that another thread does.
    pub fn pending(context: &Context) -> (Self, Promise<T>) {
        let ((sender, result), cancel) = (channel(), Cancel::default());
        let job = Self { result, cancel: cancel.clone() };
        (job, Promise { result: Some(sender), cancel, context: context.clone(), _unfinished: unfinished(context) })
    }

    /// The result, once.
    pub fn poll(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    /// The result of the job in `slot`, which is emptied when the job is done or has failed.
    pub fn take_finished(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv();
        slot.take_if(|_| !matches!(result, Err(TryRecvError::Empty)));
        result.ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
