//! The result of a task on the pupil's records, worked out again whenever the records or the key change.

use std::sync::{Arc, Weak};

use egui::Context;

use super::background::runner;
use crate::coach::Review;
use crate::work::{Pending, TaskKind};

pub struct Digest<K, T> {
    asked: Option<(Weak<Review>, K)>,
    pending: Option<Pending<T>>,
    value: Option<T>,
}

impl<K, T> Default for Digest<K, T> {
    fn default() -> Self {
        Self { asked: None, pending: None, value: None }
    }
}

impl<K: Copy + PartialEq, T> Digest<K, T> {
    /// The value before stands until the new one is ready, so that nothing flickers.
    pub fn get<W: TaskKind<Output = T>>(
        &mut self,
        context: &Context,
        review: &Arc<Review>,
        key: K,
        task: impl FnOnce(Arc<Review>) -> W,
    ) -> Option<&T> {
        let source = Arc::downgrade(review);
        if !self.asked.as_ref().is_some_and(|(asked, of)| asked.ptr_eq(&source) && *of == key) {
            self.pending = Some(runner(context).start(task(review.clone())));
            self.asked = Some((source, key));
        }
        if let Some(value) = Pending::take_finished(&mut self.pending) {
            self.value = Some(value);
        }
        self.value.as_ref()
    }
}
