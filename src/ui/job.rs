//! Work on another thread, which wakes the window when it is done.

use std::sync::mpsc::{Receiver, channel};

use egui::Context;

use crate::solver::Cancel;

/// Dropping a job cancels it.
pub struct Job<T> {
    result: Receiver<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    /// `work` gives `None` when it has been cancelled.
    pub fn spawn(context: &Context, work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static) -> Self {
        let (job, finish) = Self::pending(context);
        let cancel = job.cancel_switch();
        std::thread::spawn(move || work(&cancel).map(finish));
        job
    }

    /// A job, and the function that whoever does the work finishes it with.
    pub fn pending(context: &Context) -> (Self, impl FnOnce(T) + Send + use<T>) {
        let ((sender, result), context) = (channel(), context.clone());
        let finish = move |value| {
            if sender.send(value).is_ok() {
                context.request_repaint();
            }
        };
        (Self { result, cancel: Cancel::default() }, finish)
    }

    pub fn cancel_switch(&self) -> Cancel {
        self.cancel.clone()
    }

    /// The result, once.
    pub fn poll(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    /// The result of the job in `slot`, which is then emptied.
    pub fn take_finished(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.poll()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
