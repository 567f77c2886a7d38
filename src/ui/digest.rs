//! Something that is worked out from a snapshot on another thread, again whenever the snapshot or the key changes.

use std::sync::{Arc, Weak};

use egui::Context;

use super::job::Job;
use super::records::Snapshot;
use crate::coach::Review;

pub struct Digest<K, T> {
    asked: Option<(Weak<Snapshot>, K)>,
    job: Option<Job<T>>,
    value: Option<T>,
}

impl<K, T> Default for Digest<K, T> {
    fn default() -> Self {
        Self { asked: None, job: None, value: None }
    }
}

impl<K: Copy + PartialEq + Send + 'static, T: Send + 'static> Digest<K, T> {
    /// The value before stands until the new one is ready, so that nothing flickers.
    pub fn get(
        &mut self,
        context: &Context,
        snapshot: &Arc<Snapshot>,
        key: K,
        work: fn(&Review, K) -> T,
    ) -> Option<&T> {
        let source = Arc::downgrade(snapshot);
        if !self.asked.as_ref().is_some_and(|(asked, of)| asked.ptr_eq(&source) && *of == key) {
            let snapshot = snapshot.clone();
            self.job = Some(Job::spawn(context, move |_| Some(work(&snapshot.review, key))));
            self.asked = Some((source, key));
        }
        self.value = Job::take_finished(&mut self.job).or(self.value.take());
        self.value.as_ref()
    }
}
